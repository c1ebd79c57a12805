use std::collections::HashSet;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use serde_json::json;
use tempfile::tempdir;

use crate::player::{Player, complaint, easy, fill, program, run, state_after};

const SUDOKU: &str = "--game sudoku --level easy --seed 1 --entry pad";

/// A PNG's width, height and distinct colours.
fn picture(path: &Path) -> (u32, u32, HashSet<[u8; 3]>) {
    let decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    (
        info.width,
        info.height,
        bytes.as_chunks().0.iter().copied().collect(),
    )
}

#[test]
fn the_sample_plays_to_a_win_and_writes_a_picture() {
    let folder = tempdir().unwrap();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("../samples");
    fs::create_dir(folder.path().join("samples")).unwrap();
    fs::copy(
        samples.join("easy.sdk"),
        folder.path().join("samples/easy.sdk"),
    )
    .unwrap();
    let script = fs::read_to_string(samples.join("win.script")).unwrap();
    let state = state_after(folder.path(), "", &script);
    assert_eq!(state["sudoku"]["status"], "won");
    assert_eq!(picture(&folder.path().join("win.png")).0, 800);
}

#[test]
fn each_colour_type_limits_the_picture() {
    let folder = tempdir().unwrap();
    let colours = |kind| {
        let options = format!("{SUDOKU} --display 320x240 --colors {kind}");
        run(
            folder.path(),
            &options,
            "settle\nclick cell:5,5\nshot a.png",
        )
        .success();
        let (width, height, colours) = picture(&folder.path().join("a.png"));
        assert_eq!((width, height), (320, 240));
        colours
    };
    assert_eq!(colours("mono"), HashSet::from([[0; 3], [255; 3]]));
    let greys = colours("gray4");
    assert!(
        greys.len() > 2
            && greys
                .iter()
                .all(|&[r, g, b]| r == g && g == b && r % 17 == 0)
    );
    assert_ne!(colours("rgb565"), colours("rgb888"));
}

#[test]
fn drawn_counts_since_the_last_state() {
    let folder = tempdir().unwrap();
    let mut player = Player::start(folder.path(), "--display 240x240");
    assert_eq!(player.play("")["drawn"]["pixels"], 240 * 240);
    let nothing = json!({"pixels": 0, "twice": 0, "outside": 0, "calls": 0});
    assert_eq!(player.play("wait 5000")["drawn"], nothing);
    assert_eq!(player.play("repaint")["drawn"]["pixels"], 240 * 240);
    assert_eq!(player.play("resize 640x480")["drawn"]["pixels"], 640 * 480);
}

#[test]
fn time_passes_only_where_a_command_says_so() {
    let folder = tempdir().unwrap();
    let script = "wait 1500\nsettle\nkey 0 700\ntap 0,0 300\nwait 499";
    let mut player = Player::start(folder.path(), SUDOKU);
    assert_eq!(player.play(script)["sudoku"]["seconds"], 2);
    assert_eq!(player.play("wait 1")["sudoku"]["seconds"], 3);
}

#[test]
fn state_shows_a_field_as_mouse_and_finger_leave_it() {
    let folder = tempdir().unwrap();
    fs::write(
        folder.path().join("a.mines"),
        "*...*\n.S...\n..*..\n.....\n",
    )
    .unwrap();
    let script =
        "click cell:1,1 shift\ntap cell:1,5 700\npress cell:3,3\nrelease face\ntap cell:2,4";
    let field = &state_after(folder.path(), "a.mines", script)["mines"];
    assert_eq!(field["rows"], json!(["F###F", "#2#2#", "#####", "#####"]));
    assert_eq!(field["status"], "playing");
    assert_eq!(field["left"], 1);
}

#[test]
fn an_opened_file_replaces_a_game_only_if_it_is_good_and_the_player_agrees() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("bad.txt"), "shopping list").unwrap();
    fs::write(folder.path().join("my good.txt"), easy(2).to_string()).unwrap();
    let mut player = Player::start(folder.path(), SUDOKU);
    let before = player.play(&format!("settle\n{}", fill(easy(1), 1)))["sudoku"].take();

    let refused = player.play("open bad.txt");
    assert!(refused["notice"].as_str().unwrap().starts_with("bad.txt: "));
    assert_eq!(refused["sudoku"], before);
    assert_eq!(player.play("click ok\nopen my good.txt")["sudoku"], before);
    assert_eq!(
        player.play("click ok\nsettle")["sudoku"]["givens"],
        easy(2).to_string()
    );
}

#[test]
fn a_fault_ends_the_run_and_names_its_line() {
    let folder = tempdir().unwrap();
    for (line, cause) in [
        ("jump", "unknown command"),
        ("click no\u{1b}[2Jwhere", "there is no target"),
        ("shot no/such/folder.png", "cannot write"),
        (&"x".repeat(100_000), "longer than"),
    ] {
        let done = run(folder.path(), "", &format!("# first\n\n{line}\nstate")).stdout("");
        let said = complaint(done, 1);
        assert!(said.contains("line 3") && said.contains(cause), "{said}");
        assert!(!said.trim_end().contains(char::is_control), "{said:?}");
    }
}

#[test]
fn an_absent_target_is_explained_by_the_notice() {
    let folder = tempdir().unwrap();
    let done = run(folder.path(), "", "open gone.sdk\nsettle\nclick cell:1,1");
    assert!(complaint(done, 1).contains("which says \"gone.sdk"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.script"), "state").unwrap();
    let (_, closed) = std::io::pipe().unwrap();
    let done = program(folder.path(), "--script a.script")
        .stdout(closed)
        .output()
        .unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn a_look_shows_a_panel_in_its_own_colours_with_gaps() {
    let folder = tempdir().unwrap();
    let options = format!("{SUDOKU} --display 128x64 --look oled-blue");
    run(folder.path(), &options, "settle\nshot a.png").success();
    let colours = HashSet::from([[0, 20, 40], [0, 210, 255]]);
    assert_eq!(picture(&folder.path().join("a.png")), (511, 255, colours));
    assert!(complaint(run(folder.path(), &options, "resize 4000x64"), 1).contains("2048"));
}

#[test]
fn a_simulated_panel_shows_what_the_window_would() {
    let folder = tempdir().unwrap();
    let shot = |options| {
        run(
            folder.path(),
            &format!("{SUDOKU} {options}"),
            "settle\nshot a.png",
        )
        .success();
        fs::read(folder.path().join("a.png")).unwrap()
    };
    assert!(shot("--display 800x640") == shot(""));
}
