//! Boards that are named, pasted, piped and copied.

use std::fs;

use serde_json::Value;
use tempfile::tempdir;

use crate::player::{Player, complaint, easy, fill, program, run, state_after};

fn givens(state: &Value) -> &str {
    state["sudoku"]["givens"].as_str().unwrap()
}

#[test]
fn an_argument_is_a_puzzle_unless_it_names_a_file() {
    let folder = tempdir().unwrap();
    let grid = easy(1).to_string();
    for argument in [&grid, &format!("https://example.org/#sudoku={grid}")] {
        assert_eq!(givens(&state_after(folder.path(), argument, "")), grid);
    }
    assert!(complaint(run(folder.path(), &grid[1..], ""), 1).contains("80 cells"));
    let name = grid.replace('.', "0");
    fs::write(folder.path().join(&name), easy(2).to_string()).unwrap();
    assert_eq!(
        givens(&state_after(folder.path(), &name, "")),
        easy(2).to_string()
    );
}

#[test]
fn a_minefield_is_one_by_its_content() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "2 3\n*..\n..*\n").unwrap();
    let state = state_after(folder.path(), "a.txt --game mines", "");
    assert_eq!(state["mines"]["left"], 2);
    assert!(complaint(run(folder.path(), "a.txt --level easy", ""), 2).contains("one board"));
}

#[test]
fn a_piped_collection_is_chosen_from() {
    let folder = tempdir().unwrap();
    let script = "click more:puzzle\nclick ok\nsettle\nstate";
    fs::write(folder.path().join("a.script"), script).unwrap();
    let done = assert_cmd::Command::from_std(program(folder.path(), "- --script a.script"))
        .write_stdin(format!("{}\n{}\n", easy(1), easy(2)))
        .assert()
        .success();
    let state = serde_json::from_slice(&done.get_output().stdout).unwrap();
    assert_eq!(givens(&state), easy(2).to_string());
}

#[test]
fn a_pasted_collection_is_chosen_from_and_a_bad_paste_changes_nothing() {
    let folder = tempdir().unwrap();
    let mut player = Player::start(folder.path(), "");
    player.send(&format!("paste {}\\n{}", easy(1), easy(2)));
    player.send("click more:puzzle\nclick ok\nsettle");
    for (paste, cause) in [("paste", "no text"), ("paste shopping list", "No Sudoku")] {
        let state = player.play(paste);
        assert!(state["notice"].as_str().unwrap().contains(cause));
        assert_eq!(givens(&state), easy(2).to_string());
    }
}

#[test]
fn a_puzzle_is_copied_as_text_and_shared_as_a_link() {
    let folder = tempdir().unwrap();
    let options = format!("{} --site https://example.org/", easy(1));
    let mut player = Player::start(folder.path(), &options);
    let copied = player.play("settle\nkey copy");
    assert_eq!(copied["clipboard"], format!("{}\n", easy(1)));
    let link = format!(
        "https://example.org/#sudoku={}",
        easy(1).to_string().replace('.', "0")
    );
    assert_eq!(player.play("key menu\nclick share")["clipboard"], link);
}

#[test]
fn a_finished_minefield_is_copied_and_pasted_back() {
    let folder = tempdir().unwrap();
    let field = "*...*\n.S...\n..*..\n";
    fs::write(folder.path().join("a.mines"), field).unwrap();
    let mut player = Player::start(folder.path(), "a.mines");
    let start = player.play("settle\nkey copy");
    assert!(start["clipboard"].is_null());
    let lost = player.play("click cell:1,1\nsettle\nkey copy");
    assert_eq!(lost["clipboard"], field);
    assert_eq!(lost["feedback"].as_array().unwrap().last().unwrap(), "lost");
    assert_eq!(
        player.play("paste\nsettle")["mines"]["rows"],
        start["mines"]["rows"]
    );
}

#[test]
fn a_solved_puzzle_leads_to_the_next_even_if_the_file_is_gone() {
    let folder = tempdir().unwrap();
    let file = folder.path().join("three.sdm");
    fs::write(&file, format!("{}\n{}\n{}\n", easy(1), easy(2), easy(3))).unwrap();
    let mut player = Player::start(folder.path(), "three.sdm --puzzle 2 --entry pad");
    player.play("settle");
    fs::remove_file(file).unwrap();
    let state = player.play(&format!("{}settle\nclick next\nsettle", fill(easy(2), 81)));
    assert_eq!(givens(&state), easy(3).to_string());
    let state = player.play(&format!("{}settle", fill(easy(3), 81)));
    assert!(state["targets"]["next"].is_null());
}
