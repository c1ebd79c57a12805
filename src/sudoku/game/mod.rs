//! A puzzle being played.

mod aids;
mod history;
mod save;

use core::{error, fmt};

use super::marks::Marks;
use super::{Cell, CellSet, Digit, DigitSet, Grid, Level, Puzzle, Score};
use history::{Change, History};

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes the digit in place of the cell's digit or notes, and takes it from its peers' notes.
    Enter(Cell, Digit),
    /// Adds the note to a blank cell, or takes it away.
    ToggleNote(Cell, Digit),
    /// Clears the cell's digit or notes.
    Erase(Cell),
}

/// Why a move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is a given.
    Given,
    /// The cell holds a digit, so it takes no notes.
    Filled,
    /// The cell is that way already.
    Unchanged,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Given => "a given cannot change",
            Self::Filled => "a cell with a digit takes no notes",
            Self::Unchanged => "the cell is that way already",
        })
    }
}

impl error::Error for Refusal {}

/// A puzzle with the player's digits and notes, the last 64 moves, and the aids used.
///
/// ```
/// use pixel_puzzles::sudoku::{Cell, Digit, Game, Level, Move, deal};
///
/// let mut game = Game::new(&deal(Level::Easy, 1));
/// let blank = Cell::all().find(|&cell| !game.is_given(cell)).unwrap();
/// game.play(Move::Enter(blank, Digit::new(5).unwrap()))?;
/// assert_eq!(game.cells().get(blank), Digit::new(5));
/// game.undo();
/// assert_eq!(game.cells(), game.givens());
/// # Ok::<(), pixel_puzzles::sudoku::Refusal>(())
/// ```
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub struct Game {
    /// Whether `cells` is solved, which is asked too often to work out each time.
    solved: bool,
    has_missing: bool,
    /// Whether the hint for the board as it stands has been paid for.
    has_hint: bool,
    cells: Grid,
    puzzle: Puzzle,
    /// Points spent on aids.
    spent: u32,
    notes: Marks,
    /// The candidates that hints have ruled out.
    ruled_out: Marks,
    history: History,
}

impl Game {
    /// Starts on `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            cells: puzzle.givens,
            solved: false,
            notes: Marks::NONE,
            history: History::EMPTY,
            ruled_out: Marks::NONE,
            spent: 0,
            has_missing: false,
            has_hint: false,
        }
    }

    /// Plays `step`.
    ///
    /// # Errors
    ///
    /// Why it changes nothing. A wrong digit is no error.
    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        let (Move::Enter(cell, _) | Move::ToggleNote(cell, _) | Move::Erase(cell)) = step;
        let (held, notes) = (self.cells.get(cell), self.notes(cell));
        let (digit, flipped) = match step {
            _ if self.is_given(cell) => return Err(Refusal::Given),
            Move::ToggleNote(..) if held.is_some() => return Err(Refusal::Filled),
            Move::ToggleNote(_, digit) => (None, DigitSet::of(digit)),
            Move::Enter(_, digit) => (Some(digit), notes),
            Move::Erase(_) => (None, notes),
        };
        if digit == held && flipped.is_empty() {
            return Err(Refusal::Unchanged);
        }
        let change = Change::new(cell, [held, digit], flipped, &self.notes);
        self.history.push(change);
        self.flip(change);
        Ok(())
    }

    /// Takes back the last move, and tells whether there was one. No points are refunded.
    pub fn undo(&mut self) -> bool {
        self.history
            .undo()
            .map(|change| self.flip(change))
            .is_some()
    }

    /// Plays the move last taken back, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        self.history
            .redo()
            .map(|change| self.flip(change))
            .is_some()
    }

    /// Whether [`Self::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether [`Self::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// The level, unless the puzzle is beyond the techniques or has several solutions.
    pub const fn level(&self) -> Option<Level> {
        self.puzzle.level
    }

    /// Whether the puzzle has just one solution.
    pub const fn is_unique(&self) -> bool {
        self.puzzle.unique
    }

    /// The digits that the game started from.
    pub const fn givens(&self) -> &Grid {
        &self.puzzle.givens
    }

    /// Whether `cell` was filled from the start.
    pub const fn is_given(&self, cell: Cell) -> bool {
        self.givens().get(cell).is_some()
    }

    /// The givens and the player's digits.
    pub const fn cells(&self) -> &Grid {
        &self.cells
    }

    /// The player's notes in `cell`. A cell with a digit has none.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes.at(cell)
    }

    /// Whether every cell holds a digit, right or wrong.
    pub fn is_full(&self) -> bool {
        self.cells.filled() == 81
    }

    /// Whether the board is full and obeys the rules.
    pub const fn is_solved(&self) -> bool {
        self.solved
    }

    /// How many more times `digit` must be placed.
    pub fn missing(&self, digit: Digit) -> u8 {
        9u8.saturating_sub(self.cells.count(Some(digit)) as u8)
    }

    /// The blank cells, and every digit that repeats in a house, givens included. This is free.
    pub fn faults(&self) -> CellSet {
        CellSet::matching(&|cell| self.cells.is_faulty(cell))
    }

    /// The score if the game ended after so many seconds.
    pub fn score(&self, seconds: u32) -> Score {
        Score::new(self.level(), self.is_unique(), seconds, self.spent)
    }

    /// Makes `change` if it is not made, and takes it back if it is.
    fn flip(&mut self, change: Change) {
        let cell = change.cell();
        let held = self.cells.digit_set(cell);
        change.flip(&mut self.cells, &mut self.notes);
        if self.cells.digit_set(cell) != held {
            self.solved = self.cells.is_solved();
            self.has_hint = false;
            // With several solutions, what was ruled out may have rested on the digit that left.
            if !held.is_empty() && !self.is_unique() {
                self.ruled_out = Marks::NONE;
            }
        }
    }
}
