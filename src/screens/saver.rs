//! When to ask the host for a save. Flash wears out, so not on every move, and never while idle.

use crate::host::SavePace;
use crate::timer::Timer;

pub(crate) struct Saver {
    wanted: bool,
    /// Something, if only a clock, has changed since the last snapshot.
    stale: bool,
    /// The game on show is not to be saved. What was wanted before waits for its end.
    pub suspended: bool,
    timer: Timer,
    pace: SavePace,
}

impl Saver {
    pub const fn new(pace: SavePace) -> Self {
        Self {
            wanted: false,
            stale: false,
            suspended: false,
            timer: Timer::OFF,
            pace,
        }
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted && !self.suspended
    }

    /// The profile has changed.
    pub fn now(&mut self) {
        self.wanted = true;
    }

    pub fn on_move(&mut self) {
        self.on_change(Some(self.pace.move_ms));
    }

    pub fn on_clock(&mut self) {
        self.on_change(self.pace.clock_ms);
    }

    pub fn on_pause(&mut self) {
        self.wanted |= self.stale && !self.suspended;
    }

    pub fn on_game_over(&mut self) {
        self.wanted |= !self.suspended;
    }

    pub fn on_snapshot(&mut self) {
        (self.wanted, self.stale, self.timer) = (false, false, Timer::OFF);
    }

    /// The next try is not hurried, whatever the pace: a disk that is full stays so for a while.
    pub fn on_failure(&mut self) {
        (self.wanted, self.stale) = (false, true);
        self.timer = Timer::after(SavePace::FLASH.move_ms.into());
    }

    pub fn elapse(&mut self, ms: u32) {
        self.wanted |= self.timer.elapse(ms);
    }

    pub fn due(&self) -> Option<u32> {
        self.timer.due()
    }

    fn on_change(&mut self, save_within: Option<u16>) {
        if self.suspended {
            return;
        }
        self.stale = true;
        if let Some(ms) = save_within.map(u32::from)
            && self.due().is_none_or(|due| due > ms)
        {
            self.timer = Timer::after(ms);
        }
    }
}
