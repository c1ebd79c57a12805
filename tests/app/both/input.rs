//! Touch and buttons.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::{Spec, Status};
use pixel_puzzles::*;

use crate::player::Player;

fn touch_panel() -> Player<'static> {
    let mut player = Player::on(Size::new(320, 240), |size| Host::new(size).with_touch());
    player
        .app
        .start_mines(Spec::new(40, 40, 200).unwrap())
        .unwrap();
    player
}

fn oled() -> Player<'static> {
    Player::on(Host::MIN_SIZE, |size| {
        Host::new(size).with_buttons().with_pinned_seed()
    })
}

/// A finger that lands, strays by `wobble`, and lifts after `ms`.
fn touch(player: &mut Player, name: &str, wobble: Point, ms: u32) {
    let at = player.middle(name);
    player.send(Event::Touch(at));
    player.send(Event::Touch(at + wobble));
    player.wait(ms);
    player.send(Event::Lift);
    player.settle();
}

#[test]
fn a_wobbling_finger_holds_to_flag_and_taps_to_dig_and_a_toggle_swaps_them() {
    let (mut player, wobble) = (touch_panel(), Point::new(4, -5));
    assert_eq!(player.find("cell:1,1").unwrap().size, Size::new(20, 20));
    touch(&mut player, "cell:1,1", wobble, 500);
    touch(&mut player, "flags", wobble, 0);
    touch(&mut player, "cell:1,2", wobble, 499);
    assert!(player.rows()[0].starts_with("FF#"));
    touch(&mut player, "cell:6,6", wobble, 500);
    assert_eq!(player.mines().game.status(), Status::Playing);
}

#[test]
fn a_drag_scrolls_and_never_digs_or_flags() {
    let mut player = touch_panel();
    let place = player.find("cell:1,1");
    touch(&mut player, "cell:6,6", Point::new(-60, -45), 2000);
    assert_eq!(player.find("cell:3,4"), place);
    assert_eq!(
        (
            player.mines().game.status(),
            player.mines().game.mines_left()
        ),
        (Status::Ready, 200)
    );
}

#[test]
fn held_directions_repeat_and_the_view_follows_a_cursor_that_wraps() {
    let mut player = oled();
    player
        .app
        .start_mines(Spec::new(40, 40, 200).unwrap())
        .unwrap();
    player.key(Button::Left);
    player.hold(Button::Up, 399);
    assert_eq!(player.focus(), "cell:40,40");
    player.hold(Button::Up, 1000);
    player.wait(1000);
    assert_eq!(player.focus(), "cell:32,40");
    assert!(player.find("cell:32,40").is_some() && player.find("bar:down").is_some());
}

#[test]
fn b_flags_on_release_but_opens_the_menu_when_held() {
    let mut player = oled();
    player
        .app
        .start_mines(mines::Level::Beginner.spec())
        .unwrap();
    player.send(Event::Press(Button::B));
    player.wait(999);
    assert_eq!(player.mines().game.mines_left(), 10);
    player.send(Event::Release(Button::B));
    player.hold(Button::B, 1000);
    assert_eq!(
        (player.screen(), player.mines().game.mines_left()),
        ("pause", 9)
    );
}

#[test]
fn buttons_alone_enter_a_digit_erase_it_and_name_a_winner() {
    use Button::{A, B, Down, Left, Right, Up};
    let mut player = oled();
    let keys = |player: &mut Player, keys: &[Button]| {
        for &key in keys {
            player.key(key);
            player.settle();
        }
    };
    keys(&mut player, &[A, A]);
    let (blanks, start) = (player.todo().len(), player.focus());
    keys(&mut player, &[A, Up, Right]);
    assert_eq!(player.focus(), "digit:3");
    keys(&mut player, &[A]);
    assert_eq!(
        (player.focus(), player.sudoku().game.cells().filled()),
        (start, 82 - blanks)
    );
    keys(&mut player, &[A, B, B]);
    assert_eq!(player.sudoku().game.cells().filled(), 81 - blanks);

    keys(&mut player, &[Button::Menu, Down, A]);
    assert!(player.sudoku().hint.is_some());
    for _ in 1..2 * blanks {
        keys(&mut player, &[Button::Menu, Down, A]);
    }
    keys(
        &mut player,
        &[A, Down, A, Left, A, B, Left, A, Right, Right, Up, A],
    );
    assert_eq!(player.winners(), ["easy JH 0 0"]);
}
