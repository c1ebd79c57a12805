//! The desktop's clocks and calendar, or a script's.

use std::time::Instant;

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};

use crate::options::Options;

/// The day on which a script begins without `--date`.
const SCRIPTS_DATE: civil::Date = civil::date(2027, 1, 1);

#[derive(Debug)]
pub(super) struct Clock {
    /// `None` in a script.
    began: Option<Instant>,
    /// Milliseconds that a script has let pass.
    passed: u64,
    /// What the calendar showed at the start, in milliseconds, unless it is the system's.
    noon: Option<i64>,
}

impl Clock {
    pub(super) fn new(options: &Options) -> Self {
        let is_scripted = options.script.is_some();
        let date = options.date.or(is_scripted.then_some(SCRIPTS_DATE));
        let noon = date.and_then(|date| TimeZone::UTC.to_timestamp(date.at(12, 0, 0, 0)).ok());
        Self {
            began: (!is_scripted).then(Instant::now),
            passed: 0,
            noon: noon.map(Timestamp::as_millisecond),
        }
    }

    pub(super) fn steady_ms(&self) -> u64 {
        self.began
            .map_or(self.passed, |began| began.elapsed().as_millis() as u64)
    }

    pub(super) fn wall_ms(&self) -> i64 {
        match self.noon {
            Some(noon) => noon.saturating_add_unsigned(self.steady_ms()),
            None => Timestamp::now().as_millisecond(),
        }
    }

    pub(super) fn zone_seconds(&self) -> i32 {
        match self.noon {
            Some(_) => 0,
            None => TimeZone::system().to_offset(Timestamp::now()).seconds(),
        }
    }

    pub(super) fn is_scripted(&self) -> bool {
        self.began.is_none()
    }

    /// Real time cannot be hurried, so this moves only a script's clock.
    pub(super) fn pass(&mut self, ms: u32) {
        self.passed += u64::from(ms);
    }
}
