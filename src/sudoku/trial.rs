//! Finds out, in slices, whether a puzzle with one solution is extreme.

use super::{Grid, Level, Method, Position, Prover, techniques};

/// Solves the puzzle twice: as hints would, until it needs a chain; then to the end with nothing
/// that rests on uniqueness. Whether a rectangle is there to use depends on the order of the steps
/// before it. Chains do not, so the second solve shows that any order reaches the end.
#[derive(Clone, Debug)]
pub(super) struct Trial {
    position: Position,
    /// The search for a step beyond the four levels' techniques.
    prover: Option<Prover>,
}

impl Trial {
    pub fn new(givens: &Grid) -> Self {
        Self {
            position: Position::of_grid(givens, true),
            prover: None,
        }
    }

    pub fn is_passed(&self) -> bool {
        self.needs_a_chain() && self.position.is_solved()
    }

    /// Known once the second solve has begun.
    fn needs_a_chain(&self) -> bool {
        !self.position.unique
    }

    /// Does a slice of the work. Gives `None` if the puzzle is too easy or too hard.
    pub fn advance(&mut self, givens: &Grid) -> Option<()> {
        let Some(prover) = &mut self.prover else {
            self.position.board.fill_singles(None).ok()?;
            if self.position.is_solved() {
                return self.needs_a_chain().then_some(());
            } else if techniques::eliminate(&mut self.position.board, Level::Expert).is_none() {
                self.prover = Some(Prover::new(&self.position));
            }
            return Some(());
        };
        let tried = prover.method()?;
        if tried.is_plain_chain() && self.position.unique {
            (self.position, self.prover) = (Position::of_grid(givens, false), None);
        } else if prover.step() {
            self.position.apply(prover.proof()?);
            self.prover = None;
        } else if tried == Method::Aic && prover.method() != Some(tried) {
            return None;
        }
        Some(())
    }
}
