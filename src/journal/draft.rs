//! The log of a game in progress, which reaches the journal a piece with each snapshot.
//!
//! A snapshot names no log. Instead each piece carries the checksum of the game as that snapshot
//! has it, so a restored game finds its log as far as it had then come, whichever was stored first.

use super::record::{self, Kind};
use super::{GameId, Journal, LogBuffer};
use crate::GameKind;
use crate::bytes::Reader;

/// The checksum of a game's section of a snapshot, without its clock.
pub(super) type Fingerprint = u32;

pub(super) struct Draft {
    pub buffer: LogBuffer,
    /// Each run of the program writes a game under a new id, so two copies never mix their moves.
    id: Option<GameId>,
    /// How many of the log's bytes the journal has, and for which snapshot.
    stored: (usize, Fingerprint),
    /// The same, once the host has taken the next piece.
    due: Option<(usize, Fingerprint)>,
}

/// A record's body.
struct Piece<'a> {
    game: GameKind,
    fingerprint: Fingerprint,
    offset: usize,
    bytes: &'a [u8],
}

impl<'a> Piece<'a> {
    fn read(body: &'a [u8]) -> Option<Self> {
        let mut reader = Reader::new(body);
        Some(Self {
            game: reader.one_of(&GameKind::ALL)?,
            fingerprint: reader.u32()?,
            offset: reader.u16()?.into(),
            bytes: reader.rest(),
        })
    }
}

impl Draft {
    pub const fn new() -> Self {
        Self {
            buffer: LogBuffer::new(),
            id: None,
            stored: (0, 0),
            due: None,
        }
    }

    /// The log is another, or has changed other than at its end.
    pub fn start_over(&mut self) {
        (self.id, self.stored, self.due) = (None, (0, 0), None);
    }

    pub fn clear(&mut self) {
        self.start_over();
        self.buffer.clear();
    }

    pub fn on_snapshot(&mut self, fingerprint: Fingerprint) {
        let reached = (self.buffer.bytes().len(), fingerprint);
        self.due = (reached.0 > 0 && reached != self.stored).then_some(reached);
    }

    /// Hands `out` the piece that the last snapshot calls for, if there is one.
    pub fn take(
        &mut self,
        game: GameKind,
        new_id: impl FnOnce(&[u8]) -> GameId,
        out: &mut dyn FnMut(&[u8]),
    ) {
        let Some((len, fingerprint)) = self.due.take() else {
            return;
        };
        let (offset, _) = core::mem::replace(&mut self.stored, (len, fingerprint));
        let body: [&[u8]; 4] = [
            &[game as u8],
            &fingerprint.to_le_bytes(),
            &(offset as u16).to_le_bytes(),
            self.buffer.bytes().get(offset..len).unwrap_or_default(),
        ];
        let id = *self.id.get_or_insert_with(|| new_id(self.buffer.bytes()));
        record::write(out, Kind::Draft, id, &body);
    }

    /// Puts together the latest log that led to this game. The buffer is empty if there is none.
    pub fn recover(&mut self, journal: Journal, game: GameKind, fingerprint: Fingerprint) {
        self.clear();
        if self.assemble(journal, game, fingerprint).is_none() {
            self.buffer.clear();
        }
    }

    fn assemble(&mut self, journal: Journal, game: GameKind, wanted: Fingerprint) -> Option<()> {
        let pieces = || {
            let records = journal.records_of(Kind::Draft);
            records.filter_map(|record| Some((record.id, Piece::read(record.body)?)))
        };
        let (last, (id, _)) = pieces()
            .enumerate()
            .filter(|(_, (_, piece))| (piece.game, piece.fingerprint) == (game, wanted))
            .last()?;
        for (_, piece) in pieces().take(last + 1).filter(|piece| piece.0 == id) {
            self.buffer.splice(piece.offset, piece.bytes)?;
        }
        self.buffer.find_end()
    }
}
