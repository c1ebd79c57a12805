//! What the searches for chains and nets have in common.

use super::proof::MOST_LINKS;
use super::{Candidate, CandidateSet, Position};
use crate::sudoku::Digit;

/// The state of a search that supposes each candidate in turn.
#[derive(Clone, Debug)]
pub(super) struct Hunt {
    pub suspects: CandidateSet,
    /// How many suspects there were at first.
    pub total: usize,
    /// Twice the links of the best proof, and one more unless it frees a single.
    pub to_beat: usize,
    /// What the slice has done so far.
    pub work: u32,
}

impl Hunt {
    pub fn new(position: &Position) -> Self {
        let mut suspects = CandidateSet::EMPTY;
        for digit in Digit::all() {
            suspects.insert_all(position.board.places(digit), digit);
        }
        Self {
            total: suspects.len(),
            suspects,
            to_beat: 2 * (MOST_LINKS + 1),
            work: 0,
        }
    }

    /// Spares the search of candidates that follow from one that led to no contradiction.
    pub fn acquit(&mut self, harmless: &mut dyn Iterator<Item = Candidate>) {
        harmless.for_each(|candidate| self.suspects.remove(candidate));
    }
}
