//! One run of the games: the app, and all that it needs of a host other than input.
//!
//! A window and a script drive a session in the same way.

mod clock;
mod copying;
mod device;
mod loading;
mod opening;
mod reading;
mod save_file;
mod saver;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{iter, mem};

use embedded_graphics::geometry::Size;
use embedded_graphics::primitives::Rectangle;
use pixel_puzzles::mines::{Slot, Spec};
use pixel_puzzles::{App, Event, Feedback, Language, Request, inspect, sudoku};

use crate::commands::complain;
use crate::options::{Level, Options};
use crate::panel::{Drawn, Panel};
use crate::words::Word;
use clock::Clock;
use loading::{Job, MOMENT_MS, Offer};
pub(crate) use opening::Opening;
use reading::Reading;
use saver::Saver;

/// Enough for the largest field.
pub(crate) const SLOTS: usize = (Spec::MAX_SIDE as usize).pow(2);

/// What the app has asked for that only a window can do.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Errands {
    pub(crate) choose_file: bool,
    pub(crate) toggle_full_screen: bool,
}

pub(crate) struct Session<'slots> {
    app: App<'slots>,
    panel: Panel,
    clock: Clock,
    saver: Saver,
    errands: Errands,
    /// What the player has copied, until the clipboard takes it.
    copied: Option<String>,
    /// What a buzzer would have sounded, until a script prints it.
    feedback: Vec<Feedback>,
    /// The address of the browser's edition, which a link starts with.
    site: String,
    /// The level at which a solved grid is played, if the command line gives one.
    level: Option<sudoku::Level>,
    reading: Option<(Job, Reading)>,
    /// What the app was last offered.
    offered: Option<Offer>,
    /// The program was started for an exercise, and ends with it.
    is_classroom_only: bool,
    /// An exercise has its file.
    is_exercising: bool,
    has_ended: bool,
    has_failed: bool,
}

impl<'slots> Session<'slots> {
    pub(crate) fn start(
        slots: &'slots mut [Slot],
        options: &Options,
        level: Option<Level>,
        opening: Opening,
    ) -> Self {
        let panel = device::panel(options);
        let seed = options
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(()));
        let mut app = App::new(slots, device::host(options, &panel), seed);
        let (saver, news) = Saver::start(&mut app, options);
        let settings = options.choices.apply(app.settings());
        if settings != app.settings() {
            app.set_settings(settings);
        }
        let mut session = Self {
            app,
            panel,
            clock: match options.script {
                Some(_) => Clock::Scripted(0),
                None => Clock::Real(Instant::now()),
            },
            saver,
            errands: Errands::default(),
            copied: None,
            feedback: Vec::new(),
            site: options.site.clone().unwrap_or_default(),
            level: match level {
                Some(Level::Sudoku(level)) => Some(level),
                _ => None,
            },
            reading: None,
            offered: None,
            is_classroom_only: options.classroom,
            is_exercising: false,
            has_ended: false,
            has_failed: false,
        };
        session.show(opening);
        if let Some(news) = news {
            session.notify(&news);
        }
        session
    }

    pub(crate) fn app(&self) -> &App<'slots> {
        &self.app
    }

    pub(crate) fn panel(&self) -> &Panel {
        &self.panel
    }

    pub(crate) fn language(&self) -> Language {
        self.app.settings().language
    }

    pub(crate) fn handle(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.app.handle(event, self.clock.now());
            self.serve_requests();
        }
    }

    /// Lets a script's time pass.
    pub(crate) fn pass(&mut self, ms: u32) {
        self.clock.pass(ms);
    }

    /// Returns the milliseconds until the next tick is due.
    pub(crate) fn tick(&mut self) -> Option<u32> {
        self.follow_reading(Duration::ZERO);
        let delay = self.app.tick(self.clock.now());
        // An answer may start something, so the delay no longer holds.
        if self.serve_requests() {
            return Some(0);
        }
        let progress = self.reading.as_ref().map(|_| MOMENT_MS);
        delay.into_iter().chain(progress).min()
    }

    /// Returns the area of the panel that changed.
    pub(crate) fn draw(&mut self) -> Option<Rectangle> {
        self.panel.draw(&mut self.app)
    }

    pub(crate) fn take_drawn(&mut self) -> Drawn {
        self.panel.take_drawn()
    }

    pub(crate) fn resize(&mut self, size: Size) {
        self.app.resize(size);
        self.panel.reset(size);
    }

    pub(crate) fn notify(&mut self, word: &Word) {
        self.app.notify(&word.text(self.language()));
    }

    pub(crate) fn take_errands(&mut self) -> Errands {
        mem::take(&mut self.errands)
    }

    pub(crate) fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    pub(crate) fn take_feedback(&mut self) -> Vec<Feedback> {
        mem::take(&mut self.feedback)
    }

    /// Returns whether the app asked. It may then have a failure to show.
    pub(crate) fn save_if_asked(&mut self) -> bool {
        let is_asked = self.app.wants_saving();
        if is_asked {
            self.saver.save(&mut self.app);
        }
        is_asked
    }

    /// The player has closed the window. An exercise asks first.
    pub(crate) fn ask_to_end(&mut self) {
        self.tick();
        self.app.ask_to_quit();
        self.serve_requests();
    }

    /// Ends without a question.
    pub(crate) fn end(&mut self) {
        self.tick();
        let exercise = inspect::sudoku(&self.app).filter(|view| self.is_exercising && !view.won);
        if let Some(seconds) = exercise.map(|view| view.seconds) {
            self.report(&Word::Unsolved(seconds));
        }
        (self.is_exercising, self.has_ended) = (false, true);
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Saves, and returns the exit status.
    pub(crate) fn close(mut self) -> ExitCode {
        self.reading = None;
        self.tick();
        let is_saved = self.saver.save(&mut self.app);
        ExitCode::from(u8::from(self.has_failed || !is_saved))
    }

    /// Returns whether there were any.
    fn serve_requests(&mut self) -> bool {
        let mut served = false;
        while let Some(request) = self.app.take_request() {
            served = true;
            match request {
                Request::ChooseFile => self.errands.choose_file = true,
                Request::Board(number) => self.play_offered(number),
                Request::ToggleFullScreen => self.errands.toggle_full_screen ^= true,
                Request::ReportTime { seconds } => self.report(&Word::TimeTaken(seconds)),
                Request::ReportUnsolved { seconds } => self.report(&Word::Unsolved(seconds)),
                Request::Cancel => self.reading = None,
                Request::Copy(game) => {
                    self.copied = copying::board(&self.app, game).map(|link| link.board_text());
                }
                Request::Share(game) => {
                    let link = copying::board(&self.app, game);
                    self.copied = link.map(|link| format!("{}{link}", self.site));
                }
                Request::Quit => self.has_ended = true,
                _ => {}
            }
        }
        self.feedback
            .extend(iter::from_fn(|| self.app.take_feedback()));
        self.is_exercising &= self.app.is_in_classroom();
        served
    }

    /// Tells the teacher.
    fn report(&mut self, outcome: &Word) {
        let line = outcome.text(self.language());
        if let Err(error) = writeln!(io::stdout(), "{line}")
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            complain(format_args!("cannot print the time taken: {error}"));
            self.has_failed = true;
        }
    }
}
