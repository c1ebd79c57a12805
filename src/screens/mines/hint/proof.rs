//! The lights and the sentences of a [`Proof`], on any game's field. Its page is the index of a
//! step, or `None` for the whole at a glance.

use super::{conclusion, number_in};
use crate::mines::{Bound, Cell, Game, Proof, Role, Step};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::text::{Arg, Phrase, words};

const NOTHING: Arg = Arg::Latin1(b"");

/// Visits the cells that any page lights.
#[cfg(feature = "full")]
pub(crate) fn each_lit(proof: &Proof, visit: &mut dyn FnMut(Cell)) {
    (0..proof.steps().len()).for_each(|step| each_lit_in(proof, step, visit));
}

pub(super) fn each_lit_in(proof: &Proof, step: usize, visit: &mut dyn FnMut(Cell)) {
    for role in [
        Role::Number,
        Role::Group,
        Role::Given,
        Role::Mine,
        Role::Safe,
    ] {
        proof.cells(step, role).for_each(&mut *visit);
    }
}

pub(crate) fn light(proof: &Proof, page: Option<usize>, cell: Cell) -> Light {
    let proved = if proof.is_mine {
        Light::Mined
    } else {
        Light::Safe
    };
    let steps = proof.steps().len();
    let role = match page {
        Some(step) => proof.role(step, cell),
        None if cell == proof.cell => return proved,
        None => (0..steps)
            .filter_map(|step| proof.role(step, cell))
            .find(|role| matches!(role, Role::Number | Role::Mine)),
    };
    match role {
        Some(Role::Number) => Light::Lit,
        Some(Role::Group) if page.is_some_and(|step| step + 1 == steps) => proved,
        Some(Role::Group) => Light::Shared,
        Some(Role::Given) => Light::Other,
        Some(Role::Mine) => Light::Mined,
        Some(Role::Safe) => Light::Safe,
        _ => Light::None,
    }
}

pub(crate) fn sentence(proof: &Proof, page: Option<usize>, game: &Game, scene: &mut Scene) -> Text {
    let Some((index, step)) = page.and_then(|index| Some((index, proof.steps().get(index)?)))
    else {
        let phrase = match (proof.numbers().count(), proof.uses_counter()) {
            (0, _) => words::BY_COUNTER,
            (_, true) => words::BY_NUMBERS_AND_COUNTER,
            (_, false) => words::BY_NUMBERS,
        };
        return scene.fill(phrase, &[verdict(proof, game, 1)]);
    };
    if step.bound == Bound::ByCases {
        let phrase = match step.counter {
            true => words::BY_CASES_AND_COUNTER,
            false => words::BY_CASES,
        };
        return scene.fill(phrase, &[verdict(proof, game, 1)]);
    }
    tell_step(proof, index, step, game, scene)
}

/// What the proof comes to, for a group of so many `cells`.
fn verdict(proof: &Proof, game: &Game, cells: usize) -> Arg<'static> {
    match (proof.is_mine, cells) {
        (false, ..=1) => conclusion(game, proof.cell),
        (false, _) => Arg::Phrase(words::ARE_SAFE),
        (true, ..=1) => Arg::Phrase(words::IS_A_MINE),
        (true, _) => Arg::Phrase(words::ARE_MINES),
    }
}

/// The first phrase for one, and the second for any other `count`.
fn by_count(count: usize, [one, many]: &'static [Phrase; 2]) -> &'static Phrase {
    if count == 1 { one } else { many }
}

/// What the numbers need, what is known of their other cells, and what that leaves for the group.
fn tell_step(proof: &Proof, index: usize, step: &Step, game: &Game, scene: &mut Scene) -> Text {
    let count = |role| proof.cells(index, role).count();
    let number = |value: usize| Arg::Number(value as u32);
    let steps = proof.steps().len();
    let place = [number(index + 1), number(steps)];

    let lacks = [number(step.lacks.into())];
    let mines = match (step.lacks, count(Role::Mine)) {
        (0, _) => &words::NO_MORE_MINES,
        (lacks, 0) => by_count(lacks.into(), &[words::ONE_MINE, words::SOME_MINES]),
        (lacks, _) => by_count(lacks.into(), &[words::ONE_MORE_MINE, words::MORE_MINES]),
    };
    let framed = proof.cells(index, Role::Number).next();
    let framed = framed.map_or(NOTHING, |cell| number_in(game, cell));
    let need = [framed, Arg::Filled(mines, &lacks)];
    let needer = match (step.counter, step.numbers) {
        (true, 0) => &words::COUNTER_NEEDS,
        (true, _) => &words::COUNTER_AND_NUMBERS_NEED,
        (false, 1) => &words::NUMBER_NEEDS,
        (false, _) => &words::NUMBERS_NEED,
    };

    let (given_bound, group_bound) = match step.bound {
        Bound::AtLeast => (&words::AT_MOST, &words::AT_LEAST),
        Bound::AtMost => (&words::AT_LEAST, &words::AT_MOST),
        _ => (&words::EXACTLY, &words::EXACTLY),
    };
    let (given, held) = ([number(step.given.into())], [number(step.mines.into())]);
    let given = [Arg::Filled(given_bound, &given)];
    let others = [number(step.others.into())];
    let cells = count(Role::Group);
    let group = [Arg::Filled(group_bound, &held), number(cells)];

    let args = [
        match steps {
            1 => NOTHING,
            _ => Arg::Filled(&words::STEP_OF, &place),
        },
        match proof.is_mine && index == 0 {
            true => Arg::Phrase(words::WHY_A_MINE),
            false => NOTHING,
        },
        Arg::Filled(needer, &need),
        match count(Role::Given) {
            0 => NOTHING,
            1 => Arg::Filled(&words::UNDERLINED_HOLDS, &given),
            _ => Arg::Filled(&words::UNDERLINED_HOLD, &given),
        },
        match (step.bound, step.others) {
            (Bound::AtLeast, 1) => Arg::Phrase(words::OTHER_TAKES),
            (Bound::AtLeast, 2..) => Arg::Filled(&words::OTHERS_TAKE, &others),
            _ => NOTHING,
        },
        Arg::Phrase(words::THEREFORE),
        match cells {
            _ if index + 1 == steps => verdict(proof, game, cells),
            1 => Arg::Filled(&words::DOTTED_HOLDS, &group),
            _ => Arg::Filled(&words::DOTTED_HOLD, &group),
        },
    ];
    scene.compose(b"%1%2%3%4%5%6%7.", &args)
}
