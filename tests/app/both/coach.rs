//! The coach's Sudoku hints, on screen.

use std::collections::HashSet;

use embedded_graphics::prelude::*;
use pixel_puzzles::sudoku::{Method, Score, Technique};
use pixel_puzzles::*;

use super::versions::restored;
use crate::player::Player;

/// Arto Inkala's puzzle of 2012, which takes gifts and nets.
pub const HARDEST: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn extreme(mut player: Player<'static>) -> Player<'static> {
    player.app.start_extreme_sudoku();
    player.settle();
    player
}

#[test]
fn an_extreme_board_is_proved_to_its_end_and_ranked_across_a_save() {
    let mut player = restored(&extreme(Player::desktop()).snapshot());
    player.click("resume:sudoku");
    let (mut methods, mut hints) = (HashSet::new(), 0);
    while !player.sudoku().won {
        player.click("hint");
        let method = player.sudoku().hint.unwrap().method;
        assert!(
            player
                .notice()
                .starts_with(&method.title(Language::English).to_string())
        );
        methods.insert(method);
        player.click("hint");
        hints += 1;
    }
    assert!(
        methods
            .iter()
            .any(|method| !matches!(method, Method::Basic(_)))
    );
    assert!(!methods.contains(&Method::Basic(Technique::Reveal)));
    assert_eq!(
        player.winners(),
        [format!("extreme PLAYER 0 {}", 5000 - hints * Score::HINT)]
    );
}

#[test]
fn a_walks_through_every_page_of_a_proof_on_a_small_panel_and_then_carries_it_out() {
    let mut player = extreme(Player::on(Size::new(240, 240), |size| {
        Host::new(size).with_buttons().with_pinned_seed()
    }));
    while !player.sudoku().won {
        player.type_in("h");
        player.settle();
        let proof = player.sudoku().hint.unwrap().proof.unwrap().clone();
        for page in 0..=proof.pages() {
            let sentence = proof.text(page, Language::English).to_string();
            assert!(
                player.notice().trim_end_matches(" »").ends_with(&sentence),
                "{}",
                player.notice()
            );
            let cells = player
                .targets()
                .into_iter()
                .filter(|target| target.0.starts_with("cell:"));
            assert_eq!(cells.count(), 81, "the card hides cells: {sentence}");
            player.key(Button::A);
        }
        assert!(player.sudoku().hint.is_none());
    }
}

#[test]
fn a_long_search_shows_its_progress_and_costs_nothing_if_it_is_stopped() {
    let mut player = Player::desktop();
    player
        .app
        .play_grid(&HARDEST.parse().unwrap(), None)
        .unwrap();
    player.type_in("h");
    (0..2).for_each(|_| player.tick());
    assert!(
        player.notice().starts_with("Thinking: "),
        "{}",
        player.notice()
    );
    player.click("stop");
    assert!(player.sudoku().hint.is_none() && player.sudoku().score == 5000);
}

#[test]
fn aids_on_a_grid_with_several_solutions_come_in_slices() {
    let mut player = Player::desktop();
    let sparse = format!("{}{}", &HARDEST[..45], ".".repeat(36));
    player
        .app
        .play_grid(&sparse.parse().unwrap(), None)
        .unwrap();
    let (todo, mut ticks) = (player.todo(), 0);
    // A 3 repeats the given below it; the others are merely not those of the solution at hand.
    player.enter((todo[1].0, 3));
    (10..25).for_each(|index| player.enter((todo[index].0, todo[index].1 % 9 + 1)));
    player.click_with("errors", MouseButton::Left, Modifiers::default());
    while inspect::is_busy(&player.app) {
        ticks += (player.tick(), 1).1;
    }
    let mut alone = player.sudoku().game.clone();
    assert!(ticks > 0 && player.sudoku().red.contains(todo[1].0));
    assert_eq!(player.sudoku().red, alone.show_errors());
}

#[test]
fn a_proof_can_be_gone_back_through() {
    let mut player = extreme(Player::desktop());
    while player
        .sudoku()
        .hint
        .is_none_or(|hint| hint.proof.unwrap().pages() < 3)
    {
        player.click("hint");
    }
    let summary = player.notice();
    player.click("why");
    let first = player.notice();
    player.click("why previous");
    assert_eq!(player.notice(), first);
    player.key(Button::B);
    assert_eq!(player.notice(), summary);
}
