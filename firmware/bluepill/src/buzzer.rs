//! A short tune for each kind of feedback, played without blocking.

use pixel_puzzles::Feedback;

/// A pitch in hertz, and its length in milliseconds.
type Note = (u16, u16);

pub struct Buzzer {
    tune: &'static [Note],
    /// When the tune's first note began.
    since: u32,
}

impl Buzzer {
    pub const SILENT: Self = Self {
        tune: &[],
        since: 0,
    };

    pub fn play(&mut self, feedback: Feedback, now: u32) {
        self.since = now;
        self.tune = match feedback {
            Feedback::Move => &[(2093, 10)],
            Feedback::Flag => &[(1568, 30), (2093, 30)],
            Feedback::Refused => &[(262, 120)],
            Feedback::Won => &[(1047, 90), (1319, 90), (1568, 90), (2093, 240)],
            Feedback::Lost => &[(392, 150), (311, 150), (196, 350)],
            _ => &[],
        };
    }

    /// The pitch to sound now.
    pub fn tone(&mut self, now: u32) -> Option<u16> {
        let &(_, ms) = self.tune.first()?;
        if now.wrapping_sub(self.since) >= ms.into() {
            (self.tune, self.since) = (&self.tune[1..], now);
        }
        self.tune.first().map(|&(hertz, _)| hertz)
    }
}
