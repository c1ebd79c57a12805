//! The app's end of the journal: the games being logged, and the records that wait for the host.

use heapless::Vec;

use super::draft::{Draft, Fingerprint};
use super::record::{self, Kind};
use super::{
    Date, Drill, Ending, Entry, Fields, Findings, GameId, Journal, LocalTime, Log, LogBuffer,
    Outcome,
};
use crate::GameKind;
use crate::bytes::Writer;

const GAMES: usize = GameKind::ALL.len();
/// The longest log, and some dozens of outcomes and drills.
const OUTBOX: usize = LogBuffer::CAPACITY + 4096;

/// How a log's board was dealt, whose day's it is, and whether it was begun late.
type Labels = (Fields, Option<Date>, bool);

pub(crate) struct Recorder {
    /// Whether the host has ever lent a journal. If not, it takes no records either.
    kept: bool,
    wanted: bool,
    revision: u32,
    now: LocalTime,
    ids: Ids,
    /// The restored games whose logs are yet to be looked for.
    sought: [Option<Fingerprint>; GAMES],
    drafts: [Draft; GAMES],
    /// The games that have been begun, and have no record of their end yet.
    unfiled: [Option<Outcome>; GAMES],
    outbox: Vec<u8, OUTBOX>,
}

/// Hands out ids, and counts them.
struct Ids(u32);

impl Ids {
    fn next(&mut self, now: LocalTime, content: &[u8]) -> GameId {
        self.0 = self.0.wrapping_add(1);
        GameId::new(now, self.0 ^ record::checksum(content))
    }
}

/// What the pages use.
impl Recorder {
    pub const fn new() -> Self {
        Self {
            kept: false,
            wanted: false,
            revision: 0,
            now: LocalTime::EPOCH,
            ids: Ids(0),
            unfiled: [const { None }; _],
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
        let id = self.ids.next(self.now, &buffer);
        if self.kept && self.outbox.len() + Drill::LEN + record::OVERHEAD <= OUTBOX {
            let mut post = |piece: &[u8]| _ = self.outbox.extend_from_slice(piece);
            record::write(&mut post, Kind::Drill, id, &[&buffer]);
        }
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(self.kept.into());
        self.ask();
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

    /// Says how the game stands. While it goes on, that is the outcome that it would be
    /// [left](Ending::Left) with. Any other waits for [`Self::file`].
    pub fn set_outcome(&mut self, outcome: Outcome) {
        let game = outcome.game as usize;
        self.unfiled[game] = Some(outcome);
    }

    /// A game that has ended, and waits for the findings of its review.
    pub fn ended(&self) -> Option<GameKind> {
        let mut outcomes = self.unfiled.iter().flatten().filter(|_| self.kept);
        Some(
            outcomes
                .find(|outcome| outcome.ending != Ending::Left)?
                .game,
        )
    }

    /// Adds the game's outcome and log to the journal, unless that has been done.
    pub fn file(&mut self, game: GameKind, findings: Option<Findings>) {
        let Some(mut outcome) = self.unfiled[game as usize].take().filter(|_| self.kept) else {
            return;
        };
        let log = self.drafts[game as usize].buffer.log();
        if let Some(log) = log {
            let hints = log.entries().filter(|entry| entry.kind == Entry::HINT);
            (outcome.hints, outcome.fields) = (hints.count() as u16, log.fields());
            (outcome.daily, outcome.late) = (log.daily(), log.is_late());
        }
        outcome.id = self.ids.next(self.now, log.map_or(&[], Log::bytes));
        outcome.findings = findings;
        let room = (OUTBOX - self.outbox.len()).checked_sub(Outcome::LEN + 2 * record::OVERHEAD);
        if let Some(room) = room {
            let mut post = |piece: &[u8]| _ = self.outbox.extend_from_slice(piece);
            outcome.write_records(log.filter(|log| log.bytes().len() <= room), &mut post);
        }
    }

    /// Files the game, as another takes its place, and empties its buffer.
    pub fn close(&mut self, game: GameKind) {
        self.file(game, None);
        self.sought[game as usize] = None;
        self.drafts[game as usize].clear();
    }

    /// Lets `begin` start the game's log afresh. The board is still as dealt, and as daily, as it was.
    pub fn begin(&mut self, game: GameKind, begin: impl FnOnce(&mut LogBuffer)) {
        let labels = self.labels(game);
        begin(self.buffer(game));
        self.label(game, labels);
    }

    /// Files the game, and lets `begin` log another try at its board.
    pub fn retry(&mut self, game: GameKind, begin: impl FnOnce(&mut LogBuffer)) {
        self.file(game, None);
        self.begin(game, begin);
        if let (_, Some(day), _) = self.labels(game) {
            self.mark_daily(game, day);
        }
    }

    /// Says how the field of the log that has been begun was dealt.
    pub fn mark_fields(&mut self, game: GameKind, fields: Fields) {
        let (_, daily, late) = self.labels(game);
        self.label(game, (fields, daily, late));
    }

    /// Says that the game whose log has been begun just now is that day's.
    pub fn mark_daily(&mut self, game: GameKind, day: Date) {
        let (fields, ..) = self.labels(game);
        self.label(game, (fields, Some(day), day < self.now.date()));
    }

    fn labels(&self, game: GameKind) -> Labels {
        let of = |log: Log| (log.fields(), log.daily(), log.is_late());
        self.log(game).map_or((Fields::Unknown, None, false), of)
    }

    fn label(&mut self, game: GameKind, (fields, daily, late): Labels) {
        let draft = &mut self.drafts[game as usize];
        draft.buffer.label(fields, daily, late);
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
        // Until its first move, the log is another game's or is not worth keeping. But only
        // the log says whose day's board it is.
        let is_daily = self.log(game).is_some_and(|log| log.daily().is_some());
        if self.unfiled[game as usize].is_some() || is_daily {
            self.drafts[game as usize].on_snapshot(record::checksum(saved));
        }
    }

    /// Likewise, one has been restored.
    pub fn on_restore(&mut self, game: GameKind, saved: Option<&[u8]>) {
        // A game in progress is not left by that: the same one may be coming back.
        self.unfiled[game as usize].take_if(|outcome| outcome.ending == Ending::Left);
        self.close(game);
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
            draft.take(game, |log| self.ids.next(self.now, log), out);
        }
    }

    /// The host has lent the journal. Tells of each game whether it was restored since the last loan.
    pub fn on_loan(&mut self, journal: Journal) -> [bool; GAMES] {
        // A loan that nobody asked for is the first, or follows a merge.
        if !core::mem::take(&mut self.wanted) {
            (self.kept, self.revision) = (true, self.revision.wrapping_add(1));
            // Two runs that play the same game at the same second still differ in this.
            self.ids.0 = self.ids.0.wrapping_add(journal.0.len() as u32);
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
