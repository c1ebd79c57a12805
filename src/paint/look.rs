//! Every kind of widget. Each game adds its own here.

use super::{Align, Attention, Emphasis, Font, Icon, Ink, Rect, Strip};
use crate::edition::ANY_SIZE;

/// The kind and state of a widget. In its text, what follows a tab stands at the right.
#[derive(Clone, Copy, Hash)]
#[repr(align(4))] // A Cortex-M0 then copies it in words, not byte by byte.
pub(crate) enum Look {
    /// The cells of a game. The number stands for whatever affects them all.
    Cells(u16),
    /// A sheet that hides what is behind it.
    Card(Ink),
    Label(Ink, Align),
    /// A label on the button that comes before it, whose attention it shares.
    Caption(Ink),
    Button(Emphasis, Option<Icon>),
    /// A scroll bar, filled between two 255ths of its length.
    Bar(u8, u8),
    /// Its text is [points](super::plot::point).
    #[cfg(feature = "full")]
    Plot,
    #[cfg(feature = "sudoku-lean")]
    Sudoku(super::square::Piece),
    #[cfg(feature = "mines-lean")]
    Mines(super::minefield::Fixture),
    #[cfg(feature = "full")]
    Replay(super::replay::Control),
}

/// The inside of a card, where there is neither border nor corner.
pub(super) fn solid_part(card: &Rect, font: Font) -> Rect {
    card.inset(font.height() / 3 + 1)
}

impl Look {
    /// Whether it is a board or a part of one, which a card may cover in part.
    pub(super) fn is_board(self) -> bool {
        match self {
            Self::Cells(_) | Self::Bar(..) => true,
            #[cfg(feature = "sudoku-lean")]
            Self::Sudoku(super::square::Piece::Link(_) | super::square::Piece::Ruler(_)) => true,
            #[cfg(feature = "mines-lean")]
            Self::Mines(super::minefield::Fixture::Relief(_)) => true,
            _ => false,
        }
    }

    #[inline(never)] // Or its large frame would lie on the stack under every cell.
    pub(super) fn paint(
        self,
        area: Rect,
        text: &[u8],
        font: Font,
        attention: Attention,
        strip: &mut Strip,
    ) {
        match self {
            Self::Cells(_) => {}
            Self::Card(ink) => {
                let radius = font.height() / 3;
                if solid_part(&area, font).holds(&strip.clip()) {
                    return strip.fill(area, ink);
                }
                strip.plate(area, radius, Ink::LINE);
                strip.plate(area.inset(1), radius - 1, ink);
            }
            Self::Label(ink, align) => strip.label(text, area, font, align, ink),
            Self::Caption(_) if !ANY_SIZE => {}
            Self::Caption(ink) => {
                let ink = match strip.two_tone() {
                    true if attention.reverses() => Ink::PAPER,
                    true => Ink::TEXT,
                    false => ink,
                };
                strip.label(text, area, font, Align::Left, ink);
            }
            Self::Button(emphasis, icon) => {
                let ink = strip.button(area, emphasis, attention);
                strip.caption(text, icon, area, font, ink);
            }
            Self::Bar(from, to) => strip.bar(area, from, to),
            #[cfg(feature = "full")]
            Self::Plot => strip.plot(text, area, font),
            #[cfg(feature = "sudoku-lean")]
            Self::Sudoku(piece) => piece.paint(area, text, font, attention, strip),
            #[cfg(feature = "mines-lean")]
            Self::Mines(piece) => piece.paint(area, text, font, attention, strip),
            #[cfg(feature = "full")]
            Self::Replay(control) => control.paint(area, text, attention, strip),
        }
    }
}
