//! Makes puzzles, a little at a time.

use super::board::Board;
use super::{Cell, CellSet, DigitSet, Grid, Level, Puzzle, search, techniques};
use crate::chance::Chance;

/// On a board with more open cells the techniques take longest and succeed least.
const MOST_OPEN: usize = 40;
/// How many dead ends to meet in looking for a second solution.
const PATIENCE: u32 = 4;

/// Deals a puzzle of that level. A seed gives the same puzzle on every target.
///
/// ```
/// use pixel_puzzles::sudoku::{Level, deal, grade};
///
/// let puzzle = deal(Level::Expert, 42);
/// assert_eq!(grade(puzzle.givens()), Some(Level::Expert));
/// ```
pub fn deal(level: Level, seed: u64) -> Puzzle {
    let mut dealer = Dealer::new(level, seed);
    loop {
        if let Some(puzzle) = dealer.step() {
            return puzzle;
        }
    }
}

/// [`deal`] in short slices, for a program that has other things to do meanwhile.
///
/// It fills a grid, then hides its cells in random order, each only if the techniques of the level
/// can work it out again. So every puzzle has one solution and needs no guess. If the outcome is
/// too easy, it starts over on the same grid.
///
/// ```
/// use pixel_puzzles::sudoku::{Dealer, Level, deal};
///
/// let mut dealer = Dealer::new(Level::Hard, 3);
/// let puzzle = loop {
///     if let Some(puzzle) = dealer.step() {
///         break puzzle;
///     }
///     // Poll the buttons, turn the spinner.
/// };
/// assert_eq!(puzzle, deal(Level::Hard, 3));
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    level: Level,
    chance: Chance,
    solution: Option<Grid>,
    givens: Grid,
    /// The givens that may yet be hidden.
    untried: CellSet,
    /// The level of the hardest technique that `givens` need.
    needed: Level,
}

impl Dealer {
    /// Starts on a puzzle of that level.
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            chance: Chance::new(seed),
            solution: None,
            givens: Grid::EMPTY,
            untried: CellSet::EMPTY,
            needed: Level::Easy,
        }
    }

    /// Starts on a puzzle with that solution, if it is a solved grid.
    pub fn from_key(solution: &Grid, level: Level, seed: u64) -> Option<Self> {
        solution.is_solved().then(|| Self {
            solution: Some(*solution),
            ..Self::new(level, seed)
        })
    }

    /// Does a slice of the work, and gives the puzzle once it is ready.
    pub fn step(&mut self) -> Option<Puzzle> {
        let Some(solution) = &self.solution else {
            self.solution = self.try_filling();
            return None;
        };
        let count = self.givens.filled();
        let (fewest, most) = givens_wanted(self.level);
        if count > fewest && !self.untried.is_empty() {
            self.try_hiding();
        } else if (fewest..=most).contains(&count)
            && self.needed.max(Level::least_for(count)) == self.level
        {
            return Some(Puzzle {
                givens: self.givens,
                solution: *solution,
                level: Some(self.level),
                unique: true,
            });
        } else {
            (self.givens, self.untried, self.needed) = (*solution, CellSet::ALL, Level::Easy);
        }
        None
    }

    /// Fills a grid with random digits, unless they run into a contradiction.
    fn try_filling(&mut self) -> Option<Grid> {
        let mut board = Board::new(&Grid::EMPTY);
        while let Some(cell) = board.open().first() {
            let digits = board.candidates(cell);
            let digit = digits.iter().nth(self.below(digits.len()))?;
            board.place(cell, digit);
            board.fill_singles(None).ok()?;
        }
        Some(board.grid())
    }

    fn try_hiding(&mut self) -> Option<()> {
        let cell = self.untried.iter().nth(self.below(self.untried.len()))?;
        let digit = self.givens.get(cell)?;
        self.untried.remove(cell);
        self.givens.set(cell, None);
        match self.level_to_recover(cell, DigitSet::of(digit)) {
            Some(level) => self.needed = self.needed.max(level),
            None => self.givens.set(cell, Some(digit)),
        }
        Some(())
    }

    /// The level of the techniques that work out the hidden `cell`. From there on the puzzle is
    /// the one before, so the rest need not be solved again.
    fn level_to_recover(&self, cell: Cell, digit: DigitSet) -> Option<Level> {
        let mut board = Board::new(&self.givens);
        let mut level = Level::Easy;
        loop {
            board.fill_singles(Some(cell)).ok()?;
            if !board.open().contains(cell) {
                return Some(level);
            }
            if level == Level::Easy && !self.is_promising(&board, cell, digit) {
                return None;
            }
            level = level.max(techniques::eliminate(&mut board, self.level)?);
        }
    }

    /// Whether techniques beyond singles are worth a try on `board`.
    fn is_promising(&self, board: &Board, cell: Cell, digit: DigitSet) -> bool {
        if self.level < Level::Hard || board.open().len() > MOST_OPEN {
            return false;
        }
        // Mostly there is a second solution, which costs far less to find than seeing every
        // technique fail.
        let mut rival = board.clone();
        rival.rule_out(cell, digit);
        search::count(&mut rival, 1, PATIENCE) == 0
    }

    fn below(&mut self, bound: usize) -> usize {
        self.chance.below(bound as u16).into()
    }
}

/// Hiding stops at the first number of givens, and must get down to the second.
const fn givens_wanted(level: Level) -> (usize, usize) {
    match level {
        Level::Easy => (38, 38),
        Level::Medium => (28, 30),
        Level::Hard | Level::Expert => (17, 30),
    }
}
