//! The time that the core is told.

use std::time::Instant;

#[derive(Clone, Copy, Debug)]
pub(super) enum Clock {
    /// Real time since this moment.
    Real(Instant),
    /// Milliseconds that a script has let pass.
    Scripted(u32),
}

impl Clock {
    /// Milliseconds, wrapping.
    pub(super) fn now(self) -> u32 {
        match self {
            Self::Real(start) => start.elapsed().as_millis() as u32,
            Self::Scripted(now) => now,
        }
    }

    pub(super) fn is_scripted(self) -> bool {
        matches!(self, Self::Scripted(_))
    }

    /// Real time cannot be hurried, so this moves only a script's clock.
    pub(super) fn pass(&mut self, ms: u32) {
        if let Self::Scripted(now) = self {
            *now = now.wrapping_add(ms);
        }
    }
}
