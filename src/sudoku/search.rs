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

/// Whether `start` is shown to have no solution within `patience` dead ends.
pub(super) fn has_none(start: &Candidates, patience: u32) -> bool {
    let mut search = Search::new();
    let is_over = (0..patience).any(|_| !search.visit(start, &mut |_| {}) || search.solutions > 0);
    is_over && search.solutions == 0
}

/// Keeps a slice under a million instructions on a Cortex-M0.
const VISITS_A_SLICE: u32 = 6;

/// How a slice of a search ends.
pub(super) enum Outcome {
    Unfinished,
    /// This many solutions: all there are, or as many as were wanted.
    Found(u8),
}

/// A cell, and the digits that are not yet refuted there. The lowest is the one being tried.
// Packed, as a search that runs in slices is kept in a chip's scarce RAM.
#[derive(Clone, Copy, Debug)]
struct Guess(u16);

impl Guess {
    fn new(cell: Cell, digits: DigitSet) -> Self {
        Self((cell.band() as u16) << 14 | u16::from(cell.bit()) << 9 | digits.bits())
    }

    fn cell(self) -> Cell {
        Cell::in_band(usize::from(self.0 >> 14), (self.0 >> 9) as u8 & 31)
    }

    fn digits(self) -> DigitSet {
        DigitSet::from_bits(self.0)
    }
}

/// A depth-first search.
///
/// A copy of the board for each guess would take kilobytes, so only the guesses are kept, and
/// going back means making them again.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub(super) struct Search {
    visits: u32,
    solutions: u8,
    /// Each cell's part in recent dead ends, as the last guess or as one that followed from it.
    failures: [u8; 81],
    /// The oldest first.
    guesses: heapless::Vec<Guess, 81, u8>,
}

impl Search {
    pub fn new() -> Self {
        Self {
            guesses: heapless::Vec::new(),
            failures: [0; 81],
            visits: 0,
            solutions: 0,
        }
    }

    /// Makes it ready for another board. The cells that failed on this one are still tried first.
    pub fn restart(&mut self) {
        self.guesses.clear();
        (self.visits, self.solutions) = (0, 0);
    }

    /// Does a slice of the search for `wanted` solutions, and writes each into `solution`.
    /// `start` must be the same board each time.
    pub fn seek(&mut self, start: &Candidates, wanted: u8, solution: &mut Grid) -> Outcome {
        for _ in 0..VISITS_A_SLICE {
            if !self.visit(start, &mut |board| board.write(solution)) || self.solutions == wanted {
                return Outcome::Found(self.solutions);
            }
        }
        Outcome::Unfinished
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
        for guess in &self.guesses {
            board.place(guess.cell(), guess.digits().first()?);
        }
        loop {
            let open = board.open();
            if board.fill_singles(None).is_err() {
                (open - board.open())
                    .iter()
                    .for_each(|cell| self.blame(cell, 1));
                self.blame(self.guesses.last()?.cell(), 3);
                return None;
            }
            let Some(cell) = self.most_telling(board) else {
                return Some(());
            };
            let digits = board.candidates(cell);
            // Each guess settles another cell, so there is always room.
            self.guesses.push(Guess::new(cell, digits)).ok()?;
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
        while let Some(guess) = self.guesses.last_mut() {
            *guess = Guess::new(guess.cell(), guess.digits().without_first());
            if !guess.digits().is_empty() {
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
