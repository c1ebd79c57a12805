//! Digging, marking, chording and flooding.

use std::collections::BTreeSet;

use pixel_puzzles::mines::{LayError, Level, Refusal, SpecError, TooLarge};

use super::*;

#[test]
fn a_fatal_dig_or_chord_can_be_taken_back() {
    let mut game = field(&["*..", ".o.", "..."]);
    assert!(!game.take_back());
    play(&mut game, Move::Flag(at(1, 2)));
    let before = view(&game);
    for fatal in [Move::Dig(at(1, 1)), Move::Chord(at(2, 2))] {
        play(&mut game, fatal);
        assert_eq!(game.fatal_cell(), Some(at(1, 1)));
        assert!(game.take_back());
        assert_eq!((game.status(), &view(&game)), (Status::Playing, &before));
    }

    let mut untouched = field(&["*.."]);
    play(&mut untouched, Move::Dig(at(1, 1)));
    assert!(untouched.take_back());
    assert_eq!(untouched.status(), Status::Ready);
}

#[test]
fn a_spec_states_the_limit_that_it_breaks() {
    let error = |columns, rows, mines| Spec::new(columns, rows, mines).unwrap_err().to_string();
    assert_eq!(
        error(101, 5, 3),
        "a field has 1 to 100 columns and 1 to 100 rows"
    );
    assert_eq!(error(5, 0, 3), error(101, 5, 3));
    assert_eq!(error(5, 5, 25), "a field of this size holds 1 to 24 mines");
    assert_eq!(error(5, 5, 0), error(5, 5, 25));
    assert_eq!(
        error(1, 1, 1),
        "a field needs 2 cells or more: a mine and a safe one"
    );
    assert_eq!(Spec::new(100, 100, 9_999).map(Spec::level), Ok(None));
    assert!(
        Level::ALL
            .iter()
            .all(|&level| level.spec().level() == Some(level))
    );
}

#[test]
fn a_game_with_no_field_does_nothing() {
    let mut game = game(0);
    assert_eq!(game.start(Level::Beginner.spec(), 1), Err(TooLarge));
    assert_eq!(game.play(Move::Dig(at(1, 1))), Err(Refusal::Outside));
    game.retry();
    game.deal();
    assert_eq!((game.spec(), game.hint(), game.three_bv()), (None, None, 0));
    assert_eq!(game.tile(at(1, 1)), Tile::Covered);
}

#[test]
fn a_bad_layout_changes_nothing() {
    let mut game = field(&["*o."]);
    assert_eq!(
        game.lay(2, 2, &|cell| cell.row == 0),
        Err(LayError::TooLarge)
    );
    assert_eq!(
        game.lay(3, 1, &|_| true),
        Err(SpecError::Mines { most: 2 }.into())
    );
    assert_eq!(
        game.lay(101, 1, &|_| unreachable!()),
        Err(SpecError::Side.into())
    );
    assert_eq!(view(&game), ["#1#"]);
}

#[test]
fn marks_go_round_and_flags_are_counted() {
    let mut game = field(&["*.."]);
    for (step, shown, left) in [
        (Move::Mark(at(1, 1)), "F##", 0),
        (Move::Flag(at(1, 2)), "FF#", -1),
        (Move::Mark(at(1, 1)), "?F#", 0),
        (Move::Mark(at(1, 2)), "??#", 1),
        (Move::Mark(at(1, 1)), "#?#", 1),
        (Move::Flag(at(1, 2)), "#F#", 0),
        (Move::Flag(at(1, 2)), "###", 1),
    ] {
        play(&mut game, step);
        assert_eq!((view(&game)[0].as_str(), game.mines_left()), (shown, left));
    }
    assert_eq!(game.status(), Status::Ready);
}

#[test]
fn a_refused_move_says_why() {
    let mut game = field(&["*o.*"]);
    play(&mut game, Move::Flag(at(1, 1)));
    assert_eq!(game.play(Move::Dig(at(1, 1))), Err(Refusal::Flagged));
    assert_eq!(game.play(Move::Dig(at(1, 2))), Err(Refusal::Open));
    assert_eq!(game.play(Move::Flag(at(1, 2))), Err(Refusal::Open));
    assert_eq!(game.play(Move::Chord(at(1, 3))), Err(Refusal::Covered));
    assert_eq!(game.play(Move::Dig(at(1, 5))), Err(Refusal::Outside));
    assert_eq!(view(&game), ["F1##"]);
    play(&mut game, Move::Dig(at(1, 3)));
    assert_eq!(game.play(Move::Flag(at(1, 4))), Err(Refusal::Over));
    assert_eq!((game.status(), game.mines_left()), (Status::Won, 0));
    assert_eq!(view(&game), ["F11F"]);
}

#[test]
#[rustfmt::skip]
fn a_chord_opens_the_rest_once_the_flags_match() {
    let mut game = field(&["*...*",
                           ".o...",
                           "..*..",
                           "....."]);
    play(&mut game, Move::Flag(at(1, 1)));
    assert_eq!(game.play(Move::Chord(at(2, 2))), Err(Refusal::TooFewFlags));
    play(&mut game, Move::Flag(at(3, 3)));
    play(&mut game, Move::Flag(at(3, 2)));
    assert_eq!(game.play(Move::Chord(at(2, 2))), Err(Refusal::TooManyFlags));
    play(&mut game, Move::Mark(at(3, 2)));
    play(&mut game, Move::Chord(at(2, 2)));
    assert_eq!(view(&game), ["F101#",
                             "1212#",
                             "01F##",
                             "01###"]);
    assert_eq!(game.play(Move::Chord(at(2, 2))), Err(Refusal::NothingToOpen));
}

#[test]
#[rustfmt::skip]
fn a_wrong_chord_loses_and_a_retry_covers_the_same_mines() {
    let mut game = field(&["*..*",
                           ".o..",
                           "..*."]);
    let before = mines(&game);
    play(&mut game, Move::Flag(at(1, 1)));
    play(&mut game, Move::Flag(at(1, 2)));
    play(&mut game, Move::Chord(at(2, 2)));
    assert_eq!(game.status(), Status::Lost);
    assert_eq!(view(&game), ["*X#*",
                             "#2##",
                             "##!#"]);
    game.retry();
    assert_eq!((game.status(), game.first_dig(), game.mines_left()), (Status::Ready, Some(at(2, 2)), 3));
    assert_eq!(view(&game), ["####"; 3]);
    assert_eq!(mines(&game), before);
}

#[test]
fn a_flood_leaves_flags_and_opens_question_marks() {
    let mut game = field(&["......*"]);
    play(&mut game, Move::Flag(at(1, 5)));
    play(&mut game, Move::Flag(at(1, 3)));
    play(&mut game, Move::Mark(at(1, 3)));
    play(&mut game, Move::Dig(at(1, 1)));
    assert_eq!(view(&game), ["0000F##"]);
}

#[test]
#[rustfmt::skip]
fn a_flood_spirals_outward_and_a_move_finishes_it() {
    let mut game = field(&["........",
                           "........",
                           "........",
                           "........",
                           "......**",
                           "......*."]);
    game.play(Move::Dig(at(3, 3))).unwrap();
    game.peel(12);
    assert!(game.is_flooding());
    assert_eq!(view(&game), ["########",
                             "000#####",
                             "0000####",
                             "0000####",
                             "#00#####",
                             "########"]);
    game.play(Move::Flag(at(5, 7))).unwrap();
    assert_eq!((game.is_flooding(), game.covered_safe()), (false, 1));
}

#[test]
fn a_flood_has_no_depth_limit() {
    let mut game = game(10_000);
    game.lay(100, 100, &|cell| cell == at(100, 100)).unwrap();
    play(&mut game, Move::Dig(at(1, 1)));
    assert_eq!((game.status(), game.three_bv()), (Status::Won, 1));
}

/// The cells that a dig at `source` opens, found the slow way.
fn opening(game: &Game, source: Cell) -> BTreeSet<Cell> {
    let (all, mines) = (cells(game), mines(game));
    let (mut open, mut todo) = (BTreeSet::new(), vec![source]);
    while let Some(cell) = todo.pop() {
        if open.insert(cell) && !mines.iter().any(|&mine| touch(cell, mine)) {
            todo.extend(all.iter().filter(|&&other| touch(cell, other)));
        }
    }
    open
}

#[test]
fn floods_numbers_and_three_bv_match_a_slow_count() {
    let mut dice = Dice::new(1);
    for seed in 0..300 {
        let spec = dice.spec(12, 25);
        let first = dice.cell(spec);
        let mut game = dealt(spec, Boards::Random, seed, first);
        let mines = mines(&game);
        let number = |cell| mines.iter().filter(|&&mine| touch(cell, mine)).count() as u8;

        game.retry();
        game.play(Move::Dig(first)).unwrap();
        while game.is_flooding() {
            let before = game.covered_safe();
            game.peel(1);
            assert_eq!(game.covered_safe(), before - 1);
        }
        let open = cells(&game)
            .into_iter()
            .filter(|&cell| is_open(&game, cell));
        assert_eq!(BTreeSet::from_iter(open), opening(&game, first));

        let three_bv = game.three_bv();
        game.retry();
        let mut digs = 0;
        while let Some(cell) = covered_safe(&game)
            .into_iter()
            .min_by_key(|&cell| number(cell))
        {
            play(&mut game, Move::Dig(cell));
            assert_eq!(game.tile(cell), Tile::Open(number(cell)));
            digs += 1;
        }
        assert_eq!((game.status(), three_bv), (Status::Won, digs));
    }
}
