//! Every game that was played, as a stream of records that are only appended.
//!
//! A game keeps a [`Log`]: its board, then each move with its time. When it ends it adds a short
//! [`Outcome`]. Replays, reviews, statistics and streaks are all worked out from these.
//!
//! The host keeps the bytes. It appends what [`App::take_records`](crate::App::take_records) gives,
//! and [lends](crate::App::lend_journal) the whole when the app asks. `docs/saves.md` has the format.
//!
//! ```
//! use pixel_puzzles::journal::{Ending, Journal};
//!
//! # let bytes = [];
//! let journal = Journal::new(&bytes);
//! let wins = journal.outcomes().filter(|game| game.ending == Ending::Won).count();
//! # assert_eq!(wins, 0);
//! ```

mod draft;
mod drill;
mod log;
mod outcome;
mod record;
mod recorder;
#[cfg(test)]
mod tests;
mod time;
mod upkeep;

pub use drill::Drill;
pub(crate) use log::{Entry, LogPlace};
pub use log::{Log, LogBuffer, LogFull};
pub use outcome::{Ending, Fields, Findings, GameId, Outcome, Standing};
pub(crate) use recorder::Recorder;
pub use time::{Date, LocalTime};
pub use upkeep::{LOG_LIMIT, merge, trim};

use record::{Kind, Records};

/// A view of a journal's bytes. Any bytes will do: what is damaged or unknown is passed over.
///
/// Each question takes one pass over them.
#[derive(Clone, Copy, Debug)]
pub struct Journal<'a>(&'a [u8]);

impl<'a> Journal<'a> {
    /// Reads nothing yet.
    pub const fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    /// The games that have ended, oldest first. A game's number is its place here, from 1.
    pub fn outcomes(self) -> impl Iterator<Item = Outcome> + 'a {
        self.records_of(Kind::Outcome)
            .filter_map(|record| Outcome::read(record.id, record.body))
    }

    /// The exercises that were answered, oldest first.
    pub fn drills(self) -> impl Iterator<Item = Drill> + 'a {
        self.records_of(Kind::Drill)
            .filter_map(|record| Drill::read(record.id, record.body))
    }

    /// A game's log, unless it has been [dropped](trim).
    pub fn log(self, id: GameId) -> Option<Log<'a>> {
        self.records()
            .filter(|record| record.id == id)
            .find(|record| matches!(record.kind, Some(Kind::Log | Kind::WinnersLog)))
            .and_then(|record| Log::read(record.body))
    }

    /// Whether some bytes are part of no sound record, as after a torn write. They do no harm:
    /// what is appended after them is read.
    pub fn is_damaged(self) -> bool {
        let sound: usize = self.records().map(|record| record.bytes.len()).sum();
        sound != self.0.len()
    }

    fn records(self) -> Records<'a> {
        Records::new(self.0)
    }

    fn records_of(self, kind: Kind) -> impl Iterator<Item = record::Record<'a>> {
        self.records()
            .filter(move |record| record.kind == Some(kind))
    }
}
