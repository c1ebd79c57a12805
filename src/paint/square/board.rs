//! How a Sudoku board looks, from seven pixels a cell upwards.

#[cfg(feature = "full")]
use super::markup::Markup;
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::shapes::Pen;
use crate::paint::{Font, Ink, Lattice, Rect, Spot, Strip};

/// What lies behind a cell's digit, from least to most urgent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wash {
    None,
    /// In a house of the selected cell.
    Peer,
    /// Has the selected cell's digit.
    Twin,
    /// In a house that a hint speaks of.
    House,
    /// Part of a hint's pattern.
    Lit,
}

const WASHES: [Ink; 5] = [
    Ink::PAPER,
    Ink::PEER,
    Ink::TWIN,
    Ink::HINT_TINT,
    Ink::HINT_WASH,
];

/// How one cell looks. From the lowest bit up: two bits for each note, nine apart; the digit, or with
/// notes the one that is supposed true; marks; and the wash.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Square(pub(super) u32, #[cfg(feature = "full")] pub(super) Markup);

impl Square {
    pub const BLANK: Self = Self::of(0);
    pub const GIVEN: u32 = 1 << 22;
    pub const WRONG: u32 = 1 << 23;
    pub const CURSOR: u32 = 1 << 24;
    /// One of several cells that are selected.
    pub const CHOSEN: u32 = 1 << 25;
    const NOTES: u32 = (1 << 18) - 1;

    const fn of(bits: u32) -> Self {
        Self(
            bits,
            #[cfg(feature = "full")]
            Markup::NONE,
        )
    }

    pub fn with_digit(digit: u8) -> Self {
        Self::of(u32::from(digit) << 18)
    }

    /// Bit 0 of each set is a 1. The `lit` notes stand out, and the `struck` ones are crossed out.
    pub fn with_notes(notes: u16, lit: u16, struck: u16) -> Self {
        Self::of(u32::from(notes & !lit | struck) | u32::from(lit | struck) << 9)
    }

    /// Makes a note stand out as the one that is true. At most once.
    pub fn suppose(&mut self, digit: u8) {
        self.0 |= Self::with_digit(digit).0;
    }

    pub fn mark(&mut self, mark: u32, on: bool) {
        if on {
            self.0 |= mark;
        }
    }

    /// At most once.
    pub fn wash(&mut self, wash: Wash) {
        self.0 |= (wash as u32) << 26;
    }

    /// In place of the wash that it has.
    pub fn rewash(&mut self, wash: Wash) {
        self.0 &= !(7 << 26);
        self.wash(wash);
    }

    #[cfg(feature = "full")]
    pub fn mark_up(&mut self, markup: Markup) {
        self.1 = markup;
    }

    pub(super) fn digit(self) -> u8 {
        (self.0 >> 18) as u8 & 15
    }

    fn has(self, mark: u32) -> bool {
        self.0 & mark != 0
    }

    fn paint(self, area: Rect, strip: &mut Strip) {
        let (side, wrong, cursor) = (area.w, self.has(Self::WRONG), self.has(Self::CURSOR));
        let wash = (self.0 >> 26) as usize;
        let digit = if self.0 & Self::NOTES == 0 {
            self.digit()
        } else {
            0
        };
        let (border, lit) = (1 + (side >> 5), wash == Wash::Lit as usize);
        // With no shades and no room for a frame, a cell stands out in reverse.
        let reversed = strip.two_tone() && (cursor || lit) && side < 20;
        let ground = match () {
            () if reversed => Ink::TEXT,
            () if wrong && digit == 0 => Ink::ALERT_TINT,
            () if wrong => Ink::ALERT_WASH,
            () => *WASHES.get(wash).unwrap_or(&Ink::PAPER),
        };
        // A reversed cell takes in its lines, or its digit would run into them.
        strip.fill(if reversed { strip.clip() } else { area }, ground);
        #[cfg(feature = "full")]
        if !reversed && !wrong {
            self.1.paint_ground(area, strip);
        }
        let ink = |usual| if reversed { Ink::ON_ACCENT } else { usual };
        match () {
            () if reversed => {}
            () if cursor => strip.frame(area, border + i32::from(side > 24), Ink::ACCENT),
            () if lit && side > 8 => strip.frame(area, border, Ink::HINT),
            () if COACH && self.has(Self::CHOSEN) => strip.frame(area, border, Ink::ACCENT),
            () if wrong && digit > 0 && side > 8 => strip.frame(area, border, Ink::ALERT),
            () => {}
        }
        // An underline tells it without colour. A tiny digit has its cell shaded around it instead.
        if wrong && side > 8 {
            let (mut room, width) = match digit {
                0 => (area, side >> 1),
                _ => (area.inset(side >> 3), side - (side >> 2)),
            };
            strip.fill(
                room.cut_bottom(border, 0).centered(width, border),
                ink(Ink::ALERT),
            );
        } else if wrong && digit == 0 {
            strip.frame(area.inset(1), 1, ink(Ink::ALERT));
        } else if wrong && !lit {
            strip.dither(area, ink(Ink::ALERT));
            strip.fill(area.centered(4, area.h), ground);
        }
        let given = self.has(Self::GIVEN);
        match digit {
            #[cfg(feature = "full")]
            0 if self.1.changes_notes() && !reversed => {
                let (plain, lit) = (self.0 as u16 & 0x1ff, (self.0 >> 9) as u16 & 0x1ff);
                self.1.paint_notes(area, plain | lit, lit, strip);
            }
            0 if self.0 & Self::NOTES == 0 => {}
            0 if !ANY_SIZE || side < DOTTED_NOTES => self.paint_gist(area, reversed, strip),
            0 => self.paint_notes(area, reversed, strip),
            digit if wrong => strip.digit(digit, &area, given, ink(Ink::ALERT)),
            digit => strip.digit(
                digit,
                &area,
                given,
                ink(if given { Ink::TEXT } else { Ink::ACCENT }),
            ),
        }
    }

    /// In a tiny cell nine dots would run into the grid's. It shows a cross if a note is struck, a
    /// block if one is lit, and else a dash. The digit panel shows the selected cell's notes.
    fn paint_gist(self, area: Rect, reversed: bool, strip: &mut Strip) {
        let ink = |usual| if reversed { Ink::ON_ACCENT } else { usual };
        let (plain, marked) = (self.0 & 0x1ff, self.0 >> 9 & 0x1ff);
        let middle = area.centered(3, 3);
        if plain & marked != 0 {
            strip.blit(
                &[0b101, 0b010, 0b101],
                middle.x,
                middle.y,
                false,
                ink(Ink::ALERT),
            );
        } else if marked != 0 {
            strip.fill(middle, ink(Ink::ACCENT));
        } else {
            strip.fill(middle.centered(3, 1), ink(Ink::MUTED));
        }
    }

    fn paint_notes(self, area: Rect, reversed: bool, strip: &mut Strip) {
        let ink = |usual| if reversed { Ink::ON_ACCENT } else { usual };
        let (mut plain, mut marked) = (self.0 & 0x1ff, self.0 >> 9 & 0x1ff);
        let (mut place, mut digit) = (note_place(area, 1), 1);
        let (left, pitch) = (place.x, place.w);
        while plain | marked != 0 {
            let (shown, lit) = (plain & 1 != 0, marked & 1 != 0);
            let (struck, key) = (
                shown && lit,
                if COACH && digit == self.digit() {
                    Ink::TWO
                } else {
                    Ink::ACCENT
                },
            );
            if !shown && !lit {
            } else if area.w < SPELLED_NOTES {
                let dot = pitch >> 1;
                let (w, h, color) = match (struck, lit) {
                    (true, _) => (pitch, dot, Ink::ALERT),
                    (_, true) => (pitch, pitch, key),
                    _ => (dot, dot, Ink::MUTED),
                };
                strip.fill(place.centered(w, h), ink(color));
            } else if struck {
                small_digit(digit, &place, false, ink(Ink::ALERT), strip);
                strip.path(b"1dd1", &Pen::figure(&place, 4, Ink::ALERT));
            } else if lit && !reversed {
                // A small figure touches the top of its place, and needs some colour above it.
                let (y, h) = (place.y - 1, pitch + 1);
                match pitch {
                    ..11 => strip.fill(Rect { y, h, ..place }, key),
                    _ => strip.plate(place, pitch >> 1, key),
                }
                small_digit(digit, &place, true, Ink::ON_ACCENT, strip);
            } else {
                small_digit(digit, &place, false, ink(Ink::MUTED), strip);
            }
            (plain, marked, digit, place.x) = (plain >> 1, marked >> 1, digit + 1, place.x + pitch);
            if place.x == left + 3 * pitch {
                (place.x, place.y) = (left, place.y + pitch);
            }
        }
    }
}

/// Where the note of `digit` goes in the inside of a cell.
pub(crate) fn note_place(inside: Rect, digit: u8) -> Rect {
    // Nearly a third, and whole, so that the notes line up from cell to cell.
    let pitch = ((inside.w * 81) >> 8).max(2);
    let (table, index) = (inside.centered(3 * pitch, 3 * pitch), i32::from(digit) - 1);
    let row = i32::from(index > 2) + i32::from(index > 5);
    Rect::new(
        table.x + (index - 3 * row) * pitch,
        table.y + row * pitch,
        pitch,
        pitch,
    )
}

/// The narrowest inside of a cell whose notes are nine dots.
const DOTTED_NOTES: i32 = 9;
/// The narrowest inside of a cell whose notes are digits, not dots.
pub(crate) const SPELLED_NOTES: i32 = 19;

/// The width of the lines between cells and between boxes, for a cell's pitch.
pub(crate) fn line_widths(pitch: i32) -> (i32, i32) {
    let thin = 1 + pitch / 128;
    (thin, if pitch < 14 { 1 } else { 2 + pitch / 32 })
}

/// The part of a cell that its lines leave free.
pub(crate) fn inside(cell: Rect) -> Rect {
    let (thin, _) = line_widths(cell.w);
    Rect::new(cell.x + thin, cell.y + thin, cell.w - thin, cell.h - thin)
}

/// All that the board covers, with its outer lines.
pub(crate) fn outline(lattice: &Lattice) -> Rect {
    let (thin, thick) = line_widths(lattice.cell_w);
    let (out, side) = ((thick - thin + 1) / 2, lattice.area.w + thick);
    Rect::new(lattice.area.x - out, lattice.area.y - out, side, side)
}

/// Paints the cells and lines in the strip's clip.
pub(crate) fn paint_board(lattice: &Lattice, look: &dyn Fn(Spot) -> Square, strip: &mut Strip) {
    let (clip, whole) = (strip.clip(), outline(lattice));
    let (pitch, two_tone) = (lattice.cell_w, strip.two_tone());
    lattice.each(&clip, &mut |spot, cell| {
        let square = look(spot);
        strip.clip_to(&cell.intersection(&clip));
        let mut area = inside(cell);
        let line = |strip: &mut Strip, w, h| match pitch {
            // A dot where the lines would cross is all that leaves the digits clear.
            ..9 if two_tone => strip.fill(Rect { w: 1, h: 1, ..cell }, Ink::LINE),
            9..14 if two_tone => strip.dither(Rect { w, h, ..cell }, Ink::LINE),
            _ => strip.fill(Rect { w, h, ..cell }, Ink::LINE),
        };
        line(strip, cell.w, area.y - cell.y);
        line(strip, area.x - cell.x, cell.h);
        // A tiny digit keeps clear of the box line above it.
        if pitch == 7 && matches!(spot.row, 0 | 3 | 6) {
            strip.fill(area.cut_top(1, 0), Ink::PAPER);
        }
        square.paint(area, strip);
    });
    strip.clip_to(&clip);
    let (_, thick) = line_widths(pitch);
    for offset in (0..4).map(|line| line * 3 * pitch) {
        strip.fill(
            Rect {
                x: whole.x + offset,
                w: thick,
                ..whole
            },
            Ink::TEXT,
        );
        strip.fill(
            Rect {
                y: whole.y + offset,
                h: thick,
                ..whole
            },
            Ink::TEXT,
        );
    }
}

/// A digit that fills its ninth of a cell.
pub(super) fn small_digit(digit: u8, place: &Rect, bold: bool, ink: Ink, strip: &mut Strip) {
    if !ANY_SIZE || place.w < 14 {
        strip.digit(digit, place, bold && place.w > 8, ink);
    } else {
        let font = Font::up_to(((place.w * 19) >> 4).max(16)).bold(bold);
        strip.centered_letter(b'0' + digit, place, font, ink);
    }
}
