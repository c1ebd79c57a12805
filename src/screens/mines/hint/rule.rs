//! The lights and the sentence of a hint that rests on one number, a pair, or the counter.

use super::{Explanation, Hint, after, conclusion};
use crate::edition::FULL;
use crate::mines::{self, Cell, Game, Reason};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::screens::mines::cells::{is_open, touches};
use crate::text::{Arg, words};

/// The number that is framed, and the one that is underlined.
fn numbers(rule: &mines::Hint) -> (Option<Cell>, Option<Cell>) {
    let mut because = rule.because().iter().copied();
    let is_pair = matches!(rule.reason, Reason::Pair { .. });
    (because.next(), because.next().filter(|_| is_pair))
}

impl Explanation for mines::Hint {
    /// The safe cell, which takes the prover, and each mine.
    fn next_question(&self, hint: &Hint, _: &Game) -> Option<Cell> {
        let rests_on_mines = matches!(self.reason, Reason::Satisfied { number: 1.. });
        let own = (FULL && !rests_on_mines).then_some(self.safe);
        after(
            hint.question,
            own.into_iter().chain(self.mines().iter().copied()),
        )
    }

    fn each_lit(&self, visit: &mut dyn FnMut(Cell)) {
        let (framed, underlined) = numbers(self);
        visit(framed.unwrap_or(self.safe));
        visit(underlined.unwrap_or(self.safe));
        self.mines().iter().for_each(|&mine| visit(mine));
    }

    fn light(&self, _: &Hint, game: &Game, cell: Cell) -> Light {
        match numbers(self) {
            _ if cell == self.safe => Light::Safe,
            _ if self.mines().contains(&cell) => Light::Mined,
            (Some(framed), _) if cell == framed => Light::Lit,
            (_, Some(underlined)) if cell == underlined => Light::Other,
            (Some(a), Some(b)) if touches(a, cell) && touches(b, cell) && !is_open(game, cell) => {
                Light::Shared
            }
            _ => Light::None,
        }
    }

    fn sentence(&self, _: &Hint, game: &Game, scene: &mut Scene) -> Text {
        let (phrase, number, other) = match self.reason {
            Reason::Satisfied { number: 0 } => (words::BLANK, 0, 0),
            Reason::Satisfied { number } => (words::SATISFIED, number.into(), 0),
            Reason::Pair { number, other } => (words::PAIR, number.into(), other),
            Reason::Count => (
                words::COUNTED,
                game.spec().map_or(0, |spec| spec.mines()),
                0,
            ),
        };
        let (number, other) = (Arg::Number(number.into()), Arg::Number(other.into()));
        scene.fill(phrase, &[number, other, conclusion(game, self.safe)])
    }
}
