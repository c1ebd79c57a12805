//! Finds solutions by trial and error, in a few hundred bytes.

use super::board::Board;
use super::{Cell, DigitSet, Grid};

/// Counts the solutions of `board` up to `wanted`, and leaves one of them on it if there is any.
///
/// The count stands as it is once `patience` dead ends have been met.
pub(super) fn count(board: &mut Board, wanted: u8, patience: u32) -> u8 {
    let start = board.clone();
    let mut search = Search {
        guesses: heapless::Vec::new(),
        failures: [0; 81],
    };
    let mut found = 0;
    for _ in 0..patience {
        let mut trial = start.clone();
        if search.descend(&mut trial).is_some() {
            *board = trial;
            found += 1;
        }
        if found == wanted || !search.retreat() {
            break;
        }
    }
    found
}

/// Any one solution of `grid`.
pub(super) fn complete(grid: &Grid) -> Option<Grid> {
    let mut board = Board::new(grid);
    (count(&mut board, 1, u32::MAX) > 0).then(|| board.grid())
}

/// A depth-first search.
///
/// A copy of the board for each guess would take kilobytes, so only the guesses are kept, and
/// going back means making them again.
struct Search {
    /// The guessed cells, oldest first, and for each the digits not yet refuted. The lowest is
    /// the one being tried.
    guesses: heapless::Vec<(Cell, DigitSet), 81>,
    /// How often a guess in each cell has failed lately.
    failures: [u8; 81],
}

impl Search {
    /// Makes the guesses so far, then more, down to a solution or a dead end.
    fn descend(&mut self, board: &mut Board) -> Option<()> {
        for &(cell, digits) in &self.guesses {
            board.place(cell, digits.first()?);
        }
        loop {
            board.fill_singles(None).ok()?;
            let Some(cell) = self.most_telling(board) else {
                return Some(());
            };
            let digits = board.candidates(cell);
            // Each guess settles another cell, so there is always room.
            self.guesses.push((cell, digits)).ok()?;
            board.place(cell, digits.first()?);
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

    /// Moves on to the next digit of the last guess that has one, and tells whether any has.
    fn retreat(&mut self) -> bool {
        while let Some((cell, digits)) = self.guesses.last_mut() {
            if self.failures[cell.index()] == u8::MAX {
                self.failures.iter_mut().for_each(|failures| *failures /= 2);
            }
            self.failures[cell.index()] += 1;
            *digits = digits.without_first();
            if !digits.is_empty() {
                return true;
            }
            self.guesses.pop();
        }
        false
    }
}
