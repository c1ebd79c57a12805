//! From a file or a text that was named, chosen, dropped or pasted to a game, or to the reason why not.

use std::path::Path;
use std::time::Duration;

use pixel_puzzles::sudoku::{self, Grid};
use pixel_puzzles::{Event, GameKind, inspect};

use super::Session;
use super::reading::{Opened, Reading, Wanted};
use crate::commands::complain;
use crate::files::{Contents, FileError, Source};
use crate::options::Level;
use crate::words::{self, Word};

/// How long a file may take before its progress shows, and how often that is renewed.
pub(super) const MOMENT_MS: u32 = 100;

/// A source, and what it was opened for.
pub(crate) struct Job {
    pub(super) source: Source,
    pub(super) wanted: Wanted,
    /// It is from the command line.
    pub(super) is_named: bool,
}

/// What is played if the player agrees.
pub(super) enum Offer {
    Deal(Level),
    Boards {
        job: Job,
        opened: Box<Opened>,
        /// One of them has been played, so the game on show leads to the next.
        is_in_play: bool,
    },
}

impl Session<'_> {
    pub(crate) fn open(&mut self, path: &Path) {
        self.load(Source::File(path.into()), false);
    }

    pub(crate) fn paste(&mut self, text: String) {
        if inspect::screen(&self.app) == "name" {
            self.handle(text.trim().chars().map(Event::Text));
        } else if text.trim().is_empty() {
            self.notify(&Word::EmptyClipboard);
        } else {
            self.load(Source::Text(text), false);
        }
    }

    pub(super) fn load(&mut self, source: Source, is_named: bool) {
        if self.has_failed && self.is_classroom_only {
            // The program ends once its message is dismissed.
            return;
        }
        if self.is_exercising {
            // Another file would restart the clock, or end the exercise by being invalid.
            return self.notify(&Word::ExerciseUnderWay);
        }
        // A game in progress is told its time so far. The app does not count the time spent reading.
        self.reading = None;
        self.tick();
        let wanted = match self.app.is_in_classroom() {
            true => Wanted::Exercise,
            false => Wanted::Anything,
        };
        let reading = Reading::start(source.clone(), wanted);
        let job = Job {
            source,
            wanted,
            is_named,
        };
        self.reading = Some((job, reading));
        self.await_reading();
    }

    /// Gives the file that is being read a moment to end. Returns whether it needs more.
    pub(crate) fn await_reading(&mut self) -> bool {
        self.follow_reading(Duration::from_millis(MOMENT_MS.into()));
        self.reading.is_some()
    }

    pub(super) fn follow_reading(&mut self, patience: Duration) {
        let Some((job, reading)) = self.reading.take() else {
            return;
        };
        let Some(outcome) = reading.wait(patience) else {
            // No time passes for a script, so it has nothing to wait through.
            if !self.clock.is_scripted() {
                self.app.show_progress(Some(reading.percent()));
            }
            self.reading = Some((job, reading));
            return;
        };
        self.app.show_progress(None);
        match outcome {
            Ok(opened) => self.offer_boards(job, opened),
            Err(error) => self.refuse_job(&job, &error),
        }
        self.serve_requests();
    }

    pub(super) fn offer_boards(&mut self, job: Job, opened: Opened) {
        let question = match opened.contents {
            Contents::Collection(count) => Some((GameKind::Sudoku, count)),
            // An exercise replaces no game.
            Contents::Exercise(_) => None,
            _ if job.is_named && self.clock.is_scripted() => None,
            Contents::Sudoku(_) => Some((GameKind::Sudoku, 1)),
            Contents::Field(_) => Some((GameKind::Mines, 1)),
        };
        let offer = Offer::Boards {
            job,
            opened: Box::new(opened),
            is_in_play: false,
        };
        self.make_offer(offer, question);
    }

    /// `question` is the game and the number of boards to ask about, if the player is to be asked.
    pub(super) fn make_offer(&mut self, offer: Offer, question: Option<(GameKind, u32)>) {
        self.offered = Some(offer);
        match question {
            Some((game, count)) => self.app.offer(game, count),
            None => self.play_offered(1),
        }
    }

    pub(super) fn play_offered(&mut self, number: u32) {
        let mut offered = self.offered.take();
        match &mut offered {
            Some(Offer::Deal(level)) => self.deal(*level),
            Some(Offer::Boards {
                job,
                opened,
                is_in_play,
            }) => {
                // A puzzle that was named by its number is offered as if it were the only one.
                let number = match job.wanted {
                    Wanted::Puzzle(named) => number.max(named),
                    _ => number,
                };
                match self.play(job, opened, number) {
                    Ok(()) => *is_in_play = true,
                    Err(error) => self.refuse(&job.source, &error),
                }
                // Also after a malformed puzzle, which would otherwise bar the way to the rest.
                if *is_in_play {
                    self.app.set_collection(number, opened.shelf.count());
                }
            }
            None => {}
        }
        self.offered = offered;
    }

    fn play(&mut self, job: &Job, opened: &mut Opened, number: u32) -> Result<(), FileError> {
        // Where the player cannot be asked, a solved grid is played at this level.
        let key_level = self.level.or(Some(sudoku::Level::Medium));
        let mut puzzle = || opened.shelf.puzzle(number);
        match &opened.contents {
            Contents::Sudoku(_) if job.is_named => self.play_grid(&puzzle()?, key_level),
            Contents::Sudoku(_) | Contents::Collection(_) => self.play_grid(&puzzle()?, self.level),
            Contents::Exercise(grid) => {
                if !self.app.is_in_classroom() {
                    self.is_classroom_only = job.is_named;
                    if job.is_named {
                        self.app.enter_classroom();
                    } else {
                        self.app.visit_classroom();
                    }
                }
                self.play_grid(grid, key_level);
                self.is_exercising = true;
            }
            Contents::Field(field) => {
                let is_mine = |cell| field.is_mine(cell);
                let played = self
                    .app
                    .play_field(field.columns, field.rows, &is_mine, field.start);
                played.expect("a field that was read is within the limits");
            }
        }
        Ok(())
    }

    fn play_grid(&mut self, grid: &Grid, level: Option<sudoku::Level>) {
        let played = self.app.play_grid(grid, level);
        played.expect("a grid that was read has a solution");
    }

    fn refuse(&mut self, source: &Source, error: &FileError) {
        let reason = error.message(self.language());
        self.app.alert(&match source.path() {
            Some(path) => format!("{}: {reason}", words::short_name(path)),
            None => reason,
        });
    }

    fn refuse_job(&mut self, job: &Job, error: &FileError) {
        let (is_exercise, reason) = (
            job.wanted == Wanted::Exercise,
            error.message(self.language()),
        );
        if is_exercise && !job.is_named && job.source.path().is_none() {
            // A dialog would end the lesson, which is too much for a stray Ctrl+V.
            return self.app.notify(&reason);
        }
        self.refuse(&job.source, error);
        if is_exercise || job.is_named {
            complain(format_args!("{}: {reason}", job.source.name()));
        }
        if job.is_named || is_exercise && self.is_classroom_only {
            self.has_failed = true;
            // In a window, the player reads the message first.
            self.has_ended |= self.clock.is_scripted();
        }
    }
}
