//! The classic mouse on a minefield, and the hold of a finger.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::{Cell, Level, Status, Tile};
use pixel_puzzles::*;

use super::mines::small;
use crate::monkey::Monkey;
use crate::player::{Player, cell};

#[test]
fn a_dig_lands_where_the_button_comes_up_unless_that_is_off_the_field() {
    let mut player = small();
    player.mouse("left-down cell:1,1; left-up off");
    assert_eq!(player.rows()[0], "#####");
    player.mouse("left-down cell:1,1; left-up cell:1,2");
    player.mouse("left-down off; left-up cell:1,3");
    player.mouse("left-down face; left-up cell:1,4");
    assert_eq!(player.rows()[0].get(..3), Some("#10"));
}

#[test]
fn a_held_button_presses_down_the_cell_under_the_pointer() {
    let mut player = small();
    let raised = player.picture("cell:4,1");
    player.mouse("left-down cell:4,1");
    let pressed = player.picture("cell:4,1");
    assert_ne!(pressed, raised);
    player.mouse("move cell:4,2");
    assert_eq!(
        (player.picture("cell:4,1"), player.picture("cell:4,2")),
        (raised, pressed.clone())
    );
    player.mouse("right-down cell:4,2; move cell:4,4");
    for name in ["cell:3,3", "cell:3,5", "cell:4,3", "cell:4,4", "cell:4,5"] {
        assert_eq!(player.picture(name), pressed, "{name}");
    }
    assert_ne!(player.picture("cell:4,2"), pressed);
}

#[test]
fn a_flag_lands_as_the_button_goes_down() {
    let mut player = small();
    player.mouse("right-down cell:1,1");
    assert_eq!(player.rows()[0], "F####");
    player.mouse("right-up cell:1,2");
    assert_eq!(player.rows()[0], "F####");
}

#[test]
fn every_order_of_two_buttons_chords_once_at_the_first_release() {
    for chord in [
        "left-down cell:4,4; right-down cell:4,4; left-up cell:2,2; right-up cell:1,5",
        "left-down cell:4,4; right-down cell:4,4; right-up cell:2,2; left-up cell:1,5",
        "middle-down cell:4,4; middle-up cell:2,2",
    ] {
        let mut player = small();
        player.right_click("cell:1,1");
        player.right_click("cell:3,3");
        player.mouse(chord);
        player.settle();
        assert_eq!(player.rows()[1].get(..3), Some("121"), "{chord}");
        assert_eq!(player.mines().game.mines_left(), 1, "{chord}");
        assert_ne!(player.mines().game.status(), Status::Lost, "{chord}");
    }
}

#[test]
fn a_flag_slides_into_a_chord_and_a_held_right_button_never_lets_a_dig_through() {
    let mut player = small();
    player.right_click("cell:1,1");
    player.mouse("right-down cell:3,3; left-down cell:1,5; left-up cell:1,5");
    assert_eq!(player.rows()[0], "F####");
    player.mouse("left-down cell:2,2; left-up cell:2,2; right-up cell:2,2");
    player.settle();
    assert_eq!(player.rows()[1].get(..3), Some("121"));
}

#[test]
fn a_chord_with_too_many_flags_shows_them() {
    let mut player = small();
    (0..3).for_each(|column| player.right_click(&cell(0, column)));
    let flag = player.picture("cell:1,2");
    player.click("cell:2,2");
    assert_ne!(player.picture("cell:1,2"), flag);
    player.wait(1200);
    assert_eq!(player.picture("cell:1,2"), flag);
}

#[test]
fn f_flags_under_the_mouse_if_that_moved_last() {
    let mut player = small();
    player.mouse("move cell:1,5");
    player.type_in("f");
    player.key(Button::Down);
    player.type_in("f");
    assert_eq!(player.rows()[..2], ["####F", "#2##F"]);
}

/// Every click begins on some other cell, and many come during the flood of the one before.
#[test]
fn sloppy_clicks_win_in_the_same_time_with_either_flood() {
    for seed in 0..6 {
        let times = [Flood::Animated, Flood::Instant].map(|flood| {
            let (mut player, mut hand) = (Player::desktop(), Monkey::new(seed));
            player.change(|settings| settings.flood = flood);
            (0..=seed).for_each(|_| player.app.start_mines(Level::Intermediate.spec()).unwrap());
            player.mouse("left-down cell:1,1; left-up cell:8,8");
            while player.mines().game.status() == Status::Dealing {
                player.tick();
            }
            let mut ms = 0;
            for at in (0..=255).map(|index| Cell::new(index / 16, index % 16)) {
                if !player.mines().game.is_mine(at) && player.winners().is_empty() {
                    let from = cell(hand.below(16) as u8, hand.below(16) as u8);
                    let pause = 5 + hand.below(40);
                    player.mouse(&format!("left-down {from}"));
                    player.wait(pause);
                    player.mouse(&format!("left-up {}", cell(at.row, at.column)));
                    ms += pause;
                }
            }
            player.settle();
            assert_eq!(
                (player.mines().game.status(), player.mines().ms),
                (Status::Won, ms)
            );
            ms
        });
        assert_eq!(times[0], times[1]);
    }
}

#[test]
fn a_hold_takes_the_time_that_is_set_and_shows_how_far_it_has_come() {
    for (hold, ms) in [(Hold::Short, 250), (Hold::Medium, 500), (Hold::Long, 800)] {
        let mut player = Player::on(Size::new(320, 240), |size| Host::new(size).with_touch());
        player.change(|settings| settings.hold = hold);
        player.lay(&["*...*", ".S...", "..*.."]);
        player.send(Event::Touch(player.middle("cell:1,1")));
        player.wait(ms / 2);
        player.draw();
        player.wait(ms / 2 - 1);
        assert_eq!(player.draw() > 0, cfg!(feature = "coach"), "the ring");
        assert_eq!(player.mines().game.tile(Cell::new(0, 0)), Tile::Covered);
        player.wait(1);
        assert_eq!(player.mines().game.tile(Cell::new(0, 0)), Tile::Flag);
    }
}
