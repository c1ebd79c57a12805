use std::fs;

use tempfile::tempdir;

use crate::player::{complaint, easy, program, run, state_after};

#[test]
fn bad_usage_names_its_cause() {
    let folder = tempdir().unwrap();
    for (options, cause) in [
        ("--display 84x48", "128x64"),
        ("--display 100000x100000", "8192"),
        ("--level easy", "needs --game"),
        ("--game sudoku --level beginner", "easy, medium"),
        ("--game mines --level 5x5/99", "24"),
        ("--level 5x5/99", "24"),
        ("--game mines --classroom", "different games"),
        ("a.mines --level easy", "one board"),
        ("--classroom --level extreme", "solved grid"),
        ("a.txt b.txt", "one FILE"),
        ("-", "both be standard input"),
        ("--look oled-blue", "--display"),
        ("--look oled-blue --display 128x64 --colors gray4", "mono"),
        ("--look oled-blue --display 4000x64", "2048"),
        ("--puzzle 2", "FILE"),
        ("--style gothic", "smileys"),
    ] {
        let said = complaint(run(folder.path(), options, ""), 2);
        assert!(said.contains(cause), "{options}: {said}");
    }
}

#[test]
fn a_named_game_is_dealt_before_the_first_command() {
    let folder = tempdir().unwrap();
    let done = run(folder.path(), "--game sudoku --level expert", "state");
    let state = String::from_utf8_lossy(&done.get_output().stdout);
    assert!(state.contains("cell:9,9"), "{state}");
}

#[test]
fn a_file_that_cannot_be_played_is_named() {
    let folder = tempdir().unwrap();
    let said = complaint(run(folder.path(), "absent.txt", ""), 1);
    assert!(said.contains("absent.txt: There is no such file"), "{said}");
}

#[test]
fn a_collection_asks_unless_a_puzzle_is_named() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("two.sdm"),
        format!("{}\n{}\n", easy(1), easy(2)),
    )
    .unwrap();
    let givens =
        |options, script| state_after(folder.path(), options, script)["sudoku"]["givens"].take();
    assert!(givens("two.sdm", "").is_null());
    assert_eq!(givens("two.sdm", "click ok\nsettle"), easy(1).to_string());
    assert_eq!(givens("two.sdm --puzzle 2", ""), easy(2).to_string());
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_locales_unless_one_is_given() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.script"), "open absent.txt\nstate").unwrap();
    let is_spanish = |locale, options| {
        let mut command = program(folder.path(), &format!("{options} --script a.script"));
        let done = command.env("LANGUAGE", locale).output().unwrap();
        String::from_utf8(done.stdout)
            .unwrap()
            .contains("no existe")
    };
    assert!(is_spanish("es_AR", ""));
    assert!(is_spanish("ca:es:en", ""));
    assert!(!is_spanish("en:es", ""));
    assert!(!is_spanish("es_AR", "--lang en"));
}

#[test]
fn with_no_display_the_program_names_the_way_out() {
    let folder = tempdir().unwrap();
    let mut command = program(folder.path(), "--data-dir data");
    command.env("SDL_VIDEODRIVER", "dummy");
    let said = complaint(assert_cmd::Command::from_std(command).assert(), 1);
    assert!(
        said.contains("no display") && said.contains("--script"),
        "{said}"
    );
    assert!(!folder.path().join("data").exists());
}

#[test]
fn extreme_is_the_board_that_generate_prints() {
    let folder = tempdir().unwrap();
    let level = "sudoku --level extreme --seed 1";
    let printed = program(folder.path(), &format!("generate {level}")).output();
    let printed = String::from_utf8(printed.unwrap().stdout).unwrap();
    let state = state_after(folder.path(), &format!("--game {level}"), "");
    assert_eq!(state["sudoku"]["givens"], printed.trim());
}

#[test]
fn mines_without_a_level_have_the_last_size() {
    let folder = tempdir().unwrap();
    let options = "--data-dir . --game mines";
    // With one safe cell the first dig wins, so no game is left to resume.
    let first = format!("{options} --level 7x6/41 --boards random");
    let won = state_after(folder.path(), &first, "click cell:3,3\nsettle");
    assert_eq!(won["mines"]["status"], "won");
    let next = state_after(folder.path(), options, "");
    assert_eq!(next["mines"]["rows"], serde_json::json!(vec!["#######"; 6]));
}

#[test]
fn a_knob_and_a_stick_reach_the_menu_with_their_one_button() {
    let folder = tempdir().unwrap();
    for (input, step) in [("encoder", "next"), ("five-way", "right")] {
        let options = format!("--game mines --display 128x64 --input {input}");
        let after = |script: &str| state_after(folder.path(), &options, script);
        assert_ne!(after(&format!("key {step}"))["focus"], after("")["focus"]);
        assert!(
            after("key a 3000")["targets"]["resume"].is_array(),
            "{input}"
        );
    }
}
