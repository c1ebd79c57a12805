//! Hard fields, and clearing the easy cells.

use std::collections::BTreeSet;

use pixel_puzzles::mines::{HardDealer, Level, Odds, Reckoning};

use super::*;

fn deal_hard(spec: Spec, seed: u64, first: Cell) -> (Game<'static>, HardDealer) {
    let (mut game, mut dealer, mut odds) = (game(spec.cells()), HardDealer::new(), Odds::new());
    game.start(spec, seed).unwrap();
    game.play(Move::Dig(first)).unwrap();
    while game.status() == Status::Dealing {
        dealer.deal(&mut game, &mut odds);
    }
    game.peel(usize::MAX);
    (game, dealer)
}

/// Wins by logic, and counts the places where the plain hints fail with ten cells or more to go.
fn stalls(game: &mut Game) -> u8 {
    let (mut odds, mut stalls) = (Odds::new(), 0);
    while game.status() == Status::Playing {
        if let Some(hint) = game.hint() {
            play(game, Move::Dig(hint.safe));
            continue;
        }
        stalls += u8::from(game.covered_safe() >= 10);
        odds.start(game);
        while odds.reckoning() == Reckoning::Working {
            odds.work();
        }
        assert!(odds.safe_cells().next().is_some(), "it needs a guess");
        odds.safe_cells()
            .for_each(|cell| _ = game.play(Move::Dig(cell)));
        game.peel(usize::MAX);
    }
    assert_eq!(game.status(), Status::Won);
    stalls
}

#[test]
fn a_hard_field_has_its_stalls_and_needs_no_guess() {
    let mut dice = Dice::new(1);
    for (spec, wanted) in [
        (Level::Beginner.spec(), 1),
        (Level::Intermediate.spec(), 2),
        (Spec::WINDOWS_EXPERT, 3),
    ] {
        for seed in 0..4 {
            let first = dice.cell(spec);
            let (mut game, dealer) = deal_hard(spec, seed, first);
            assert_eq!(mines(&game).len(), spec.mines().into());
            assert_eq!(game.tile(first), Tile::Open(0));
            assert_eq!(stalls(&mut game), dealer.stalls());
            assert!(dealer.stalls() >= wanted && !dealer.fell_short());
        }
    }
}

#[test]
fn a_size_with_no_hard_field_says_so_and_still_needs_no_guess() {
    for (columns, rows, mines) in [(4, 4, 3), (3, 3, 8), (12, 12, 1), (2, 1, 1)] {
        let spec = Spec::new(columns, rows, mines).unwrap();
        let (mut game, dealer) = deal_hard(spec, 1, at(1, 1));
        assert!(dealer.fell_short());
        assert_eq!(stalls(&mut game), 0);
    }
}

#[test]
fn clearing_the_easy_cells_leaves_what_takes_two_numbers() {
    let mut game = field(&[".*.*.", ".....", "..o..", ".....", "*...."]);
    let clicks = game.clicks();
    assert!(game.clear_easy());
    assert_eq!(view(&game), ["#####", "11211", "00000", "11000", "F1000"]);
    assert!(!game.clear_easy());
    assert_eq!((game.clicks(), game.mines_left()), (clicks, 2));
}

#[test]
fn clearing_the_easy_cells_trusts_no_flag_and_can_win() {
    let mut game = field(&["*.", "oo"]);
    play(&mut game, Move::Flag(at(1, 2)));
    assert!(!game.clear_easy());

    let mut ends = BTreeSet::new();
    for seed in 0..50 {
        let mut game = dealt(Level::Beginner.spec(), Boards::NoGuess, seed, at(4, 4));
        let wrong = covered_safe(&game)[0];
        play(&mut game, Move::Flag(wrong));
        game.clear_easy();
        assert!(mines(&game).iter().all(|&mine| !is_open(&game, mine)));
        assert_eq!(game.covered_safe(), covered_safe(&game).len());
        assert_eq!(game.status() == Status::Won, game.covered_safe() == 0);
        ends.insert(game.status() == Status::Won);
    }
    assert_eq!(ends.len(), 2);
}
