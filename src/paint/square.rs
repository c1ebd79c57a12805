//! How a Sudoku board looks, from seven pixels a cell upwards.

use super::shapes::Pen;
use super::{Align, Attention, Emphasis, Font, Ink, Lattice, Rect, Spot, Strip};
use crate::edition::ANY_SIZE;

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

/// How one cell looks: notes, struck notes, digit, marks and wash, from the lowest bit up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Square(u32);

impl Square {
    pub const BLANK: Self = Self(0);

    pub const GIVEN: u32 = 1 << 22;
    pub const WRONG: u32 = 1 << 23;
    pub const CURSOR: u32 = 1 << 24;
    /// Digit keys go here.
    pub const POINTED: u32 = 1 << 25;

    pub fn with_digit(digit: u8) -> Self {
        Self(u32::from(digit) << 18)
    }

    /// Bit 0 of each set is a 1. A hint crosses out the `struck` notes.
    pub fn with_notes(notes: u16, struck: u16) -> Self {
        Self(u32::from(notes) | u32::from(struck) << 9)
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

    fn has(self, mark: u32) -> bool {
        self.0 & mark != 0
    }

    fn paint(self, area: Rect, strip: &mut Strip) {
        let (side, wrong, cursor) = (area.w, self.has(Self::WRONG), self.has(Self::CURSOR));
        let wash = (self.0 >> 26) as usize;
        let (border, lit) = (1 + (side >> 5), wash == Wash::Lit as usize);
        // With no shades and no room for a frame, a cell stands out in reverse.
        let reversed = strip.two_tone() && (cursor || lit) && side < 20;
        let ground = match () {
            () if reversed => Ink::TEXT,
            () if wrong => Ink::ALERT_WASH,
            () => *WASHES.get(wash).unwrap_or(&Ink::PAPER),
        };
        // A reversed cell takes in its lines, or its digit would run into them.
        strip.fill(if reversed { strip.clip() } else { area }, ground);
        let ink = |usual| if reversed { Ink::ON_ACCENT } else { usual };
        match () {
            () if reversed => {}
            () if cursor => strip.frame(area, border + i32::from(side > 24), Ink::ACCENT),
            () if lit && side > 8 => strip.frame(area, border, Ink::HINT),
            () if self.has(Self::POINTED) && !strip.two_tone() => {
                strip.frame(area, border, Ink::LINE)
            }
            () => {}
        }
        // An underline tells it without colour. A tiny cell is shaded instead, around its digit.
        let digit = (self.0 >> 18) as u8 & 15;
        if wrong && side > 8 {
            strip.fill(area.inset(side >> 3).cut_bottom(border, 0), ink(Ink::ALERT));
        } else if wrong && !lit {
            strip.dither(area, ink(Ink::ALERT));
            strip.fill(area.centered(4 * i32::from(digit > 0), area.h), ground);
        }
        let given = self.has(Self::GIVEN);
        match digit {
            0 => self.paint_notes(area, ink(Ink::MUTED), strip),
            digit if wrong => strip.digit(digit, &area, given, ink(Ink::ALERT)),
            digit => strip.digit(
                digit,
                &area,
                given,
                ink(if given { Ink::TEXT } else { Ink::ACCENT }),
            ),
        }
    }

    fn paint_notes(self, area: Rect, ink: Ink, strip: &mut Strip) {
        let (mut notes, mut struck) = (self.0 & 0x1ff, self.0 >> 9);
        // Nearly a third, and whole, so that the notes line up from cell to cell.
        let pitch = ((area.w * 81) >> 8).max(2);
        let table = area.centered(3 * pitch, 3 * pitch);
        let (mut place, mut digit) = (
            Rect {
                w: pitch,
                h: pitch,
                ..table
            },
            1,
        );
        while notes != 0 {
            let crossed = struck & 1 != 0;
            let ink = if crossed && !strip.two_tone() {
                Ink::ALERT
            } else {
                ink
            };
            if notes & 1 != 0 && !(ANY_SIZE && area.w >= SPELLED_NOTES) {
                let dot = pitch >> 1;
                strip.fill(place.centered(if crossed { pitch } else { dot }, dot), ink);
            } else if notes & 1 != 0 {
                small_digit(digit, &place, false, ink, strip);
                if crossed {
                    strip.path(b"1dd1", &Pen::figure(&place, 4, Ink::ALERT));
                }
            }
            (notes, struck, digit, place.x) = (notes >> 1, struck >> 1, digit + 1, place.x + pitch);
            if place.x == table.right() {
                (place.x, place.y) = (table.x, place.y + pitch);
            }
        }
    }
}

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

/// The widgets that only Sudoku has.
#[derive(Clone, Copy, Hash)]
pub(crate) enum Piece {
    /// A digit of the hover picker. `On` is the cell's digit, `Main` one of its notes.
    Pick(u8, Emphasis),
    /// Like `On`, for a digit that is marked as wrong.
    WrongPick(u8),
    /// A key of the digit panel, or with no emphasis a line of the table of missing numbers.
    /// Its text is the digit, then perhaps a count.
    Key(Option<Emphasis>),
}

impl Piece {
    pub(super) fn paint(
        self,
        area: Rect,
        text: &str,
        font: Font,
        attention: Attention,
        strip: &mut Strip,
    ) {
        match self {
            Self::Pick(digit, emphasis) => {
                let (ground, ink) = match (emphasis, attention) {
                    (Emphasis::On, _) => (Ink::ACCENT, Ink::ON_ACCENT),
                    (Emphasis::Main, Attention::None) => (Ink::HINT_WASH, Ink::TEXT),
                    (_, Attention::None) => (Ink::PAPER, Ink::MUTED),
                    _ => (Ink::TWIN, Ink::TEXT),
                };
                pick(digit, area, ground, ink, strip);
                if emphasis == Emphasis::Main {
                    strip.frame(area, 1, Ink::HINT);
                }
            }
            Self::WrongPick(digit) => pick(digit, area, Ink::ALERT, Ink::ON_ACCENT, strip),
            Self::Key(emphasis) => {
                let ink = emphasis.map_or(Ink::TEXT, |emphasis| {
                    strip.button(area, emphasis, attention)
                });
                // Red would vanish on a key that is drawn in reverse.
                let count = if ink == Ink::PAPER { ink } else { Ink::ALERT };
                let (digit, rest) = text.split_at_checked(1).unwrap_or_default();
                let mut line = area.centered(font.width(text) - 1, area.h);
                strip.label(
                    digit,
                    line.cut_left(font.width(digit), 0),
                    font,
                    Align::Left,
                    ink,
                );
                strip.label(rest, line, font, Align::Left, count);
            }
        }
    }
}

/// A digit that fills its ninth of a cell.
fn small_digit(digit: u8, place: &Rect, bold: bool, ink: Ink, strip: &mut Strip) {
    if !ANY_SIZE || place.w < 14 {
        strip.digit(digit, place, bold && place.w > 8, ink);
    } else {
        let font = Font::up_to(((place.w * 19) >> 4).max(16)).bold(bold);
        strip.centered_letter(b'0' + digit, place, font, ink);
    }
}

fn pick(digit: u8, area: Rect, ground: Ink, ink: Ink, strip: &mut Strip) {
    strip.fill(area, Ink::PAPER);
    strip.plate(area, area.w >> 2, ground);
    small_digit(digit, &area, ink != Ink::MUTED, ink, strip);
}
