//! Wayland never tells a window that it was minimised, so there a long loss of focus stands for it.

use std::time::{Duration, Instant};

/// Long enough for a glance at another window.
const LONGEST: Duration = Duration::from_secs(5);

pub(super) struct Absence {
    is_watched: bool,
    deadline: Option<Instant>,
}

impl Absence {
    pub(super) fn new(video_driver: &str) -> Self {
        Self {
            is_watched: video_driver == "wayland",
            deadline: None,
        }
    }

    pub(super) fn begin(&mut self, now: Instant) {
        self.deadline = self.is_watched.then(|| now + LONGEST);
    }

    pub(super) fn end(&mut self) {
        self.deadline = None;
    }

    /// True once, when the window is to count as hidden.
    pub(super) fn has_run_out(&mut self, now: Instant) -> bool {
        self.deadline.take_if(|deadline| *deadline <= now).is_some()
    }

    /// The milliseconds until it runs out.
    pub(super) fn due(&self, now: Instant) -> Option<u32> {
        let left = self.deadline?.saturating_duration_since(now);
        Some(left.as_millis() as u32 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_absence_on_wayland_hides_the_window() {
        let start = Instant::now();
        let after = |seconds| start + Duration::from_secs(seconds);
        let mut absence = Absence::new("wayland");
        absence.begin(start);
        assert_eq!(absence.due(after(4)), Some(1001));
        assert!(!absence.has_run_out(after(4)));
        absence.end();
        assert!(!absence.has_run_out(after(6)));
        absence.begin(after(6));
        assert!(absence.has_run_out(after(11)));
        assert!(!absence.has_run_out(after(12)));

        let mut absence = Absence::new("x11");
        absence.begin(start);
        assert!(!absence.has_run_out(after(60)));
    }
}
