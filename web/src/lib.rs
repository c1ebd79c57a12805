//! The browser host: a hosted session, as the page's JavaScript calls it.
//!
//! It holds no game logic and draws nothing. `docs/browser.md` has the map of both halves.

mod input;
#[cfg(feature = "inspect")]
mod inspect;
mod loading;
mod mirror;
mod page;
mod picture;
mod speech;
mod storage;
mod view;

use embedded_graphics::geometry::Size;
use pixel_puzzles::{Event, Host, Settings, Theme};
use pixel_puzzles_hosting::words::{self, Word};
use wasm_bindgen::prelude::*;

use mirror::Mirror;
use page::{Page, Tab};
use picture::Picture;
use storage::SiteStorage;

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
        defaults.language = words::language(self.languages.split(','));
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
            .with_replay_files()
            .with_sounds()
            .with_save_delay(0);
        if self.has_full_screen {
            host = host.with_full_screen();
        }
        match self.finger {
            Some(pixels) => host
                .with_touch()
                .with_finger_size(pixels)
                .with_text_fields(),
            None => host.with_mouse().with_keyboard(),
        }
    }
}

/// The games, for as long as the page is open.
#[wasm_bindgen]
pub struct Session {
    hosted: pixel_puzzles_hosting::Session<Tab>,
    picture: Picture,
    mirror: Mirror,
}

#[wasm_bindgen]
impl Session {
    /// Takes up the save, and starts at the main menu.
    #[wasm_bindgen(constructor)]
    pub fn new(page: Page, device: Device, seed: u32) -> Self {
        let (host, tab) = (device.host(), Tab(page.clone()));
        let storage = Box::new(SiteStorage::new(page.clone()));
        Self {
            hosted: pixel_puzzles_hosting::Session::start(host, seed.into(), tab, Some(storage)),
            picture: Picture::new(page),
            mirror: Mirror::default(),
        }
    }

    /// Tells what the start has found amiss in storage.
    pub fn greet(&mut self) {
        self.hosted.greet();
    }

    /// Does what is due, and returns the milliseconds until more is.
    pub fn tick(&mut self) -> Option<u32> {
        let delay = self.hosted.tick();
        self.hosted.save_if_due().then_some(0).or(delay)
    }

    /// Sends what has changed to the canvas.
    pub fn draw(&mut self) {
        self.picture.draw(self.hosted.app_mut());
    }

    /// The canvas has this size now, and is blank. `ratio` is its pixels to a CSS pixel.
    pub fn resize(&mut self, width: u32, height: u32, ratio: f32) {
        let app = self.hosted.app_mut();
        app.set_pixel_ratio((100.0 * ratio).round() as u16);
        app.resize(Size::new(width, height));
    }

    /// The page is out of sight, and may never run again.
    pub fn hide(&mut self) {
        self.hosted.handle(Event::Hidden);
        self.hosted.save();
    }

    /// Takes up what another tab has saved, if anything.
    pub fn catch_up(&mut self) {
        self.hosted.catch_up();
    }

    /// The database has refused a journal that it was handed.
    pub fn journal_failed(&mut self) {
        self.hosted.notify(&Word::JournalNotSaved);
    }
}
