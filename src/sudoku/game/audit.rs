//! Finds the player's wrong digits. With several solutions that takes searches, which come in slices.

use super::Game;
use crate::sudoku::candidates::Candidates;
use crate::sudoku::search::{Outcome, Search};
use crate::sudoku::{Cell, CellSet, Grid, Score};

/// A look at the player's digits that is under way. No digit may change meanwhile.
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub(crate) struct Audit {
    question: Question,
    /// The digits that no solution found so far has, or that the one being sought leaves out.
    wrong: CellSet,
    /// The digits that are yet to be judged. The search is about the first.
    doubtful: CellSet,
    search: Search,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    /// Does a solution have this digit, and the other doubtful ones? It would clear them all.
    InCompany,
    /// Does any solution have this digit?
    Alone,
    /// Does a solution have all the digits that are not given up?
    Together,
}

impl Game {
    /// The player's digits that no solution has. Costs [`Score::ERRORS`] each time.
    ///
    /// If there are several solutions, digits that fit none of them together take a search each.
    pub fn show_errors(&mut self) -> CellSet {
        let mut audit = self.audit_errors();
        loop {
            if let Some(wrong) = self.pursue(&mut audit) {
                self.charge(Score::ERRORS);
                return wrong;
            }
        }
    }

    /// What [`Self::show_errors`] gives, not yet paid for, if the puzzle has one solution.
    pub(crate) fn wrong_digits(&self) -> CellSet {
        self.departures(&self.puzzle.solution)
    }

    /// Starts on the searches of [`Self::show_errors`].
    pub(crate) fn audit_errors(&self) -> Audit {
        let wrong = self.departures(&self.puzzle.solution);
        self.audit(Question::InCompany, wrong)
    }

    /// Starts on the searches that a hint must wait for, if there are any.
    pub(crate) fn audit_for_hint(&self) -> Option<Audit> {
        let needed = !self.is_unique() && !self.fitted;
        needed.then(|| self.audit(Question::Together, CellSet::EMPTY))
    }

    /// Does a slice of `audit`, and gives the wrong digits once they are known.
    pub(crate) fn pursue(&mut self, audit: &mut Audit) -> Option<CellSet> {
        let Some(cell) = audit.doubtful.first() else {
            self.fitted |= audit.question == Question::Together;
            return Some(audit.wrong);
        };
        let mut solution = Grid::EMPTY;
        let board = self.supposing(audit, cell);
        match (audit.search.seek(&board, 1, &mut solution), audit.question) {
            (Outcome::Unfinished, _) => return None,
            (Outcome::Found(0), Question::InCompany) => audit.question = Question::Alone,
            (Outcome::Found(0), Question::Alone) => {
                audit.doubtful.remove(cell);
                audit.question = Question::InCompany;
            }
            (Outcome::Found(0), Question::Together) => {
                audit.doubtful.remove(cell);
                audit.wrong.insert(cell);
            }
            (_, Question::Together) => {
                (self.puzzle.solution, audit.doubtful) = (solution, CellSet::EMPTY);
            }
            _ => {
                audit.wrong = audit.wrong & self.departures(&solution);
                audit.doubtful = audit.doubtful & audit.wrong;
                audit.question = Question::InCompany;
            }
        }
        audit.search.restart();
        None
    }

    /// A digit that has to go for the board to have a solution.
    ///
    /// Of several solutions, the audit for a hint has kept one with all or most of the player's digits.
    pub(super) fn mistake(&self) -> Option<Cell> {
        let wrong = self.departures(&self.puzzle.solution);
        if self.is_unique() {
            wrong.first()
        } else {
            // The last digit given up is the one whose going made a solution possible.
            wrong.iter().last()
        }
    }

    /// The cells whose digit `solution` does not have.
    pub(super) fn departures(&self, solution: &Grid) -> CellSet {
        CellSet::matching(&|cell| self.cells.departs(solution, cell))
    }

    fn audit(&self, question: Question, wrong: CellSet) -> Audit {
        let doubtful = if self.is_unique() {
            CellSet::EMPTY
        } else {
            self.departures(&self.puzzle.solution)
        };
        Audit {
            question,
            wrong,
            doubtful,
            search: Search::new(),
        }
    }

    /// The givens, and those of the player's digits that the question about `cell` supposes.
    fn supposing(&self, audit: &Audit, cell: Cell) -> Candidates {
        let supposed = match audit.question {
            Question::InCompany => audit.doubtful,
            Question::Alone => CellSet::of(cell),
            Question::Together => self.entered - audit.wrong,
        };
        let mut board = Candidates::new(self.givens());
        for other in supposed.iter() {
            let mut held = self.cells.digit_set(other);
            // Company that clashes would only spoil the search.
            if audit.question == Question::InCompany && other != cell {
                held = held & board.candidates(other);
            }
            if let Some(digit) = held.first() {
                board.place(other, digit);
            }
        }
        board
    }
}
