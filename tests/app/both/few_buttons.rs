//! A knob with one button, and a stick with none beside it.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::{self, Status, Tile};
use pixel_puzzles::*;

use crate::player::{Player, cell};

/// Counts what the hand does.
struct Hand {
    player: Player<'static>,
    knob: bool,
    deeds: usize,
}

impl Hand {
    fn both() -> [Self; 2] {
        let host = Host::new(Host::MIN_SIZE).with_pinned_seed();
        [(host.with_encoder(), true), (host.with_five_way(), false)].map(|(host, knob)| Self {
            player: Player::on(Host::MIN_SIZE, |_| host),
            knob,
            deeds: 0,
        })
    }

    fn push(&mut self, ms: u32) {
        self.player.hold(Button::A, ms);
        self.player.settle();
        self.deeds += 1;
    }

    /// Moves the cursor to a target, the shorter way.
    fn go_to(&mut self, name: &str) {
        for _ in 0..90 {
            let focus = self.player.focus();
            if focus == name {
                return;
            }
            let places = self.player.find(name).zip(self.player.find(&focus));
            let way = places.map_or(Point::new(0, 1), |(to, from)| to.center() - from.center());
            match (self.knob, way.y.signum(), way.x.signum()) {
                (true, 0, by) | (true, by, _) => self.player.send(Event::Turn(by as i8)),
                (_, 1, _) => self.player.key(Button::Down),
                (_, -1, _) => self.player.key(Button::Up),
                (_, _, 1) => self.player.key(Button::Right),
                _ => self.player.key(Button::Left),
            }
            self.deeds += 1;
        }
        panic!("{name} is out of reach on {}", self.player.screen());
    }

    fn choose(&mut self, names: &str) {
        for name in names.split(' ') {
            self.go_to(name);
            self.push(100);
        }
    }
}

#[test]
fn each_wins_a_sudoku_and_signs() {
    for mut hand in Hand::both() {
        hand.choose("sudoku level:easy");
        let todo = hand.player.todo();
        for (at, digit) in &todo {
            hand.choose(&format!("{} digit:{digit}", cell(at.row(), at.column())));
        }
        assert!(
            hand.deeds < 8 * todo.len(),
            "{} for {} cells",
            hand.deeds,
            todo.len()
        );
        hand.choose("ok key:10");
        hand.choose("ok");
        assert!(hand.player.winners()[0].starts_with("easy J "));
    }
}

#[test]
fn each_wins_a_minefield_with_a_flag() {
    for mut hand in Hand::both() {
        hand.choose("mines level:beginner");
        hand.push(100);
        let mut flagged = false;
        while hand.player.mines().game.status() == Status::Playing {
            let game = hand.player.mines().game;
            let cells = || (0..64).map(|index| mines::Cell::new(index / 8, index % 8));
            let beside_open = |at: mines::Cell| {
                cells().any(|other| {
                    at.row
                        .abs_diff(other.row)
                        .max(at.column.abs_diff(other.column))
                        == 1
                        && matches!(game.tile(other), Tile::Open(_))
                })
            };
            let wanted = |&at: &_| game.tile(at) == Tile::Covered && game.is_mine(at) != flagged;
            let at = cells().filter(wanted).find(|&at| beside_open(at)).unwrap();
            hand.go_to(&cell(at.row, at.column));
            hand.push(if flagged { 100 } else { 400 });
            assert!(flagged || hand.player.mines().game.tile(at) == Tile::Flag);
            flagged = true;
        }
        assert_eq!(hand.player.winners().len(), 1);
        assert!(hand.deeds < 150, "{}", hand.deeds);
    }
}

#[test]
fn each_reaches_the_menu_the_settings_and_a_custom_size() {
    for mut hand in Hand::both() {
        hand.choose("mines level:custom");
        if hand.knob {
            hand.player.send(Event::Press(Button::A));
            hand.player.send(Event::Turn(-3));
            hand.player.send(Event::Release(Button::A));
        } else {
            (0..3).for_each(|_| hand.player.key(Button::Left));
        }
        hand.choose("ok");
        assert_eq!(hand.player.mines().game.spec().unwrap().columns(), 27);
        hand.push(1000);
        hand.choose("settings field:theme");
        assert_eq!(hand.player.app.settings().theme, Theme::Dark);
        (0..2).for_each(|_| hand.push(400));
        assert_eq!(hand.player.screen(), "mines");
    }
}

#[test]
fn a_release_that_a_slow_flush_has_delayed_finds_no_repeat() {
    for flush in [399, 450, 3000] {
        let mut player = Player::on(Size::new(296, 128), |size| Host::new(size).with_buttons());
        player
            .app
            .start_mines(mines::Level::Beginner.spec())
            .unwrap();
        player.send(Event::Press(Button::Right));
        player.now += flush;
        player.send(Event::Release(Button::Right));
        assert_eq!(player.focus(), "cell:1,2");
    }
}

/// Sends `down` to a game whose clock is due to be redrawn, and `up` 100 ms after any flush.
fn tap_with_slow_flushes(host: fn(Size) -> Host, events: fn(&Player) -> [Event; 2]) -> char {
    let mut player = Player::on(Size::new(296, 128), host);
    player.lay(&["..*..", "S.*..", "..*.."]);
    player.keys(&[Button::Right; 3]);
    player.draw();
    let [down, up] = events(&player);
    player.now += 3000;
    player.send(down);
    player.now += if player.draw() > 0 { 1300 } else { 100 };
    player.send(up);
    assert_eq!((player.screen(), player.mines().ms / 1000), ("mines", 3));
    player.rows()[1].chars().nth(3).unwrap()
}

#[test]
fn a_slow_flush_makes_no_hold_of_a_tap() {
    use {Button::*, Event::*};
    let (a, b) = (
        |_: &Player| [Press(A), Release(A)],
        |_: &Player| [Press(B), Release(B)],
    );
    let finger = |player: &Player| [Touch(player.middle("cell:2,4")), Lift];
    let taps = [
        tap_with_slow_flushes(|size| Host::new(size).with_five_way(), a),
        tap_with_slow_flushes(|size| Host::new(size).with_encoder().with_slow_panel(), a),
        tap_with_slow_flushes(|size| Host::new(size).with_buttons(), b),
        tap_with_slow_flushes(
            |size| Host::new(size).with_touch().with_slow_panel(),
            finger,
        ),
    ];
    assert_eq!(taps, ['3', '3', 'F', '3']);
}
