//! What a dealt field promises.

use pixel_puzzles::mines::{Level, Refusal};

use super::*;

fn spec(columns: u8, rows: u8, mines: u16) -> Spec {
    Spec::new(columns, rows, mines).unwrap()
}

/// Clears the field by hints, now and then digging some other safe cell to upset their order.
fn assert_hints_clear(game: &mut Game, dice: &mut Dice) {
    while game.status() == Status::Playing {
        let hint = game
            .hint()
            .unwrap_or_else(|| panic!("no hint in {:#?}", view(game)));
        let other = dice.cell(game.spec().unwrap());
        let strays = !game.is_mine(other) && !is_open(game, other) && dice.below(4) == 0;
        play(game, Move::Dig(if strays { other } else { hint.safe }));
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn hints_clear_the_levels_and_dense_and_thin_fields() {
    let mut dice = Dice::new(1);
    let dense = [
        spec(30, 16, 99),
        spec(30, 16, 170),
        spec(16, 16, 99),
        spec(9, 9, 31),
    ];
    let thin = [spec(1, 100, 20), spec(50, 2, 20), spec(3, 100, 60)];
    for spec in Level::ALL
        .map(Level::spec)
        .into_iter()
        .chain(dense)
        .chain(thin)
    {
        for (seed, first) in (0..).zip([
            at(1, 1),
            at(spec.rows(), spec.columns()),
            dice.cell(spec),
            dice.cell(spec),
        ]) {
            let mut game = dealt(spec, Boards::NoGuess, seed, first);
            assert!(!game.may_need_guess(), "{spec:?}, seed {seed}");
            assert_hints_clear(&mut game, &mut dice);
        }
    }
}

#[test]
fn the_search_does_not_get_caught_in_a_loop() {
    let mut dice = Dice::new(2);
    for (spec, count) in [
        (spec(9, 9, 31), 1_000),
        (spec(5, 5, 12), 1_000),
        (spec(100, 100, 2_000), 3),
    ] {
        for seed in 0..count {
            let game = dealt(spec, Boards::NoGuess, seed, dice.cell(spec));
            assert!(!game.may_need_guess(), "{spec:?}, seed {seed}");
        }
    }
}

#[test]
fn any_field_has_its_mines_a_kind_first_dig_and_an_honest_verdict() {
    let mut dice = Dice::new(3);
    for seed in 0..400 {
        let spec = dice.spec(7, 100);
        let (first, boards) = (
            dice.cell(spec),
            [Boards::NoGuess, Boards::Random][dice.below(2)],
        );
        let mut game = dealt(spec, boards, seed, first);
        assert_eq!(mines(&game).len(), spec.mines().into());
        assert!(is_open(&game, first));
        let neighbours = cells(&game)
            .into_iter()
            .filter(|&cell| touch(cell, first))
            .count();
        if neighbours < spec.cells() - usize::from(spec.mines()) {
            assert_eq!(game.tile(first), Tile::Open(0));
        }
        match boards {
            Boards::Random => assert!(!game.may_need_guess()),
            Boards::NoGuess if game.may_need_guess() => {}
            Boards::NoGuess => assert_hints_clear(&mut game, &mut dice),
        }
    }
}

#[test]
fn the_first_dig_never_wins_a_level() {
    for boards in [Boards::NoGuess, Boards::Random] {
        // Unchecked, about one deal in 50,000 would: these seeds among them.
        for seed in [63_799, 91_618, 124_683, 154_113] {
            assert_eq!(
                dealt(Level::Beginner.spec(), boards, seed, at(4, 4)).status(),
                Status::Playing
            );
        }
    }
}

#[test]
fn mines_touch_about_as_often_as_by_chance() {
    for (spec, count) in [(Level::Beginner.spec(), 1_000), (spec(30, 16, 99), 100)] {
        let touching = |cells: &[Cell]| {
            let pairs = cells
                .iter()
                .flat_map(|&a| cells.iter().filter(move |&&b| touch(a, b)));
            pairs.count() as f64 / (cells.len() * (cells.len() - 1)) as f64
        };
        let mut dice = Dice::new(4);
        let games: Vec<_> = (0..count)
            .map(|seed| dealt(spec, Boards::NoGuess, seed, dice.cell(spec)))
            .collect();
        let mean = games.iter().map(|game| touching(&mines(game))).sum::<f64>() / count as f64;
        let ratio = mean / touching(&cells(&games[0]));
        assert!((0.85..1.15).contains(&ratio), "{spec:?}: {ratio}");
    }
}

#[test]
fn marks_and_earlier_games_do_not_sway_the_deal() {
    let spec = spec(16, 16, 99);
    let mut game = dealt(Level::Expert.spec(), Boards::NoGuess, 1, at(1, 1));
    game.start(spec, 2).unwrap();
    play(&mut game, Move::Flag(at(5, 6)));
    play(&mut game, Move::Dig(at(5, 5)));
    assert_eq!((game.tile(at(5, 6)), game.mines_left()), (Tile::Flag, 98));
    assert_eq!(
        mines(&game),
        mines(&dealt(spec, Boards::NoGuess, 2, at(5, 5)))
    );
    assert_ne!(
        mines(&game),
        mines(&dealt(spec, Boards::NoGuess, 3, at(5, 5)))
    );
}

#[test]
fn a_hopeless_search_shows_its_progress_and_owns_up() {
    let mut game = game(9);
    game.start(spec(3, 3, 7), 1).unwrap();
    game.play(Move::Dig(at(2, 2))).unwrap();
    let mut progress = vec![];
    while game.status() == Status::Dealing {
        progress.push(game.progress());
        game.deal();
    }
    assert!(progress.is_sorted() && progress[0] == 0);
    assert!((90..=100).contains(progress.last().unwrap()));
    assert!(game.may_need_guess());
    assert_eq!(view(&game), ["###", "#7#", "###"]);
}

#[test]
fn the_player_can_stop_waiting() {
    let mut game = game(1_024);
    game.start(spec(32, 32, 400), 1).unwrap();
    game.play(Move::Dig(at(9, 9))).unwrap();
    game.deal();
    assert_eq!(game.play(Move::Flag(at(1, 1))), Err(Refusal::Dealing));
    game.stop_dealing();
    assert_eq!(
        (game.status(), game.may_need_guess()),
        (Status::Playing, true)
    );
    assert_eq!(
        (game.tile(at(9, 9)), mines(&game).len()),
        (Tile::Open(0), 400)
    );
}

#[test]
fn the_first_dig_does_not_win_a_sparse_field() {
    let mut dice = Dice::new(5);
    for (spec, count) in [
        (spec(9, 9, 3), 150),
        (spec(9, 9, 1), 50),
        (spec(3, 3, 1), 50),
        (spec(1, 9, 1), 50),
        (spec(30, 16, 2), 10),
        (spec(100, 100, 1), 1),
    ] {
        for boards in [Boards::NoGuess, Boards::Random] {
            for seed in 0..count {
                let game = dealt(spec, boards, seed, dice.cell(spec));
                assert_eq!(game.status(), Status::Playing, "{spec:?}, seed {seed}");
            }
        }
    }
}

#[test]
fn a_field_that_any_first_dig_clears_is_dealt_all_the_same() {
    for (spec, first) in [(spec(4, 4, 12), at(1, 1)), (spec(1, 5, 1), at(3, 1))] {
        let game = dealt(spec, Boards::NoGuess, 1, first);
        assert_eq!((game.status(), game.may_need_guess()), (Status::Won, false));
    }
}
