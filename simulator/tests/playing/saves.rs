use std::time::Duration;
use std::{fs, iter, thread};

use crc::{CRC_32_ISO_HDLC, Crc};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::player::{Player, complaint, easy, fill, run, state_after};

const RESUME: &str = "--data-dir . --game sudoku --display 128x64";

/// A folder whose save holds a game with one move made.
fn saved_game() -> TempDir {
    let folder = tempdir().unwrap();
    let options = "--data-dir . --game sudoku --level easy --seed 1 --entry pad";
    state_after(folder.path(), options, &fill(easy(1), 1));
    folder
}

fn seconds(state: &Value) -> u64 {
    state["sudoku"]["seconds"].as_u64().unwrap()
}

fn notice(state: &Value) -> &str {
    state["notice"].as_str().unwrap_or_default()
}

#[test]
fn a_game_is_saved_at_the_end_even_of_a_faulty_script() {
    let folder = saved_game();
    let before = state_after(folder.path(), RESUME, "wait 3000");
    assert_ne!(before["sudoku"]["cells"], before["sudoku"]["givens"]);
    assert_eq!(
        state_after(folder.path(), RESUME, "")["sudoku"],
        before["sudoku"]
    );
    run(folder.path(), RESUME, "wait 2000\njump").failure();
    assert_eq!(seconds(&state_after(folder.path(), RESUME, "")), 5);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_and_exits_cleanly() {
    // Under `nohup` the tests ignore a hangup, and so does all that they start.
    let mut probe = std::process::Command::new("sh");
    let hangs_up = !probe
        .args(["-c", "kill -HUP $$"])
        .status()
        .unwrap()
        .success();
    for signal in ["TERM", "INT"].into_iter().chain(hangs_up.then_some("HUP")) {
        let folder = saved_game();
        let mut player = Player::start(folder.path(), RESUME);
        player.play("wait 7000");
        // Held open, so that it is the signal that ends the script.
        let _input = player.process.0.stdin.take();
        assert!(player.process.signal(signal).success());
        assert_eq!(seconds(&state_after(folder.path(), RESUME, "")), 7);
    }
}

#[test]
fn two_hundred_kills_while_saving_lose_no_finished_save() {
    // Pausing asks for a save, so each state vouches for a save with its seconds.
    let saving = "wait 1000\nkey menu\nstate\nkey menu\n".repeat(100);
    let folder = saved_game();
    let mut finished = 0;
    for kill in 0..=200 {
        let mut player = Player::start(folder.path(), RESUME);
        let restored = player.play("");
        assert_eq!(notice(&restored), "", "after {kill} kills");
        assert!(seconds(&restored) >= finished, "after {kill} kills");

        player.send(&saving);
        let first = player.read().unwrap();
        thread::sleep(Duration::from_micros(kill * 15));
        player.process.0.kill().unwrap();
        finished = seconds(&iter::from_fn(|| player.read()).last().unwrap_or(first));
    }
    assert!(finished > 200);
}

#[test]
fn damaged_saves_are_set_aside_and_never_overwritten() {
    let folder = saved_game();
    let save = folder.path().join("save.bin");
    let whole = fs::read(&save).unwrap();
    let cases = [
        ("save-1.bak", &whole[..whole.len() - 3]),
        ("save-2.bak", &[]),
    ];
    for (name, damaged) in cases {
        fs::write(&save, damaged).unwrap();
        let state = state_after(folder.path(), RESUME, "");
        assert!(notice(&state).contains("damaged") && notice(&state).contains(name));
    }
    for (name, damaged) in cases {
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), damaged);
    }
}

#[test]
fn a_save_from_a_newer_version_is_set_aside() {
    let folder = tempdir().unwrap();
    let mut newer = b"PXPZ\xff and what follows".to_vec();
    newer.extend(
        Crc::<u32>::new(&CRC_32_ISO_HDLC)
            .checksum(&newer)
            .to_le_bytes(),
    );
    fs::write(folder.path().join("save.bin"), &newer).unwrap();
    assert!(notice(&state_after(folder.path(), RESUME, "")).contains("newer version"));
    assert_eq!(fs::read(folder.path().join("save-1.bak")).unwrap(), newer);
}

#[test]
fn a_second_copy_reads_the_save_and_writes_it_once_the_first_has_gone() {
    let folder = saved_game();
    let mut first = Player::start(folder.path(), RESUME);
    first.play("wait 4000\nkey menu\nkey menu\nwait 1000");
    let mut second = Player::start(folder.path(), RESUME);
    let state = second.play("");
    assert!(notice(&state).contains("will not save"));
    assert_eq!(seconds(&state), 4);
    second.play("wait 60000\nkey menu");
    assert_eq!(seconds(&state_after(folder.path(), RESUME, "")), 4);
    first.close();
    second.play("wait 3000");
    second.process.0.kill().unwrap();
    assert_eq!(seconds(&state_after(folder.path(), RESUME, "")), 64);
}

#[test]
fn play_goes_on_without_a_usable_folder() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("file"), "").unwrap();
    let state = state_after(folder.path(), "--data-dir file/below --game sudoku", "");
    assert!(notice(&state).starts_with("Nothing will be saved"));
    assert_eq!(state["sudoku"]["status"], "playing");
}

#[test]
fn a_failed_write_is_shown_keeps_the_old_save_and_is_tried_again() {
    let folder = saved_game();
    let (save, draft) = (
        folder.path().join("save.bin"),
        folder.path().join("save.tmp"),
    );
    let old = fs::read(&save).unwrap();
    fs::create_dir(&draft).unwrap();
    let mut player = Player::start(folder.path(), RESUME);
    assert_ne!(notice(&player.play("wait 2000\nkey menu")), "");
    assert_eq!(fs::read(&save).unwrap(), old);
    fs::remove_dir(&draft).unwrap();
    player.play("wait 120000");
    assert_ne!(fs::read(&save).unwrap(), old);
}

#[test]
fn a_failed_last_save_is_the_exit_status() {
    let folder = saved_game();
    fs::create_dir(folder.path().join("save.tmp")).unwrap();
    assert!(complaint(run(folder.path(), RESUME, "wait 2000"), 1).contains("cannot save"));
}

#[cfg(unix)]
#[test]
fn a_folder_that_vanishes_is_made_and_locked_again() {
    let folder = tempdir().unwrap();
    let options = "--data-dir data --game sudoku";
    let mut player = Player::start(folder.path(), options);
    player.play("wait 3000\nkey menu");
    fs::remove_dir_all(folder.path().join("data")).unwrap();
    player.play("key menu\nwait 1000\nkey menu");
    let second = state_after(folder.path(), options, "");
    assert!(notice(&second).contains("will not save"));
    // Nothing is new at the end, and yet it must be written.
    fs::remove_dir_all(folder.path().join("data")).unwrap();
    player.close();
    assert_eq!(seconds(&state_after(folder.path(), options, "")), 4);
}

#[cfg(unix)]
#[test]
fn a_linked_save_stays_a_link() {
    let folder = tempdir().unwrap();
    let (link, target) = (
        folder.path().join("save.bin"),
        folder.path().join("cloud/games"),
    );
    fs::create_dir(folder.path().join("cloud")).unwrap();
    std::os::unix::fs::symlink("cloud/games", &link).unwrap();
    state_after(folder.path(), RESUME, "wait 2000");
    assert_eq!(seconds(&state_after(folder.path(), RESUME, "wait 1000")), 3);
    fs::write(&target, "damaged").unwrap();
    state_after(folder.path(), RESUME, "");
    assert!(link.is_symlink() && target.is_file());
    assert_eq!(
        fs::read(target.with_file_name("save-1.bak")).unwrap(),
        b"damaged"
    );
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hangup_ends_nothing() {
    let mut nohup = std::process::Command::new("nohup");
    nohup.args([env!("CARGO_BIN_EXE_pixel-puzzles"), "--script", "-"]);
    let mut player = Player::of(nohup);
    player.play("");
    player.process.send("HUP");
    for _ in 0..200 {
        assert_eq!(player.play("")["screen"], "menu");
    }
    player.close();
}
