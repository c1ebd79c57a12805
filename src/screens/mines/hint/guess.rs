//! The hint where no cell is safe.

use super::{Explanation, Grounds, Hint, Search, after};
use crate::mines::{Cell, Game};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::screens::mines::MinesScreen;
use crate::screens::shell::Shell;
use crate::text::{Arg, words};

pub(crate) struct Guess {
    percent: u8,
}

impl Explanation for Guess {
    fn next_question(&self, hint: &Hint, _: &Game) -> Option<Cell> {
        after(hint.question, [hint.cell].into_iter())
    }

    fn each_lit(&self, _: &mut dyn FnMut(Cell)) {}

    fn light(&self, hint: &Hint, _: &Game, cell: Cell) -> Light {
        match cell == hint.cell {
            true => Light::Lit,
            false => Light::None,
        }
    }

    fn sentence(&self, hint: &Hint, _: &Game, scene: &mut Scene) -> Text {
        let phrase = match hint.question {
            None => words::BEST_GUESS,
            Some(_) => words::WHY_GUESS,
        };
        scene.fill(phrase, &[Arg::Number(self.percent.into())])
    }
}

impl MinesScreen<'_> {
    /// No cell is safe, as far as the odds can tell.
    pub(super) fn take_guess(&mut self, shell: &mut Shell) -> Search {
        match self.advisor.get().and_then(|advisor| advisor.best_guess()) {
            Some((cell, percent)) => self.take_hint(shell, cell, Grounds::Guess(Guess { percent })),
            None => {
                shell.announce(words::TOO_TANGLED);
                Search::Idle
            }
        }
    }
}
