//! The lights and the sentence of a hint that rests on one number, a pair, or the counter.

use super::conclusion;
use crate::edition::FULL;
use crate::mines::{Cell, Game, Hint, Reason};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::screens::mines::cells::{is_open, touches};
use crate::text::{Arg, words};

/// The number that is framed, and the one that is underlined.
fn numbers(rule: &Hint) -> (Option<Cell>, Option<Cell>) {
    let mut because = rule.because().iter().copied();
    let is_pair = matches!(rule.reason, Reason::Pair { .. });
    (because.next(), because.next().filter(|_| is_pair))
}

/// What "Why?" goes through: the safe cell, which takes the prover, and each mine.
pub(super) fn questions(rule: &Hint) -> impl Iterator<Item = Cell> {
    let rests_on_mines = matches!(rule.reason, Reason::Satisfied { number: 1.. });
    let own = (FULL && !rests_on_mines).then_some(rule.safe);
    own.into_iter().chain(rule.mines().iter().copied())
}

pub(super) fn each_lit(rule: &Hint, visit: &mut dyn FnMut(Cell)) {
    let (framed, underlined) = numbers(rule);
    visit(framed.unwrap_or(rule.safe));
    visit(underlined.unwrap_or(rule.safe));
    rule.mines().iter().for_each(|&mine| visit(mine));
}

pub(super) fn light(rule: &Hint, game: &Game, cell: Cell) -> Light {
    match numbers(rule) {
        _ if cell == rule.safe => Light::Safe,
        _ if rule.mines().contains(&cell) => Light::Mined,
        (Some(framed), _) if cell == framed => Light::Lit,
        (_, Some(underlined)) if cell == underlined => Light::Other,
        (Some(a), Some(b)) if touches(a, cell) && touches(b, cell) && !is_open(game, cell) => {
            Light::Shared
        }
        _ => Light::None,
    }
}

pub(super) fn sentence(rule: &Hint, game: &Game, scene: &mut Scene) -> Text {
    let (phrase, number, other) = match rule.reason {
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
    scene.fill(phrase, &[number, other, conclusion(game, rule.safe)])
}
