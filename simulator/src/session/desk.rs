//! The desktop as a [`Platform`]. What needs a window or a script waits here until that takes it.

use std::io::{self, Write};

use pixel_puzzles::Feedback;
use pixel_puzzles_hosting::Platform;

use super::clock::Clock;
use crate::commands::complain;
use crate::options::Options;

/// What the app has asked for that only a window can do.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asked {
    pub(crate) choose_file: bool,
    pub(crate) toggle_full_screen: bool,
    pub(crate) sound: Option<Vec<f32>>,
}

pub(super) struct Desk {
    keeps_journal: bool,
    pub(super) clock: Clock,
    pub(super) asked: Asked,
    /// What the player has copied, until the clipboard takes it.
    pub(super) copied: Option<String>,
    /// What a buzzer would have sounded, until a script prints it.
    pub(super) feedback: Vec<Feedback>,
    /// A file for the player, with its name, until it is written.
    pub(super) download: Option<(String, Vec<u8>)>,
    /// The address of the browser's edition.
    site: String,
    pub(super) is_reading_cancelled: bool,
    pub(super) has_ended: bool,
    pub(super) has_failed: bool,
}

impl Desk {
    pub(super) fn new(options: &Options) -> Self {
        Self {
            keeps_journal: !options.no_journal,
            clock: Clock::new(options),
            asked: Asked::default(),
            copied: None,
            feedback: Vec::new(),
            download: None,
            site: options.site.clone().unwrap_or_default(),
            is_reading_cancelled: false,
            has_ended: false,
            has_failed: false,
        }
    }
}

impl Platform for Desk {
    fn steady_ms(&self) -> u32 {
        self.clock.steady_ms() as u32
    }

    fn wall_ms(&self) -> i64 {
        self.clock.wall_ms()
    }

    fn zone_seconds(&self) -> i32 {
        self.clock.zone_seconds()
    }

    fn keeps_journal(&self) -> bool {
        self.keeps_journal
    }

    fn choose_file(&mut self) {
        self.asked.choose_file = true;
    }

    fn toggle_full_screen(&mut self) {
        self.asked.toggle_full_screen ^= true;
    }

    fn copy(&mut self, text: String) {
        self.copied = Some(text);
    }

    fn site(&self) -> String {
        self.site.clone()
    }

    fn feel(&mut self, feedback: Feedback) {
        self.feedback.push(feedback);
    }

    fn tell_pupil(&mut self, text: &str) {
        writeln!(io::stderr(), "{text}").ok();
    }

    fn play(&mut self, samples: Vec<f32>) {
        self.asked.sound = Some(samples);
    }

    fn report(&mut self, outcome: &str) -> bool {
        if let Err(error) = writeln!(io::stdout(), "{outcome}")
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            complain(format_args!("cannot print the time taken: {error}"));
            self.has_failed = true;
        }
        true
    }

    fn download(&mut self, name: &str, bytes: Vec<u8>) {
        self.download = Some((name.into(), bytes));
    }

    fn cancel_reading(&mut self) {
        self.is_reading_cancelled = true;
    }

    fn quit(&mut self) {
        self.has_ended = true;
    }
}
