//! The history, the statistics, and the way from a winner to its game.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::Spec;
use pixel_puzzles::sudoku::Level;
use pixel_puzzles::*;

use crate::player::Player;
use crate::veteran;

fn after(count: u32, mut player: Player<'static>) -> Player<'static> {
    player.app.set_local_time(veteran::now());
    player.keep_journal(&veteran::journal(count));
    player
}

/// The numbers of the games in view.
fn listed(player: &Player) -> Vec<u32> {
    let names = player.targets().into_iter().map(|(name, _)| name);
    names
        .filter_map(|name| name.strip_prefix("game:")?.parse().ok())
        .collect()
}

/// The number of the quickest win among the games whose number leaves one of these by 5.
fn best(count: u32, remainders: &[u32]) -> u32 {
    let wins = (1..=count).filter(|&number| {
        remainders.contains(&(number % 5))
            && veteran::game(number, count).ending == journal::Ending::Won
    });
    wins.min_by_key(|&number| veteran::game(number, count).ms)
        .unwrap()
}

#[test]
fn only_a_host_with_a_journal_has_a_history() {
    assert_eq!(Player::desktop().find("history"), None);
    let mut player = after(0, Player::desktop());
    player.click("history");
    assert_eq!((player.screen(), listed(&player)), ("history", vec![]));
}

#[test]
fn the_newest_games_come_first_and_filters_leave_out_the_rest() {
    let mut player = after(104, Player::desktop());
    for (clicks, first) in [
        ("history", [104, 103, 102]),
        ("more:page", [84, 83, 82]),
        ("field:games", [100, 95, 90]),
        ("field:games", [104, 103, 102]),
        ("field:results", [103, 102, 101]),
        ("field:results", [104, 96, 92]),
    ] {
        player.click(clicks);
        assert_eq!(listed(&player)[..3], first, "{clicks}");
    }
    player.click("field:levels");
    assert_eq!(listed(&player), []);

    player.click("back history field:page");
    player.type_in("99");
    assert_eq!(listed(&player), [4, 3, 2, 1]);
}

#[test]
fn buttons_alone_reach_an_old_game_and_come_back_to_it() {
    let host = |size| Host::new(size).with_buttons();
    let mut player = after(45, Player::on(Size::new(128, 64), host));
    for wanted in ["history", "older", "game:20"] {
        for _ in 0..40 {
            if player.focus() != wanted {
                player.key(Button::Down);
            }
        }
        player.key(Button::A);
    }
    assert_eq!(player.screen(), "review");
    player.key(Button::B);
    assert_eq!((player.screen(), &*player.focus()), ("history", "game:20"));
}

#[test]
fn statistics_open_on_the_last_game_and_keep_kinds_of_field_apart() {
    let mut player = after(104, Player::desktop());
    for (clicks, remainders) in [
        ("history statistics", &[2, 3, 4][..]),
        ("fields:3", &[1]),
        ("more:table", &[0]),
        ("less:table", &[2, 3, 4]),
    ] {
        player.click(clicks);
        assert_eq!(listed(&player), [best(104, remainders)], "{clicks}");
    }
}

#[test]
fn a_winner_leads_to_its_game_and_its_table_is_the_first_after_a_restart() {
    let mut player = after(3, Player::desktop());
    player.app.start_sudoku(Level::Easy);
    player.settle();
    player.change(|settings| settings.flood = Flood::Instant);
    for ms in [9000, 5000] {
        player.app.start_mines(Spec::WINDOWS_BEGINNER).unwrap();
        player.click("cell:5,5");
        player.wait(ms);
        player.clear();
        player.settle();
        player.click("ok");
        player.wait(1000);
        player.click("ok");
    }
    assert_eq!((player.screen(), listed(&player)), ("winners", vec![5, 4]));

    let (save, mut restarted) = (player.snapshot(), Player::desktop());
    restarted.app.restore(&save).unwrap();
    restarted.keep_journal(player.journal());
    restarted.click("winners");
    assert_eq!(listed(&restarted), [5, 4]);
    restarted.click("game:4");
    assert_eq!(restarted.screen(), "review");
}
