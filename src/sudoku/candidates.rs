//! The solver's working state: where each digit can still go.

use super::marks::Marks;
use super::{Cell, CellSet, Digit, DigitSet, Grid};

/// A cell has no candidate left, or a house has no place for a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

/// The candidates of every cell. A settled cell keeps its digit as its one candidate.
#[derive(Clone, Debug)]
pub(super) struct Candidates {
    marks: Marks,
    open: CellSet,
}

impl Candidates {
    /// If a digit repeats, one of its cells is left with no candidate.
    pub fn new(grid: &Grid) -> Self {
        let mut board = Self {
            marks: Marks::NONE,
            open: CellSet::EMPTY,
        };
        board.reopen(CellSet::ALL);
        board.place_all(grid);
        board
    }

    /// Forgets all but the digits outside `open`, where every cell must be settled.
    pub fn reopen(&mut self, open: CellSet) {
        self.open = open;
        for marks in &mut self.marks.0 {
            marks.spread(open);
        }
    }

    pub fn place_all(&mut self, grid: &Grid) {
        for cell in Cell::all() {
            if let Some(digit) = grid.get(cell) {
                self.place(cell, digit);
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

    /// The first open cell with two candidates, or failing that with any number.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn narrowest(&self) -> Option<Cell> {
        self.pairs().first().or_else(|| self.open.first())
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.marks.at(cell)
    }

    /// The open cells where `digit` can go.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.marks[digit] & self.open
    }

    /// The cells that are settled on `digit`.
    pub fn holders(&self, digit: Digit) -> CellSet {
        self.marks[digit] - self.open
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

    /// Whether `digit`, a candidate of `cell`, is a naked or a hidden single there.
    pub fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        self.candidates(cell) == DigitSet::of(digit)
            || (self.marks[digit].loners()).is_some_and(|loners| loners.contains(cell))
    }

    /// Places naked and hidden singles until there is none, or the `goal` is settled.
    pub fn fill_singles(&mut self, goal: Option<Cell>) -> Result<(), Contradiction> {
        while goal.is_none_or(|goal| self.open.contains(goal))
            && (self.fill_naked_singles()? || self.fill_hidden_singles()?)
        {}
        Ok(())
    }

    /// Looks at each cell once, and tells whether it placed any digit.
    pub fn fill_naked_singles(&mut self) -> Result<bool, Contradiction> {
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
            if self.places(digit).is_empty() {
                continue;
            }
            let loners = self.marks[digit].loners().ok_or(Contradiction)?;
            for cell in (loners & self.open).iter() {
                self.place(cell, digit);
                placed = true;
            }
        }
        Ok(placed)
    }
}
