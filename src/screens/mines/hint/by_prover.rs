//! Beyond the rules, in the full edition: the prover finds the smallest proof, step by step.

use super::{Grounds, Search};
use crate::mines::Cell;
use crate::screens::mines::MinesScreen;
use crate::screens::shell::Shell;

impl MinesScreen<'_> {
    /// Sets out to prove what a `given` cell holds, or else that some cell is safe.
    pub(super) fn start_reasoning(&mut self, given: Option<Cell>) -> Search {
        if let Some(advisor) = self.call_advisor() {
            advisor.start_proof(given);
        }
        Search::Reasoning
    }

    pub(super) fn reason(&mut self, shell: &mut Shell) -> Search {
        let Some(advisor) = self.advisor.get_mut() else {
            return Search::Done;
        };
        if advisor.work_on_proof(&mut self.game) {
            return Search::Reasoning;
        }
        match (&mut self.hint, advisor.prover.proof().cloned()) {
            (Some(hint), Some(proof)) => hint.answer.set(|| (proof, 0)),
            (Some(_), None) => {}
            (None, Some(proof)) => return self.take_hint(shell, proof.cell, Grounds::Proof(proof)),
            (None, None) => return self.take_guess(shell),
        }
        Search::Done
    }
}
