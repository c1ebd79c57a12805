//! How a Sudoku board looks, from seven pixels a cell upwards.

use super::shapes::Pen;
use super::{Attention, Emphasis, Font, Grid, Ink, Rect, Spot, Strip};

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

/// How one cell looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Square {
    /// The digit in the top four bits; under it the notes, bit 0 for a 1.
    content: u16,
    pub wash: Wash,
    marks: u8,
}

impl Square {
    pub const BLANK: Self = Self {
        content: 0,
        wash: Wash::None,
        marks: 0,
    };

    pub const GIVEN: u8 = 1;
    pub const WRONG: u8 = 2;
    pub const CURSOR: u8 = 4;
    /// Digit keys go here.
    pub const POINTED: u8 = 8;
    /// A hint crosses out some of its notes.
    pub const STRUCK: u8 = 16;

    /// `digit` is 0 for a blank.
    pub fn new(digit: u8, notes: u16) -> Self {
        let content = if digit > 0 {
            u16::from(digit) << 12
        } else {
            notes
        };
        Self {
            content,
            ..Self::BLANK
        }
    }

    pub fn mark(&mut self, mark: u8, on: bool) {
        self.marks |= mark * u8::from(on);
    }

    fn has(self, mark: u8) -> bool {
        self.marks & mark != 0
    }

    fn paint(self, area: Rect, struck: u16, strip: &mut Strip) {
        let (side, wrong) = (area.w, self.has(Self::WRONG));
        let border = 1 + side / 24;
        // With no shades and no room for a frame, the cursor is the cell in reverse.
        let reversed = strip.two_tone && self.has(Self::CURSOR) && side < 20;
        let ground = match self.wash {
            _ if reversed => Ink::TEXT,
            _ if wrong => Ink::ALERT_WASH,
            Wash::None => Ink::PAPER,
            Wash::Peer => Ink::PEER,
            Wash::Twin => Ink::TWIN,
            Wash::House => Ink::HINT_TINT,
            Wash::Lit => Ink::HINT_WASH,
        };
        strip.fill(area, ground);
        let ink = |usual| if reversed { Ink::ON_ACCENT } else { usual };
        if self.has(Self::CURSOR) && !reversed {
            strip.frame(area, border + i32::from(side > 17), Ink::ACCENT);
        } else if self.has(Self::POINTED) && !strip.two_tone {
            strip.frame(area, border, Ink::LINE);
        }
        // A tiny cell has no room for this frame: `paint_board` makes its lines solid instead.
        if self.wash == Wash::Lit && !self.has(Self::CURSOR) && side > 8 {
            strip.frame(area, border, Ink::HINT);
        }
        if wrong {
            // A filled corner or an underline tells it without colour.
            let mark = ink(Ink::ALERT);
            let mut foot =
                area.centered(side - side / 4 * i32::from(side > 11), side - side / 12 * 2);
            strip.fill(foot.cut_bottom(border, 0), mark);
        }
        match (self.content >> 12) as u8 {
            0 => self.paint_notes(
                area,
                struck * u16::from(self.has(Self::STRUCK)),
                ink(Ink::MUTED),
                strip,
            ),
            digit => {
                let given = self.has(Self::GIVEN);
                let usual = if given { Ink::TEXT } else { Ink::ACCENT };
                strip.symbol(
                    b'0' + digit,
                    &area,
                    given,
                    ink(if wrong { Ink::ALERT } else { usual }),
                );
            }
        }
    }

    fn paint_notes(self, area: Rect, struck: u16, ink: Ink, strip: &mut Strip) {
        // The table's pitch is whole, so that the notes line up from cell to cell.
        let pitch = (area.w - area.w / 12) / 3;
        let table = area.centered(3 * pitch, 3 * pitch);
        for note in (0..9).filter(|note| self.content >> note & 1 != 0) {
            let place = table.part(3, 3, note, 0);
            let crossed = struck >> note & 1 != 0;
            let ink = if crossed && !strip.two_tone {
                Ink::ALERT
            } else {
                ink
            };
            if area.w < SPELLED_NOTES {
                let dot = (pitch / 2).max(1);
                strip.fill(place.centered(if crossed { pitch } else { dot }, dot), ink);
                continue;
            }
            strip.symbol(b'1' + note as u8, &place.inset(-pitch / 6), false, ink);
            if crossed {
                strip.path(b"1dd1", &Pen::figure(&place, 4, Ink::ALERT));
            }
        }
    }
}

/// The narrowest inside of a cell whose notes are digits, not dots.
pub(crate) const SPELLED_NOTES: i32 = 19;

/// The width of the lines between cells and between boxes, for a cell's pitch.
pub(crate) fn line_widths(pitch: i32) -> (i32, i32) {
    let thin = 1 + pitch / 80;
    (thin, if pitch < 14 { 1 } else { 2 + pitch / 40 })
}

/// The part of a cell that its lines leave free.
pub(crate) fn inside(cell: Rect) -> Rect {
    let (thin, _) = line_widths(cell.w);
    Rect::new(cell.x + thin, cell.y + thin, cell.w - thin, cell.h - thin)
}

/// All that the board covers, with its outer lines.
pub(crate) fn outline(grid: &Grid) -> Rect {
    let (thin, thick) = line_widths(grid.cell_w);
    let (out, side) = ((thick - thin + 1) / 2, grid.area.w + thick);
    Rect::new(grid.area.x - out, grid.area.y - out, side, side)
}

/// Paints the cells and lines in the strip's clip. `struck` are the notes that a hint crosses out.
pub(crate) fn paint_board(
    grid: &Grid,
    look: &dyn Fn(Spot) -> Square,
    struck: u16,
    strip: &mut Strip,
) {
    let (clip, whole) = (strip.clip(), outline(grid));
    let (pitch, two_tone) = (grid.cell_w, strip.two_tone);
    grid.each(&clip, &mut |spot, cell| {
        let square = look(spot);
        strip.clip_to(&cell.intersection(&clip));
        // The lines are what the inside leaves of this ground.
        if !two_tone || pitch >= 14 {
            strip.fill(cell, Ink::LINE);
        } else if square.wash == Wash::Lit {
            strip.fill(cell, Ink::HINT);
        } else {
            let gap = if pitch < 9 { 3 } else { 1 };
            strip.stencil(cell, Ink::LINE, |x, y| {
                (x + y) & gap == 0 && x + y < pitch - 1
            });
        }
        square.paint(inside(cell), struck, strip);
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
    /// Its text is the digit, then perhaps a tab and a count.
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
                let width = font.width(text).min(area.w) + 2 * font.padding();
                strip.caption(text, None, area.centered(width, area.h), font, [ink, count]);
            }
        }
    }
}

fn pick(digit: u8, area: Rect, ground: Ink, ink: Ink, strip: &mut Strip) {
    strip.fill(area, Ink::PAPER);
    strip.plate(area, area.w / 5, ground);
    strip.symbol(
        b'0' + digit,
        &area.inset(-area.w / 8),
        ink != Ink::MUTED && area.w > 12,
        ink,
    );
}
