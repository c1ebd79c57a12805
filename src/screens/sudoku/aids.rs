//! Hints, the search for errors, and showing the solution. Each may take several slices.

use super::walk::{Tutor, Walk};
use super::{Coming, Sitting, spot_of};
use crate::edition::{COACH, COMFORTS, FILES};
use crate::screens::shell::{Notice, Shell};
use crate::sudoku::{CellSet, Move, Proof, Prover, Step};
use crate::text::words;

/// An aid that has been asked for, and is being worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aid {
    Hint,
    Errors,
    /// Of several solutions, one that keeps the player's digits.
    Solution,
}

impl Sitting {
    pub fn walk(&self) -> Option<&Walk> {
        self.tutor.get()?.walk()
    }

    /// The hint of an edition without the coach.
    pub fn step(&self) -> Option<&Step> {
        self.step.as_ref().filter(|_| !COACH)
    }

    pub(super) fn has_hint(&self) -> bool {
        self.step().is_some() || self.walk().is_some()
    }

    /// Puts the hint away, and gives up the aid that is being worked out.
    pub(super) fn drop_aids(&mut self) {
        (self.step, self.awaited, self.slices) = (None, None, 0);
        self.tutor.clear();
    }

    pub(super) fn ask_for(&mut self, aid: Aid) {
        if self.awaited.is_none() {
            self.drop_aids();
            (self.awaited, self.red) = (Some(aid), CellSet::EMPTY);
        }
    }

    /// Does a slice of the aid that is awaited. An audit is kept in `coming` meanwhile.
    pub(super) fn serve(&mut self, shell: &mut Shell, coming: &mut Coming) {
        let Some(aid) = self.awaited else { return };
        let wrong = match aid {
            // Only files and the editor bring grids with several solutions.
            _ if FILES && !self.game.is_unique() => self.audit(aid, coming),
            Aid::Errors => Some(self.game.show_departures()),
            _ => Some(CellSet::EMPTY),
        };
        self.slices = self.slices.saturating_add(1);
        let Some(wrong) = wrong else { return };
        match aid {
            Aid::Hint if COACH => self.seek_proof(shell),
            Aid::Hint => self.seek_step(shell),
            Aid::Solution if COMFORTS => {
                (self.chosen, self.given_up) = (self.game.show_solution(), true);
                self.round.end(shell);
                (self.round.result, self.awaited) = (false, None);
            }
            _ => {
                (self.red, self.awaited) = (wrong, None);
                self.round.play(shell, self.ranking());
                if wrong.is_empty() {
                    shell.announce(words::NO_ERRORS);
                }
            }
        }
    }

    /// Does a slice of the searches that `aid` needs, and gives the wrong digits once they are known.
    fn audit(&mut self, aid: Aid, coming: &mut Coming) -> Option<CellSet> {
        if self.slices == 0 || !matches!(coming, Coming::Auditing(_)) {
            let audit = match aid {
                Aid::Errors => Some(self.game.audit_errors()),
                _ => self.game.audit_for_hint(),
            };
            *coming = audit.map_or(Coming::None, Coming::Auditing);
        }
        let Coming::Auditing(audit) = coming else {
            return Some(CellSet::EMPTY);
        };
        // A search that has just ended gives its answer at the next call, which is quick.
        let wrong = (0..2).find_map(|_| self.game.pursue(audit))?;
        *coming = Coming::None;
        Some(wrong)
    }

    fn seek_step(&mut self, shell: &mut Shell) {
        let Some(step) = self.game.next_step() else {
            return self.drop_aids();
        };
        let (affected, lost) = (step.affected(), &|_| step.removed());
        if self.game.notes_show(affected, lost) {
            return self.game.rule_out(affected, lost);
        }
        self.needs_candidates = !affected.is_empty() || self.game.has_ruled_out();
        let lone = affected.first().or(step.pattern().first());
        self.cursor = lone.map_or(self.cursor, spot_of);
        self.step = Some(step);
        self.hand_over(shell);
    }

    #[inline(never)] // Its proofs are large, and would stay on the stack under an audit.
    fn seek_proof(&mut self, shell: &mut Shell) {
        if self.tutor.get().is_none() {
            match self.game.correction() {
                Some(proof) => return self.show(shell, proof),
                None => self
                    .tutor
                    .set(|| Tutor::Seeking(Prover::new(&self.game.position()))),
            }
        }
        let Some(Tutor::Seeking(prover)) = self.tutor.get_mut() else {
            return;
        };
        if !prover.step() {
            return;
        }
        let Some(proof) = prover.proof().cloned().or_else(|| self.game.gift()) else {
            return self.drop_aids();
        };
        let (cells, lost) = (proof.removes().cells(), &|cell| proof.removes().at(cell));
        if self.game.notes_show(cells, lost) {
            self.game.rule_out(cells, lost);
            self.tutor.clear();
        } else {
            self.show(shell, proof);
        }
    }

    fn show(&mut self, shell: &mut Shell, proof: Proof) {
        // The cursor goes where the player would carry the step out.
        let lone = proof.removes().cells().first().or(proof.cells().first());
        self.cursor = lone.map_or(self.cursor, spot_of);
        self.tutor.set(|| Tutor::Showing(Walk::new(proof)));
        self.needs_candidates = self.walk().is_some_and(Walk::needs_candidates);
        self.hand_over(shell);
    }

    fn hand_over(&mut self, shell: &mut Shell) {
        self.game.pay_for_hint();
        (self.awaited, self.chosen, self.picking) = (None, CellSet::EMPTY, false);
        shell.notice = Some(Notice::Hint);
        self.round.play(shell, self.ranking());
    }

    /// Carries out the hint that shows.
    pub(super) fn apply_hint(&mut self, shell: &mut Shell) {
        if let Some(Tutor::Showing(Walk { proof, .. })) = self.tutor.get() {
            let removes = proof.removes();
            match (proof.places(), proof.cells().first()) {
                (Some(one), _) => _ = self.game.play(Move::Enter(one.cell, one.digit)),
                (_, Some(wrong)) if removes.is_empty() => _ = self.game.play(Move::Erase(wrong)),
                _ => self
                    .game
                    .cross_out(removes.cells(), &|cell| removes.at(cell)),
            }
        } else if let Some(&step) = self.step() {
            match step.affected().is_empty() {
                true => self.game.apply(&step),
                false => self.game.cross_out(step.affected(), &|_| step.removed()),
            }
        }
        self.edited(shell);
    }

    /// Turns the page of the coach's proof, on or back.
    pub(super) fn ask_why(&mut self, shell: &mut Shell, on: bool) {
        if let Some(Tutor::Showing(walk)) = self.tutor.get_mut() {
            walk.turn(on);
            shell.notice = Some(Notice::Hint);
        }
    }
}
