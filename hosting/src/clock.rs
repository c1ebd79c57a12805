//! The time that the core is told.

use crate::Platform;

/// A smaller gap between the two clocks is jitter, and not sleep.
const SHORTEST_SLEEP_MS: i64 = 1000;

/// The core takes a step of half its range for one backwards.
const LONGEST_SLEEP_MS: i64 = 1 << 30;

/// Follows the steady clock, so that setting the system's changes no score.
pub(crate) struct Clock {
    /// The sleep that has been counted, wrapping.
    slept: u32,
    last_steady: u32,
    last_wall: i64,
}

impl Clock {
    pub fn new(platform: &impl Platform) -> Self {
        Self {
            slept: 0,
            last_steady: platform.steady_ms(),
            last_wall: platform.wall_ms(),
        }
    }

    /// Only the system's clock shows that the computer has slept, so with `counts_sleep` a clock
    /// that is set forward adds time too. One that is set back never takes any away.
    pub fn now(&mut self, platform: &impl Platform, counts_sleep: bool) -> u32 {
        let (steady, wall) = (platform.steady_ms(), platform.wall_ms());
        let awake = i64::from(steady.wrapping_sub(self.last_steady));
        let asleep = wall - self.last_wall - awake;
        if counts_sleep && asleep >= SHORTEST_SLEEP_MS {
            self.slept = self.slept.wrapping_add(asleep.min(LONGEST_SLEEP_MS) as u32);
        }
        (self.last_steady, self.last_wall) = (steady, wall);
        steady.wrapping_add(self.slept)
    }
}

/// The time from one reading of the system's clock to a later one, as the core can be told it.
pub(crate) fn between(earlier: i64, later: i64) -> u32 {
    later.saturating_sub(earlier).clamp(0, LONGEST_SLEEP_MS) as u32
}
