//! Ways to run the program and read its answers.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use pixel_puzzles::sudoku::{Cell, Grid, Level, Verdict, deal, solve};
use serde_json::Value;

/// The program with these space-separated options, in `folder` and an English locale.
pub fn program(folder: &Path, options: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pixel-puzzles"));
    command
        .args(options.split_whitespace())
        .current_dir(folder)
        .env("LANGUAGE", "en");
    command
}

/// Runs a whole script.
pub fn run(folder: &Path, options: &str, script: &str) -> assert_cmd::assert::Assert {
    let command = program(folder, &format!("{options} --script -"));
    assert_cmd::Command::from_std(command)
        .write_stdin(script)
        .assert()
}

/// The state at the end of a script that must succeed.
pub fn state_after(folder: &Path, options: &str, script: &str) -> Value {
    let done = run(folder, options, &format!("settle\n{script}\nstate")).success();
    serde_json::from_slice(&done.get_output().stdout).unwrap()
}

/// Standard error of a run that must end with this status.
pub fn complaint(done: assert_cmd::assert::Assert, status: i32) -> String {
    String::from_utf8(done.code(status).get_output().stderr.clone()).unwrap()
}

/// The board that `--level easy --seed SEED` deals.
pub fn easy(seed: u64) -> Grid {
    *deal(Level::Easy, seed).givens()
}

pub fn solution(givens: &Grid) -> Grid {
    let Verdict::Unique(solution) = solve(givens) else {
        panic!("{givens} is no puzzle");
    };
    solution
}

/// Each blank's target, and the digit that belongs there.
pub fn answers(givens: Grid) -> impl Iterator<Item = (String, u8)> {
    let solution = solution(&givens);
    let blanks = Cell::all().filter(move |&cell| givens.get(cell).is_none());
    blanks.map(move |cell| {
        let target = format!("cell:{},{}", cell.row() + 1, cell.column() + 1);
        (target, solution.get(cell).unwrap().get())
    })
}

/// A script that fills the first `count` blanks. It needs `--entry pad`.
pub fn fill(givens: Grid, count: usize) -> String {
    let enter = |(cell, digit)| format!("click {cell}\nkey {digit}\n");
    answers(givens).take(count).map(enter).collect()
}

/// A process that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    /// Sends a signal such as `TERM`, and waits for the end.
    #[cfg(unix)]
    pub fn signal(&mut self, name: &str) -> std::process::ExitStatus {
        self.send(name);
        self.0.wait().unwrap()
    }

    #[cfg(unix)]
    pub fn send(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(
            Command::new("sh")
                .args(["-c", &kill])
                .status()
                .unwrap()
                .success()
        );
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A run that is played through pipes.
pub struct Player {
    pub process: Process,
    answers: BufReader<ChildStdout>,
}

impl Player {
    pub fn start(folder: &Path, options: &str) -> Self {
        Self::of(program(folder, &format!("{options} --script -")))
    }

    pub fn of(mut command: Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Self {
            answers: BufReader::new(child.stdout.take().unwrap()),
            process: Process(child),
        }
    }

    pub fn send(&mut self, script: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{script}").unwrap();
    }

    /// The next state that was printed whole.
    pub fn read(&mut self) -> Option<Value> {
        let mut line = String::new();
        self.answers.read_line(&mut line).unwrap();
        serde_json::from_str(&line).ok()
    }

    /// Runs `script`, and returns the state after it.
    pub fn play(&mut self, script: &str) -> Value {
        self.send(&format!("{script}\nstate"));
        self.read().expect("the program answers")
    }

    pub fn close(mut self) {
        assert!(self.process.0.wait().unwrap().success());
    }
}
