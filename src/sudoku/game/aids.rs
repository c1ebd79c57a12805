//! Help that costs points: errors, missing numbers and hints.

use super::{Game, Move};
use crate::sudoku::board::Board;
use crate::sudoku::search::complete;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, Score, Step, Technique, techniques};

impl Game {
    /// The player's digits that no solution has. Costs [`Score::ERRORS`] each time.
    pub fn show_errors(&mut self) -> CellSet {
        self.charge(Score::ERRORS);
        self.adopt_solution();
        self.errors()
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
        for digit in step.removed.iter() {
            // Even the step of another game must not rule out the solution.
            self.ruled_out[digit] |= step.affected - self.puzzle.solution.cells_with(Some(digit));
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
        let seen = cell.peers().iter().filter_map(|peer| self.cells.get(peer));
        DigitSet::ALL - seen.collect() - self.ruled_out.at(cell)
    }

    fn charge(&mut self, price: u32) {
        if !self.solved {
            self.spent = self.spent.saturating_add(price);
        }
    }

    /// The player's digits that differ from the solution kept.
    fn departures(&self) -> CellSet {
        self.cells.departures_from(&self.puzzle.solution)
    }

    /// Of several solutions, keeps one that has all the player's digits, if there is any.
    fn adopt_solution(&mut self) {
        if !self.is_unique()
            && !self.departures().is_empty()
            && let Some(solution) = complete(&self.cells)
        {
            self.puzzle.solution = solution;
        }
    }

    fn errors(&self) -> CellSet {
        let mut errors = self.departures();
        if !self.is_unique() {
            for cell in errors.iter() {
                if errors.contains(cell) {
                    errors = errors & self.departures_keeping(CellSet::of(cell)).unwrap_or(errors);
                }
            }
        }
        errors
    }

    /// The player's digits that differ from a solution with those in `kept`, if there is one.
    fn departures_keeping(&self, kept: CellSet) -> Option<CellSet> {
        let mut grid = self.puzzle.givens;
        kept.iter()
            .for_each(|cell| grid.set(cell, self.cells.get(cell)));
        Some(self.cells.departures_from(&complete(&grid)?))
    }

    /// A wrong digit, or else the first that is possible alone but not with those before it.
    fn mistake(&mut self) -> Option<Cell> {
        self.adopt_solution();
        self.errors().first().or_else(|| {
            let mut doubtful = self.departures();
            loop {
                let cell = doubtful.first()?;
                match self.departures_keeping(Cell::all().take(cell.index() + 1).collect()) {
                    Some(later) => doubtful = later,
                    None => return Some(cell),
                }
            }
        })
    }

    /// The next step on a board that has no mistake.
    fn deduction(&self) -> Option<Step> {
        let mut board = Board::new(&self.cells);
        for digit in Digit::all() {
            board.rule_out(self.ruled_out[digit] & board.open(), DigitSet::of(digit));
        }
        techniques::simplest(&board).or_else(|| {
            let cell = board.pairs().first().or(board.open().first())?;
            Some(Step::at(
                Technique::Reveal,
                cell,
                self.puzzle.solution.get(cell)?,
            ))
        })
    }
}
