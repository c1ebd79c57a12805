//! Learn.

use embedded_graphics::prelude::*;
use pixel_puzzles::sudoku::{Cell, Level};
use pixel_puzzles::*;

use super::sudoku::name;
use crate::player::Player;

#[test]
fn every_sudoku_lesson_has_a_proof_to_follow_and_a_fresh_position_that_can_be_answered() {
    let mut player = Player::desktop();
    player.app.start_sudoku(Level::Easy);
    player.settle();
    player.enter(player.todo()[0]);
    player.click("menu home learn");
    for number in 1..=25 {
        player.choose(&format!("lesson:sudoku-{number}"));
        assert_eq!(
            player.notice().matches(". ").count(),
            1,
            "two sentences: {}",
            player.notice()
        );
        let example = inspect::lesson(&player.app).unwrap().proof.unwrap().clone();
        for page in 0..=example.pages() {
            player.click("why");
            assert!(
                player
                    .notice()
                    .ends_with(&example.text(page, Language::English).to_string())
            );
        }
        player.click("try");
        let proof = inspect::lesson(&player.app).unwrap().proof.unwrap().clone();
        assert_eq!(proof.method(), example.method());
        assert_ne!(
            format!("{:?}", proof.premises()),
            format!("{:?}", example.premises())
        );
        let right = proof
            .places()
            .or(proof.removes().iter().next())
            .unwrap()
            .cell;
        let wrong = Cell::all().find(|&at| proof.candidates(at).is_empty());
        player.click(&name(wrong.unwrap()));
        assert!(player.notice().contains("Look again"));
        player.click(&name(right));
        assert_eq!(player.notice(), "Well found!");
        player.click("back");
    }
    assert!(
        player.sudoku().game.can_undo(),
        "the player's own game is as it was"
    );
}

#[test]
fn every_minesweeper_lesson_can_be_answered_with_buttons_on_the_smallest_panel() {
    let mut player = Player::on(Size::new(128, 64), |size| Host::new(size).with_buttons());
    player.choose("learn");
    for number in 1..=6 {
        player.choose(&format!("lesson:mines-{number}"));
        for _ in 0..8 {
            player.key(Button::A);
            assert!(
                player.notice().starts_with("Choose a cell"),
                "{}",
                player.notice()
            );
            let solved = (0..49).any(|_| {
                player.send(Event::Turn(1));
                player.key(Button::A);
                player.notice() == "Well found!"
            });
            assert!(solved, "lesson {number}");
        }
        player.key(Button::B);
    }
}

#[test]
fn a_chain_that_the_coach_would_not_have_chosen_is_a_right_answer_too() {
    let mut player = Player::desktop();
    player.click("learn");
    player.choose("lesson:sudoku-24");
    player.click("try");
    let shortest = inspect::lesson(&player.app).unwrap().proof.unwrap().clone();
    let cell = Cell::all()
        .filter(|&at| shortest.removes().at(at).is_empty())
        .find(|&at| {
            player.click(&name(at));
            player.notice() == "Well found!"
        });
    let shown = inspect::lesson(&player.app).unwrap().proof.unwrap();
    assert_eq!(shown.method(), shortest.method());
    assert!(!shown.removes().at(cell.unwrap()).is_empty());
}
