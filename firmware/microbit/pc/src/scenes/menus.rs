//! The screens around the games.

use embedded_graphics::geometry::Point;
use microbit::{Device, tape::Call};
use pixel_puzzles::{Button, Event, Shortcut, inspect};

use crate::player::Player;
use crate::recording::Recording;

/// Each game that is compiled in, with its first level.
const GAMES: &[(&str, &str)] = &[
    #[cfg(feature = "sudoku-lean")]
    ("sudoku", "level:easy"),
    #[cfg(feature = "mines-lean")]
    ("mines", "level:beginner"),
];

/// Visits every menu in English and light, then in Spanish and dark.
pub fn tour(device: Device) -> Recording {
    let mut player = Player::new("menus", device);
    for _ in 0..2 {
        visit(&mut player, "winners", "winners");
        player.choose("field:table");
        player.leave();
        for &(game, level) in GAMES {
            visit(&mut player, game, "levels");
            player.choose(level);
            player.settle();
            player.expect_screen(game);
            player.press(Button::Menu);
            player.repaint("opened");
            visit(&mut player, "help", "help");
            for _ in 0..4 {
                player.doing("scroll");
                if player.has_pointer() {
                    player.send(Event::Wheel(Point::new(0, 8)));
                } else {
                    (0..4).for_each(|_| player.press(Button::Down));
                }
                player.repaint("scrolled");
            }
            player.press(Button::B);
            visit(&mut player, "home", "menu");
        }
        visit(&mut player, "settings", "settings");
        if player.has_pointer() {
            player.choose("field:lang");
        }
        player.choose("field:theme");
        player.leave();
    }
    player.finish()
}

fn visit(player: &mut Player, target: &str, screen: &str) {
    player.doing("choose").choose(target);
    player.expect_screen(screen);
    player.repaint("opened");
}

/// Turns a knob over each game's largest board, and wakes there as from a deep sleep.
pub fn turn_knob() -> Recording {
    let mut player = Player::new("a knob", Device::Knob);
    for &(game, _) in GAMES {
        player.choose(game);
        player.choose("level:expert");
        player.settle();
        if game == "mines" {
            player.press(Button::A);
            player.settle();
        }
        for detents in [1, 1, 1, -1, 3, -8] {
            let before = player.focus();
            player.play("turn", |player| player.send(Event::Turn(detents)));
            assert_ne!(player.focus(), before, "the knob moves nothing");
        }
        let cursor = player.focus();
        player.doing("wake").call(Call::Return);
        assert_eq!(player.focus(), cursor);
        player.choose_in_menu("home");
    }
    player.finish()
}

/// Gives input at random, for the paths that no scene thought of.
pub fn fumble(device: Device) -> Recording {
    use Button::{A, B, Down, Left, Menu, Right, Up};
    use Shortcut::{Erase, NewGame, Redo, Undo};

    let mut player = Player::new("random input", device);
    let mut rng = fastrand::Rng::with_seed(device as u64);
    player.doing("random input").save();
    for _ in 0..200 {
        let point = Point::new(rng.i32(-10..250), rng.i32(-10..250));
        match rng.u8(..16) {
            0..5 if player.has_pointer() => {
                if let Some((name, _)) = rng.choice(player.targets(""))
                    && player.find(&name).is_some()
                {
                    player.choose(&name);
                }
            }
            0..9 => player.press([Up, Down, Left, Right, A, A, B, Menu][rng.usize(..8)]),
            9 => player.send(Event::Shortcut(
                [Erase, Undo, Redo, NewGame][rng.usize(..4)],
            )),
            10 => player.send(Event::Text(b"159fhnow"[rng.usize(..8)].into())),
            11 => player.send(Event::MouseMove(point)),
            12 => {
                for event in [Event::Touch(point), Event::Touch(point / 2), Event::Lift] {
                    player.send(event);
                }
            }
            13 => player.send([Event::Hidden, Event::MouseLeave][rng.usize(..2)]),
            14 if inspect::screen(player.app()) == "menu" => _ = player.call(Call::Restore),
            _ => player.wait(rng.u32(..30_000)),
        }
    }
    player.finish()
}
