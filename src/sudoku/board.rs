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
        let mut board = Self {
            marks: Marks::NONE,
            open: CellSet::EMPTY,
        };
        board.reset(grid, CellSet::matching(&|cell| grid.get(cell).is_none()));
        board
    }

    /// Starts afresh from the digits that `grid` has outside `open`.
    pub fn reset(&mut self, grid: &Grid, open: CellSet) {
        self.open = open;
        self.marks.0.fill(open);
        for cell in (CellSet::ALL - open).iter() {
            if let Some(digit) = grid.get(cell) {
                self.marks[digit].claim(cell);
            }
        }
    }

    /// The cells that are not settled yet.
    pub fn open(&self) -> CellSet {
        self.open
    }

    /// The open cells with just two candidates.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn pairs(&self) -> CellSet {
        let [_, two, three] = CellSet::tally(&self.marks.0);
        two - three
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.marks.at(cell)
    }

    /// The open cells where `digit` can go.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.marks[digit] & self.open
    }

    /// Writes the digits of a board that has no open cell into `grid`.
    pub fn write(&self, grid: &mut Grid) {
        for digit in Digit::all() {
            self.marks[digit]
                .iter()
                .for_each(|cell| grid.set(cell, Some(digit)));
        }
    }

    pub fn rule_out(&mut self, cell: Cell, digits: DigitSet) {
        self.marks.clear(cell, digits);
    }

    /// Settles `cell`. A peer that was settled on the same digit is left with no candidate.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.open.remove(cell);
        CellSet::remove_from(&mut self.marks.0, cell);
        self.marks[digit].claim(cell);
    }

    /// Places naked and hidden singles until there is none, or the `goal` is settled.
    pub fn fill_singles(&mut self, goal: Option<Cell>) -> Result<(), Contradiction> {
        while goal.is_none_or(|goal| self.open.contains(goal))
            && (self.fill_naked_singles()? || self.fill_hidden_singles()?)
        {}
        Ok(())
    }

    /// Looks at each cell once, and tells whether it placed any digit.
    fn fill_naked_singles(&mut self) -> Result<bool, Contradiction> {
        let [one, two, _] = CellSet::tally(&self.marks.0);
        if one != CellSet::ALL {
            return Err(Contradiction);
        }
        let mut placed = false;
        for cell in (self.open - two).iter() {
            let digit = self.candidates(cell).first().ok_or(Contradiction)?;
            self.open.remove(cell);
            self.marks[digit].claim(cell);
            placed = true;
        }
        Ok(placed)
    }

    /// Looks at each digit once, and tells whether it placed any.
    fn fill_hidden_singles(&mut self) -> Result<bool, Contradiction> {
        let mut placed = false;
        for digit in Digit::all() {
            let loners = self.marks[digit].loners().ok_or(Contradiction)?;
            for cell in (loners & self.open).iter() {
                self.place(cell, digit);
                placed = true;
            }
        }
        Ok(placed)
    }
}
