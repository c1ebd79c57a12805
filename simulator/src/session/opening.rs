//! What the command line asks to be shown first.

use std::path::PathBuf;

use anyhow::{Context, Result};
use pixel_puzzles::{GameKind, mines, sudoku};

use super::Session;
use crate::files::{self, Contents};
use crate::options::{Level, Options};

pub(crate) enum Opening {
    Menu,
    /// The unfinished game, or else a new one at the first level.
    Game(GameKind),
    NewGame(Level),
    File(PathBuf, Contents),
    /// The exercise's file is read last, as its faults are shown to the pupil.
    Classroom(Option<PathBuf>),
}

impl Opening {
    /// Fails if a file to play cannot be played.
    pub(crate) fn new(options: &Options, level: Option<Level>) -> Result<Self> {
        Ok(match (&options.file, level, options.game) {
            (file, ..) if options.classroom => Self::Classroom(file.clone()),
            (Some(path), ..) => {
                let opened = match options.puzzle {
                    Some(number) => files::open_puzzle(path, number).map(Contents::Sudoku),
                    None => files::open(path),
                };
                Self::File(
                    path.clone(),
                    opened.with_context(|| files::display_name(path))?,
                )
            }
            (None, Some(level), _) => Self::NewGame(level),
            (None, None, Some(kind)) => Self::Game(kind),
            (None, None, None) => Self::Menu,
        })
    }
}

impl Session<'_> {
    pub(super) fn show(&mut self, opening: Opening) {
        match opening {
            Opening::Menu => {}
            Opening::Game(kind) if self.app.resume(kind) => {}
            Opening::Game(GameKind::Mines) => {
                self.deal(Level::Mines(mines::Level::Beginner.spec()))
            }
            Opening::Game(_) => self.deal(Level::Sudoku(sudoku::Level::Easy)),
            Opening::NewGame(level) => self.deal(level),
            Opening::File(path, opened @ Contents::Collection(_)) => self.offer(path, opened),
            Opening::File(path, opened) => self.play(&path, &opened, 1, Some(self.key_level())),
            Opening::Classroom(file) => {
                self.app.enter_classroom();
                if let Some(path) = file {
                    self.open(&path);
                }
            }
        }
        self.serve_requests();
    }

    fn deal(&mut self, level: Level) {
        match level {
            Level::Sudoku(level) => self.app.start_sudoku(level),
            Level::Mines(spec) => self
                .app
                .start_mines(spec)
                .expect("the slots fit every field"),
        }
    }
}
