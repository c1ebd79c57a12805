//! What the painter needs of a board.

use super::{Lattice, Spot, Strip};

/// The cells of a [`Look::Cells`](super::Look::Cells). They are too many to be widgets, so a board remembers its own.
pub(crate) trait CellPainter {
    /// Remembers how a cell looks now, and tells whether that has changed.
    fn refresh(&mut self, spot: Spot) -> bool;

    /// Paints the remembered looks that lie in the strip's clip.
    fn paint(&self, lattice: &Lattice, strip: &mut Strip);
}
