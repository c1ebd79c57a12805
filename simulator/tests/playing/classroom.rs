use std::fs;

use tempfile::{TempDir, tempdir};

use crate::player::{Player, complaint, easy, fill, run, solution, state_after};

/// A folder with a valid `exercise.txt` and an invalid `short.txt`.
fn teachers_folder() -> TempDir {
    let folder = tempdir().unwrap();
    let grid = easy(1).to_string();
    let rows: Vec<_> = (0..9).map(|row| &grid[row * 9..][..9]).collect();
    fs::write(folder.path().join("exercise.txt"), rows.join("\n")).unwrap();
    fs::write(folder.path().join("short.txt"), rows[..8].join("\n")).unwrap();
    folder
}

#[test]
fn an_exercise_is_timed_from_its_file_prints_the_time_and_saves_nothing() {
    let folder = teachers_folder();
    let script = format!(
        "click new\nwait 9000\nopen exercise.txt\nwait 83000\n{}click verify\nclick ok\nstate",
        fill(easy(1), 81)
    );
    let done = run(folder.path(), "--classroom --data-dir data", &script);
    done.success().stdout("Solved in 1:23\n");
    assert!(!folder.path().join("data").exists());
}

#[test]
fn an_invalid_file_ends_the_program() {
    let folder = teachers_folder();
    for (options, script) in [
        ("short.txt", "state"),
        ("", "click new\nopen short.txt\nstate"),
    ] {
        let done = run(folder.path(), &format!("--classroom {options}"), script);
        assert!(complaint(done.stdout(""), 1).contains("short.txt"));
    }
}

#[test]
fn a_file_dropped_on_an_exercise_does_not_restart_its_clock() {
    let folder = teachers_folder();
    let mut player = Player::start(folder.path(), "--classroom exercise.txt");
    let state = player.play("wait 50000\nopen exercise.txt\nopen short.txt\nwait 1000");
    assert_eq!(state["sudoku"]["seconds"], 51);
    player.close();
}

#[test]
fn from_the_menu_an_exercise_leads_back_to_the_menu_and_writes_no_save() {
    let folder = teachers_folder();
    let mut player = Player::start(folder.path(), "--data-dir data");
    let refused = player.play("click classroom\nclick new\nopen short.txt\nclick ok");
    assert_eq!(refused["screen"], "menu");
    player.send("click classroom\nclick new\nopen exercise.txt");
    let state = player.play(&format!("{}wait 60000\nkey menu", fill(easy(1), 3)));
    assert_eq!(state["sudoku"]["seconds"], 60);
    player.close();
    assert!(!folder.path().join("data/save.bin").exists());
}

#[test]
fn leaving_an_exercise_asks_and_tells_the_teacher() {
    let folder = teachers_folder();
    let leave =
        "wait 60000\nkey menu\nclick quit\nclick back\nwait 5000\nclick quit\nclick ok\nstate";
    let done = run(folder.path(), "--classroom exercise.txt", leave);
    done.success().stdout("Not solved: left after 1:05\n");
}

#[test]
fn an_answer_key_becomes_the_level_that_is_asked_for() {
    let folder = tempdir().unwrap();
    for level in ["easy", "expert"] {
        let options = format!(
            "--classroom --level {level} #classroom={}",
            solution(&easy(1))
        );
        assert_eq!(
            state_after(folder.path(), &options, "")["sudoku"]["level"],
            level
        );
    }
}

#[test]
fn a_pasted_exercise_is_timed_and_spares_the_players_game() {
    let folder = tempdir().unwrap();
    let own = "--data-dir . --game sudoku --seed 2 --entry pad";
    let before = state_after(folder.path(), own, &fill(easy(2), 1));
    let link = format!("paste #classroom={}\nwait 7000\n", easy(1));
    let solve = format!("{}click verify\nclick ok\n", fill(easy(1), 81));
    let leave = "key menu\nclick home\nclick ok\n";
    // Only the main menu has this target.
    let script = format!("{link}{solve}move resume:sudoku\n{link}{leave}move resume:sudoku");
    run(folder.path(), own, &script)
        .success()
        .stdout("Solved in 0:07\nNot solved: left after 0:07\n");
    let after = state_after(folder.path(), own, "");
    assert_eq!(after["sudoku"]["cells"], before["sudoku"]["cells"]);
}

#[test]
fn the_program_ends_with_an_exercise_that_it_was_started_for() {
    let folder = tempdir().unwrap();
    let link = format!("#classroom={}", easy(1));
    let done = run(
        folder.path(),
        &link,
        "key menu\nclick quit\nclick ok\nstate",
    );
    done.success().stdout("Not solved: left after 0:00\n");
}

#[test]
fn a_stray_paste_does_not_end_the_lesson() {
    let folder = tempdir().unwrap();
    let state = state_after(folder.path(), "--classroom", "paste shopping list");
    assert!(state["notice"].is_string() && state["targets"]["new"].is_array());
}
