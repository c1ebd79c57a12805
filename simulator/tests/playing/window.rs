//! The real window, on an X server with no screen.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::player::{Player, Process, answers, easy, fill, program, state_after};

/// The program in a window of 800×640, the size that a script has, on a server of its own.
struct Window {
    program: Process,
    server: Process,
    display: String,
    id: String,
    folder: TempDir,
}

impl Window {
    /// `options` must show a game in an empty `folder`.
    fn open(folder: TempDir, options: &str) -> Self {
        Self::start(folder, options, "us").ready()
    }

    fn start(folder: TempDir, options: &str, layout: &str) -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let display = format!(":{}", lines.next().expect("Xvfb starts").unwrap());
        let mut keymap = Command::new("setxkbmap");
        let keymap = keymap.args(["-display", &display, layout]).status();
        assert!(keymap.expect("setxkbmap is installed").success());
        let mut command = program(folder.path(), &format!("--data-dir . {options}"));
        command
            .env("DISPLAY", &display)
            .env("SDL_VIDEODRIVER", "x11");
        let mut window = Self {
            program: Process(command.spawn().unwrap()),
            server: Process(server),
            display,
            id: String::new(),
            folder,
        };
        window.id = eventually("a window", || {
            window.xdotool("search --onlyvisible --name Puzzles")
        });
        window.act(&format!(
            "windowsize --sync {0} 800 640 windowfocus --sync {0}",
            window.id
        ));
        window
    }

    fn ready(self) -> Self {
        // Pausing saves, which shows that the program has seen the focus and takes clicks.
        self.act("key Escape Escape");
        eventually("a save", || {
            self.folder.path().join("save.bin").exists().then_some(())
        });
        self
    }

    fn xdotool(&self, words: &str) -> Option<String> {
        let done = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is installed");
        let said = String::from_utf8(done.stdout).unwrap();
        done.status.success().then(|| said.trim().to_owned())
    }

    fn act(&self, words: &str) {
        assert!(self.xdotool(words).is_some(), "xdotool {words}");
    }

    /// Moves the mouse to where `state` has the target, and acts there.
    fn act_on(&self, state: &Value, target: &str, words: &str) {
        let [x, y, width, height]: [i32; 4] =
            serde_json::from_value(state["targets"][target].clone()).unwrap();
        let (x, y) = (x + width / 2, y + height / 2);
        self.act(&format!("mousemove --window {} {x} {y} {words}", self.id));
    }

    /// Waits until a second copy, started with `options`, finds in the save what is `wanted`.
    fn expect_saved(&self, options: &str, wanted: impl Fn(&Value) -> bool) {
        let options = format!("--data-dir . {options}");
        eventually("the result in the save", || {
            wanted(&state_after(self.folder.path(), &options, "")).then_some(())
        });
    }

    fn close(mut self) -> TempDir {
        assert!(self.program.signal("TERM").success());
        // Unlike a kill, this lets the server remove its socket.
        self.server.signal("TERM");
        self.folder
    }
}

fn eventually<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let attempt = |_| {
        thread::sleep(Duration::from_millis(50));
        poll()
    };
    (0..600)
        .find_map(attempt)
        .unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn sudoku_is_won_with_the_mouse() {
    let game = "--game sudoku --level easy --seed 1";
    let window = Window::open(tempdir().unwrap(), game);
    // A script plays along, to tell where the picker's digits are.
    let mut twin = Player::start(window.folder.path(), game);
    twin.send("settle");
    for (cell, digit) in answers(easy(1)) {
        let hovering = twin.play(&format!("move {cell}"));
        window.act_on(&hovering, &format!("pick:{digit}"), "click --delay 0 1");
    }
    window.expect_saved("", |state| {
        state["winners"]["sudoku"]["easy"][0].is_object()
    });
    window.close();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_and_modifiers_reach_a_minefield() {
    let folder = tempdir().unwrap();
    std::fs::write(
        folder.path().join("a.mines"),
        "*...*\n.S...\n..*..\n.....\n",
    )
    .unwrap();
    let layout = state_after(folder.path(), "a.mines", "");
    let window = Window::open(folder, "a.mines --flood instant");
    window.act_on(
        &layout,
        "cell:1,1",
        "keydown shift click --delay 0 1 keyup shift",
    );
    window.act_on(&layout, "cell:3,3", "click --delay 0 3");
    window.act_on(
        &layout,
        "cell:2,2",
        "keydown ctrl click --delay 0 1 keyup ctrl",
    );
    window.act("key Escape");
    let rows = json!(["F101#", "1212#", "01F##", "01###"]);
    window.expect_saved("--game mines", |state| state["mines"]["rows"] == rows);
    window.close();
}

const SUDOKU: &str = "--game sudoku --level easy --seed 1 --entry pad";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn digits_and_shortcuts_work_on_other_layouts_and_are_saved_unasked() {
    // X11's codes: the top row starts at 10, H is 43, and Z is where the layout has it.
    for (layout, z) in [("fr", 25), ("be", 25), ("cz", 29), ("ru", 52), ("gr", 52)] {
        let folder = tempdir().unwrap();
        let blanks: Vec<_> = answers(easy(1)).map(|(cell, _)| cell).collect();
        let (first, second) = (&blanks[0], &blanks[1]);
        let script = format!("click {first}\nkey 2\nclick {second}\nkey shift+5");
        let twin = state_after(folder.path(), SUDOKU, &script);
        let window = Window::start(folder, SUDOKU, layout).ready();
        let keys = format!("11 12 ctrl+{z} ctrl+10 alt+43 super+43");
        window.act_on(&twin, first, &format!("click --delay 0 1 key {keys}"));
        window.act_on(&twin, second, "click --delay 0 1 key shift+14");
        window.expect_saved("--game sudoku", |state| {
            let is_same = |key| state["sudoku"][key] == twin["sudoku"][key];
            is_same("cells") && is_same("notes")
        });
        window.close();
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_command_line_does_not_replace_a_game_unasked() {
    let mut folder = tempdir().unwrap();
    let options = format!("--data-dir . {SUDOKU}");
    let before = state_after(folder.path(), &options, &fill(easy(1), 1));
    for options in [&easy(2).to_string(), "--game sudoku --level hard"] {
        folder = Window::start(folder, options, "us").close();
        let after = state_after(folder.path(), "--data-dir . --game sudoku", "");
        assert_eq!(after["sudoku"]["cells"], before["sudoku"]["cells"]);
    }
    let question = state_after(folder.path(), "--data-dir .", &format!("paste {}", easy(2)));
    let window = Window::start(folder, &easy(2).to_string(), "us");
    // The click that gives a window the focus is not passed on, so it may take a second one.
    window.expect_saved("--game sudoku", |state| {
        let is_replaced = state["sudoku"]["givens"] == easy(2).to_string();
        if !is_replaced {
            window.act_on(&question, "ok", "click --delay 0 1 sleep 1");
        }
        is_replaced
    });
    window.close();
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_pipe_that_nobody_writes_to_can_be_left() {
    let folder = tempdir().unwrap();
    let made = Command::new("mkfifo")
        .arg(folder.path().join("pipe"))
        .status();
    assert!(made.unwrap().success());
    let menu = state_after(folder.path(), "", "");
    let levels = state_after(folder.path(), "", "click sudoku");
    let window = Window::start(folder, "pipe --seed 1", "us");
    window.act("key Escape sleep 0.2");
    window.act_on(&menu, "sudoku", "click --delay 0 1");
    window.act_on(
        &levels,
        "level:easy",
        "click --delay 0 1 sleep 0.2 key Escape",
    );
    window.expect_saved("", |state| state["targets"]["resume:sudoku"].is_array());
    window.close();
}
