//! Entering a puzzle of one's own.

use pixel_puzzles::sudoku::{Level, deal};
use pixel_puzzles::*;

use crate::player::Player;

fn editor() -> Player<'static> {
    let mut player = Player::desktop();
    player.click("sudoku level:own");
    player
}

#[test]
fn a_typed_puzzle_is_graded_and_played_unranked() {
    let (mut player, puzzle) = (editor(), deal(Level::Hard, 5));
    player.type_in(&puzzle.givens().to_string());
    player.key(Button::A);
    player.settle();
    let game = player.sudoku().game;
    assert_eq!(
        (game.givens(), game.level()),
        (puzzle.givens(), Some(Level::Hard))
    );
    player.solve();
    assert!(player.sudoku().won && player.winners().is_empty());
}

#[test]
fn it_says_how_many_solutions_there_are_and_plays_no_grid_without_one() {
    let unique = deal(Level::Easy, 5).givens().to_string();
    for (typed, finding, plays) in [
        ("5", "Several solutions", true),
        ("5.5", "A digit repeats", false),
        ("12345678.........9", "No solution", false),
        (&unique, "One solution", true),
    ] {
        let mut player = editor();
        player.type_in(typed);
        player.settle();
        assert_eq!(player.notice(), finding);
        player.click("ok");
        assert_eq!(player.screen() == "sudoku", plays, "{finding}");
    }
}

#[test]
fn a_pointer_and_a_pad_enter_digits_and_what_is_half_typed_waits() {
    let mut player = editor();
    player.click("cell:2,3 digit:7 cell:9,9 digit:1 erase");
    player.keys(&[Button::Left, Button::A, Button::A]);
    player.click("back level:own ok");
    let givens = player.sudoku().game.givens().to_string();
    assert_eq!(givens, format!("{}7{}5.", ".".repeat(11), ".".repeat(67)));
}

#[test]
fn an_empty_grid_is_not_played_and_a_clear_asks_and_can_be_undone() {
    let mut player = editor();
    player.type_in("12");
    player.click("clear ok ok");
    assert_eq!(player.screen(), "own");
    player.shortcut(Shortcut::Undo);
    player.click("ok");
    assert!(player.sudoku().game.givens().to_string().starts_with("12."));
}
