//! The review of a log.

use pixel_puzzles::journal::LogBuffer;
use pixel_puzzles::mines::{Event, MomentKind, Odds, Reckoning, Review, Technique};

use super::*;

fn review(mut game: Game, events: &[(u32, Event)]) -> Review {
    let mut buffer = LogBuffer::new();
    game.begin_log(&mut buffer);
    for &(ms, event) in events {
        event.log(ms, &mut buffer).unwrap();
    }
    let (mut review, mut odds) = (Review::new(), Odds::new());
    while !review.step(buffer.log().unwrap(), &mut game, &mut odds) {}
    review
}

fn dig(ms: u32, row: u8, column: u8) -> (u32, Event) {
    (ms, Event::Move(Move::Dig(at(row, column))))
}

fn flag(ms: u32, row: u8, column: u8) -> (u32, Event) {
    (ms, Event::Move(Move::Flag(at(row, column))))
}

/// Each guess's cell, odds, and whether it was forced and fatal.
fn guesses(review: &Review) -> Vec<(Cell, u8, bool, bool)> {
    let kinds = review.moments().iter().map(|moment| moment.kind);
    let guess = |kind| match kind {
        MomentKind::Guess {
            cell,
            odds,
            forced,
            fatal,
            ..
        } => Some((cell, odds, forced, fatal)),
        _ => None,
    };
    kinds.filter_map(guess).collect()
}

const WALL: [&str; 3] = [".*.*.", ".....", "....."];

#[test]
fn forced_guesses_multiply_into_the_luck() {
    let events = [dig(0, 2, 2), dig(100, 1, 2), dig(200, 1, 1)];
    let review = review(field(&["*.", ".."]), &events);
    let expected = [(at(1, 2), 33, true, false), (at(1, 1), 50, true, true)];
    assert_eq!(guesses(&review), expected);
    assert_eq!((review.luck(), review.status()), (34, Status::Lost));
    let findings = review.findings();
    assert_eq!(
        (
            findings.guesses,
            findings.needless_guesses,
            findings.mistakes
        ),
        (2, 0, 1)
    );
}

#[test]
fn a_chord_on_a_wrong_flag_is_a_needless_guess_with_a_way_on() {
    let chord = (900, Event::Move(Move::Chord(at(2, 1))));
    let review = review(field(&WALL), &[dig(0, 3, 3), flag(500, 1, 1), chord]);
    assert_eq!(guesses(&review), [(at(2, 1), 100, false, true)]);
    let moment = review.moments()[0];
    assert_eq!((moment.ms, moment.events_before), (900, 2));
    assert_eq!(moment.way_on, Some((at(1, 3), Technique::OneOne)));
    assert_eq!(review.findings().missed(), [Technique::OneOne.lesson()]);
}

#[test]
fn a_click_on_a_number_and_a_flag_that_is_pulled_are_wasted() {
    let events = [
        dig(0, 3, 3),
        flag(1, 1, 2),
        dig(2, 2, 1),
        flag(3, 1, 2),
        flag(4, 1, 4),
        dig(5, 1, 1),
        dig(6, 1, 3),
        dig(7, 1, 5),
        dig(8, 200, 255),
    ];
    let review = review(field(&WALL), &events);
    assert_eq!((review.clicks(), review.wasted_clicks()), (Some(8), 3));
    assert_eq!((review.status(), review.three_bv()), (Status::Won, 4));
    assert_eq!((review.moments(), review.luck()), (&[][..], 100));
}

#[test]
fn the_three_longest_stalls_are_kept_in_order() {
    let mut game = dealt(Spec::WINDOWS_EXPERT, Boards::NoGuess, 1, at(8, 8));
    let (mut events, mut ms) = (vec![dig(0, 8, 8)], 0);
    while let Some(hint) = game.hint() {
        let waits = [
            (5, 9_000),
            (9, 30_000),
            (20, 8_000),
            (30, 20_000),
            (40, 10_000),
        ];
        let wait = waits.iter().find(|wait| wait.0 == events.len());
        ms += wait.map_or(400, |wait| wait.1);
        events.push((ms, Event::Move(Move::Dig(hint.safe))));
        play(&mut game, Move::Dig(hint.safe));
    }
    let review = review(game, &events);
    let stalls = review.moments().iter().map(|moment| match moment.kind {
        MomentKind::Stall { for_ms, .. } => {
            assert_eq!(moment.ms, events[usize::from(moment.events_before) - 1].0);
            assert!(moment.way_on.is_some());
            (moment.events_before, for_ms)
        }
        other => panic!("{other:?}"),
    });
    let expected = [(9, 30_000), (30, 20_000), (40, 10_000)];
    assert_eq!(stalls.collect::<Vec<_>>(), expected);
}

#[test]
fn the_guesses_are_those_that_odds_at_every_move_would_find() {
    let (mut dice, mut odds) = (Dice::new(3), Odds::new());
    for seed in 0..60 {
        let spec = dice.spec(12, 25);
        let first = dice.cell(spec);
        let mut game = dealt(spec, Boards::Random, seed, first);
        let (mut events, mut expected) = (vec![(0, Event::Move(Move::Dig(first)))], vec![]);
        while game.status() == Status::Playing {
            let safe = covered_safe(&game);
            let cell = safe[dice.below(safe.len())];
            odds.start(&mut game);
            while odds.reckoning() == Reckoning::Working {
                odds.work();
            }
            let (percent, forced) = (odds.percent(cell), odds.safe_cells().next().is_none());
            expected.extend(percent.filter(|&p| p > 0).map(|p| (cell, p, forced, false)));
            events.push((0, Event::Move(Move::Dig(cell))));
            play(&mut game, Move::Dig(cell));
        }
        let review = review(game, &events);
        assert_eq!(guesses(&review), expected);
        assert!(review.is_complete());
    }
}
