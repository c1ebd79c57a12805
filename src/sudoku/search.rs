//! Finds solutions by trial and error, in a few hundred bytes.

use super::board::Board;
use super::{Cell, CellSet, DigitSet, Grid};

/// A depth-first search that yields each solution of a board once.
///
/// A copy of the board for each guess would take kilobytes, so only the guesses are kept, and
/// going back means making them again.
pub(super) struct Search<'a> {
    start: &'a Board,
    /// The guessed cells, oldest first, and for each the digits not yet refuted. The lowest is
    /// the one being tried.
    guesses: heapless::Vec<(Cell, DigitSet), 81>,
    /// How often a guess in each cell has failed lately.
    failures: [u8; 81],
    /// How many more dead ends and solutions to visit.
    patience: u32,
}

impl<'a> Search<'a> {
    pub fn new(start: &'a Board) -> Self {
        Self {
            start,
            guesses: heapless::Vec::new(),
            failures: [0; 81],
            patience: u32::MAX,
        }
    }

    /// Gives up, as if there were no more solutions, after so many dead ends.
    pub fn with_patience(self, patience: u32) -> Self {
        Self { patience, ..self }
    }

    /// Makes the guesses so far, then more, down to a solution or a dead end.
    fn descend(&mut self) -> Option<Grid> {
        let mut board = self.start.clone();
        for &(cell, digits) in &self.guesses {
            board.assume(CellSet::of(cell), digits.first()?);
        }
        loop {
            board.fill_singles(CellSet::ALL).ok()?;
            let Some(cell) = self.most_telling(&board) else {
                return Some(board.grid());
            };
            let digits = board.candidates(cell);
            // Each guess settles another cell, so there is always room.
            self.guesses.push((cell, digits)).ok()?;
            board.assume(CellSet::of(cell), digits.first()?);
        }
    }

    /// The open cell to guess in next.
    ///
    /// Few candidates alone are a poor guide: a sparse grid can hide a contradiction in one
    /// corner while millions of ways to fill the rest are tried. Failures lead to that corner.
    fn most_telling(&self, board: &Board) -> Option<Cell> {
        let pairs = board.pairs();
        board.open().iter().max_by_key(|&cell| {
            let failures = u32::from(self.failures[cell.index()]) + 1;
            if pairs.contains(cell) {
                4 * failures
            } else {
                failures
            }
        })
    }

    /// Moves on to the next digit of the last guess that has one.
    fn retreat(&mut self) {
        while let Some((cell, digits)) = self.guesses.last_mut() {
            if self.failures[cell.index()] == u8::MAX {
                self.failures.iter_mut().for_each(|failures| *failures /= 2);
            }
            self.failures[cell.index()] += 1;
            *digits = digits.without_first();
            if !digits.is_empty() {
                return;
            }
            self.guesses.pop();
        }
        self.patience = 0;
    }
}

impl Iterator for Search<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        loop {
            self.patience = self.patience.checked_sub(1)?;
            let solution = self.descend();
            self.retreat();
            if solution.is_some() {
                return solution;
            }
        }
    }
}

/// Any one solution of `grid`.
pub(super) fn complete(grid: &Grid) -> Option<Grid> {
    Search::new(&Board::new(grid)).next()
}
