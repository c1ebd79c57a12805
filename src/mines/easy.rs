//! Opens all that single numbers prove, so that only the thinking is left.

use super::scan::Scan;
use super::slot::Cover;
use super::solver::{Sight, Solver};
use super::{Game, Status};

impl Game<'_> {
    /// Opens each cell that one number proves safe, and flags each that one proves a mine, until
    /// there are no more. It trusts no flag, and counts no click. False if that changes nothing.
    pub fn clear_easy(&mut self) -> bool {
        self.peel(usize::MAX);
        if self.status() != Status::Playing {
            return false;
        }
        let mut solver = Solver::of_view(&mut self.field);
        solver.sight = Sight::Proven;
        while let Some(step) = solver.single(&self.field) {
            solver.apply(&mut self.field, step);
        }
        let mut has_changed = false;
        let mut scan = Scan::new(self.field.area());
        while let Some(cell) = scan.next(&self.field, |slot| !slot.is_unsettled()) {
            let slot = *self.field.slot(cell);
            let cover = if slot.is_mine() {
                Cover::Flag
            } else {
                Cover::Open
            };
            has_changed |= slot.cover() != cover;
            self.field.update(cell, |slot| slot.set_cover(cover));
        }
        self.take_stock();
        self.notice_win();
        has_changed
    }
}
