//! Beyond the rules, in the full edition: the prover finds the smallest proof, step by step.

use super::{Explanation, Grounds, Hint, Search, after, proof};
use crate::mines::{Cell, Game, Proof};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::screens::mines::MinesScreen;
use crate::screens::shell::Shell;

impl Explanation for Proof {
    /// The cell, and each mine that the player has not flagged.
    fn next_question(&self, hint: &Hint, game: &Game) -> Option<Cell> {
        let unknown = self.granted().filter(|&mine| !game.is_flagged(mine));
        after(hint.question, [self.cell].into_iter().chain(unknown))
    }

    fn each_lit(&self, visit: &mut dyn FnMut(Cell)) {
        proof::each_lit(self, visit);
    }

    fn light(&self, _: &Hint, _: &Game, cell: Cell) -> Light {
        proof::light(self, None, cell)
    }

    fn sentence(&self, _: &Hint, game: &Game, scene: &mut Scene) -> Text {
        proof::sentence(self, None, game, scene)
    }
}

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
