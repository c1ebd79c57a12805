//! Playing Minesweeper.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::{Spec, Status};
use pixel_puzzles::*;

use crate::player::{Player, desktop};

const CTRL: Modifiers = Modifiers::new(false, true);
const SHIFT: Modifiers = Modifiers::new(true, false);

#[rustfmt::skip]
pub fn small() -> Player<'static> {
    let mut player = Player::desktop();
    player.lay(&["*...*",
                 ".S...",
                 "..*..",
                 "....."]);
    player
}

#[test]
fn shift_flags_and_a_flag_is_not_dug() {
    let mut player = small();
    player.click_with("cell:1,1", MouseButton::Left, SHIFT);
    player.click("cell:1,1");
    assert_eq!(player.rows()[0], "F####");
}

#[test]
fn question_marks_are_a_setting() {
    let mut player = small();
    (0..2).for_each(|_| player.right_click("cell:1,1"));
    player.change(|settings| settings.question_marks = true);
    (0..2).for_each(|_| player.right_click("cell:1,2"));
    assert_eq!(player.rows()[0], "#?###");
}

#[test]
fn every_way_to_chord_lights_candidates_for_a_while() {
    let ways: [fn(&mut Player); 4] = [
        |player| player.click("cell:2,2"),
        |player| player.click_with("cell:2,2", MouseButton::Left, CTRL),
        |player| player.click_with("cell:2,2", MouseButton::Middle, Modifiers::default()),
        |player| {
            player.send(Event::MouseDown(
                player.middle("cell:2,2"),
                MouseButton::Left,
                Modifiers::default(),
            ));
            player.right_click("cell:2,2");
            player.send(Event::MouseUp(player.middle("cell:2,2"), MouseButton::Left));
        },
    ];
    for chord in ways {
        let mut player = small();
        player.right_click("cell:1,1");
        chord(&mut player);
        player.wait(1000);
        assert_eq!(player.mines().lit.len(), 7);
        player.wait(1000);
        assert_eq!(player.mines().lit.len(), 0);
        player.right_click("cell:3,3");
        chord(&mut player);
        player.settle();
        assert_eq!(player.rows(), ["F101#", "1212#", "01F##", "01###"]);
    }
}

#[test]
fn a_lost_field_can_be_tried_again_unranked() {
    let mut player = Player::desktop();
    player.click("mines level:beginner cell:4,4");
    let opening = player.rows();
    let mine = (0..64)
        .map(|index| mines::Cell::new(index / 8, index % 8))
        .find(|&at| player.mines().game.is_mine(at))
        .unwrap();
    player.click(&crate::player::cell(mine.row, mine.column));
    assert_eq!(player.rows().concat().matches('*').count(), 10);
    player.click("retry");
    assert_eq!(player.rows(), opening);
    player.clear();
    assert!(player.notice().contains("Not ranked: second try") && player.winners().is_empty());
    player.click("face");
    assert_eq!(player.mines().game.status(), Status::Ready);
}

#[test]
fn an_animated_flood_ends_within_a_second_while_the_clock_runs() {
    let mut player = Player::desktop();
    player
        .app
        .play_field(
            40,
            40,
            &|cell| cell.row == 0 && cell.column % 2 == 0,
            Some(mines::Cell::new(39, 39)),
        )
        .unwrap();
    player.tick();
    let mut covered = vec![player.mines().game.covered_safe()];
    while player.mines().game.is_flooding() {
        player.wait(20);
        covered.push(player.mines().game.covered_safe());
    }
    assert!(covered.is_sorted_by(|a, b| a > b) && covered.last() == Some(&20));
    assert!((30..=50).contains(&covered.len()), "{covered:?}");
    assert_eq!(player.mines().ms as usize, 20 * (covered.len() - 1));
}

#[test]
fn a_click_during_a_flood_counts() {
    let mut player = Player::desktop();
    player
        .app
        .play_field(
            30,
            30,
            &|cell| cell.row == 0 && cell.column % 2 == 0,
            Some(mines::Cell::new(29, 29)),
        )
        .unwrap();
    player.click_with("cell:1,2", MouseButton::Left, Modifiers::default());
    assert!(player.rows()[0].starts_with("#2#"));
}

#[test]
fn the_player_can_stop_waiting_and_is_told_of_a_guess() {
    let mut player = Player::desktop();
    player
        .app
        .start_mines(Spec::new(40, 40, 1400).unwrap())
        .unwrap();
    player.click_with("cell:9,9", MouseButton::Left, Modifiers::default());
    while player.find("stop").is_none() {
        assert_eq!(player.due, Some(0));
        player.tick();
    }
    player.key(Button::Up);
    player.click("stop");
    assert_eq!(player.focus(), "cell:9,9");
    assert!(player.mines().game.status() == Status::Playing && player.notice().contains("guess"));
}

#[test]
fn a_hint_scrolls_to_its_cell_and_forfeits_the_ranking() {
    let mut player = Player::on(Host::MIN_SIZE, desktop);
    player
        .app
        .start_mines(mines::Level::Intermediate.spec())
        .unwrap();
    player.click("cell:4,4");
    while player.mines().game.status() == Status::Playing {
        player.click("hint");
        let safe = player.mines().hint.unwrap().safe;
        assert!(player.notice().contains("safe"));
        player.click(&crate::player::cell(safe.row, safe.column));
    }
    assert!(player.notice().contains("Not ranked: hint or odds") && player.winners().is_empty());
}

#[test]
fn a_hint_points_out_a_wrong_flag_or_admits_it_has_nothing() {
    let mut player = Player::desktop();
    player.lay(&["*.*", "...", "S.."]);
    player.right_click("cell:1,2");
    player.click("hint");
    assert!(player.notice().contains("flag is wrong"));
    player.lay(&["*...", "...S"]);
    player.click("hint");
    assert!(
        player.mines().hint.is_none()
            && player.notice().starts_with(if cfg!(feature = "coach") {
                "No cell is safe"
            } else {
                "The simple rules show no safe cell"
            })
    );
}

#[test]
fn the_custom_page_cannot_reach_an_impossible_size() {
    for (typed, expected) in [
        (["999", "999", "99999"], (100, 16, 1599)),
        (["1", "1", "0"], (1, 2, 1)),
        (["9", "7", "20"], (9, 7, 20)),
    ] {
        let mut player = Player::desktop();
        player.click("mines level:custom");
        for number in typed {
            player.type_in(number);
            player.key(Button::A);
        }
        player.key(Button::A);
        assert_eq!(
            player.mines().game.spec(),
            Spec::new(expected.0, expected.1, expected.2).ok()
        );
    }
}

#[test]
fn a_field_of_another_width_leaves_no_stale_cell() {
    let mut player = Player::on(Size::new(240, 240), desktop);
    player
        .app
        .start_mines(Spec::new(41, 39, 9).unwrap())
        .unwrap();
    player.draw();
    player
        .app
        .start_mines(Spec::new(40, 39, 9).unwrap())
        .unwrap();
    let plain = player.picture("cell:3,3");
    player.right_click("cell:3,3");
    player.send(Event::MouseLeave);
    player.draw();
    player
        .app
        .start_mines(Spec::new(41, 39, 9).unwrap())
        .unwrap();
    assert!(player.picture("cell:3,3") == plain);
}

#[test]
fn three_scalings() {
    let mut player = Player::desktop();
    player
        .app
        .start_mines(Spec::new(30, 8, 9).unwrap())
        .unwrap();
    let cells = [Scaling::Original, Scaling::Proportional, Scaling::Stretched].map(|scaling| {
        player.change(|settings| settings.scaling = scaling);
        player.find("cell:8,30").unwrap().size
    });
    assert_eq!(cells[..2], [Size::new(16, 16), Size::new(25, 25)]);
    assert!(cells[2].width == 25 && cells[2].height > 50);
}
