//! What hands do and scripts do not: double presses, holds cut short, and drags that stray.

use std::collections::BTreeSet;

use embedded_graphics::prelude::*;
use pixel_puzzles::*;

use crate::player::Player;

const FIELD: [&str; 6] = [
    "*.*.*.*.", "........", "*.*.*.*.", "........", "*.*.*.*.", "S.......",
];

fn phone() -> Player<'static> {
    Player::on(Size::new(390, 844), |size| {
        Host::new(size)
            .with_touch()
            .with_finger_size(44)
            .with_pinned_seed()
    })
}

fn click(at: Point) -> [Event; 2] {
    [
        Event::MouseDown(at, MouseButton::Left, Modifiers::default()),
        Event::MouseUp(at, MouseButton::Left),
    ]
}

fn tap(at: Point) -> [Event; 2] {
    [Event::Touch(at), Event::Lift]
}

type Press = fn(Point) -> [Event; 2];

fn devices() -> [(Player<'static>, Press); 2] {
    [(Player::desktop(), click), (phone(), tap)]
}

/// Presses of 90 ms, `pause` apart. Each is a little beside the last.
fn press_often(player: &mut Player, press: Press, name: &str, times: i32, pause: u32) {
    let at = player.middle(name);
    player.wait(1000);
    for nth in 0..times {
        let [down, up] = press(at + Point::new(nth % 2 * 2, 0));
        player.send(down);
        player.wait(90);
        player.send(up);
        player.wait(pause);
    }
}

#[test]
fn a_second_press_on_what_the_first_put_there_counts_only_after_400_ms() {
    for (mut player, press) in devices() {
        for (pause, counts) in [
            (0, true),
            (1, false),
            (150, false),
            (400, false),
            (401, true),
        ] {
            player.lay(&FIELD);
            let before = player.rows();
            player.click("menu");
            let at = player.middle("resume");
            let under = |player: &Player| {
                player
                    .targets()
                    .into_iter()
                    .find(|target| target.1.contains(at))
            };
            player.click("resume");
            let (cell, _) = under(&player).expect("a cell under Continue");
            assert!(cell.starts_with("cell:"));
            player.click("menu");
            press_often(&mut player, press, "resume", 2, pause);
            assert_eq!(player.rows() != before, counts, "{pause} ms");
        }
    }
}

#[test]
fn quick_presses_on_one_button_all_count() {
    for (mut player, press) in devices() {
        player.change(|settings| settings.entry = Entry::Pad);
        player.app.start_sudoku(sudoku::Level::Easy);
        player.settle();
        let todo = player.todo();
        todo[..4].iter().for_each(|&step| player.enter(step));
        press_often(&mut player, press, "undo", 3, 60);
        assert_eq!(player.todo().len(), todo.len() - 1);
    }
}

#[test]
fn a_button_that_is_pressed_again_and_again_stays_under_the_pointer() {
    let mut faults = BTreeSet::new();
    for (width, height) in [
        (128, 64),
        (96, 96),
        (240, 240),
        (320, 240),
        (390, 844),
        (844, 390),
        (1366, 768),
    ] {
        for (way, name) in [
            ("winners", "more:table"),
            ("winners", "less:table"),
            ("settings", "field:lang"),
            ("settings", "field:scaling"),
            ("settings", "field:style"),
            ("mines level:custom", "more:columns"),
            ("mines level:custom", "less:columns"),
            ("mines level:custom", "more:rows"),
            ("mines level:custom", "less:mines"),
            ("mines level:custom", "much-less:mines"),
            ("mines level:custom", "much-less:columns"),
        ] {
            let mut player = Player::on(Size::new(width, height), crate::player::desktop);
            way.split(' ').for_each(|name| player.choose(name));
            if !name.starts_with("much") {
                player.choose(name);
            }
            let Some(at) = player.find(name).map(|area| area.center()) else {
                assert!(name.starts_with("much"), "no {name}");
                continue;
            };
            for _ in 0..30 {
                click(at).into_iter().for_each(|event| player.send(event));
                if !player.find(name).is_some_and(|area| area.contains(at)) {
                    faults.insert(format!("{name} at {width}x{height}"));
                    break;
                }
            }
        }
    }
    assert_eq!(faults, BTreeSet::new());
}

#[test]
fn a_resize_cancels_a_press() {
    for (mut player, press) in devices() {
        player.lay(&FIELD);
        let (before, at) = (player.rows(), player.middle("cell:2,2"));
        let [down, up] = press(at);
        player.send(down);
        player.resize(Size::new(700, 700));
        if down == Event::Touch(at) {
            player.send(Event::Touch(player.middle("cell:2,2")));
        }
        player.wait(1000);
        player.send(up);
        assert_eq!(player.rows(), before);
        press_often(&mut player, press, "cell:2,2", 1, 0);
        assert_ne!(player.rows(), before);
    }
}

#[test]
fn a_button_that_is_held_acts_as_the_finger_lifts() {
    for (end, screen) in [(Event::TouchCancel, "menu"), (Event::Lift, "settings")] {
        let mut player = phone();
        player.send(Event::Touch(player.middle("settings")));
        player.wait(2000);
        assert_eq!(player.screen(), "menu");
        player.send(end);
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn a_scroll_bar_follows_a_mouse_that_strays_from_it() {
    let mut player = Player::on(Size::new(320, 240), crate::player::desktop);
    player.choose("settings");
    let bar = player.find("bar:down").unwrap();
    let beside = bar.top_left + Point::new(bar.size.width as i32 + 2, 3);
    player.send(click(beside)[0]);
    player.send(Event::MouseMove(Point::new(150, 300)));
    assert!(player.find("field:marks").is_some() && player.find("field:lang").is_none());
    let (settings, row) = (player.app.settings(), Point::new(150, bar.top_left.y + 3));
    player.send(Event::MouseMove(row));
    assert!(player.find("field:lang").is_some());
    player.send(click(row)[1]);
    assert_eq!(player.app.settings(), settings);
}

#[test]
fn the_question_names_the_game_that_it_would_drop() {
    let mut player = Player::desktop();
    player.app.start_sudoku(sudoku::Level::Hard);
    player.settle();
    player.enter(player.todo()[0]);
    player.wait(192_000);
    player.app.offer(GameKind::Sudoku, 1);
    let details = if cfg!(feature = "coach") {
        " (Hard, 3:12)"
    } else {
        ""
    };
    assert_eq!(player.notice(), format!("Give up your Sudoku{details}?"));
}

#[test]
fn leaving_the_name_goes_back_to_the_result_where_sign_still_is() {
    for way in ["sudoku level:easy", "mines level:beginner cell:4,4"] {
        let mut player = Player::desktop();
        player.click(way);
        match player.screen() {
            "sudoku" => player.solve(),
            _ => player.clear(),
        }
        player.wait(2000);
        let result = player.notice();
        player.click("ok back");
        assert_eq!(player.notice(), result);
        player.click("ok");
        player.type_in("Eve");
        player.click("ok back");
        assert!(player.find("ok").is_none() && player.winners()[0].contains(" Eve "));
    }
}

/// The buttons on show that the cursor can stop at.
fn buttons(player: &Player) -> BTreeSet<String> {
    let by_other_keys = ["cell:", "pick:", "bar:", "less:", "more:", "much-"];
    let names = player.targets().into_iter().map(|target| target.0);
    names
        .filter(|name| !by_other_keys.iter().any(|start| name.starts_with(start)))
        .collect()
}

#[cfg(feature = "coach")]
#[test]
fn tab_reaches_every_button_and_returns_to_the_board() {
    let lessons = [
        "learn lesson:sudoku-1 try",
        "learn lesson:mines-1 try",
        "sudoku level:own",
    ];
    let ways = [
        "settings",
        "winners",
        "sudoku level:easy",
        "mines level:beginner",
        "mines level:beginner menu home",
    ];
    for way in ways.iter().chain(&lessons) {
        for key in [Shortcut::Next, Shortcut::Previous] {
            let mut player = Player::desktop();
            way.split(' ').for_each(|name| player.choose(name));
            let (mut missed, start) = (buttons(&player), player.focus());
            let returns = (0..60).any(|_| {
                player.shortcut(key);
                missed.remove(&player.focus());
                player.focus() == start
            });
            assert!(returns && missed.is_empty(), "{way}: {missed:?}");
        }
    }
}

#[test]
fn the_arrows_reach_every_button_of_the_main_menu() {
    for (width, height) in [(1366, 768), (800, 640), (390, 844), (844, 390)] {
        let mut player = Player::on(Size::new(width, height), crate::player::desktop);
        for name in "sudoku level:easy menu home mines level:beginner menu home".split(' ') {
            player.choose(name);
        }
        // Each is at most five presses from where the cursor starts.
        let (mut missed, arrows) = (
            buttons(&player),
            [Button::Up, Button::Down, Button::Left, Button::Right],
        );
        let start = player.app.bookmark();
        for path in 0..4usize.pow(5) {
            player.app.go_to(start);
            for step in 0..5 {
                player.key(arrows[path >> (2 * step) & 3]);
                missed.remove(&player.focus());
            }
        }
        assert_eq!(missed, BTreeSet::new(), "{width}x{height}");
    }
}
