//! What the command line asks to be shown first.

use std::time::Duration;

use anyhow::{Context, Result};
use pixel_puzzles::{App, GameKind, sudoku};
use pixel_puzzles_hosting::{Opened, Terms, Wanted};

use super::Session;
use super::loading::Job;
use super::reading::Reading;
use crate::files::Source;
use crate::options::{Level, Options};

/// How long a file is read before a window opens to show its progress.
const PATIENCE: Duration = Duration::from_millis(500);

const SLOTS_FIT: &str = "the slots fit every field";

pub(crate) enum Opening {
    Menu,
    /// The unfinished game, or else a new one.
    Game(GameKind),
    NewGame(Level),
    Opened(Job, Opened),
    Reading(Job, Reading),
    /// The exercise's file is read last, as its faults are shown to the pupil.
    Classroom(Option<Source>),
}

impl Opening {
    /// Fails if a file to play is found to be unplayable.
    pub(crate) fn new(options: &Options, level: Option<Level>) -> Result<Self> {
        Ok(match (options.source(), level, options.game) {
            (source, ..) if options.classroom => Self::Classroom(source),
            (Some(source), ..) => Self::read(source, options)?,
            (None, Some(level), _) => Self::NewGame(level),
            (None, None, Some(kind)) => Self::Game(kind),
            (None, None, None) => Self::Menu,
        })
    }

    fn read(source: Source, options: &Options) -> Result<Self> {
        let wanted = options.puzzle.map_or(Wanted::Anything, Wanted::Board);
        let reading = Reading::start(source.clone(), wanted);
        let outcome = reading.wait(match options.script {
            Some(_) => Duration::MAX,
            None => PATIENCE,
        });
        let opened = outcome.transpose().with_context(|| source.name())?;
        let job = Job {
            source,
            wanted,
            is_named: true,
        };
        Ok(match opened {
            Some(opened) => Self::Opened(job, opened),
            None => Self::Reading(job, reading),
        })
    }
}

impl Session {
    pub(super) fn show(&mut self, opening: Opening) {
        let app = self.hosted.app_mut();
        match opening {
            Opening::Menu => {}
            Opening::Game(kind) if app.resume(kind) => {}
            Opening::Game(GameKind::Mines) => app.start_last_mines().expect(SLOTS_FIT),
            Opening::Game(_) => deal(app, Level::Sudoku(sudoku::Level::Easy)),
            Opening::NewGame(level) => {
                let terms = Terms {
                    is_unasked: self.is_scripted(),
                    key_level: None,
                };
                let start = move |app: &mut App| deal(app, level);
                self.hosted.offer_start(level.game(), terms, start);
            }
            Opening::Opened(job, opened) => self.offer(&job, opened),
            Opening::Reading(job, reading) => self.reading = Some((job, reading)),
            Opening::Classroom(source) => {
                app.enter_classroom();
                if let Some(source) = source {
                    self.load(source, true);
                }
            }
        }
    }
}

fn deal(app: &mut App, level: Level) {
    match level {
        Level::Sudoku(level) => app.start_sudoku(level),
        Level::Extreme => app.start_extreme_sudoku(),
        Level::Mines(spec) => app.start_mines(spec).expect(SLOTS_FIT),
    }
}
