//! The solver's working state: where each digit can still go.

use super::marks::Marks;
use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// A cell has no candidate left, or a house has no place for a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

/// The candidates of every cell. A settled cell keeps its digit as its one candidate.
#[derive(Clone, Debug)]
pub(super) struct Board {
    marks: Marks,
    open: CellSet,
}

impl Board {
    /// If a digit repeats, one of its cells is left with no candidate.
    pub fn new(grid: &Grid) -> Self {
        let open = grid.cells_with(None);
        let mut marks = Marks([open; 9]);
        for cell in (CellSet::ALL - open).iter() {
            if let Some(digit) = grid.get(cell) {
                marks[digit].insert(cell);
                marks[digit] -= cell.peers();
            }
        }
        Self { marks, open }
    }

    /// The cells that are not settled yet.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The open cells with just two candidates.
    pub fn pairs(&self) -> CellSet {
        let [_, two, three] = self.marks.tally();
        two - three
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.marks.at(cell)
    }

    /// The open cells where `digit` can go.
    pub fn places(&self, digit: Digit) -> CellSet {
        self.marks[digit] & self.open
    }

    /// The digits of a board that has no open cell.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for digit in Digit::all() {
            self.marks[digit]
                .iter()
                .for_each(|cell| grid.set(cell, Some(digit)));
        }
        grid
    }

    pub fn rule_out(&mut self, cells: CellSet, digits: DigitSet) {
        digits.iter().for_each(|digit| self.marks[digit] -= cells);
    }

    /// Leaves `cells` no candidate but `digit`, for [`Self::fill_singles`] to settle.
    pub fn assume(&mut self, cells: CellSet, digit: Digit) {
        let kept = self.marks[digit];
        self.marks.0.iter_mut().for_each(|marked| *marked -= cells);
        self.marks[digit] = kept;
    }

    /// Settles naked and hidden singles until there is none, or no cell of `goal` is open.
    pub fn fill_singles(&mut self, goal: CellSet) -> Result<(), Contradiction> {
        loop {
            let [one, two, _] = self.marks.tally();
            if one != CellSet::ALL {
                return Err(Contradiction);
            }
            let naked = self.open - two;
            if (self.open & goal).is_empty() {
                return Ok(());
            } else if !naked.is_empty() {
                Digit::all().for_each(|digit| self.settle(self.marks[digit] & naked, digit));
            } else if !self.fill_hidden_singles()? {
                return Ok(());
            }
        }
    }

    /// Looks at each digit once, and tells whether it settled any cell.
    fn fill_hidden_singles(&mut self) -> Result<bool, Contradiction> {
        let before = self.open;
        for digit in Digit::all() {
            let hidden = self.marks[digit].loners().ok_or(Contradiction)? & self.open;
            if !hidden.is_empty() {
                self.assume(hidden, digit);
                self.settle(hidden, digit);
            }
        }
        Ok(self.open != before)
    }

    /// `cells` must have no other candidate. Two that see each other end up with none.
    fn settle(&mut self, cells: CellSet, digit: Digit) {
        self.open -= cells;
        cells
            .iter()
            .for_each(|cell| self.marks[digit] -= cell.peers());
    }
}
