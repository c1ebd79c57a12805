//! What only the coach has: the editor, proofs, odds and lessons.

use microbit::Device;
use pixel_puzzles::mines::{Level, Status};
use pixel_puzzles::sudoku::{Grid, Method};
use pixel_puzzles::{Button, inspect};

use super::{mines, sudoku};
use crate::player::Player;
use crate::proofs::needing;
use crate::recording::Recording;

pub fn record(device: Device, recordings: &mut Vec<Recording>) {
    recordings.push(deal_extreme(device));
    recordings.push(follow_proofs(device));
    recordings.extend(["sudoku", "mines"].map(|game| learn(game, device)));
    recordings.extend(Level::ALL.map(|level| show_odds(level, device)));
    recordings.push(guess(device));
}

fn deal_extreme(device: Device) -> Recording {
    let mut player = Player::new("an extreme Sudoku", device);
    player.doing("deal").choose("sudoku");
    player.choose("level:extreme");
    player.settle();
    player.expect_screen("sudoku");
    assert_eq!(sudoku::view(&player).game.level(), None);
    player.finish()
}

/// Types a puzzle into the editor, and plays it.
fn type_in(scene: &str, givens: &Grid, device: Device) -> Player {
    let mut player = Player::new(scene, device);
    player.choose("sudoku");
    player.choose("level:own");
    for key in givens.to_string().chars() {
        player.doing("type").write(&key.to_string());
        player.settle();
    }
    player.repaint("typed in");
    player.choose("ok");
    player.settle();
    assert_eq!(sudoku::view(&player).game.givens(), givens);
    player
}

/// Goes through every link of each hint, in a puzzle that needs a net.
fn follow_proofs(device: Device) -> Recording {
    let puzzle = needing(Method::ForcingNet).next().expect("a puzzle");
    let mut player = type_in("Sudoku with a net", puzzle.givens(), device);
    let mut methods = Vec::new();
    while !sudoku::view(&player).won {
        player.ask_for_hint();
        let hint = sudoku::view(&player).hint.expect("a hint");
        let (method, pages) = (hint.method, hint.proof.expect("a proof").pages());
        if !methods.contains(&method) || !matches!(method, Method::Basic(_)) {
            player.repaint(method.name());
            for _ in 0..pages {
                player.aid("why", |player| player.write("w"));
            }
            player.repaint(method.name());
        }
        methods.push(method);
        player.play("follow a hint", |player| player.write("h"));
    }
    assert!(methods.contains(&Method::ForcingNet));
    player.finish()
}

/// Opens each lesson, tries a few cells of a position, and gives up.
fn learn(game: &str, device: Device) -> Recording {
    let mut player = Player::new(&format!("lessons in {game}"), device);
    player.choose("learn");
    player.repaint("opened");
    let mut count = 0;
    while let lesson = format!("lesson:{game}-{}", count + 1)
        && player.steer(&lesson)
    {
        player.aid("open", |player| player.press(Button::A));
        player.expect_screen("lesson");
        player.repaint("example");
        // An answer to a chain's lesson starts a search of its own.
        let cells = ["cell:1,1", "cell:4,5", "cell:6,9", "cell:9,2"];
        for button in [&["why", "why", "try"], &cells[..], &["show"]].concat() {
            if player.find(button).is_some() {
                player.aid(button, |player| player.choose(button));
            }
            // A Sudoku's answer is a digit for the cell. Most are not among its notes, and do nothing.
            if game == "sudoku" && cells.contains(&button) {
                for digit in '1'..='9' {
                    player.aid("answer", |player| player.write(&digit.to_string()));
                }
            }
        }
        player.repaint("tried");
        player.leave();
        player.expect_screen("learn");
        count += 1;
    }
    assert!(count > 1, "there are no lessons");
    player.finish()
}

fn view<'a>(player: &'a Player) -> inspect::MinesView<'a> {
    inspect::mines(player.app()).expect("a minefield")
}

/// Digs with the odds on show, then loses, and takes that back.
fn show_odds(level: Level, device: Device) -> Recording {
    let mut player = mines::start("with odds", level, device);
    mines::open_field(&mut player);
    player.aid("odds", |player| player.write("o"));
    assert!(view(&player).shows_odds && view(&player).odds.is_some());
    mines::repaint_in_every_style(&mut player, "odds");
    player.play("step with odds", |player| player.press(Button::Down));
    for _ in 0..3 {
        let safe = mines::reach(&mut player, mines::is_safe);
        if let Some(safe) = safe.filter(|_| view(&player).game.covered_safe() > 20) {
            player.aid("dig with odds", |player| player.choose(&safe));
        }
    }
    mines::dig_mine(&mut player);
    assert!(view(&player).odds.is_some(), "the loss has no review");
    player.repaint("reviewed");
    player.aid("take a loss back", |player| player.use_tool("undo"));
    assert_eq!(view(&player).game.status(), Status::Playing);
    player.finish()
}

/// Follows the hints on random fields, until the plain rules have failed in both ways.
fn guess(device: Device) -> Recording {
    let mut player = Player::new("random fields", device);
    player.choose("mines");
    player.choose("level:30x16/99");
    player.change_setting("boards");
    let (mut proofs, mut guesses) = (0, 0);
    while proofs == 0 || guesses == 0 {
        match view(&player).game.status() {
            Status::Ready => mines::open_field(&mut player),
            Status::Playing => {
                player.ask_for_hint();
                let (proved, guess) = (view(&player).proved, view(&player).guess);
                proofs += usize::from(proved.is_some());
                guesses += usize::from(guess.is_some());
                if proved.or(guess).is_some() {
                    player.repaint("advice");
                }
                player.play("follow a hint", |player| player.press(Button::A));
            }
            _ => player.start_again(),
        }
    }
    player.finish()
}
