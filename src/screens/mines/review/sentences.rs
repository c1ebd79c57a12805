//! What the review of a minefield says.

use crate::journal::Log;
use crate::mines::{Event, Moment, MomentKind, Review, Status, Technique};
use crate::screens::review::{Say, caveats};
use crate::text::{Arg, Phrase, words};

fn number(value: impl Into<u32>) -> Arg<'static> {
    Arg::Number(value.into())
}

fn name(technique: Technique) -> Arg<'static> {
    Arg::Phrase(match technique {
        Technique::OneNumber => words::BY_ONE_NUMBER,
        Technique::OneOne => words::BY_ONE_ONE,
        Technique::OneTwo => words::BY_ONE_TWO,
        Technique::ThreeNumbers => words::BY_THREE_NUMBERS,
        Technique::Counting => words::BY_COUNTING,
    })
}

/// `cleared` is the percentage of the field that was open at the end.
pub(super) fn verdict(review: &Review, log: Log, cleared: u8, say: Say) {
    match review.status() {
        Status::Won => say(words::CLEARED_IN, &[Arg::Decimal(log.end_ms() / 10, 2)]),
        Status::Lost => say(words::LOST_AT, &[number(cleared)]),
        _ => say(words::LEFT_AT, &[Arg::Time(log.end_ms() / 1000)]),
    }
    match review.status() {
        Status::Lost => loss(review, cleared, say),
        _ => guesses(review, say),
    }
    let stalls = review
        .moments()
        .iter()
        .filter_map(|moment| match moment.kind {
            MomentKind::Stall { for_ms } => Some((for_ms, moment.way_on?.1)),
            _ => None,
        });
    if let Some((ms, technique)) = stalls.max() {
        say(
            words::LONGEST_STALL,
            &[Arg::Time(ms / 1000), name(technique)],
        );
    }
    if Event::all_in(log).any(|(_, event)| event == Event::ClearEasy) {
        say(words::EASY_CELLS_CLEARED, &[]);
    }
    caveats(log, review.is_complete(), say);
}

fn loss(review: &Review, cleared: u8, say: Say) {
    match review.moments().last().map(|moment| moment.kind) {
        Some(MomentKind::Guess {
            fatal: true,
            odds,
            best_odds,
            forced,
            ..
        }) => {
            let phrase = match odds {
                100 => words::LOST_SURELY,
                _ if !forced => words::LOST_NEEDLESSLY,
                _ if best_odds < odds => words::LOST_TO_ODDS,
                _ => words::LOST_TO_LUCK,
            };
            say(phrase, &[number(odds), number(best_odds)]);
        }
        _ if cleared == 0 && review.is_complete() => say(words::FIRST_DIG_LOST, &[]),
        _ => say(words::LOST_UNJUDGED, &[]),
    }
}

fn guesses(review: &Review, say: Say) {
    let findings = review.findings();
    let (phrase, count) = match (findings.needless_guesses, findings.guesses) {
        (0, 0) => (words::NO_GUESSES, 0),
        (0, 1) => (words::ONE_FORCED, 1),
        (0, count) => (words::ALL_FORCED, count),
        (1, _) => (words::ONE_NEEDLESS, 1),
        (count, _) => (words::SOME_NEEDLESS, count),
    };
    say(phrase, &[number(review.luck()), number(count)]);
}

pub(super) fn facts(review: &Review, log: Log, tell: &mut dyn FnMut(Phrase, Arg)) {
    let findings = review.findings();
    tell(words::FACT_3BV, number(review.three_bv()));
    if review.status() == Status::Won {
        let pace = u32::from(review.three_bv()) * 100_000 / log.end_ms().max(1);
        tell(words::FACT_PACE, Arg::Decimal(pace.min(99_999), 2));
    }
    if let Some(clicks) = review.clicks() {
        let both = [clicks, review.wasted_clicks()].map(number);
        tell(words::FACT_CLICKS, Arg::Filled(&words::AS_PAIR, &both));
    }
    if findings.guesses > 0 {
        let both = [findings.guesses, findings.needless_guesses].map(number);
        tell(words::FACT_GUESSES, Arg::Filled(&words::AS_PAIR, &both));
        tell(
            words::FACT_LUCK,
            Arg::Filled(&words::AS_PERCENT, &[number(review.luck())]),
        );
    }
}

pub(super) fn summary(moment: &Moment, say: Say) {
    match moment.kind {
        MomentKind::Guess { odds: 100, .. } => say(words::SURE_MINE_ROW, &[]),
        MomentKind::Guess {
            odds, fatal: true, ..
        } => say(words::FATAL_ROW, &[number(odds)]),
        MomentKind::Guess {
            odds, forced: true, ..
        } => say(words::FORCED_ROW, &[number(odds)]),
        MomentKind::Guess { odds, .. } => say(words::NEEDLESS_ROW, &[number(odds)]),
        MomentKind::Stall { for_ms } => say(words::STALL_ROW, &[Arg::Time(for_ms / 1000)]),
        MomentKind::Hint => say(words::HINT, &[]),
    }
}

/// The summary as a headline, and then more.
pub(super) fn card(moment: &Moment, say: Say) {
    summary(moment, say);
    say(words::NEW_LINE, &[]);
    match (moment.kind, moment.way_on) {
        (MomentKind::Guess { odds: 100, .. }, _) => say(words::SURE_MINE_CARD, &[]),
        (MomentKind::Guess { forced: false, .. }, _) => say(words::NEEDLESS_CARD, &[]),
        (
            MomentKind::Guess {
                odds, best_odds, ..
            },
            _,
        ) if best_odds < odds => {
            say(words::POOR_CARD, &[number(odds), number(best_odds)]);
        }
        (MomentKind::Guess { .. }, _) => say(words::BEST_CARD, &[]),
        (_, None) => say(words::NONE_SAFE_CARD, &[]),
        _ => {}
    }
    if let Some((_, technique)) = moment.way_on {
        say(words::SAFE_CARD, &[name(technique)]);
    }
}
