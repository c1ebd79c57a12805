//! What a Sudoku board last showed in each cell.

use super::cell_at;
use crate::paint::square::{self, Square};
use crate::paint::{Lattice, Spot, Strip};
use crate::sudoku::Cell;

pub(super) struct Drawn([Square; 81]);

impl Drawn {
    pub const BLANK: Self = Self([Square::BLANK; _]);

    /// Takes the `look` of the cell at `spot`, and tells whether that has changed.
    pub fn refresh(&mut self, spot: Spot, look: impl FnOnce(Cell) -> Square) -> bool {
        cell_at(spot).is_some_and(|cell| {
            let look = look(cell);
            let drawn = self.0.get_mut(cell.index());
            drawn.is_some_and(|drawn| core::mem::replace(drawn, look) != look)
        })
    }

    pub fn paint(&self, lattice: &Lattice, strip: &mut Strip) {
        let look = |spot: Spot| {
            let drawn = self.0.get(usize::from(spot.row * 9 + spot.column));
            *drawn.unwrap_or(&Square::BLANK)
        };
        square::paint_board(lattice, &look, strip);
    }
}

impl Default for Drawn {
    fn default() -> Self {
        Self::BLANK
    }
}
