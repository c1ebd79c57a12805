//! A countdown. It holds a duration, not a moment, so the host's clock may wrap.

#[derive(Clone, Copy)]
pub(crate) struct Timer(Option<u32>);

impl Timer {
    pub const OFF: Self = Self(None);

    pub const fn after(ms: u32) -> Self {
        Self(Some(ms))
    }

    pub fn due(self) -> Option<u32> {
        self.0
    }

    /// Lets time pass, but stops short of running out.
    pub fn run_down(&mut self, ms: u32) {
        self.0 = self.0.map(|left| left.saturating_sub(ms));
    }

    /// Lets time pass. True once, when the timer runs out.
    pub fn elapse(&mut self, ms: u32) -> bool {
        let Some(left) = self.0 else { return false };
        self.0 = (left > ms).then(|| left - ms);
        self.0.is_none()
    }
}

/// The sooner of two delays, where `None` is never.
#[inline(never)] // Measured: it takes less flash.
pub(crate) fn sooner(a: Option<u32>, b: Option<u32>) -> Option<u32> {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.min(b)),
        _ => a.or(b),
    }
}
