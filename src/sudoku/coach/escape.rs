//! A rectangle that would give a puzzle a second solution, and the way out of it.

use super::CandidateSet;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House};

/// What follows from a rectangle, simplest first. Players call the first three types 1, 2 and 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escape {
    /// Only this corner has other candidates, so it loses the two.
    Corner(Cell),
    /// The roof has just this other candidate, so one of its cells is that.
    Extra(Digit),
    /// In this house, this one of the two must go in the roof. So the other cannot.
    Held(House, Digit),
    /// The row and the column of the roof's last cell keep this one of the two to the rectangle. So
    /// that cell cannot be the other. Players call this a hidden rectangle.
    Hidden(Digit),
}

/// Four cells that all have the same two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rectangle {
    /// Two cells of a line that have nothing else. In a hidden rectangle, only the first need be so.
    pub floor: [Cell; 2],
    /// The cell across from each.
    pub roof: [Cell; 2],
    pub digits: DigitSet,
    pub escape: Escape,
}

impl Rectangle {
    pub fn corners(&self) -> CellSet {
        self.floor.into_iter().chain(self.roof).collect()
    }

    pub(super) fn add_premises(&self, premises: &mut CandidateSet) {
        for digit in self.digits.iter() {
            premises.insert_all(self.corners(), digit);
        }
        if let Escape::Extra(extra) = self.escape {
            premises.insert_all(self.roof.into_iter().collect(), extra);
        }
    }
}
