//! The cells that have been proved safe. Opening more never undoes that, so most digs of a game are
//! judged with no solver at all.

use crate::mines::field::Field;
use crate::mines::scan::Scan;
use crate::mines::solver::Solver;
use crate::mines::{Cell, Spec};

/// A bit for each cell, by rows.
#[derive(Debug)]
pub(super) struct SafeCells([u128; Spec::MAX_SIDE as usize]);

impl SafeCells {
    pub const NONE: Self = Self([0; _]);

    pub fn add(&mut self, cell: Cell) {
        self.0[usize::from(cell.row)] |= 1 << cell.column;
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row)] >> cell.column & 1 == 1
    }

    /// Adds all that the plain rules prove.
    pub fn add_plain(&mut self, field: &mut Field) {
        Solver::exhaust(field);
        let mut scan = Scan::new(field.area());
        while let Some(cell) = scan.next(field, |slot| !slot.is_unsettled() && !slot.is_mine()) {
            self.add(cell);
        }
        field.unsettle();
    }
}
