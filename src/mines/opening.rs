//! How far a flood is going to reach.

use super::phase::Phase;
use super::{Cell, Game, Slot};

impl Game<'_> {
    /// The corners of a box around `source` and all that the flood under way is yet to open. It
    /// opens nothing.
    pub(crate) fn flood_bounds(&mut self, source: Cell) -> (Cell, Cell) {
        let (mut first, mut last) = (source, source);
        if let Phase::Playing(Some(mut flood)) = self.phase {
            self.field.slots_mut().iter_mut().for_each(Slot::unsettle);
            let is_ahead = |slot: &Slot| slot.yields() && slot.is_unsettled();
            while let Some(cell) = flood.peek(&self.field, is_ahead) {
                self.field.update(cell, |slot| slot.settle(false));
                flood.enter(&mut self.field, cell);
                first = Cell::new(first.row.min(cell.row), first.column.min(cell.column));
                last = Cell::new(last.row.max(cell.row), last.column.max(cell.column));
            }
        }
        (first, last)
    }
}
