//! A puzzle's steps, from its givens to its solution.

use super::{Candidate, Position, Proof, Prover};
use crate::sudoku::{Grid, Puzzle, Technique};

/// The steps that hints would give, one after the other. See [`Puzzle::path`].
#[derive(Clone, Debug)]
pub struct Path {
    position: Position,
    solution: Grid,
}

impl Puzzle {
    /// Every step to the solution, the singles included. Where no method applies, the step is a
    /// [reveal](Technique::Reveal).
    ///
    /// Each step takes a whole search. To do that in slices, use a [`Prover`].
    pub fn path(&self) -> Path {
        Path {
            position: Position::new(self),
            solution: self.solution,
        }
    }
}

impl Iterator for Path {
    type Item = Proof;

    fn next(&mut self) -> Option<Proof> {
        let mut prover = Prover::new(&self.position);
        while !prover.step() {}
        let proof = match prover.proof() {
            Some(proof) => proof.clone(),
            None => reveal(&self.position, &self.solution)?,
        };
        self.position.apply(&proof);
        Some(proof)
    }
}

/// Gives away a cell that has few candidates, unless the position is solved.
pub(in crate::sudoku) fn reveal(position: &Position, solution: &Grid) -> Option<Proof> {
    let cell = position.board.narrowest()?;
    let gift = Candidate::new(cell, solution.get(cell)?);
    let mut proof = Proof::given(Technique::Reveal, gift, &position.board);
    proof.is_choice = !position.unique;
    Some(proof)
}
