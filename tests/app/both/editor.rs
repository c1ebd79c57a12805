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
        assert!(player.notice().starts_with(finding), "{finding}");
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

/// Plays what has been typed, and gives its givens.
fn played(player: &mut Player) -> String {
    player.click("ok");
    player.sudoku().game.givens().to_string()
}

fn padded(start: &str) -> String {
    format!("{start:.<81}")
}

#[test]
fn backspace_erases_what_was_just_typed() {
    let mut player = editor();
    player.type_in("1234");
    player.click("cell:1,2");
    player.type_in("9");
    player.shortcut(Shortcut::Erase);
    assert_eq!(played(&mut player), padded("1.34"));

    let mut player = editor();
    player.type_in(&format!("5{}67", " ".repeat(78)));
    player.shortcut(Shortcut::Erase);
    assert_eq!(played(&mut player), format!("5{}6.", ".".repeat(78)));

    // It does not go round from the first cell.
    let mut player = editor();
    player.click("cell:9,9 digit:4 cell:1,1");
    player.shortcut(Shortcut::Erase);
    assert_eq!(played(&mut player), format!("{}4", ".".repeat(80)));
}

#[test]
fn the_grid_outlives_a_game_a_class_and_a_restart_and_is_typed_over() {
    let mut player = editor();
    player.type_in("12 4");
    assert_eq!(played(&mut player), padded("12.4"));
    player.app.visit_classroom();
    let saved = player.snapshot();

    let mut again = Player::desktop();
    again.app.restore(&saved).unwrap();
    assert_eq!(again.notice(), "");
    again.click("sudoku level:own");
    again.type_in("9");
    assert_eq!(played(&mut again), padded("92.4"));

    again.click("menu new level:own clear ok");
    let cleared = again.snapshot();
    assert_eq!(saved.len() - cleared.len(), 3 + 41);
}

#[cfg(feature = "full")]
#[test]
fn a_puzzle_with_one_solution_is_rated() {
    let (mut player, puzzle) = (editor(), deal(Level::Expert, 5));
    player.type_in(&puzzle.givens().to_string());
    player.settle();
    let rating = puzzle.rating().unwrap();
    assert_eq!(player.notice(), format!("One solution, rated {rating}"));
}
