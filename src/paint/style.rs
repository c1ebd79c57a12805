//! The five looks of a minefield.

use crate::edition::COMFORTS;

/// How a minefield is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Grey bevels, coloured digits and red counters.
    Classic,
    /// Covered cells are faces; numbers are dots, as on dice.
    Smileys,
    /// Covered cells are dots; numbers are shapes.
    Geometric,
    /// Mines are holes; numbers are I to VIII.
    Roman,
    /// Flat, rounded cells.
    Modern,
}

impl Style {
    /// The style that stands for this one. A build without `comforts` has the classic one only.
    #[inline(always)]
    pub(crate) fn as_built(self) -> Self {
        if COMFORTS { self } else { Self::Classic }
    }
}
