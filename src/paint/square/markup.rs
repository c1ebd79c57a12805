//! How the player's colours and centre notes look. Each colour has a pattern for cells and a shape
//! for notes too, so that none depends on its hue.

use super::board::{note_place, small_digit};
use crate::paint::shapes::Pen;
use crate::paint::{Attention, Emphasis, Font, Ink, Rect, Strip};

struct Paint {
    wash: Ink,
    strong: Ink,
    /// Whether this point of a cell is on a line, where lines repeat every 4 steps.
    pattern: fn(i32, i32) -> bool,
    /// The outline around a note: convex, and clockwise.
    shape: &'static [u8],
    /// The shape is filled with the strong ink, and not just outlined.
    solid: bool,
}

const ROUND: &[u8] = b"40a0e4eaae4e0a04";
const SQUARE: &[u8] = b"10d0de1e";
const SHIELD: &[u8] = b"10d0d97e19";
const HOUSE: &[u8] = b"70d4de1e14";

const PAINTS: [Paint; 6] = [
    paint(Ink::GREEN_WASH, Ink::TWO, |_, y| y == 0, ROUND, false),
    paint(Ink::ORANGE_WASH, Ink::FIVE, |x, _| x == 0, SQUARE, true),
    paint(
        Ink::VIOLET_WASH,
        Ink::FOUR,
        |x, y| x + y == 3,
        SHIELD,
        false,
    ),
    paint(Ink::PINK_WASH, Ink::THREE, |x, y| x == y, HOUSE, true),
    paint(
        Ink::TEAL_WASH,
        Ink::SIX,
        |x, y| x == 0 || y == 0,
        SQUARE,
        false,
    ),
    paint(
        Ink::YELLOW_WASH,
        Ink::HINT,
        |x, y| x == 1 && y == 1,
        SHIELD,
        true,
    ),
];

const fn paint(
    wash: Ink,
    strong: Ink,
    pattern: fn(i32, i32) -> bool,
    shape: &'static [u8],
    solid: bool,
) -> Paint {
    Paint {
        wash,
        strong,
        pattern,
        shape,
        solid,
    }
}

impl Paint {
    fn numbered(index: u8) -> Option<&'static Self> {
        PAINTS.get(usize::from(index))
    }

    fn ground(&self, area: Rect, strip: &mut Strip) {
        strip.fill(area, self.wash);
        let (step, span) = ((area.w + 12) / 24, area.intersection(&strip.clip()));
        let step = step.max(1);
        // With no shades the pattern would drown the digits, so it keeps to the edge.
        let inner = area.inset(area.w / 6);
        for y in span.y..span.bottom() {
            for x in span.x..span.right() {
                let dot = Rect::new(x, y, 1, 1);
                match (self.pattern)((x - area.x) / step % 4, (y - area.y) / step % 4) {
                    true if !strip.two_tone() => strip.tint(dot, self.strong, self.wash, 3),
                    true if !inner.holds(&dot) => strip.fill(dot, self.strong),
                    _ => {}
                }
            }
        }
    }

    /// The shape behind a note. Returns the ink to write on it with.
    fn badge(&self, place: &Rect, strip: &mut Strip) -> Ink {
        let outer = place.inset(-place.w / 10);
        strip.polygon(self.shape, &Pen::figure(&outer, 0, self.strong));
        if self.solid {
            return Ink::ON_ACCENT;
        }
        let inner = outer.inset(1 + place.w / 16);
        strip.polygon(self.shape, &Pen::figure(&inner, 0, self.wash));
        Ink::TEXT
    }
}

/// What a cell has besides its digit and its usual notes. A colour is known by its index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Markup {
    /// Bit 0 is a 1.
    pub centre: u16,
    /// The centre note that stands out.
    pub lit: Option<u8>,
    pub colour: Option<u8>,
    /// For the digits from 1.
    pub note_colours: [Option<u8>; 9],
}

impl Markup {
    pub const NONE: Self = Self {
        centre: 0,
        lit: None,
        colour: None,
        note_colours: [None; 9],
    };

    pub(super) fn paint_ground(&self, area: Rect, strip: &mut Strip) {
        if let Some(paint) = self.colour.and_then(Paint::numbered) {
            paint.ground(area, strip);
        }
    }

    pub(super) fn changes_notes(&self) -> bool {
        self.centre != 0 || self.note_colours != [None; 9]
    }

    /// The usual `notes` and the centre ones. Those that are `lit` stand out, unless they have a colour.
    pub(super) fn paint_notes(&self, area: Rect, notes: u16, lit: u16, strip: &mut Strip) {
        let lit = lit | self.lit.map_or(0, |digit| 1 << (digit - 1));
        let [top, middle, bottom] = [1, 4, 7].map(|digit| {
            let first = note_place(area, digit);
            Rect {
                w: 3 * first.w,
                ..first
            }
        });
        let mut note = |digit: u8, place: Rect, ink: Ink| {
            let colour = self.note_colours.get(usize::from(digit) - 1);
            match colour.and_then(|&index| Paint::numbered(index?)) {
                Some(paint) => small_digit(digit, &place, true, paint.badge(&place, strip), strip),
                None if lit >> (digit - 1) & 1 != 0 => {
                    strip.plate(place, place.w / 2, Ink::ACCENT);
                    small_digit(digit, &place, true, Ink::ON_ACCENT, strip);
                }
                None => small_digit(digit, &place, false, ink, strip),
            }
        };
        if self.centre == 0 {
            return digits(notes)
                .for_each(|digit| note(digit, note_place(area, digit), Ink::MUTED));
        }
        // The usual notes make way, to a line above and a line below.
        let above = notes
            .count_ones()
            .div_ceil(2)
            .max(2)
            .min(notes.count_ones()) as i32;
        let below = notes.count_ones() as i32 - above;
        for (nth, digit) in (0..).zip(digits(notes)) {
            let place = match nth < above {
                true => spread(top, above, nth),
                false => spread(bottom, below, nth - above),
            };
            note(digit, place, Ink::MUTED);
        }
        let count = self.centre.count_ones() as i32;
        let plain = self.note_colours == [None; 9] && lit & self.centre == 0;
        let step = (middle.h * if plain { 3 } else { 4 } / 4).min(middle.w / count);
        let (line, side) = (
            middle.centered(step * count, middle.h),
            middle.h.min(step * 3 / 2),
        );
        for (nth, digit) in (0..).zip(digits(self.centre)) {
            note(
                digit,
                line.part(count, 1, nth, 0).centered(side, side),
                Ink::ACCENT,
            );
        }
    }
}

fn digits(set: u16) -> impl Iterator<Item = u8> {
    (1..=9).filter(move |digit| set >> (digit - 1) & 1 != 0)
}

/// The `nth` of `count` places that reach from one end of `line` to the other.
fn spread(line: Rect, count: i32, nth: i32) -> Rect {
    let x = line.x + (line.w - line.h) * nth / (count - 1).max(1);
    Rect::new(x, line.y, line.h, line.h)
}

/// The button of a colour: a cell of it, and in that a note of it with the letter of its key.
pub(super) fn swatch(
    index: u8,
    in_hand: bool,
    area: Rect,
    attention: Attention,
    strip: &mut Strip,
) {
    let Some(paint) = Paint::numbered(index) else {
        return;
    };
    let (side, watched) = (area.short_side(), attention != Attention::None);
    let (ink, border) = match (in_hand, watched) {
        (true, _) => (Ink::TEXT, 2 + side / 14),
        (false, true) => (Ink::ACCENT, 1 + side / 20),
        (false, false) => (Ink::LINE, 1),
    };
    paint.ground(area, strip);
    strip.frame(area, border, ink);
    if in_hand && attention == Attention::Focused {
        strip.frame(area, border / 2, Ink::ACCENT);
    }
    let badge = area.centered(side * 9 / 16, side * 9 / 16);
    let ink = paint.badge(&badge, strip);
    strip.centered_letter(b'A' + index, &badge, Font::up_to(badge.h).bold(true), ink);
}

/// The button for centre notes: a cell with two of them.
pub(super) fn centre_key(emphasis: Emphasis, area: Rect, attention: Attention, strip: &mut Strip) {
    let ink = strip.button(area, emphasis, attention);
    let side = area.short_side() * 3 / 4;
    let cell = area.centered(side, side);
    strip.frame(cell, 1 + side / 32, ink);
    for (nth, digit) in (0..).zip([1, 2]) {
        let place = cell.inset(side / 8).part(2, 1, nth, 0);
        small_digit(
            digit,
            &place.centered(side / 2, side / 2),
            false,
            ink,
            strip,
        );
    }
}
