//! The real window, on an X server with no screen.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::player::{Player, Process, answers, easy, program, state_after};

/// The program in a window of 800×640, the size that a script has, on a server of its own.
struct Window {
    program: Process,
    server: Process,
    display: String,
    id: String,
    folder: TempDir,
}

impl Window {
    fn open(folder: TempDir, options: &str) -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x1024x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let mut lines = BufReader::new(server.stdout.take().unwrap()).lines();
        let display = format!(":{}", lines.next().expect("Xvfb starts").unwrap());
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
        // Pausing saves, which shows that the program has seen the focus and takes clicks.
        window.act("key Escape Escape");
        eventually("a save", || {
            window.folder.path().join("save.bin").exists().then_some(())
        });
        window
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

    fn close(mut self) {
        assert!(self.program.signal("TERM").success());
        // Unlike a kill, this lets the server remove its socket.
        self.server.signal("TERM");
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
