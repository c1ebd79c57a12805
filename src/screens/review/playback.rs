//! Where a replay is, and how fast it runs.

use crate::journal::Log;
use crate::paint::replay::Share;

const SPEEDS: [u8; 5] = [1, 2, 4, 8, 32];
/// How often the timeline's knob moves while no move is due.
const FRAME_MS: u32 = 100;

#[derive(Default)]
pub(super) struct Playback {
    /// On the game's clock.
    pub ms: u32,
    /// The entries of the log that the board shows. Several may share a millisecond.
    pub played: u16,
    pub running: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
}

impl Playback {
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed].into()
    }

    pub fn change_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    /// Stops just after so many entries, or after all.
    pub fn go_to_move(&mut self, log: Log, played: u16) {
        let entries = (1..=played).zip(log.entries());
        let last = entries.last().map(|(played, entry)| (played, entry.ms));
        (self.played, self.ms) = last.unwrap_or((0, log.start_ms()));
        self.running = false;
    }

    pub fn go_to_time(&mut self, log: Log, ms: u32) {
        self.ms = ms.min(log.end_ms());
        self.played = log.entries().take_while(|entry| entry.ms <= ms).count() as u16;
    }

    pub fn go_to_share(&mut self, log: Log, share: Share) {
        self.go_to_time(
            log,
            log.start_ms() + share.times(log.end_ms() - log.start_ms()),
        );
        self.running = false;
    }

    /// Pauses, or plays: from the start, if it is at the end.
    pub fn toggle(&mut self, log: Log) {
        if self.is_at_end(log) {
            self.go_to_move(log, 0);
        }
        self.running ^= true;
    }

    pub fn elapse(&mut self, log: Log, ms: u32) {
        self.go_to_time(log, self.ms.saturating_add(ms.saturating_mul(self.speed())));
        self.running = !self.is_at_end(log);
    }

    pub fn due(&self, log: Log) -> Option<u32> {
        let next = log.entries().nth(self.played.into());
        let wait = next.map_or(0, |entry| entry.ms.saturating_sub(self.ms));
        self.running
            .then(|| wait.div_ceil(self.speed()).clamp(1, FRAME_MS))
    }

    pub fn is_at_end(&self, log: Log) -> bool {
        log.entries().nth(self.played.into()).is_none()
    }
}
