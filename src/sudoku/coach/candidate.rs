//! A digit that may go in a cell, and sets of them.

use core::fmt;

use crate::sudoku::marks::Marks;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// A digit that may go in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl Candidate {
    /// How many there are on an empty board.
    pub(super) const COUNT: usize = 81 * 9;

    /// `digit` in `cell`.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    /// Whether the two cannot both be true: they share a cell, or a digit and a house.
    pub fn rivals(self, other: Self) -> bool {
        if self.digit == other.digit {
            self.cell.sees(other.cell)
        } else {
            self.cell == other.cell
        }
    }

    /// A number under [`Self::COUNT`].
    pub(super) const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }
}

impl fmt::Debug for Candidate {
    /// The usual notation: `5r1c2`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}{:?}", self.digit, self.cell)
    }
}

/// A set of candidates.
#[derive(Clone)]
pub struct CandidateSet(Marks);

impl CandidateSet {
    /// No candidate.
    pub const EMPTY: Self = Self(Marks::NONE);

    /// Whether `candidate` is in the set.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0[candidate.digit].contains(candidate.cell)
    }

    /// The digits that the set has in `cell`.
    pub fn at(&self, cell: Cell) -> DigitSet {
        self.0.at(cell)
    }

    /// The cells that have a candidate in the set.
    pub fn cells(&self) -> CellSet {
        let add = |cells, &more| cells | more;
        self.0.0.iter().fold(CellSet::EMPTY, add)
    }

    /// The digits that have a candidate in the set.
    pub fn digits(&self) -> DigitSet {
        let present = Digit::all().filter(|&digit| !self.0[digit].is_empty());
        present.fold(DigitSet::EMPTY, |digits, one| digits | DigitSet::of(one))
    }

    /// The candidates, cell by cell.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        let (mut cells, mut at, mut digits) = (self.cells(), Cell::FIRST, DigitSet::EMPTY);
        core::iter::from_fn(move || {
            if digits.is_empty() {
                at = cells.pop()?;
                digits = self.at(at);
            }
            let digit = digits.first()?;
            digits = digits.without_first();
            Some(Candidate::new(at, digit))
        })
    }

    /// Whether there is no candidate.
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(crate) fn insert(&mut self, candidate: Candidate) {
        self.0[candidate.digit].insert(candidate.cell);
    }

    pub(crate) fn remove(&mut self, candidate: Candidate) {
        self.0[candidate.digit].remove(candidate.cell);
    }

    /// Puts in `digit` for each of `cells`.
    pub(super) fn insert_all(&mut self, cells: CellSet, digit: Digit) {
        self.0[digit] = self.0[digit] | cells;
    }

    /// Takes out a candidate of the lowest digit.
    pub(super) fn pop(&mut self) -> Option<Candidate> {
        Digit::all().find_map(|digit| Some(Candidate::new(self.0[digit].pop()?, digit)))
    }

    /// How many candidates there are.
    pub fn len(&self) -> usize {
        self.0.0.iter().map(|cells| cells.len()).sum()
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|one| set.insert(one));
        set
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
