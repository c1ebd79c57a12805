//! The day's boards, as a player meets them.

use embedded_graphics::prelude::*;
use pixel_puzzles::journal::{Date, Journal, LocalTime, Standing};
use pixel_puzzles::*;

use crate::player::*;

const HOUR: i64 = 3600;

/// The first is a Monday.
fn march(day: u8) -> Date {
    Date::new(2027, 3, day).unwrap()
}

fn sharing() -> Player<'static> {
    Player::on(Size::new(800, 640), |size| desktop(size).with_links())
}

fn set_clock(player: &mut Player, day: u8, hour: i64) {
    let seconds = (i64::from(march(day).days()) * 24 + hour) * HOUR;
    player.app.set_local_time(LocalTime::from_seconds(seconds));
    player.settle();
}

fn on(day: u8, mut player: Player<'static>) -> Player<'static> {
    player.keep_journal(&[]);
    set_clock(&mut player, day, 12);
    player
}

fn streak(player: &mut Player) -> u16 {
    player.settle();
    inspect::daily(&player.app).unwrap().1
}

fn go_home(player: &mut Player) {
    while player.screen() != "menu" {
        match player.screen() {
            "pause" => player.choose("home"),
            _ => player.key(Button::Menu),
        }
    }
}

fn win_field(player: &mut Player) {
    player.click("daily daily:mines");
    player.settle();
    player.clear();
    go_home(player);
}

#[test]
fn the_boards_are_the_days_and_wait_until_they_are_won() {
    let mut player = on(1, sharing());
    player.click("daily daily:sudoku");
    player.settle();
    let givens = *daily::sudoku(march(1)).finish().givens();
    assert_eq!(player.app.sudoku_givens(), Some(givens));
    let todo = player.todo();
    player.enter(todo[0]);
    go_home(&mut player);
    player.click("daily daily:sudoku");
    assert_eq!(
        (player.screen(), player.todo().len()),
        ("sudoku", todo.len() - 1)
    );
    assert_eq!(streak(&mut player), 0);

    player.solve();
    assert_eq!(streak(&mut player), 1);
    player.click("daily copy:sudoku");
    assert_eq!(player.app.take_request(), Some(Request::ShareDaily));
    let win = player.app.daily_to_share().unwrap();
    assert_eq!(
        (win.game, win.date, win.is_retry),
        (GameKind::Sudoku, march(1), false)
    );
}

#[test]
fn a_past_board_is_played_from_the_calendar_and_mends_no_streak() {
    let mut player = on(1, sharing());
    win_field(&mut player);
    set_clock(&mut player, 3, 12);
    assert_eq!(streak(&mut player), 0);
    win_field(&mut player);
    player.click("daily");
    assert!(player.find("day:4").is_none() && player.find("next").is_none());
    player.click("day:2 daily:mines");
    player.settle();
    player.clear();
    assert_eq!(streak(&mut player), 1);
    player.click("daily");
    assert!(player.find("copy:mines").is_some() && player.find("copy:sudoku").is_none());
    player.click("previous");
    assert!(player.find("day:28").is_some() && player.find("day:29").is_none());
    assert!(player.find("copy:mines").is_none());
}

#[test]
fn a_board_begun_before_midnight_counts_after_it_and_after_a_restart() {
    let mut player = on(1, sharing());
    set_clock(&mut player, 1, 23);
    player.click("daily daily:mines");
    player.settle();
    let snapshot = player.snapshot();
    let mut next = sharing();
    next.keep_journal(player.journal());
    next.app.restore(&snapshot).unwrap();
    set_clock(&mut next, 2, 1);
    next.click("resume:mines");
    next.clear();
    go_home(&mut next);
    win_field(&mut next);
    assert_eq!(streak(&mut next), 2);
}

#[test]
fn only_the_first_try_is_ranked_and_a_new_field_is_no_daily_one() {
    let mut player = on(2, sharing());
    win_field(&mut player);
    win_field(&mut player);
    player.click("mines level:beginner cell:4,4");
    player.settle();
    player.clear();
    player.settle();
    let games = Journal::new(player.journal()).outcomes();
    let games: Vec<_> = games.map(|game| (game.daily, game.standing)).collect();
    let day = Some(march(2));
    assert_eq!(
        games[..2],
        [(day, Standing::Ranked), (day, Standing::Retry)]
    );
    assert_eq!(games[2].0, None);
}

#[test]
fn a_game_in_progress_is_asked_about_first() {
    let mut player = on(1, sharing());
    player.click("sudoku level:hard");
    let (step, givens) = (player.todo()[0], player.app.sudoku_givens());
    player.enter(step);
    go_home(&mut player);
    player.click("daily daily:sudoku back");
    player.settle();
    assert_eq!(
        (player.screen(), player.app.sudoku_givens()),
        ("daily", givens)
    );
    player.click("daily:sudoku ok");
    player.settle();
    assert_ne!(player.app.sudoku_givens(), givens);
}

#[test]
fn a_sudoku_that_was_only_looked_at_is_still_the_days_after_a_restart() {
    let mut player = on(1, sharing());
    player.click("daily daily:sudoku");
    player.settle();
    let snapshot = player.snapshot();
    let mut next = sharing();
    next.keep_journal(player.journal());
    next.app.restore(&snapshot).unwrap();
    set_clock(&mut next, 1, 20);
    next.click("resume:sudoku");
    next.solve();
    assert_eq!(streak(&mut next), 1);
}

#[test]
fn a_field_that_was_dropped_for_a_new_one_is_dealt_again_unranked() {
    let mut player = on(1, sharing());
    player.click("daily daily:mines");
    player.settle();
    player.shortcut(Shortcut::NewGame);
    go_home(&mut player);
    win_field(&mut player);
    assert_eq!(streak(&mut player), 1);
    let last = Journal::new(player.journal()).outcomes().last().unwrap();
    assert_eq!(last.standing, Standing::Retry);
}

#[test]
fn the_pages_fit_every_display_in_both_languages() {
    let mut winner = on(1, sharing());
    win_field(&mut winner);
    set_clock(&mut winner, 2, 12);
    win_field(&mut winner);
    winner.settle();
    let sides = [
        64, 80, 96, 128, 135, 170, 227, 240, 320, 390, 430, 568, 844, 1366,
    ];
    let sizes = sides.map(|width| sides.map(|height| Size::new(width, height)));
    let mut cramped = Vec::new();
    for (language, finger) in [
        (Language::English, 0),
        (Language::Spanish, 0),
        (Language::Spanish, 48),
    ] {
        let mut player = Player::on(Size::new(800, 640), |size| match finger {
            0 => desktop(size).with_links(),
            _ => desktop(size)
                .with_links()
                .with_touch()
                .with_finger_size(finger),
        });
        player.change(|settings| settings.language = language);
        player.keep_journal(winner.journal());
        let mut check = |player: &mut Player, step: &str| {
            player.settle();
            for &size in sizes
                .as_flattened()
                .iter()
                .filter(|&&size| Host::fits(size))
            {
                player.app.resize(size);
                if inspect::is_cramped(&player.app) {
                    cramped.push(format!("{step} at {size}, {language:?}, {finger}"));
                }
            }
            player.resize(Size::new(800, 640));
            player.draw();
        };
        // A day that is won, a hard field, and a Wednesday in September, whose names are longest.
        for (day, hours) in [(2, 0), (7, 0), (1, 212 * 24)] {
            set_clock(&mut player, day, hours);
            check(&mut player, "menu");
            player.click("daily");
            player.app.resize(Host::MIN_SIZE);
            for _ in 0..6 {
                check(&mut player, "daily");
                player.app.resize(Host::MIN_SIZE);
                player.key(Button::Down);
            }
            player.resize(Size::new(800, 640));
            go_home(&mut player);
        }
        for step in ["classroom", "set-exercise", "level:easy"] {
            player.click(step);
            check(&mut player, step);
        }
    }
    cramped.sort();
    cramped.dedup();
    assert!(cramped.is_empty(), "{cramped:#?}");
}
