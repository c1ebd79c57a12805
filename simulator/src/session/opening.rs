//! What the command line asks to be shown first.

use std::time::Duration;

use anyhow::{Context, Result};
use pixel_puzzles::{GameKind, sudoku};

use super::Session;
use super::loading::{Job, Offer};
use super::reading::{Opened, Reading, Wanted};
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
        let wanted = options.puzzle.map_or(Wanted::Anything, Wanted::Puzzle);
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

impl Session<'_> {
    pub(super) fn show(&mut self, opening: Opening) {
        match opening {
            Opening::Menu => {}
            Opening::Game(kind) if self.app.resume(kind) => {}
            Opening::Game(GameKind::Mines) => self.app.start_last_mines().expect(SLOTS_FIT),
            Opening::Game(_) => self.deal(Level::Sudoku(sudoku::Level::Easy)),
            Opening::NewGame(level) => {
                let question = (!self.clock.is_scripted()).then_some((level.game(), 1));
                self.make_offer(Offer::Deal(level), question);
            }
            Opening::Opened(job, opened) => self.offer_boards(job, opened),
            Opening::Reading(job, reading) => self.reading = Some((job, reading)),
            Opening::Classroom(source) => {
                self.app.enter_classroom();
                if let Some(source) = source {
                    self.load(source, true);
                }
            }
        }
        self.serve_requests();
    }

    pub(super) fn deal(&mut self, level: Level) {
        match level {
            Level::Sudoku(level) => self.app.start_sudoku(level),
            Level::Extreme => self.app.start_extreme_sudoku(),
            Level::Mines(spec) => self.app.start_mines(spec).expect(SLOTS_FIT),
        }
    }
}
