//! What the review of a Sudoku says.

use super::{Topic, is_mistake};
use crate::journal::{Ending, Log};
use crate::narration::name_of;
use crate::screens::review::{Say, caveats};
use crate::sudoku::review::{Aid, MomentKind, Review, Slip};
use crate::sudoku::{Cell, Grid, Method};
use crate::text::{Arg, Phrase, words};

fn time(ms: u32) -> Arg<'static> {
    Arg::Time(ms / 1000)
}

/// How long a fault stood. None stood for no time at all.
fn stay(ms: u32) -> Arg<'static> {
    time(ms.max(1000))
}

fn name(method: Option<Method>) -> Arg<'static> {
    method.map_or(Arg::Latin1(b"?"), |method| Arg::Phrase(name_of(method)))
}

fn count(review: &Review, wanted: fn(&MomentKind) -> bool) -> u32 {
    let moments = review.moments().iter();
    moments.filter(|moment| wanted(&moment.kind)).count() as u32
}

fn is_aid(kind: &MomentKind) -> bool {
    matches!(
        kind,
        MomentKind::Hint(_) | MomentKind::Nudge(_) | MomentKind::Aid(_)
    )
}

pub(super) fn verdict(review: &Review, log: Log, say: Say) {
    let (end_ms, moments) = (log.end_ms(), review.moments().iter());
    let headline = match review.ending {
        Ending::Won => words::SOLVED_IN,
        Ending::GivenUp => words::GIVEN_UP_AT,
        _ => words::LEFT_AT,
    };
    let stood = moments.clone().filter_map(|moment| match moment.kind {
        MomentKind::Mistake(slip) => Some(slip.stood_ms.unwrap_or(end_ms - moment.ms)),
        _ => None,
    });
    let worst = stood.max().unwrap_or(0);
    let accuracy = match review.mistakes {
        0 if count(review, is_aid) == 0 => words::FLAWLESS,
        0 => words::NO_WRONG_DIGIT,
        1 => words::ONE_WRONG_DIGIT,
        _ => words::WRONG_DIGITS,
    };
    let stalls = moments.filter_map(|moment| match moment.kind {
        MomentKind::Stall { for_ms, method } => Some((for_ms, method?)),
        _ => None,
    });
    let stall = stalls.max_by_key(|stall| stall.0);
    say(headline, &[time(end_ms)]);
    say(
        accuracy,
        &[stay(worst), Arg::Number(review.mistakes.into())],
    );
    match stall {
        Some((ms, method)) if is_mistake(method) => say(words::STALL_ON_MISTAKE, &[time(ms)]),
        Some((ms, method)) => say(words::LONGEST_STALL, &[time(ms), name(Some(method))]),
        None if review.ending == Ending::Won => say(words::STEADY, &[]),
        None => {}
    }
    caveats(log, !review.overflowed, say);
}

pub(super) fn facts(review: &Review, tell: &mut dyn FnMut(Phrase, Arg)) {
    let lost = count(review, |kind| matches!(kind, MomentKind::LostNote(_)));
    tell(words::FACT_WRONG, Arg::Number(review.mistakes.into()));
    tell(words::FACT_LOST, Arg::Number(lost));
    tell(words::FACT_AIDS, Arg::Number(count(review, is_aid)));
    if let Some(hardest) = &review.hardest {
        tell(
            words::FACT_RATING,
            Arg::Decimal(hardest.proof.rating().tenths().into(), 1),
        );
    }
}

pub(super) fn summary(topic: Topic, say: Say) {
    let mut about = |phrase, Slip { at, .. }| {
        let numbers = [at.digit.get(), at.cell.row() + 1, at.cell.column() + 1];
        say(phrase, &numbers.map(|number| Arg::Number(number.into())));
    };
    match topic {
        Topic::Moment(MomentKind::Mistake(slip)) => about(words::WRONG_ROW, slip),
        Topic::Moment(MomentKind::LostNote(slip)) => about(words::LOST_ROW, slip),
        Topic::Moment(MomentKind::Stall { for_ms, .. }) => say(words::STALL_ROW, &[time(for_ms)]),
        Topic::Moment(MomentKind::Hint(method)) => say(words::HINT_ROW, &[name(method)]),
        Topic::Moment(MomentKind::Nudge(method)) => say(words::NUDGE_ROW, &[name(method)]),
        Topic::Moment(MomentKind::Aid(Aid::Fill)) => say(words::FILL_ROW, &[]),
        Topic::Moment(MomentKind::Aid(Aid::Missing)) => say(words::MISSING_ROW, &[]),
        Topic::Moment(MomentKind::Aid(Aid::Errors)) => say(words::ERRORS_ROW, &[]),
        Topic::Moment(MomentKind::Aid(Aid::Rewind)) => say(words::REWIND_ROW, &[]),
        Topic::Moment(MomentKind::Aid(Aid::Solution)) => say(words::SOLUTION_ROW, &[]),
        Topic::Hardest(method) => say(words::HARDEST_ROW, &[name(Some(method))]),
    }
}

/// The summary as a headline, and then more. The board shows `grid`.
pub(super) fn card(topic: Topic, grid: &Grid, say: Say) {
    summary(topic, say);
    say(words::NEW_LINE, &[]);
    let mut about = |phrase,
                     Slip {
                         at,
                         right,
                         stood_ms,
                     }| {
        say(phrase, &[Arg::Number(at.digit.get().into())]);
        if let Some(right) = right.filter(|&right| right != at.digit) {
            say(words::IT_TAKES, &[Arg::Number(right.get().into())]);
        }
        match stood_ms {
            Some(ms) => say(words::IT_STOOD, &[stay(ms)]),
            None => say(words::IT_STAYED, &[]),
        }
    };
    match topic {
        Topic::Moment(MomentKind::Mistake(slip)) => {
            let repeats =
                |cell: Cell| cell.sees(slip.at.cell) && grid.get(cell) == Some(slip.at.digit);
            match Cell::all().any(repeats) {
                true => about(words::IT_CLASHES, slip),
                false => about(words::WRONG_CARD, slip),
            }
        }
        Topic::Moment(MomentKind::LostNote(slip)) => about(words::LOST_CARD, slip),
        Topic::Moment(MomentKind::Aid(_)) => say(words::AID_CARD, &[]),
        Topic::Moment(kind) if kind.method().is_some_and(is_mistake) => {
            say(words::WRONG_IN_THE_WAY, &[])
        }
        Topic::Moment(kind) => say(words::SIMPLEST_STEP, &[name(kind.method())]),
        Topic::Hardest(_) => say(words::HARDEST_CARD, &[]),
    }
}
