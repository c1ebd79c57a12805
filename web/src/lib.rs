//! The browser host: the core's [`App`], as the page's JavaScript calls it.
//!
//! It holds no game logic and draws nothing. `docs/browser.md` has the map of both halves.

mod exercise;
mod input;
mod loading;
mod page;
mod picture;
mod saver;
mod sharing;
mod view;
mod words;

use embedded_graphics::geometry::Size;
use pixel_puzzles::mines::{Slot, Spec};
use pixel_puzzles::{App, Event, Feedback, Host, Request, Settings, Theme};
use wasm_bindgen::prelude::*;

use exercise::Exercise;
use loading::Offer;
use page::Page;
use picture::Picture;
use saver::Saver;
use words::Word;

/// Enough for the largest field.
const SLOTS: usize = (Spec::MAX_SIDE as usize).pow(2);

/// What the browser is like.
#[wasm_bindgen]
#[derive(Default)]
pub struct Device {
    /// In the screen's own pixels.
    pub width: u32,
    /// In the screen's own pixels.
    pub height: u32,
    /// The pixels under a fingertip, if a finger is the main pointer.
    pub finger: Option<u8>,
    /// The player prefers a dark theme.
    pub is_dark: bool,
    /// The page may fill the screen.
    pub has_full_screen: bool,
    /// The player's languages, best first, between commas.
    #[wasm_bindgen(getter_with_clone)]
    pub languages: String,
}

#[wasm_bindgen]
impl Device {
    /// One with nothing filled in.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    fn host(&self) -> Host {
        let mut defaults = Settings::new();
        defaults.language = words::language(&self.languages);
        defaults.turn_fields = true;
        if self.is_dark {
            defaults.theme = Theme::Dark;
        }
        let mut host = Host::new(Size::new(self.width, self.height))
            .with_settings(defaults)
            .with_files()
            .with_clipboard()
            .with_links()
            .with_save_files()
            .with_feedback()
            .with_save_delay(0);
        if self.has_full_screen {
            host = host.with_full_screen();
        }
        match self.finger {
            Some(pixels) => host.with_touch().with_finger_size(pixels),
            None => host.with_mouse().with_keyboard(),
        }
    }
}

/// The games, for as long as the page is open.
#[wasm_bindgen]
pub struct Session {
    app: App<'static>,
    page: Page,
    picture: Picture,
    saver: Saver,
    /// The file or link that the app was last offered.
    offer: Option<Offer>,
    /// The classroom exercise that is under way.
    exercise: Option<Exercise>,
}

#[wasm_bindgen]
impl Session {
    /// Takes up the save, and starts at the main menu.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, device: Device, seed: u32) -> Self {
        let slots = vec![Slot::EMPTY; SLOTS].leak();
        let mut app = App::new(slots, device.host(), seed.into());
        Self {
            saver: Saver::start(&mut app, &page),
            app,
            page,
            picture: Picture::new(),
            offer: None,
            exercise: None,
        }
    }

    /// Does what is due, and returns the milliseconds until more is.
    pub fn tick(&mut self) -> Option<u32> {
        let delay = self.app.tick(self.page.now());
        let has_served = self.serve_requests();
        let wants_saving = self.app.wants_saving();
        if wants_saving {
            self.saver.save(&mut self.app, &self.page);
        }
        // An answer or a failed save may start something, so the delay no longer holds.
        if has_served || wants_saving {
            Some(0)
        } else {
            delay
        }
    }

    /// Sends what has changed to the canvas.
    pub fn draw(&mut self) {
        self.picture.draw(&mut self.app, &self.page);
    }

    /// The canvas has this size now, and is blank.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.app.resize(Size::new(width, height));
    }

    /// The page is out of sight, and may never run again.
    pub fn hide(&mut self) {
        self.handle(Event::Hidden);
        self.saver.save(&mut self.app, &self.page);
    }

    /// Takes up what another tab has saved, if anything.
    pub fn catch_up(&mut self) {
        self.saver.catch_up(&mut self.app, &self.page);
    }
}

impl Session {
    /// Requests are served at once: a browser opens a chooser or the clipboard only during input.
    fn handle(&mut self, event: Event) {
        self.app.handle(event, self.page.now());
        self.serve_requests();
    }

    /// Returns whether there were any.
    fn serve_requests(&mut self) -> bool {
        let mut has_served = false;
        while let Some(request) = self.app.take_request() {
            has_served = true;
            match request {
                Request::ChooseFile => self.page.choose_file(),
                Request::Board(number) => self.play_offer(number),
                Request::ToggleFullScreen => self.page.toggle_full_screen(),
                Request::ReportTime { seconds } => self.report(Word::Solved(seconds)),
                Request::ReportUnsolved { seconds } => self.report(Word::Unsolved(seconds)),
                Request::Copy(game) => self.copy(game),
                Request::Share(game) => self.share(game),
                Request::ExportSave => self.page.download(&saver::snapshot(&mut self.app)),
                Request::ImportSave => self.page.choose_save(),
                _ => {}
            }
        }
        while let Some(feedback) = self.app.take_feedback() {
            if feedback == Feedback::Flag {
                self.page.vibrate();
            }
        }
        if !self.app.is_in_classroom() {
            self.end_exercise();
        }
        has_served
    }

    fn say(&self, word: &Word) -> String {
        word.text(self.app.settings().language)
    }
}
