//! From a file that was chosen or dropped to a game, or to the reason why not.

use std::path::{Path, PathBuf};

use pixel_puzzles::{GameKind, sudoku};

use super::Session;
use crate::commands::complain;
use crate::files::{self, Contents, FileError};
use crate::words::{self, Word};

impl Session<'_> {
    pub(crate) fn open(&mut self, path: &Path) {
        if self.has_failed {
            // The program ends once its message is dismissed.
            return;
        }
        if self.is_exercising {
            // Another file would restart the clock, or end the exercise by being invalid.
            return self.notify(&Word::ExerciseUnderWay);
        }
        // A game in progress is told its time so far. The app does not count the time spent reading.
        self.tick();
        let is_exercise = self.app.is_in_classroom();
        let opened = if is_exercise {
            files::open_classroom(path).map(Contents::Sudoku)
        } else {
            files::open(path)
        };
        match opened {
            Ok(opened) if is_exercise => {
                self.play(path, &opened, 1, Some(self.key_level()));
                self.is_exercising = true;
            }
            Ok(opened) => self.offer(path.to_owned(), opened),
            Err(error) if is_exercise => self.refuse_exercise(path, &error),
            Err(error) => self.refuse(path, &error.message(self.language())),
        }
        self.serve_requests();
    }

    pub(crate) fn paste(&mut self, text: String) {
        if self.is_exercising {
            return self.notify(&Word::ExerciseUnderWay);
        }
        match pixel_puzzles_formats::read(text.as_bytes(), "") {
            Ok(contents) => self.offer(PathBuf::new(), contents),
            Err(error) => self.app.alert(&error.message(self.language())),
        }
        self.serve_requests();
    }

    /// The level at which a solved grid is played when the player cannot be asked.
    pub(super) fn key_level(&self) -> sudoku::Level {
        self.level.unwrap_or(sudoku::Level::Medium)
    }

    pub(super) fn offer(&mut self, path: PathBuf, opened: Contents) {
        match opened {
            Contents::Collection(count) => self.app.offer(GameKind::Sudoku, count),
            Contents::Field(_) => self.app.offer(GameKind::Mines, 1),
            _ => self.app.offer(GameKind::Sudoku, 1),
        }
        self.offered = Some((path, opened));
    }

    pub(super) fn play_offered(&mut self, number: u32) {
        if let Some((path, opened)) = self.offered.clone() {
            self.play(&path, &opened, number, self.level);
        }
    }

    /// Plays the board with this `number`. `level` is for a solved grid; without it the player is asked.
    pub(super) fn play(
        &mut self,
        path: &Path,
        opened: &Contents,
        number: u32,
        level: Option<sudoku::Level>,
    ) {
        match opened {
            Contents::Sudoku(grid) | Contents::Exercise(grid) => {
                let played = self.app.play_grid(grid, level);
                played.expect("a grid that was read has a solution");
            }
            Contents::Field(field) => {
                let is_mine = |cell| field.is_mine(cell);
                let played = self
                    .app
                    .play_field(field.columns, field.rows, &is_mine, field.start);
                played.expect("a field that was read is within the limits");
            }
            Contents::Collection(_) => match files::open_puzzle(path, number) {
                Ok(grid) => self.play(path, &Contents::Sudoku(grid), 1, level),
                Err(error) => self.refuse(path, &error.message(self.language())),
            },
        }
    }

    fn refuse(&mut self, path: &Path, reason: &str) {
        self.app
            .alert(&format!("{}: {reason}", words::short_name(path)));
    }

    fn refuse_exercise(&mut self, path: &Path, error: &FileError) {
        let reason = error.message(self.language());
        complain(format_args!("{}: {reason}", files::display_name(path)));
        self.refuse(path, &reason);
        if self.is_classroom_only {
            self.has_failed = true;
            // In a window, the pupil reads the message first.
            self.has_ended |= self.clock.is_scripted();
        }
    }
}
