//! A puzzle being played.

mod audit;
mod command;
mod hints;
mod history;
#[cfg(feature = "full")]
mod log;
#[cfg(feature = "full")]
mod markup;
mod notes;
#[cfg(feature = "full")]
mod rewind;
mod save;

use core::{error, fmt};

use super::marks::Marks;
use super::{Cell, CellSet, Digit, DigitSet, Grid, Level, Puzzle, Score};
pub(crate) use audit::Audit;
pub(crate) use command::Command;
use history::{Change, History, Layer};
#[cfg(feature = "full")]
pub(crate) use markup::Colour;

/// What a player can do to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes the digit in place of the cell's digit or notes, and takes it from its peers' notes.
    /// All those notes come back when the digit goes.
    Enter(Cell, Digit),
    /// Adds the note to a blank cell, or takes it away.
    ToggleNote(Cell, Digit),
    /// Clears the cell's digit or notes.
    Erase(Cell),
}

/// Why a move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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

/// A puzzle with the player's digits and notes, the moves to undo, and the aids used.
///
/// Undo reaches back 96 changes, or 4,096 with the feature `long-undo`. A move is one change, as
/// a rule, and a stroke over several cells is one for each.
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
    has_fill: bool,
    /// Whether, of several solutions, the puzzle holds the one that fits `cells` best.
    fitted: bool,
    /// The points paid so far for the hint on the board as it stands.
    paid_for_hint: u8,
    cells: Grid,
    puzzle: Puzzle,
    /// Points spent on aids.
    spent: u32,
    /// The cells that hold a digit of the player's.
    entered: CellSet,
    /// The notes that show unless a digit of the player's covers them.
    pencilled: Marks,
    /// The notes that were written in spite of such a digit, and show all the same.
    insisted: Marks,
    /// The candidates that hints have ruled out.
    ruled_out: Marks,
    #[cfg(feature = "full")]
    markup: markup::Markup,
    history: History,
}

impl Game {
    /// Starts on `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            cells: puzzle.givens,
            solved: false,
            entered: CellSet::EMPTY,
            pencilled: Marks::NONE,
            insisted: Marks::NONE,
            history: History::EMPTY,
            ruled_out: Marks::NONE,
            spent: 0,
            has_missing: false,
            has_fill: false,
            fitted: false,
            paid_for_hint: 0,
            #[cfg(feature = "full")]
            markup: markup::Markup::NONE,
        }
    }

    /// Plays `step`.
    ///
    /// # Errors
    ///
    /// Why it changes nothing. A wrong digit is no error.
    pub fn play(&mut self, step: Move) -> Result<(), Refusal> {
        let (Move::Enter(cell, _) | Move::ToggleNote(cell, _) | Move::Erase(cell)) = step;
        self.history.begin();
        match step {
            _ if self.is_given(cell) => return Err(Refusal::Given),
            Move::ToggleNote(..) if self.entered.contains(cell) => return Err(Refusal::Filled),
            Move::ToggleNote(_, digit) => return self.toggle_notes(CellSet::of(cell), digit),
            Move::Enter(_, digit) if self.cells.get(cell) == Some(digit) => {}
            Move::Enter(_, digit) => {
                let both = self.cells.digit_set(cell) | DigitSet::of(digit);
                self.change(cell, Layer::Digit, both);
                self.cover_insisted(cell, digit);
            }
            Move::Erase(_) => return self.erase(CellSet::of(cell)),
        }
        self.outcome()
    }

    /// Plays [`Move::Erase`] in each of `cells` that is no given. One undo takes that back.
    ///
    /// # Errors
    ///
    /// [`Refusal::Unchanged`] if there is nothing to erase.
    pub fn erase(&mut self, cells: CellSet) -> Result<(), Refusal> {
        self.history.begin();
        // Notes go first, or those that a digit gives back would go with them.
        for cell in cells.iter() {
            if !self.notes(cell).is_empty() {
                self.replace_notes(cell, DigitSet::EMPTY);
            }
            #[cfg(feature = "full")]
            if !self.centre_notes(cell).is_empty() {
                self.strike_centre_notes(cell, DigitSet::ALL);
            }
        }
        for cell in (cells & self.entered).iter() {
            self.change(cell, Layer::Digit, self.cells.digit_set(cell));
        }
        self.outcome()
    }

    /// Whether [`Self::erase`] would change anything in `cell`.
    pub(crate) fn can_erase(&self, cell: Cell) -> bool {
        self.entered.contains(cell) || !self.all_notes(cell).is_empty()
    }

    /// Goes back to the givens, with no notes, nothing to undo and nothing spent.
    pub fn restart(&mut self) {
        self.history.clear();
        (self.cells, self.entered) = (self.puzzle.givens, CellSet::EMPTY);
        for marks in [&mut self.pencilled, &mut self.insisted, &mut self.ruled_out] {
            *marks = Marks::NONE;
        }
        (self.spent, self.has_missing, self.has_fill) = (0, false, false);
        (self.solved, self.paid_for_hint, self.fitted) = (false, 0, false);
        #[cfg(feature = "full")]
        {
            self.markup = markup::Markup::NONE;
        }
    }

    /// Fills the board with a solution, for good. Returns the cells that were blank or had
    /// another digit.
    pub fn show_solution(&mut self) -> CellSet {
        let shown = self.blanks() | self.departures(&self.puzzle.solution);
        self.history.clear();
        (self.cells, self.entered) = (self.puzzle.solution, self.entered | shown);
        self.solved = true;
        shown
    }

    /// Takes back the last move, and tells whether there was one. No points are refunded.
    pub fn undo(&mut self) -> bool {
        !self.undo_stroke().is_empty()
    }

    /// Plays the move last taken back, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        !self.redo_stroke().is_empty()
    }

    /// Like [`Self::undo`], and tells which cells the move was made in.
    fn undo_stroke(&mut self) -> CellSet {
        let mut cells = CellSet::EMPTY;
        while let Some(change) = self.history.undo() {
            self.flip(change);
            cells.insert(change.cell);
            if change.opens_stroke() {
                break;
            }
        }
        cells
    }

    /// Like [`Self::redo`], and tells which cells the move was made in.
    fn redo_stroke(&mut self) -> CellSet {
        let mut cells = CellSet::EMPTY;
        while let Some(change) = self.history.redo(cells.is_empty()) {
            self.flip(change);
            cells.insert(change.cell);
        }
        cells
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

    /// Pays [`Score::MISSING`] for the counts of [`Self::missing`], unless that has been done.
    pub fn buy_missing(&mut self) {
        if !self.has_missing {
            self.charge(Score::MISSING);
            self.has_missing = true;
        }
    }

    /// Whether [`Self::buy_missing`] has been paid for.
    pub const fn has_missing(&self) -> bool {
        self.has_missing
    }

    /// The blank cells, and every digit that repeats in a house, givens included. This is free.
    pub fn faults(&self) -> CellSet {
        CellSet::matching(&|cell| self.cells.is_faulty(cell))
    }

    /// The score if the game ended after so many seconds.
    pub fn score(&self, seconds: u32) -> Score {
        Score::new(self.level(), self.is_unique(), seconds, self.spent)
    }

    fn blanks(&self) -> CellSet {
        CellSet::matching(&|cell| self.cells.get(cell).is_none())
    }

    #[inline(never)] // Measured: it takes less flash.
    fn charge(&mut self, price: u32) {
        if !self.solved {
            self.spent = self.spent.saturating_add(price);
        }
    }

    /// Makes `digits` come or go in a layer of `cell`, as a part of the current stroke.
    #[inline(never)]
    fn change(&mut self, cell: Cell, layer: Layer, digits: DigitSet) {
        if !digits.is_empty() {
            let change = Change::new(cell, layer, digits);
            self.history.push(change);
            self.flip(change);
        }
    }

    /// Refuses a stroke that has changed nothing.
    fn outcome(&self) -> Result<(), Refusal> {
        (self.history.has_grown().then_some(())).ok_or(Refusal::Unchanged)
    }

    /// Makes `change` if it is not made, and takes it back if it is.
    fn flip(&mut self, change: Change) {
        let (cell, digits) = (change.cell, change.digits());
        match change.layer() {
            Layer::Pencilled => self.pencilled.toggle(cell, digits),
            Layer::Insisted => self.insisted.toggle(cell, digits),
            Layer::Digit => self.put(cell, (digits - self.cells.digit_set(cell)).first()),
            #[cfg(feature = "full")]
            Layer::Markup(sheet) => self.markup.toggle(sheet, cell, digits),
        }
    }

    fn put(&mut self, cell: Cell, digit: Option<Digit>) {
        // With several solutions, what was ruled out may have rested on the digit that leaves.
        if self.entered.contains(cell) && !self.is_unique() {
            self.ruled_out = Marks::NONE;
        }
        self.cells.set(cell, digit);
        if self.entered.contains(cell) != digit.is_some() {
            self.entered.toggle(cell);
        }
        (self.solved, self.paid_for_hint, self.fitted) = (self.cells.is_solved(), 0, false);
    }
}
