//! The player's notes.
//!
//! A digit of the player's destroys no note. It covers the notes of its own cell, and its like in
//! its peers, and they show again when it goes.

use super::history::Layer;
use super::{Game, Refusal};
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Score};

impl Game {
    /// The player's notes in `cell`. A cell with a digit has none.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        if self.cells.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        // Every frame asks this of every cell, and most have nothing to cover.
        let mut pencilled = self.pencilled.at(cell);
        if !pencilled.is_empty() {
            pencilled = pencilled - self.covered(cell);
        }
        pencilled | self.insisted.at(cell)
    }

    /// The notes of every kind in `cell`.
    pub(crate) fn all_notes(&self, cell: Cell) -> DigitSet {
        let notes = self.notes(cell);
        #[cfg(feature = "full")]
        let notes = notes | self.centre_notes(cell);
        notes
    }

    /// Notes `digit` in each blank of `cells`, or takes it from them all if all have it. One undo
    /// takes that back.
    ///
    /// # Errors
    ///
    /// [`Refusal::Unchanged`] if none of the cells is blank.
    pub fn toggle_notes(&mut self, cells: CellSet, digit: Digit) -> Result<(), Refusal> {
        let (blanks, note) = (cells & self.blanks(), DigitSet::of(digit));
        let all_have_it = blanks.iter().all(|cell| self.notes(cell).contains(digit));
        self.history.begin();
        for cell in blanks.iter() {
            let notes = self.notes(cell);
            let notes = if all_have_it {
                notes - note
            } else {
                notes | note
            };
            self.set_notes(cell, notes);
        }
        self.outcome()
    }

    /// Makes the notes of every cell its [candidates](Self::candidates). One undo takes that back.
    ///
    /// The first time costs [`Score::FILL`].
    ///
    /// # Errors
    ///
    /// [`Refusal::Unchanged`] if the notes are that way already, which costs nothing.
    ///
    /// ```
    /// use pixel_puzzles::sudoku::{Cell, Game, Level, deal};
    ///
    /// let mut game = Game::new(&deal(Level::Hard, 1));
    /// game.fill_notes()?;
    /// assert!(Cell::all().all(|cell| game.notes(cell) == game.candidates(cell)));
    /// game.undo();
    /// assert!(Cell::all().all(|cell| game.notes(cell).is_empty()));
    /// # Ok::<(), pixel_puzzles::sudoku::Refusal>(())
    /// ```
    pub fn fill_notes(&mut self) -> Result<(), Refusal> {
        if self.notes_are_candidates() {
            return Err(Refusal::Unchanged);
        }
        self.history.begin();
        for cell in Cell::all() {
            // What only the player's digits rule out is written under them, in case one is wrong.
            if !self.is_given(cell) {
                let possible = DigitSet::ALL - self.givens().seen_from(cell);
                self.replace_notes(cell, possible - self.ruled_out.at(cell));
            }
        }
        if !core::mem::replace(&mut self.has_fill, true) {
            self.charge(Score::FILL);
        }
        Ok(())
    }

    /// Whether [`Self::fill_notes`] would change nothing.
    pub(crate) fn notes_are_candidates(&self) -> bool {
        Cell::all().all(|cell| self.notes(cell) == self.candidates(cell))
    }

    /// Whether [`Self::fill_notes`] has been paid for.
    pub const fn has_fill(&self) -> bool {
        self.has_fill
    }

    /// Makes `notes` show in the blank `cell`, as a part of the current stroke.
    pub(super) fn set_notes(&mut self, cell: Cell, notes: DigitSet) {
        let (shown, covered) = (self.notes(cell), self.covered(cell));
        let (added, gone) = (notes - shown, shown - notes);
        let pencilled = (self.pencilled.at(cell) & gone) | (added - covered);
        let insisted = (self.insisted.at(cell) & gone) | (added & covered);
        self.change(cell, Layer::Pencilled, pencilled);
        self.change(cell, Layer::Insisted, insisted);
    }

    /// Forgets the notes of `cell`, covered ones too, and pencils in `notes`.
    pub(super) fn replace_notes(&mut self, cell: Cell, notes: DigitSet) {
        let old = self.pencilled.at(cell);
        self.change(cell, Layer::Pencilled, (old | notes) - (old & notes));
        self.change(cell, Layer::Insisted, self.insisted.at(cell));
    }

    /// Lets the `digit` just entered in `cell` cover the notes that an earlier one did not.
    pub(super) fn cover_insisted(&mut self, cell: Cell, digit: Digit) {
        let note = DigitSet::of(digit);
        for peer in (cell.peers() & self.insisted[digit]).iter() {
            self.change(peer, Layer::Insisted, note);
            self.change(peer, Layer::Pencilled, note - self.pencilled.at(peer));
        }
    }

    /// The player's digits that `cell` sees.
    pub(super) fn covered(&self, cell: Cell) -> DigitSet {
        let add = |seen, peer| seen | self.cells.digit_set(peer);
        (cell.peers() & self.entered)
            .iter()
            .fold(DigitSet::EMPTY, add)
    }
}
