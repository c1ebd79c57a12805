//! Hints, and the search for errors. Both may take several slices.

use super::walk::{Tutor, Walk};
use super::{Coming, Sitting, spot_of};
use crate::edition::{COACH, COMFORTS, FILES};
use crate::screens::shell::{Notice, Shell};
use crate::sudoku::{Audit, CellSet, Move, Proof, Prover, Step};
use crate::text::words;

/// An aid that has been asked for, and is being worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aid {
    Hint,
    Errors,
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
        if self.slices == 0 || !matches!(coming, Coming::Auditing(_)) {
            let audit = match aid {
                Aid::Errors => Some(self.game.audit_errors()),
                Aid::Hint => self.game.audit_for_hint(),
            };
            if let Some(audit) = audit {
                *coming = Coming::Auditing(audit);
            } else if let Coming::Auditing(_) = coming {
                *coming = Coming::None;
            }
        }
        self.slices = self.slices.saturating_add(1);
        let mut wrong = CellSet::EMPTY;
        if let Coming::Auditing(audit) = coming {
            let Some(found) = self.pursue(audit) else {
                return;
            };
            (*coming, wrong) = (Coming::None, found);
        }
        match aid {
            Aid::Hint if COACH => self.seek_proof(shell),
            Aid::Hint => self.seek_step(shell),
            Aid::Errors => {
                (self.red, self.awaited) = (wrong, None);
                self.round.play(shell, self.ranking());
                if wrong.is_empty() {
                    shell.announce(words::NO_ERRORS);
                }
            }
        }
    }

    /// A search that has just ended gives its answer at the next call, which is quick.
    fn pursue(&mut self, audit: &mut Audit) -> Option<CellSet> {
        let found = self.game.pursue(audit);
        found.or_else(|| (FILES || COMFORTS).then(|| self.game.pursue(audit))?)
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

    /// Turns the page of the coach's proof.
    pub(super) fn ask_why(&mut self, shell: &mut Shell) {
        if let Some(Tutor::Showing(walk)) = self.tutor.get_mut() {
            walk.turn();
            shell.notice = Some(Notice::Hint);
        }
    }
}
