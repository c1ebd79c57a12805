//! Chains whose nodes are groups of candidates, and whose links may be almost locked sets.
//!
//! A [`Group`] is true if one of its cells has its digit. An *almost locked set* is N cells of a house
//! with N + 1 digits between them: it can do without only one, so if one digit's group there is
//! false, all the others are true.
//!
//! The search needs some 70 KiB of stack, which is why a chip's coach lacks it.

mod graph;
mod search;

use heapless::Vec;

use super::{Argument, Candidate, CandidateSet, Method, Passage, Proof};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{CellSet, Digit, DigitSet, House};
pub(super) use search::find;

/// The longest chain of groups.
const MOST_STRIDES: usize = 16;

/// The links of such a chain.
pub(crate) type Strides = Vec<Stride, MOST_STRIDES>;

/// A digit in one of a few cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub digit: Digit,
    pub cells: CellSet,
}

impl Group {
    pub(super) fn of(candidate: Candidate) -> Self {
        let (digit, cells) = (candidate.digit, CellSet::of(candidate.cell));
        Self { digit, cells }
    }

    /// Where `digit` cannot go if the group is true.
    fn rivals(self, digit: Digit) -> CellSet {
        if digit == self.digit {
            (self.cells.iter()).fold(CellSet::ALL, |seen, cell| seen & cell.peers())
        } else {
            self.cells.only().map_or(CellSet::EMPTY, CellSet::of)
        }
    }

    pub(super) fn add_to(self, candidates: &mut CandidateSet) {
        candidates.insert_all(self.cells, self.digit);
    }
}

/// Why two groups cannot both be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bond {
    /// They are a cell's two candidates.
    Cell,
    /// They are all the places for their digit in this house.
    House(House),
    /// They lie in this almost locked set.
    Set(CellSet),
}

/// If `from` is false, `to` is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stride {
    pub from: Group,
    pub to: Group,
    pub bond: Bond,
}

impl Stride {
    /// The cells that it rests on.
    pub(super) fn cells(&self) -> CellSet {
        match self.bond {
            Bond::Set(cells) => cells,
            _ => self.from.cells | self.to.cells,
        }
    }
}

impl Proof {
    fn of_strides(method: Method, board: &Candidates, strides: Strides) -> Option<Self> {
        let (start, end) = (strides.first()?.from, strides.last()?.to);
        let mut proof = Self::new(method, Argument::Groups(start, end), board);
        for digit in Digit::all() {
            proof.remove(start.rivals(digit) & end.rivals(digit), digit);
        }
        proof.strides = strides;
        Some(proof)
    }

    /// The digits that fit in any of `cells`.
    pub(crate) fn digits_of(&self, cells: CellSet) -> DigitSet {
        (cells.iter()).fold(DigitSet::EMPTY, |all, cell| all | self.candidates(cell))
    }

    /// Adds all the candidates that a stride rests on.
    pub(super) fn add_premises_of(&self, stride: &Stride, premises: &mut CandidateSet) {
        stride.from.add_to(premises);
        stride.to.add_to(premises);
        if let Bond::Set(cells) = stride.bond {
            self.add_candidates_of(cells, premises);
        }
    }

    pub(super) fn add_candidates_of(&self, cells: CellSet, candidates: &mut CandidateSet) {
        for digit in Digit::all() {
            candidates.insert_all(cells & self.board.places(digit), digit);
        }
    }

    /// A page for each stride, after one that presents its set if it has one.
    pub(super) fn stride_pages(&self) -> impl Iterator<Item = Passage> {
        self.strides.iter().enumerate().flat_map(|(index, stride)| {
            let set = match stride.bond {
                Bond::Set(cells) => Some(Passage::Set(index, cells)),
                _ => None,
            };
            set.into_iter().chain([Passage::Stride(index, *stride)])
        })
    }

    /// The true group that rules out the start of the stride at `index`. The first has none.
    pub(crate) fn group_before(&self, index: usize) -> Option<Group> {
        Some(self.strides.get(index.checked_sub(1)?)?.to)
    }
}
