//! Follows the reading of a file or a text that was named, chosen, dropped or pasted.

use std::mem;
use std::path::Path;
use std::time::Duration;

use pixel_puzzles::sudoku::Level;
use pixel_puzzles_hosting::{Opened, Terms, Wanted};

use super::Session;
use super::reading::Reading;
use crate::commands::complain;
use crate::files::{FileError, Source};

/// How long a file may take before its progress shows, and how often that is renewed.
pub(super) const MOMENT_MS: u32 = 100;

/// A source, and what it was opened for.
pub(crate) struct Job {
    pub(super) source: Source,
    pub(super) wanted: Wanted,
    /// It is from the command line.
    pub(super) is_named: bool,
}

impl Session {
    pub(crate) fn open(&mut self, path: &Path) {
        self.load(Source::File(path.into()), false);
    }

    pub(crate) fn paste(&mut self, text: String) {
        if !self.hosted.takes_paste(&text) {
            self.load(Source::Text(text), false);
        }
    }

    pub(super) fn load(&mut self, source: Source, is_named: bool) {
        if self.desk().has_failed && self.is_classroom_only {
            // The program ends once its message is dismissed.
            return;
        }
        let Some(wanted) = self.hosted.wanted() else {
            return;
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
        let is_cancelled = mem::take(&mut self.desk().is_reading_cancelled);
        let Some((job, reading)) = self.reading.take().filter(|_| !is_cancelled) else {
            return;
        };
        let Some(outcome) = reading.wait(patience) else {
            // No time passes for a script, so it has nothing to wait through.
            if !self.is_scripted() {
                self.hosted.app_mut().show_progress(Some(reading.percent()));
            }
            self.reading = Some((job, reading));
            return;
        };
        self.hosted.app_mut().show_progress(None);
        match outcome {
            Ok(opened) => self.offer(&job, opened),
            Err(error) => self.refuse(&job, &error),
        }
    }

    pub(super) fn offer(&mut self, job: &Job, opened: Opened) {
        for sentence in opened.passed_over(self.language()) {
            complain(format_args!("{}: {sentence}", job.source.name()));
        }
        if job.is_named && opened.is_exercise() && !self.app().is_in_classroom() {
            self.is_classroom_only = true;
            self.hosted.app_mut().enter_classroom();
        }
        // The command line has said all there is to say about a single board.
        let is_decided = job.is_named && opened.choices() == 1;
        let terms = Terms {
            is_unasked: is_decided && self.is_scripted(),
            key_level: self.level.or(is_decided.then_some(Level::Medium)),
        };
        self.hosted.offer(opened, terms);
    }

    fn refuse(&mut self, job: &Job, error: &FileError) {
        let (name, is_exercise) = (job.source.name(), job.wanted == Wanted::Exercise);
        if job.source.path().is_none() && !job.is_named {
            return self.hosted.refuse(None, error);
        }
        self.hosted.refuse(Some(&name), error);
        if is_exercise || job.is_named {
            complain(format_args!("{name}: {}", error.message(self.language())));
        }
        if job.is_named || is_exercise && self.is_classroom_only {
            self.desk().has_failed = true;
            // In a window, the player reads the message first.
            self.desk().has_ended |= self.is_scripted();
        }
    }
}
