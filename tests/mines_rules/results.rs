//! What a game tells of its end, and restarts that are taken back.

use pixel_puzzles::mines::Refusal;

use super::*;

fn any_move(game: &Game, dice: &mut Dice) -> Move {
    let cell = dice.cell(game.spec().unwrap());
    match dice.below(8) {
        0 => Move::Mark(cell),
        _ if game.is_mine(cell) && dice.below(30) > 0 => Move::Flag(cell),
        _ if is_open(game, cell) => Move::Chord(cell),
        _ => Move::Dig(cell),
    }
}

#[test]
fn a_win_is_known_at_any_point_of_its_flood() {
    let (mut dice, mut foreseen) = (Dice::new(1), 0);
    for seed in 0..300 {
        let spec = dice.spec(7, 15);
        let first = dice.cell(spec);
        let [mut game, mut twin] = [(); 2].map(|()| dealt(spec, Boards::Random, seed, first));
        while game.status() == Status::Playing {
            let step = any_move(&game, &mut dice);
            assert_eq!(game.play(step), twin.play(step));
            twin.peel(usize::MAX);
            let wins = twin.status() == Status::Won;
            while game.is_flooding() {
                assert_eq!(game.will_win(), wins);
                foreseen += usize::from(wins);
                game.peel(2);
            }
            assert_eq!((game.will_win(), view(&game)), (wins, view(&twin)));
        }
    }
    assert!(foreseen > 20, "{foreseen}");
}

#[test]
fn clicks_count_wasted_digs_and_chords_but_not_half_a_chord() {
    let mut game = field(&["*..", ".o.", "..*"]);
    assert_eq!((game.clicks(), game.cleared()), (Some(1), 14));
    assert_eq!(game.play(Move::Flag(at(2, 2))), Err(Refusal::Open));
    assert_eq!(game.play(Move::Chord(at(2, 2))), Err(Refusal::TooFewFlags));
    play(&mut game, Move::Flag(at(1, 1)));
    play(&mut game, Move::Flag(at(3, 3)));
    play(&mut game, Move::Chord(at(2, 2)));
    assert_eq!(game.play(Move::Dig(at(1, 1))), Err(Refusal::Over));
    assert_eq!((game.clicks(), game.cleared()), (Some(5), 100));
}

#[test]
fn a_loss_tells_flagged_mines_from_the_others() {
    let mut game = field(&["*.*", ".o.", "..*"]);
    play(&mut game, Move::Flag(at(1, 1)));
    play(&mut game, Move::Dig(at(3, 3)));
    assert_eq!(view(&game), ["*#*", "#3#", "##!"]);
    assert!(game.is_flagged(at(1, 1)) && !game.is_flagged(at(1, 3)));
}

#[test]
fn a_restart_is_a_start_that_can_be_taken_back_until_the_field_is_touched() {
    let all_about = |game: &Game| {
        let counts = (game.mines_left(), game.covered_safe(), game.clicks());
        (
            view(game),
            mines(game),
            game.status(),
            game.first_dig(),
            counts,
        )
    };
    let mut dice = Dice::new(2);
    for seed in 0..200 {
        let spec = dice.spec(6, 30);
        let mut game = dealt(spec, Boards::Random, seed, dice.cell(spec));
        for _ in 0..dice.below(20) {
            game.play(any_move(&game, &mut dice)).ok();
        }
        game.peel(usize::MAX);
        let before = all_about(&game);
        let mut fresh = super::game(spec.cells());
        fresh.set_boards(Boards::Random);
        fresh.start(spec, 7).unwrap();

        game.restart(6);
        game.restart(7);
        assert_eq!(game.play(Move::Chord(at(1, 1))), Err(Refusal::Covered));
        assert_eq!(all_about(&game), all_about(&fresh));
        assert!(game.undo_restart());
        assert_eq!(all_about(&game), before);
        assert!(!game.undo_restart());

        game.restart(7);
        let step = [Move::Dig, Move::Flag][dice.below(2)](dice.cell(spec));
        play(&mut game, step);
        play(&mut fresh, step);
        assert!(!game.undo_restart());
        assert_eq!(all_about(&game), all_about(&fresh));
    }
}
