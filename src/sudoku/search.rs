//! Finds solutions by trial and error, in a few hundred bytes.

use super::candidates::Candidates;
use super::{Cell, DigitSet, Grid};

/// Counts the solutions of `start` up to `wanted`, and shows each to `found`.
///
/// The count stands as it is after `patience` dead ends and solutions.
pub(super) fn count(
    start: &Candidates,
    wanted: u8,
    patience: u32,
    found: &mut dyn FnMut(&Candidates),
) -> u8 {
    let mut search = Search::new();
    while search.visit(start, found) && search.solutions < wanted && search.visits < patience {}
    search.solutions
}

/// Any one solution of `start`.
pub(super) fn any(start: &Candidates) -> Option<Grid> {
    let mut solution = Grid::EMPTY;
    let found = count(start, 1, u32::MAX, &mut |board| board.write(&mut solution));
    (found > 0).then_some(solution)
}

/// A depth-first search.
///
/// A copy of the board for each guess would take kilobytes, so only the guesses are kept, and
/// going back means making them again.
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
struct Search {
    visits: u32,
    solutions: u8,
    /// Each cell's part in recent dead ends, as the last guess or as one that followed from it.
    failures: [u8; 81],
    /// The guessed cells, oldest first, and for each the digits not yet refuted. The lowest is
    /// the one being tried.
    guesses: heapless::Vec<(Cell, DigitSet), 81>,
}

impl Search {
    fn new() -> Self {
        Self {
            guesses: heapless::Vec::new(),
            failures: [0; 81],
            visits: 0,
            solutions: 0,
        }
    }

    /// Goes to the next solution or dead end, and tells whether there is another.
    fn visit(&mut self, start: &Candidates, found: &mut dyn FnMut(&Candidates)) -> bool {
        // A fresh start puts the cells that failed first. The runs double, so one gets to the end.
        if self.solutions == 0 && self.visits >= 64 && self.visits.is_power_of_two() {
            self.guesses.clear();
        }
        self.visits += 1;
        let mut board = start.clone();
        if self.descend(&mut board).is_some() {
            found(&board);
            self.solutions += 1;
        }
        self.retreat()
    }

    /// Makes the guesses so far, then more, down to a solution or a dead end.
    fn descend(&mut self, board: &mut Candidates) -> Option<()> {
        for &(cell, digits) in &self.guesses {
            board.place(cell, digits.first()?);
        }
        loop {
            let open = board.open();
            if board.fill_singles(None).is_err() {
                (open - board.open())
                    .iter()
                    .for_each(|cell| self.blame(cell, 1));
                self.blame(self.guesses.last()?.0, 3);
                return None;
            }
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
    fn most_telling(&self, board: &Candidates) -> Option<Cell> {
        let (mut best, mut highest) = (None, 0);
        let pairs = board.pairs();
        for cell in board.open().iter() {
            let failures = u32::from(self.failures[cell.index()]) + 1;
            let rank = failures << (2 * u8::from(pairs.contains(cell)));
            if rank > highest {
                (best, highest) = (Some(cell), rank);
            }
        }
        best
    }

    fn blame(&mut self, cell: Cell, share: u8) {
        if self.failures[cell.index()] > u8::MAX - share {
            self.failures.iter_mut().for_each(|failures| *failures /= 2);
        }
        self.failures[cell.index()] += share;
    }

    /// Moves on to the next digit of the last guess that has one, and tells whether any has.
    fn retreat(&mut self) -> bool {
        while let Some((_, digits)) = self.guesses.last_mut() {
            *digits = digits.without_first();
            if !digits.is_empty() {
                return true;
            }
            self.guesses.pop();
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contradiction_in_the_corner_of_a_sparse_grid_is_found_soon() {
        // The last box has two cells, r7c7 and r8c7, for its 1, 2 and 3.
        let (top, bottom) = (".......1........2........3.", "..................123......");
        let middle = "........3........1........2";
        let start = Candidates::new(&[top, middle, bottom].concat().parse().unwrap());
        let mut search = Search::new();
        while search.visit(&start, &mut |_| {}) {
            assert!(search.visits < 2000);
        }
        assert_eq!(search.solutions, 0);
    }
}
