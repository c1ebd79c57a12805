//! One run of the games on the desktop: a hosted session, its panel, and the files that it reads.
//!
//! A window and a script drive a session in the same way.

mod clock;
mod desk;
mod device;
mod download;
pub(crate) mod folder;
mod loading;
mod opening;
mod reading;

use std::hash::{BuildHasher, RandomState};
use std::mem;
use std::process::ExitCode;
use std::time::Duration;

use embedded_graphics::geometry::Size;
use embedded_graphics::primitives::Rectangle;
use pixel_puzzles::{App, Event, Feedback, Language, sudoku};
use pixel_puzzles_hosting::words::Word;
use pixel_puzzles_hosting::{self as hosting, Fault};

use crate::options::{Level, Options};
use crate::panel::{Drawn, Panel};
use desk::{Asked, Desk};
use folder::Folder;
use loading::{Job, MOMENT_MS};
pub(crate) use opening::Opening;
use reading::Reading;

pub(crate) struct Session {
    hosted: hosting::Session<Desk>,
    panel: Panel,
    /// The level at which a solved grid is played, if the command line gives one.
    level: Option<sudoku::Level>,
    reading: Option<(Job, Reading)>,
    /// The program was started for an exercise, and ends with it.
    is_classroom_only: bool,
}

impl Session {
    pub(crate) fn start(options: &Options, level: Option<Level>, opening: Opening) -> Self {
        let panel = device::panel(options);
        let seed = options
            .seed
            .unwrap_or_else(|| RandomState::new().hash_one(()));
        let saves = !options.classroom && (options.script.is_none() || options.data_dir.is_some());
        let path = options.data_dir.clone().or_else(folder::default_folder);
        let lacks_folder = saves && path.is_none();
        let storage = path
            .filter(|_| saves)
            .map(|path| Box::new(Folder::new(path)) as _);
        let host = device::host(options, &panel);
        let hosted = hosting::Session::start(host, seed, Desk::new(options), storage);
        let settings = options.choices.apply(hosted.app().settings());
        let mut session = Self {
            hosted,
            panel,
            level: match level {
                Some(Level::Sudoku(level)) => Some(level),
                _ => None,
            },
            reading: None,
            is_classroom_only: options.classroom,
        };
        session.hosted.app_mut().set_settings(settings);
        session.show(opening);
        session.hosted.greet();
        if lacks_folder {
            session.notify(&Word::WillNotSave(Fault::NoFolder));
        }
        session
    }

    pub(crate) fn app(&self) -> &App<'static> {
        self.hosted.app()
    }

    pub(crate) fn panel(&self) -> &Panel {
        &self.panel
    }

    pub(crate) fn language(&self) -> Language {
        self.hosted.language()
    }

    pub(crate) fn handle(&mut self, events: impl IntoIterator<Item = Event>) {
        for event in events {
            self.hosted.handle(event);
            if let Some((name, bytes)) = self.desk().download.take() {
                self.notify(&download::write(&name, &bytes, self.is_scripted()));
            }
        }
    }

    /// Lets a script's time pass.
    pub(crate) fn pass(&mut self, ms: u32) {
        self.desk().clock.pass(ms);
    }

    /// Returns the milliseconds until the next tick is due.
    pub(crate) fn tick(&mut self) -> Option<u32> {
        self.follow_reading(Duration::ZERO);
        let progress = self.reading.as_ref().map(|_| MOMENT_MS);
        self.hosted.tick().into_iter().chain(progress).min()
    }

    /// Returns the area of the panel that changed.
    pub(crate) fn draw(&mut self) -> Option<Rectangle> {
        self.panel.draw(self.hosted.app_mut())
    }

    pub(crate) fn take_drawn(&mut self) -> Drawn {
        self.panel.take_drawn()
    }

    pub(crate) fn resize(&mut self, size: Size) {
        self.hosted.app_mut().resize(size);
        self.panel.reset(size);
    }

    pub(crate) fn set_pixel_ratio(&mut self, percent: u16) {
        self.hosted.app_mut().set_pixel_ratio(percent);
    }

    pub(crate) fn notify(&mut self, word: &Word) {
        self.hosted.notify(word);
    }

    pub(crate) fn take_asked(&mut self) -> Asked {
        mem::take(&mut self.desk().asked)
    }

    pub(crate) fn take_copied(&mut self) -> Option<String> {
        self.desk().copied.take()
    }

    pub(crate) fn take_feedback(&mut self) -> Vec<Feedback> {
        mem::take(&mut self.desk().feedback)
    }

    /// Returns whether it was due. The app may then have a failure to show.
    pub(crate) fn save_if_due(&mut self) -> bool {
        self.hosted.save_if_due()
    }

    /// The player has closed the window. An exercise asks first.
    pub(crate) fn ask_to_end(&mut self) {
        self.hosted.ask_to_quit();
    }

    /// Ends without a question.
    pub(crate) fn end(&mut self) {
        self.hosted.abandon_exercise();
        self.desk().has_ended = true;
    }

    pub(crate) fn has_ended(&self) -> bool {
        self.hosted.platform().has_ended
    }

    /// Saves, and returns the exit status.
    pub(crate) fn close(mut self) -> ExitCode {
        self.hosted.tick();
        let is_saved = self.hosted.save();
        ExitCode::from(u8::from(self.desk().has_failed || !is_saved))
    }

    fn desk(&mut self) -> &mut Desk {
        self.hosted.platform_mut()
    }

    fn is_scripted(&self) -> bool {
        self.hosted.platform().clock.is_scripted()
    }
}
