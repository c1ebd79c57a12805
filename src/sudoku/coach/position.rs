//! What is known of a puzzle, part of the way through it.

use super::{Candidate, Proof};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, DigitSet, Grid, Puzzle};

/// The digits placed so far and the candidates left, but not the solution.
#[derive(Clone, Debug)]
pub struct Position {
    pub(in crate::sudoku) board: Candidates,
    /// Whether a step may rest on there being just one solution.
    pub(in crate::sudoku) unique: bool,
}

impl Position {
    /// Where `puzzle` starts.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::of_grid(puzzle.givens(), puzzle.is_unique())
    }

    pub(crate) fn of_grid(grid: &Grid, unique: bool) -> Self {
        let board = Candidates::new(grid);
        Self { board, unique }
    }

    /// Takes a candidate away.
    pub(crate) fn rule_out(&mut self, candidate: Candidate) {
        self.board
            .rule_out(candidate.cell, DigitSet::of(candidate.digit));
    }

    /// The digits that may still go in `cell`. A cell with a digit has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.board.open().contains(cell) {
            self.board.candidates(cell)
        } else {
            DigitSet::EMPTY
        }
    }

    /// Whether every cell has its digit.
    pub fn is_solved(&self) -> bool {
        self.board.open().is_empty()
    }

    /// Takes the step that `proof` found for this position.
    pub fn apply(&mut self, proof: &Proof) {
        let removes = proof.removes();
        for cell in removes.cells().iter() {
            self.board.rule_out(cell, removes.at(cell));
        }
        if let Some(placed) = proof.places() {
            self.board.place(placed.cell, placed.digit);
        }
    }
}
