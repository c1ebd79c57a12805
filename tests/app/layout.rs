//! Every screen fits every display, in both languages.
#![cfg(all(feature = "sudoku", feature = "mines"))]

use std::collections::HashSet;

use embedded_graphics::prelude::*;
use pixel_puzzles::sudoku::{Level, Method, Technique};
use pixel_puzzles::*;

use crate::player::{Player, cell};

const LISTED: [(u32, u32); 14] = [
    (390, 844),
    (844, 390),
    (1170, 2532),
    (128, 64),
    (160, 128),
    (240, 240),
    (240, 320),
    (320, 240),
    (296, 128),
    (480, 320),
    (800, 480),
    (800, 640),
    (1920, 1080),
    (3840, 2160),
];

/// The panels that are narrower than 128 pixels, and sizes at which something only just fits.
const NARROW: [(u32, u32); 18] = [
    (76, 284),
    (98, 84),
    (117, 233),
    (94, 235),
    (102, 81),
    (102, 94),
    (134, 235),
    (193, 238),
    (64, 128),
    (80, 160),
    (96, 96),
    (120, 120),
    (122, 250),
    (64, 256),
    (72, 114),
    (91, 91),
    (110, 75),
    (127, 65),
];

/// The listed sizes, and a net over those between them.
fn sizes() -> Vec<Size> {
    let widths = [
        128, 135, 150, 176, 200, 227, 256, 300, 400, 427, 500, 640, 720, 1024, 1366,
    ];
    let heights = [
        64, 80, 99, 100, 128, 135, 169, 170, 200, 272, 319, 320, 400, 559, 560, 768, 1280,
    ];
    let between = widths
        .into_iter()
        .flat_map(|width| heights.map(|height| (width, height)));
    LISTED
        .into_iter()
        .chain(between)
        .map(|(width, height)| Size::new(width, height))
        .collect()
}

/// Checks the present screen, scrolled to its end too, at every size and in both languages.
fn check(player: &mut Player, what: &str) {
    let mut faults = Vec::new();
    for language in [Language::Spanish, Language::English] {
        player.change(|settings| settings.language = language);
        for size in sizes().into_iter().chain(NARROW.map(Size::from)) {
            player.app.resize(size);
            for scrolls in 0..4 {
                let mut areas = Vec::new();
                inspect::targets(&player.app, &mut |name, area| areas.push((name, area)));
                let buttons: Vec<_> = areas.iter().rev().take(60).collect();
                let overlap = buttons.iter().enumerate().any(|(index, a)| {
                    buttons[..index].iter().any(|b| {
                        !a.1.intersection(&b.1).is_zero_sized()
                            && !a.0.to_string().starts_with("cell")
                            // A button may stand on a card that is one.
                            && a.1.intersection(&b.1) != b.1
                    })
                });
                if inspect::is_cramped(&player.app) || overlap || areas.is_empty() && scrolls == 0 {
                    faults.push(format!("{size} {language:?}"));
                    break;
                }
                if ["sudoku", "mines"].contains(&player.screen()) {
                    break;
                }
                player.send(Event::Wheel(Point::new(0, 4)));
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{what} does not fit {} displays: {:?}",
        faults.len(),
        Vec::from_iter(faults.iter().step_by(1 + faults.len() / 12))
    );
    player.app.resize(Size::new(800, 640));
}

fn hosts() -> [Player<'static>; 3] {
    [
        Player::desktop(),
        Player::on(Size::new(800, 640), |size| {
            Host::new(size)
                .with_touch()
                .with_finger_size(44)
                .with_pinned_seed()
        }),
        Player::on(Size::new(800, 640), |size| {
            Host::new(size)
                .with_touch()
                .with_buttons()
                .with_pinned_seed()
        }),
    ]
}

#[test]
fn menus_and_dialogs_fit() {
    for mut player in hosts() {
        check(&mut player, "the main menu");
        for (way, back) in [
            ("settings", "back"),
            ("winners", "back"),
            ("winners clear", "back back"),
            ("sudoku", "back"),
            ("mines", "back"),
            ("mines level:custom", "back back"),
        ] {
            way.split(' ').for_each(|name| player.choose(name));
            check(&mut player, way);
            player.click(back);
        }
        player.click("settings");
        for _ in 0..4 {
            for field in ["style", "scaling", "flood", "boards", "marks", "theme"] {
                player.choose(&format!("field:{field}"));
            }
            check(&mut player, "each setting");
        }
        player.click("back");
        player.app.offer(GameKind::Sudoku, 1_000_000);
        player.type_in("999999");
        check(&mut player, "a collection");
        player.app.alert(&"line 12: a word or two, ".repeat(9));
        check(&mut player, "the longest message");
        player.click("ok back");
        player.app.restore(b"rubbish").unwrap_err();
        check(&mut player, "a notice");
        player.app.enter_classroom();
        check(&mut player, "the classroom");
    }
}

#[test]
fn the_longest_notice_shows_whole_over_a_full_page() {
    let message = "two words ".repeat(20);
    for mut player in hosts() {
        player.click("settings");
        for language in [Language::Spanish, Language::English] {
            player.change(|settings| settings.language = language);
            for size in sizes() {
                player.app.resize(size);
                player.app.notify(&message);
                assert_eq!(player.notice(), message, "{size}");
                assert!(!inspect::is_cramped(&player.app), "{size}");
            }
        }
    }
}

#[test]
fn sudoku_fits() {
    for mut player in hosts() {
        player.change(|settings| settings.entry = Entry::Pad);
        player.app.start_sudoku(Level::Medium);
        check(&mut player, "dealing");
        player.settle();
        check(&mut player, "the board");
        player.click("missing notes");
        player.type_in("123456789");
        player.wait(4_000_000);
        check(&mut player, "notes and missing numbers");
        player.click("notes errors");
        check(&mut player, "a notice");
        player.click("menu");
        check(&mut player, "the game menu");
        player.choose("help");
        check(&mut player, "the help");
        ["back", "new", "level:easy"]
            .iter()
            .for_each(|name| player.choose(name));
        check(&mut player, "the question");
        player.click("ok");
        player.solve();
        check(&mut player, "the result");
        player.click("ok");
        player.type_in("WWWWWWWW");
        check(&mut player, "the name");
        player.click("ok");
        check(&mut player, "a winner");
        player.click("back");
        check(&mut player, "the finished board");
    }
}

#[test]
fn every_kind_of_hint_fits() {
    let (mut player, mut seen) = (Player::desktop(), HashSet::new());
    while seen.len() < 11 {
        player.app.start_sudoku(Level::Expert);
        player.settle();
        if seen.is_empty() {
            let (at, digit) = player.todo()[0];
            player.enter((at, digit % 9 + 1));
        }
        while !player.sudoku().won {
            player.type_in("h");
            player.settle();
            let technique = player.sudoku().hint.unwrap().method;
            assert_ne!(technique, Method::Basic(Technique::Reveal));
            if seen.insert(technique.name()) {
                check(&mut player, technique.name());
            }
            player.type_in("h");
        }
    }
}

#[test]
fn minesweeper_fits() {
    for mut player in hosts() {
        player
            .app
            .start_mines(mines::Spec::new(40, 40, 1500).unwrap())
            .unwrap();
        check(&mut player, "a large field");
        player.click_with("cell:5,5", MouseButton::Left, Modifiers::default());
        (0..8).for_each(|_| player.tick());
        assert!(player.find("stop").is_some());
        check(&mut player, "dealing");
        player.click("stop menu");
        check(&mut player, "the game menu");
        player.choose("help");
        check(&mut player, "the help");
        player.lay(&["*.*.", "....", "S..."]);
        player.click("hint");
        check(&mut player, "a hint");
        if cfg!(feature = "coach") {
            player.choose("odds");
            check(&mut player, "odds");
        }
        player.wait(100_000_000);
        check(&mut player, "a day on the clock");
        player.click("cell:1,1");
        check(&mut player, "a loss");
        player
            .app
            .start_mines(mines::Spec::new(12, 12, 30).unwrap())
            .unwrap();
        player.click(&cell(0, 0));
        player.wait(1_234_567);
        player.clear();
        check(&mut player, "a win");
        player.click("ok");
        player.type_in("WWWWWWWW");
        player.click("ok");
        check(&mut player, "a custom winner");
    }
}

#[test]
fn the_sudoku_board_is_whole_and_every_tool_is_within_reach_of_a_d_pad() {
    let tools = [
        "erase", "notes", "undo", "redo", "hint", "verify", "errors", "missing", "entry",
        "digit:1", "digit:9",
    ];
    for (width, height) in LISTED {
        let mut player = Player::desktop();
        player.app.resize(Size::new(width, height));
        player.app.start_sudoku(Level::Easy);
        player.settle();
        assert_eq!(
            player
                .targets()
                .iter()
                .filter(|target| target.0.starts_with("cell:"))
                .count(),
            81
        );

        let (mut reached, mut monkey) = (HashSet::new(), crate::monkey::Monkey::new(0));
        for opener in [Button::A, Button::Menu] {
            player.key(opener);
            for _ in 0..1500 {
                player.key(
                    [Button::Up, Button::Down, Button::Left, Button::Right]
                        [monkey.below(4) as usize],
                );
                reached.insert(player.focus());
            }
        }
        assert_eq!(
            tools.iter().find(|tool| !reached.contains(**tool)),
            None,
            "{width}x{height}"
        );
    }
}

#[cfg(feature = "coach")]
#[test]
fn lessons_and_the_editor_fit() {
    for mut player in hosts().into_iter().take(2) {
        player.click("sudoku level:own");
        for typed in ["1", "2345678.........9", "9"] {
            player.type_in(typed);
            player.settle();
            check(&mut player, "the editor");
        }
        player.click("back back learn");
        check(&mut player, "the lessons");
        player.choose("primer");
        check(&mut player, "the primer");
        player.click("back");
        let sudoku = [1, 16, 20, 24, 25].map(|number| format!("lesson:sudoku-{number}"));
        for lesson in sudoku.into_iter().chain(
            (1..=if cfg!(feature = "full") { 8 } else { 6 })
                .map(|number| format!("lesson:mines-{number}")),
        ) {
            player.choose(&lesson);
            check(&mut player, &lesson);
            while player.find("why").is_some() {
                player.click("why");
                check(&mut player, &lesson);
            }
            player.click("try");
            check(&mut player, &lesson);
            player.click("back");
        }
    }
}

#[cfg(feature = "coach")]
#[test]
fn every_page_of_a_net_fits() {
    for mut player in hosts().into_iter().take(2) {
        player
            .app
            .play_grid(&crate::both::coach::HARDEST.parse().unwrap(), None)
            .unwrap();
        player.click("hint");
        while player.sudoku().hint.unwrap().method != Method::ForcingNet {
            player.click("hint hint");
        }
        let proof = player.sudoku().hint.unwrap().proof.unwrap();
        for _ in 0..=proof.pages() {
            check(&mut player, "a net");
            player.type_in("w");
        }
    }
}

#[cfg(feature = "coach")]
#[test]
fn on_a_phone_every_button_fits_a_finger() {
    for (scale, language) in [
        (1, Language::English),
        (1, Language::Spanish),
        (3, Language::Spanish),
    ] {
        let mut player = Player::on(Size::new(390, 844) * scale, |size| {
            Host::new(size)
                .with_touch()
                .with_files()
                .with_finger_size(44 * scale as u8)
        });
        player.change(|settings| settings.language = language);
        for name in
            "settings back winners back learn lesson:sudoku-1 try back back sudoku level:own back \
            level:easy hint hint menu home mines level:custom back level:expert cell:5,5 hint menu"
                .split_whitespace()
        {
            player.choose(name);
            for (button, area) in player
                .targets()
                .iter()
                .filter(|target| !target.0.starts_with("cell"))
            {
                let fits = area.size.width >= 36 * scale && area.size.height >= 44 * scale;
                assert!(fits, "{button} is {} after {name}", area.size);
            }
        }
    }
}

#[test]
#[cfg(feature = "full")]
fn practice_fits() {
    let mut player = Player::desktop();
    player.keep_journal(&[]);
    // The lesson with the longest name, so that it is in tomorrow's plan.
    player.click("learn");
    player.choose("lesson:sudoku-28");
    player.click("try show");
    check(&mut player, "an answer");
    player.click("back");
    player.choose("lesson:sudoku-31");
    player.click("why why why");
    check(&mut player, "a set's link");
    player.click("back");
    check(&mut player, "the path");
    let tomorrow = pixel_puzzles::journal::LocalTime::from_seconds(86_400);
    player.app.set_local_time(tomorrow);
    player.choose("practise");
    check(&mut player, "the day's practice");
}

#[test]
#[cfg(feature = "full")]
fn the_history_and_the_statistics_fit() {
    use crate::veteran;
    for mut player in hosts().into_iter().take(2) {
        player.app.set_local_time(veteran::now());
        player.keep_journal(&veteran::journal(184));
        check(&mut player, "the main menu with a history");
        for way in [
            "history",
            "field:games field:games field:results",
            "statistics",
            "more:table",
        ] {
            player.click(way);
            check(&mut player, way);
            // Back to the top.
            player.send(Event::Wheel(Point::new(0, -99)));
        }
    }
}

#[test]
#[cfg(feature = "full")]
fn reviews_fit() {
    let journal = journal::Journal::new(include_bytes!("../fixtures/journal-1.bin"));
    for mut player in hosts().into_iter().take(2) {
        for outcome in journal.outcomes() {
            player.app.review(journal.log(outcome.id).unwrap());
            player.settle();
            check(&mut player, "a verdict");
            player.send(Event::Wheel(Point::new(0, -99)));
            let moment = match outcome.game {
                GameKind::Sudoku => "moment:1",
                _ => "moment:2",
            };
            for way in [moment, "why", "next"] {
                player.click(way);
                check(&mut player, &format!("{way} in {:?}", outcome.game));
                player.send(Event::Wheel(Point::new(0, -99)));
            }
        }
    }
}
