//! The one way to search the field.

use super::Cell;
use super::area::Area;
use super::field::Field;
use super::slot::Wanted;

/// A cursor over an area, in reading order. The field may change between its steps.
#[derive(Clone, Debug)]
pub(super) struct Scan {
    pub area: Area,
    hole: Area,
    at: Cell,
}

impl Scan {
    pub const fn new(area: Area) -> Self {
        Self {
            area,
            hole: Area::EMPTY,
            at: Cell::new(area.top, area.left),
        }
    }

    /// The same scan, but for the cells of `hole`.
    pub const fn except(self, hole: Area) -> Self {
        Self { hole, ..self }
    }

    /// The same scan, from one of its cells on.
    pub const fn starting_at(self, at: Cell) -> Self {
        Self { at, ..self }
    }

    /// Moves past the next `wanted` cell, and returns it.
    #[inline(never)]
    pub fn next(&mut self, field: &Field, wanted: Wanted) -> Option<Cell> {
        while self.at.row < self.area.bottom {
            if let Some(cell) = field.find(self.at, self.area.right, wanted) {
                self.at.column = cell.column + 1;
                if !self.hole.contains(cell) {
                    return Some(cell);
                }
            } else {
                self.at = Cell::new(self.at.row + 1, self.area.left);
            }
        }
        None
    }
}
