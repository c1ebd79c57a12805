//! Minesweeper's exercises.

use embedded_graphics::prelude::*;
use pixel_puzzles::*;

use crate::player::Player;

fn at_exercise(lesson: u8) -> Player<'static> {
    let mut player = Player::desktop();
    player.choose("learn");
    player.choose(&format!("lesson:mines-{lesson}"));
    player.click("try");
    player
}

/// The cells that "Show me" marks, and whether each is a mine.
fn answers(lesson: u8) -> Vec<(String, bool)> {
    let mut player = at_exercise(lesson);
    player.click("show");
    let mut answers = Vec::new();
    for (name, _) in player.targets() {
        for (ink, is_mine) in [(Ink::SAFE, false), (Ink::ALERT_WASH, true)] {
            let wash = ink.rgb(Theme::Light);
            let count = |pixels: Vec<_>| pixels.iter().filter(|&&pixel| pixel == wash).count();
            if name.starts_with("cell:") && count(player.picture(&name)) > 100 {
                answers.push((name.clone(), is_mine));
            }
        }
    }
    answers
}

fn answer(player: &mut Player, name: &str, flags: bool) {
    match flags {
        true => player.right_click(name),
        false => player.click(name),
    }
}

#[test]
fn a_flag_means_a_mine_and_a_dig_means_safe_and_a_miss_keeps_the_question() {
    for lesson in 1..=if cfg!(feature = "full") { 8 } else { 6 } {
        let (answers, mut player) = (answers(lesson), at_exercise(lesson));
        let question = player.notice();
        assert!(question.contains(&format!("{} to find", answers.len())));
        let slips = lesson % 2 == 0;
        if slips {
            answer(&mut player, &answers[0].0, !answers[0].1);
            assert_eq!(player.notice(), format!("That does not follow. {question}"));
        }
        for (name, is_mine) in &answers {
            assert!(player.find("show").is_some());
            answer(&mut player, name, *is_mine);
        }
        assert!(player.find("try").is_some());
        assert_eq!(player.notice() == "Well found!", !slips, "lesson {lesson}");
    }
}

#[test]
fn clicking_about_does_not_pass() {
    for lesson in [1, 4, 5, 6] {
        let mut player = at_exercise(lesson);
        for (name, _) in player.targets() {
            if name.starts_with("cell:") {
                player.click(&name);
                player.right_click(&name);
                assert_ne!(player.notice(), "Well found!");
            }
        }
        assert!(player.find("try").is_some());
    }
}

#[test]
fn show_me_is_reached_with_buttons_on_the_smallest_panel() {
    let mut player = Player::on(Size::new(128, 64), |size| Host::new(size).with_buttons());
    player.choose("learn");
    player.choose("lesson:mines-5");
    player.key(Button::A);
    let reach = |player: &mut Player| {
        let mut steps = (0..7).map(|_| (player.key(Button::Down), player.focus()).1);
        assert!(steps.any(|focus| focus == "show"));
    };
    reach(&mut player);
    player.key(Button::B);
    assert!(player.focus() != "show" && player.notice().starts_with("Dig what"));
    reach(&mut player);
    player.key(Button::A);
    assert!(player.notice().starts_with("This is a 1-2"));
}
