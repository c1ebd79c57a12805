//! The app's end of the journal: the games being logged, and the records that wait for the host.

use heapless::Vec;

use super::draft::{Draft, Fingerprint};
use super::record::{self, Kind};
use super::{Date, Drill, Fields, GameId, Journal, LocalTime, Log, LogBuffer, Outcome};
use crate::GameKind;
use crate::bytes::Writer;

const GAMES: usize = GameKind::ALL.len();
/// The longest log, and some dozens of outcomes and drills.
const OUTBOX: usize = LogBuffer::CAPACITY + 4096;

pub(crate) struct Recorder {
    /// Whether the host has ever lent a journal. If not, it takes no records either.
    kept: bool,
    wanted: bool,
    revision: u32,
    now: LocalTime,
    salt: u32,
    /// The restored games whose logs are yet to be looked for.
    sought: [Option<Fingerprint>; GAMES],
    drafts: [Draft; GAMES],
    outbox: Vec<u8, OUTBOX>,
}

/// What the pages use.
impl Recorder {
    pub const fn new() -> Self {
        Self {
            kept: false,
            wanted: false,
            revision: 0,
            now: LocalTime::EPOCH,
            salt: 0,
            sought: [None; _],
            drafts: [const { Draft::new() }; _],
            outbox: Vec::new(),
        }
    }

    /// Whether the host keeps a journal. A page that needs one is offered only then.
    pub fn is_kept(&self) -> bool {
        self.kept
    }

    pub fn now(&self) -> LocalTime {
        self.now
    }

    /// Asks the host to lend the journal.
    pub fn ask(&mut self) {
        self.wanted = self.kept;
    }

    /// Changes whenever what was worked out from the journal may be stale: with an outcome, a drill,
    /// a merge or a new day. The journal is then lent unasked. It is 0 before the first loan.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn add_drill(&mut self, game: GameKind, lesson: u8, ms: u32, misses: u8, solved: bool) {
        let drill = Drill {
            time: self.now,
            game,
            lesson,
            ms,
            misses,
            solved,
        };
        let mut buffer = [0; Drill::LEN];
        drill.write(&mut Writer::new(&mut buffer));
        let id = self.new_id(&buffer);
        self.post(Drill::LEN + record::OVERHEAD, |out| {
            record::write(out, Kind::Drill, id, &[&buffer]);
        });
    }

    /// Adds a game that has ended just now.
    pub fn add_game(&mut self, mut outcome: Outcome, log: Option<Log>) {
        outcome.id = self.new_id(log.map_or(&[], Log::bytes));
        let alone = Outcome::LEN + 2 * record::OVERHEAD;
        let log = log.filter(|log| self.outbox.len() + log.bytes().len() + alone <= OUTBOX);
        self.post(alone, |out| outcome.write_records(log, out));
    }

    fn post(&mut self, least_room: usize, write: impl FnOnce(&mut dyn FnMut(&[u8]))) {
        if self.kept && self.outbox.len() + least_room <= OUTBOX {
            write(&mut |piece| _ = self.outbox.extend_from_slice(piece));
        }
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(self.kept.into());
        self.ask();
    }

    fn new_id(&mut self, content: &[u8]) -> GameId {
        self.salt = self.salt.wrapping_add(1);
        GameId::new(self.now, self.salt ^ record::checksum(content))
    }
}

/// What the games use.
impl Recorder {
    /// The log of the game that is being played, or that has just ended.
    pub fn log(&self, game: GameKind) -> Option<Log<'_>> {
        self.drafts[game as usize].buffer.log()
    }

    /// The same, to add to.
    pub fn buffer(&mut self, game: GameKind) -> &mut LogBuffer {
        &mut self.drafts[game as usize].buffer
    }

    /// The same, emptied for another log.
    pub fn fresh_buffer(&mut self, game: GameKind) -> &mut LogBuffer {
        self.sought[game as usize] = None;
        let draft = &mut self.drafts[game as usize];
        draft.start_over();
        draft.buffer.clear();
        &mut draft.buffer
    }

    /// Says how the board of the log that has been begun was dealt, and whose day's it is.
    pub fn label(&mut self, game: GameKind, fields: Fields, daily: Option<Date>) {
        let draft = &mut self.drafts[game as usize];
        draft.buffer.label(fields, daily);
        draft.start_over();
    }
}

/// What the app uses.
impl Recorder {
    pub fn set_time(&mut self, now: LocalTime) {
        if core::mem::replace(&mut self.now, now).date() != now.date() {
            self.revise();
        }
    }

    pub fn is_wanted(&self) -> bool {
        self.wanted
    }

    /// A snapshot has been taken, with this for the unfinished game but for its clock.
    pub fn on_snapshot(&mut self, game: GameKind, saved: &[u8]) {
        self.drafts[game as usize].on_snapshot(record::checksum(saved));
    }

    /// Likewise, one has been restored.
    pub fn on_restore(&mut self, game: GameKind, saved: Option<&[u8]>) {
        self.fresh_buffer(game);
        self.sought[game as usize] = saved.map(record::checksum);
        self.revise();
    }

    pub fn take_records(&mut self, out: &mut dyn FnMut(&[u8])) {
        if !self.outbox.is_empty() {
            out(&self.outbox);
            self.outbox.clear();
            self.revise();
        }
        for (game, draft) in GameKind::ALL.into_iter().zip(&mut self.drafts) {
            let new_id = |log: &[u8]| {
                self.salt = self.salt.wrapping_add(1);
                GameId::new(self.now, self.salt ^ record::checksum(log))
            };
            draft.take(game, new_id, out);
        }
    }

    /// The host has lent the journal. Tells of each game whether it was restored since the last loan.
    pub fn on_loan(&mut self, journal: Journal) -> [bool; GAMES] {
        // A loan that nobody asked for is the first, or follows a merge.
        if !core::mem::take(&mut self.wanted) {
            (self.kept, self.revision) = (true, self.revision.wrapping_add(1));
            // Two runs that play the same game at the same second still differ in this.
            self.salt = self.salt.wrapping_add(journal.0.len() as u32);
        }
        GameKind::ALL.map(|game| {
            let sought = self.sought[game as usize].take();
            if let Some(fingerprint) = sought {
                self.drafts[game as usize].recover(journal, game, fingerprint);
            }
            sought.is_some()
        })
    }
}
