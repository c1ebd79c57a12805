//! The cells that a digit, a note or an erase goes to.

use super::{cell_at, spot_of};
use crate::edition::COACH;
use crate::paint::Spot;
use crate::sudoku::{Cell, CellSet};

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Selection {
    pub cursor: Spot,
    /// The picker shows, if the mouse is on the cursor's cell.
    pub(super) picker_open: bool,
    /// Where the cursor was last put on purpose, and not by a passing mouse.
    resting_place: Option<Spot>,
    several: CellSet,
}

impl Selection {
    pub(super) fn new(cell: Option<Cell>) -> Self {
        Self {
            cursor: cell.map(spot_of).unwrap_or_default(),
            picker_open: false,
            resting_place: None,
            several: CellSet::EMPTY,
        }
    }

    #[inline(never)] // Measured: it takes less flash.
    pub fn cell(&self) -> Option<Cell> {
        cell_at(self.cursor)
    }

    /// Empty unless more cells than the cursor's have been chosen.
    pub(super) fn several(&self) -> CellSet {
        if COACH { self.several } else { CellSet::EMPTY }
    }

    pub(super) fn cells(&self) -> CellSet {
        self.cell().map_or(CellSet::EMPTY, CellSet::of) | self.several()
    }

    /// Selects this cell alone.
    #[inline(never)] // Measured: it takes less flash.
    pub(super) fn go_to(&mut self, spot: Spot) {
        (self.cursor, self.several) = (spot, CellSet::EMPTY);
        self.settle();
    }

    /// The player means the cells that are selected now.
    pub(super) fn settle(&mut self) {
        (self.resting_place, self.picker_open) = (Some(self.cursor), false);
    }

    /// Follows the mouse, with the picker.
    pub(super) fn pass_over(&mut self, spot: Spot) {
        (self.cursor, self.picker_open) = (spot, true);
    }

    /// The cells that the mouse crossed on its way to a button are not what the button is meant for.
    pub(super) fn leave_board(&mut self) {
        if let Some(spot) = self.resting_place.filter(|_| self.picker_open) {
            self.cursor = spot;
        }
    }

    /// The cells that a button will act on, once the mouse has reached it.
    pub(super) fn cells_for_buttons(&self) -> CellSet {
        match self.resting_place.and_then(cell_at) {
            Some(cell) if self.picker_open => CellSet::of(cell) | self.several(),
            _ => self.cells(),
        }
    }

    pub(super) fn add(&mut self, cell: Cell) {
        self.several = self.cells() | CellSet::of(cell);
        self.cursor = spot_of(cell);
        self.settle();
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.several = self.cells() - CellSet::of(cell);
        self.cursor = spot_of(self.several.first().unwrap_or(cell));
        self.settle();
    }
}
