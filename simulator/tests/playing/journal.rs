//! The journal's file, and replays on their way out and in.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::player::{Player, complaint, easy, fill, run, state_after};

const FIELD: &str = "--data-dir . #mines=5x5-r2c2-k0001";
const LOSE: &str = "wait 2000\nclick cell:1,1\nsettle\n";

/// The date and the time of each game.
fn history(folder: &Path) -> Vec<String> {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_pixel-puzzles"));
    let done = command.args(["history", "--data-dir"]).arg(folder).unwrap();
    let rows = String::from_utf8(done.stdout).unwrap();
    let when = |row: &str| Vec::from_iter(row.split(',').skip(1).take(2)).join(" ");
    rows.lines().skip(1).map(when).collect()
}

fn lost_game() -> TempDir {
    let folder = tempdir().unwrap();
    state_after(folder.path(), FIELD, LOSE);
    folder
}

#[test]
fn a_script_begins_at_noon_of_its_date_and_waiting_moves_that_on() {
    let folder = lost_game();
    let options = format!("{FIELD} --date 2028-02-28");
    let night = format!("key menu\nwait {}\nkey menu\n{LOSE}", 13 * 3_600_000);
    state_after(folder.path(), &options, &night);
    let games = history(folder.path());
    assert!(games[0].starts_with("2027-01-01 12:00"), "{games:?}");
    assert!(games[1].starts_with("2028-02-29 01:00"), "{games:?}");
    assert!(complaint(run(folder.path(), "--date 2027-02-29", ""), 2).contains("--date"));
}

#[test]
fn a_kill_loses_no_move_of_the_journal_that_the_save_has() {
    let folder = tempdir().unwrap();
    let options = "--data-dir . --game sudoku --seed 1 --entry pad";
    let mut player = Player::start(folder.path(), options);
    let start = player.play("");
    player.play(&format!("{}wait 31000", fill(easy(1), 2)));
    player.process.0.kill().unwrap();
    player.process.0.wait().unwrap();
    let undone = state_after(folder.path(), options, "key undo\nkey undo");
    assert_eq!(undone["sudoku"]["cells"], start["sudoku"]["cells"]);
}

#[test]
fn a_journal_that_cannot_be_used_is_announced_and_costs_no_save() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("journal.bin")).unwrap();
    let state = state_after(folder.path(), FIELD, "click cell:1,1 right\nkey menu");
    assert!(state["notice"].as_str().unwrap().contains("history"));
    let state = state_after(folder.path(), "--data-dir . --game mines", "");
    assert_eq!(state["mines"]["rows"][0], "F####");
}

#[test]
fn an_exported_replay_takes_a_free_name_and_opens_as_a_review() {
    let folder = lost_game();
    let script =
        format!("{LOSE}click review\nsettle\nclick export-replay\nwait 1000\nclick export-replay");
    let state = state_after(folder.path(), FIELD, &script);
    let name = "minesweeper-2027-01-01-2.evf";
    assert!(state["notice"].as_str().unwrap().contains(name));
    for (options, script) in [
        (name, "settle".into()),
        ("", format!("open {name}\nsettle")),
    ] {
        let state = state_after(folder.path(), options, &script);
        assert_eq!(state["review"]["result"], "lost");
    }
}
