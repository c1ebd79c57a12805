//! Hints: the next step, and carrying it out.

use super::{Game, Move};
use crate::sudoku::{
    Candidate, CandidateSet, Cell, CellSet, DigitSet, Position, Proof, Score, Step, Technique,
    coach, techniques,
};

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
        if let Some(mut audit) = self.audit_for_hint() {
            while self.pursue(&mut audit).is_none() {}
        }
        let step = self.next_step()?;
        self.pay_towards_hint(Score::HINT);
        Some(step)
    }

    /// What [`Self::hint`] gives, not yet paid for, once no audit is needed.
    pub(crate) fn next_step(&self) -> Option<Step> {
        match self.mistake() {
            Some(cell) => Some(Step::at(Technique::Mistake, cell, self.cells.get(cell)?)),
            None => self.deduction(),
        }
    }

    /// What is still to pay for the hint on the board as it stands.
    pub(crate) fn hint_price(&self) -> u32 {
        Score::HINT - u32::from(self.paid_for_hint)
    }

    /// Pays what is lacking of the first `points` of that hint's price.
    pub(super) fn pay_towards_hint(&mut self, points: u32) {
        if let Some(lacking) = points.checked_sub(self.paid_for_hint.into()) {
            self.paid_for_hint = points as u8;
            self.charge(lacking);
        }
    }

    /// Whether there are `losses`, and each of their cells has other notes but none of them.
    pub(crate) fn notes_show(&self, losses: &CandidateSet) -> bool {
        let shows = |cell| {
            let notes = self.all_notes(cell);
            !notes.is_empty() && (notes & losses.at(cell)).is_empty()
        };
        let cells = losses.cells();
        !cells.is_empty() && cells.iter().all(shows)
    }

    /// Remembers that `losses` are no candidates. The next hint is a new one.
    pub(super) fn rule_out(&mut self, losses: &CandidateSet) {
        self.paid_for_hint = 0;
        for cell in Cell::all() {
            // Even the step of another game must not rule out the solution.
            let right = self.puzzle.solution.digit_set(cell);
            self.ruled_out
                .toggle(cell, losses.at(cell) - right - self.ruled_out.at(cell));
        }
    }

    /// Forgets what hints have ruled out of `cells`. Whatever their notes still show is found again.
    pub(super) fn forget_eliminations(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.ruled_out.toggle(cell, self.ruled_out.at(cell));
        }
    }

    /// Like [`Self::rule_out`], and takes them from the notes in one stroke. A cell that would be
    /// left with no note gets its candidates, so that the step shows.
    pub(super) fn cross_out(&mut self, losses: &CandidateSet) {
        self.rule_out(losses);
        self.history.begin();
        for cell in losses.cells().iter() {
            let lost = losses.at(cell);
            let notes = match (self.all_notes(cell) - lost).is_empty() {
                true => self.candidates(cell),
                false => self.notes(cell) - lost,
            };
            self.set_notes(cell, notes);
            #[cfg(feature = "full")]
            self.strike_centre_notes(cell, lost);
        }
    }

    /// The digits and the candidates that hints have left, for the coach.
    pub(crate) fn position(&self) -> Position {
        let mut position = Position::of_grid(&self.cells, self.is_unique());
        for cell in position.board.open().iter() {
            position.board.rule_out(cell, self.ruled_out.at(cell));
        }
        position
    }

    /// The coach's hint for a wrong digit, if there is one.
    pub(crate) fn correction(&self) -> Option<Proof> {
        let cell = self.mistake()?;
        let wrong = Candidate::new(cell, self.cells.get(cell)?);
        Some(Proof::given(
            Technique::Mistake,
            wrong,
            &self.position().board,
        ))
    }

    /// The coach's hint where no method applies.
    pub(crate) fn gift(&self) -> Option<Proof> {
        coach::reveal(&self.position(), &self.puzzle.solution)
    }

    /// Carries out the last [hint](Self::hint), for free: places its digit or erases the mistake,
    /// as a move that can be undone, or remembers what it rules out.
    ///
    /// Does nothing if a digit has changed since.
    pub fn apply(&mut self, step: &Step) {
        if self.hint_price() > 0 {
            return;
        }
        self.rule_out(&step.losses());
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
        let board = self.position().board;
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

impl Step {
    /// The candidates that it rules out.
    pub(crate) fn losses(&self) -> CandidateSet {
        let mut losses = CandidateSet::EMPTY;
        for cell in self.affected.iter() {
            let lose = |digit| losses.insert(Candidate::new(cell, digit));
            self.removed.iter().for_each(lose);
        }
        losses
    }
}
