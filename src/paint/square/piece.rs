//! What stands on a Sudoku board or around it: the picker, the keys, and a hint's links and labels.

use embedded_graphics::geometry::Point;

use super::board::{Square, paint_board, small_digit};
#[cfg(feature = "full")]
use super::markup;
use crate::edition::{ANY_SIZE, COACH, POINTER};
use crate::paint::shapes::SUB;
use crate::paint::{Align, Attention, Emphasis, Font, Ink, Lattice, Rect, Spot, Strip};

/// A line between two notes, which lie in opposite corners of its area.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Thread {
    /// The side of a note.
    pub note: u8,
    /// From the bottom left to the top right.
    pub rising: bool,
    /// One of the two must be true. Otherwise they cannot both be, and the line is dashed.
    pub strong: bool,
}

/// The widgets that only Sudoku has.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Piece {
    /// A digit of the hover picker. `On` is the cell's digit, `Main` one of its notes.
    Pick(u8, Emphasis),
    /// Like `On`, for a digit that is marked as wrong.
    WrongPick(u8),
    /// A key of the digit panel, which is struck out if it is dim; or with no emphasis a line of the
    /// table of missing numbers. Its text is the digit, then perhaps a count.
    Key(Option<Emphasis>),
    /// The numbers of the nine rows or columns. Those in this set of bits stand out.
    Ruler(u16),
    Link(Thread),
    /// A whole board. Its text has a digit for each given, and a letter from `a` for each other digit.
    Miniature,
    /// The button of a colour, and whether that is in hand.
    #[cfg(feature = "full")]
    Swatch(u8, bool),
    /// The button for centre notes.
    #[cfg(feature = "full")]
    Centre(Emphasis),
}

impl Piece {
    pub(in crate::paint) fn paint(
        self,
        area: Rect,
        text: &[u8],
        font: Font,
        attention: Attention,
        strip: &mut Strip,
    ) {
        match self {
            Self::Pick(digit, emphasis) if ANY_SIZE => {
                let (ground, ink) = match (emphasis, attention) {
                    (Emphasis::On, _) => (Ink::ACCENT, Ink::ON_ACCENT),
                    (Emphasis::Main, _) => (Ink::HINT_WASH, Ink::TEXT),
                    (_, Attention::None) => (Ink::TWIN, Ink::ACCENT),
                    _ => (Ink::PAPER, Ink::TEXT),
                };
                pick(digit, area, ground, ink, strip);
                if emphasis == Emphasis::Main {
                    strip.frame(area, 1, Ink::HINT);
                }
            }
            Self::WrongPick(digit) if POINTER => {
                pick(digit, area, Ink::ALERT, Ink::ON_ACCENT, strip)
            }
            #[cfg(feature = "full")]
            Self::Swatch(index, in_hand) => markup::swatch(index, in_hand, area, attention, strip),
            #[cfg(feature = "full")]
            Self::Centre(emphasis) => markup::centre_key(emphasis, area, attention, strip),
            Self::Key(emphasis) => key(emphasis, area, text, font, attention, strip),
            Self::Ruler(named) if COACH => ruler(named, area, strip),
            Self::Link(link) if COACH => link.paint(area, strip),
            Self::Miniature if COACH => {
                let look = |spot: Spot| {
                    let index = usize::from(spot.row * 9 + spot.column);
                    let code = text.get(index).copied().unwrap_or(b'0');
                    let mut square = Square::with_digit(code & 15);
                    square.mark(Square::GIVEN, code.is_ascii_digit());
                    square
                };
                paint_board(&Lattice::filling(area.inset(2), 9), &look, strip);
            }
            _ => {}
        }
    }
}

/// A key of the picker. Together the nine are a solid pad, which no notes look like.
fn pick(digit: u8, area: Rect, ground: Ink, ink: Ink, strip: &mut Strip) {
    strip.fill(area, Ink::TWIN);
    strip.plate(area, area.w >> 2, ground);
    small_digit(digit, &area, true, ink, strip);
}

fn key(
    emphasis: Option<Emphasis>,
    area: Rect,
    text: &[u8],
    font: Font,
    attention: Attention,
    strip: &mut Strip,
) {
    let ink = emphasis.map_or(Ink::TEXT, |emphasis| {
        strip.button(area, emphasis, attention)
    });
    // Red would vanish on a key that is drawn in reverse.
    let red = if ink == Ink::PAPER || ink == Ink::ON_ACCENT {
        ink
    } else {
        Ink::ALERT
    };
    let (digit, count) = text.split_at_checked(1).unwrap_or_default();
    if count.is_empty() {
        strip.label(digit, area, font, Align::Center, ink);
    } else {
        // On a key the count is smaller, so that it does not pass for another key.
        let (small, halves) = match emphasis {
            Some(_) => (Font::up_to(font.height() * 3 / 4), 5),
            None => (font, 8),
        };
        let mut both = area.centered((halves * font.advance(b'8') / 2).min(area.w - 2), area.h);
        strip.label(
            digit,
            both.cut_left(both.w / 2, 0),
            font,
            Align::Center,
            ink,
        );
        // With no red, the two would read as one number.
        let reversed = strip.two_tone() && red == Ink::ALERT;
        if reversed {
            strip.fill(both.centered(both.w, small.height() + 1), red);
        }
        let ink = if reversed { Ink::PAPER } else { red };
        strip.label(count, both, small, Align::Center, ink);
    }
    if emphasis == Some(Emphasis::Dim) {
        strip.fill(area.centered(area.w - 4, 1), red);
    }
}

fn ruler(named: u16, area: Rect, strip: &mut Strip) {
    let (columns, rows) = if area.w > area.h { (9, 1) } else { (1, 9) };
    let side = area.short_side();
    for line in 0..9 {
        let place = area.part(columns, rows, line, 0).centered(side, side);
        if place.overlaps(&strip.clip()) {
            let named = named >> line & 1 != 0;
            let ink = if named { Ink::ACCENT } else { Ink::MUTED };
            small_digit(line as u8 + 1, &place.inset(-side / 11), named, ink, strip);
        }
    }
}

impl Thread {
    /// In short pieces, as a stroke costs as much as the rectangle around it.
    fn paint(self, area: Rect, strip: &mut Strip) {
        let note = i32::from(self.note);
        let (mut from, mut way) = (
            Point::new(area.x, area.y) * SUB + Point::new_equal(note * SUB / 2),
            Point::new(area.w - note, area.h - note) * SUB,
        );
        if self.rising {
            (from.y, way.y) = (from.y + way.y, -way.y);
        }
        // Its ends keep clear of the notes.
        let length = way.x.max(way.y.abs()) + way.x.min(way.y.abs()) * 3 / 8;
        let pieces = (length / (note.max(10) * SUB / 2)).max(1);
        let step = way * 16 / pieces;
        let spared = i32::from(pieces > 2);
        for piece in spared..pieces - spared {
            let start = from + Point::new((step.x * piece) >> 4, (step.y * piece) >> 4);
            let shift = if self.strong { 4 } else { 5 };
            let end = start + Point::new(step.x >> shift, step.y >> shift);
            let ink = if self.strong { Ink::TWO } else { Ink::ALERT };
            strip.dash(start, end, SUB / 2 + note * SUB / 32, ink);
        }
    }
}
