//! When to ask the host for a save. Flash wears out, so not on every move, and never while idle.

use crate::timer::Timer;

/// Well inside the half minute of play that a power cut may cost.
const DELAY_MS: u32 = 25_000;

pub(crate) struct Saver {
    wanted: bool,
    /// Something, if only a clock, has changed since the last snapshot.
    stale: bool,

    timer: Timer,
}

impl Saver {
    pub const fn new() -> Self {
        Self {
            wanted: false,
            stale: false,

            timer: Timer::OFF,
        }
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted
    }

    pub fn now(&mut self) {
        self.wanted = true;
    }

    pub fn on_move(&mut self) {
        self.stale = true;
        if self.timer.due().is_none() {
            self.timer = Timer::after(DELAY_MS);
        }
    }

    pub fn on_clock(&mut self) {
        self.stale = true;
    }

    pub fn on_pause(&mut self) {
        self.wanted |= self.stale;
    }

    pub fn on_snapshot(&mut self) {
        *self = Self::new();
    }

    pub fn on_failure(&mut self) {
        self.wanted = false;
        self.on_move();
    }

    pub fn elapse(&mut self, ms: u32) {
        self.wanted |= self.timer.elapse(ms);
    }

    pub fn due(&self) -> Option<u32> {
        self.timer.due()
    }
}
