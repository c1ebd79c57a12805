//! Shares the display between the field, its counters and its tools. The screen chooses one
//! arrangement, and each is a file that places the [`Pieces`] and says where a card may go.

#[cfg(feature = "any-size")]
mod bar;
#[cfg(feature = "coach")]
mod below;
#[cfg(feature = "coach")]
mod beside;
mod column;
#[cfg(feature = "coach")]
mod framed;
#[cfg(feature = "any-size")]
mod narrow;
#[cfg(feature = "coach")]
mod toolbar;

use super::pieces::Pieces;
use super::result::Figures;
use super::viewport::{Framing, Viewport};
use crate::paint::Rect;
use crate::screens::layout::Scene;

/// What an arrangement leaves for the cards: hints, notices and results.
pub(super) struct Places {
    pub viewport: Viewport,
    /// Room with nothing of weight in it.
    pub free: Rect,
    /// The same, and that of the tools, if they have a place of their own.
    pub aside: Rect,
    /// How far a hint may spread if it has to cover some tools.
    pub hint_bounds: Rect,
    /// How the figures of a win are set out.
    pub figures: &'static Figures,
}

impl Places {
    /// Cards have to lie over the field.
    fn over(viewport: Viewport) -> Self {
        Self {
            free: Rect::default(),
            aside: Rect::default(),
            hint_bounds: viewport.room,
            figures: &Figures::COMPACT,
            viewport,
        }
    }
}

/// One way to share the display.
pub(super) struct Arrangement {
    suits: fn(&Framing) -> bool,
    /// Where the field goes.
    viewport: fn(&Framing) -> Viewport,
    pub lay_out: fn(&Pieces, &mut Scene) -> Places,
}

/// The first that suits is taken, or else the last.
const ARRANGEMENTS: &[Arrangement] = &[
    #[cfg(feature = "any-size")]
    narrow::NARROW,
    column::COLUMN,
    #[cfg(feature = "coach")]
    below::BELOW,
    #[cfg(feature = "coach")]
    beside::BESIDE,
    #[cfg(feature = "any-size")]
    bar::BAR,
];

impl Arrangement {
    pub fn of(framing: &Framing) -> &'static Self {
        let [preferred @ .., last] = ARRANGEMENTS else {
            return &column::COLUMN;
        };
        let mut preferred = preferred.iter();
        preferred.find(|way| (way.suits)(framing)).unwrap_or(last)
    }
}

/// Where the screen has the field.
pub(super) fn viewport_of(framing: &Framing) -> Viewport {
    (Arrangement::of(framing).viewport)(framing)
}
