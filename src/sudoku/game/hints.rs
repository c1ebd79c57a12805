//! Hints: the next step, and carrying it out.

use super::{Game, Move};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, DigitSet, Score, Step, Technique, techniques};

impl Game {
    /// The simplest next step, or `None` if the game is solved. A mistake comes before all else,
    /// and the player's notes play no part.
    ///
    /// It costs [`Score::HINT`]; asking for the same hint again is free.
    ///
    /// ```
    /// use pixel_puzzles::sudoku::{Game, Level, deal};
    ///
    /// let mut game = Game::new(&deal(Level::Easy, 1));
    /// let step = game.hint().unwrap();
    /// let (cell, digit) = step.placement().unwrap();
    /// game.apply(&step);
    /// assert_eq!(game.cells().get(cell), Some(digit));
    /// ```
    pub fn hint(&mut self) -> Option<Step> {
        let step = match self.mistake() {
            Some(cell) => Step::at(Technique::Mistake, cell, self.cells.get(cell)?),
            None => self.deduction()?,
        };
        if !self.has_hint {
            self.charge(Score::HINT);
            self.has_hint = true;
        }
        Some(step)
    }

    /// Carries out the last [hint](Self::hint), for free: places its digit or erases the mistake,
    /// as a move that can be undone, or remembers what it rules out.
    ///
    /// Does nothing if a digit has changed since.
    pub fn apply(&mut self, step: &Step) {
        if !core::mem::take(&mut self.has_hint) {
            return;
        }
        for cell in step.affected.iter() {
            // Even the step of another game must not rule out the solution.
            let right = self.puzzle.solution.digit_set(cell);
            self.ruled_out
                .toggle(cell, step.removed - right - self.ruled_out.at(cell));
        }
        let edit = match (step.placement(), step.pattern.first()) {
            (Some((cell, digit)), _) => Move::Enter(cell, digit),
            (None, Some(cell)) if step.technique == Technique::Mistake => Move::Erase(cell),
            _ => return,
        };
        self.play(edit).ok();
    }

    /// The candidates of `cell` as hints see them: the digits that none of its peers holds and no
    /// hint has ruled out. A cell with a digit has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.cells.get(cell).is_some() {
            return DigitSet::EMPTY;
        }
        DigitSet::ALL - self.cells.seen_from(cell) - self.ruled_out.at(cell)
    }

    /// Whether hints have ruled out candidates that no digit on the board rules out.
    pub(crate) fn has_ruled_out(&self) -> bool {
        Cell::all().any(|cell| {
            let ruled_out = self.ruled_out.at(cell);
            !ruled_out.is_empty()
                && self.cells.get(cell).is_none()
                && !(ruled_out - self.cells.seen_from(cell)).is_empty()
        })
    }

    /// The next step on a board that has no mistake.
    // Inlined, its board would stay on the stack while `mistake` searches.
    #[inline(never)]
    fn deduction(&self) -> Option<Step> {
        let mut board = Candidates::new(&self.cells);
        for cell in board.open().iter() {
            board.rule_out(cell, self.ruled_out.at(cell));
        }
        techniques::simplest(&board).or_else(|| {
            let cell = board.narrowest()?;
            Some(Step::at(
                Technique::Reveal,
                cell,
                self.puzzle.solution.get(cell)?,
            ))
        })
    }
}
