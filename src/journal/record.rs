//! The envelope of a record. It is the same in every version, so any release can keep any record.

use crc::{CRC_32_ISO_HDLC, Crc, Table};

use super::GameId;
use crate::bytes::Reader;

const MARK: u8 = 0xa7;
const VERSION: u8 = 1;
/// Each question checks every byte of the journal, which is worth 16 KiB of tables.
#[cfg(not(target_arch = "wasm32"))]
static CRC: Crc<u32, Table<16>> = Crc::<u32, Table<16>>::new(&CRC_32_ISO_HDLC);
/// The quicker one's tables would add 15 KB to the site's download.
#[cfg(target_arch = "wasm32")]
static CRC: Crc<u32, Table<1>> = Crc::<u32, Table<1>>::new(&CRC_32_ISO_HDLC);

/// The mark, the version, the kind, the body's length and the id.
const HEADER: usize = 3 + 2 + 8;
/// The bytes that the envelope adds to a body.
pub(super) const OVERHEAD: usize = HEADER + 4;

/// What a record holds. A number is never changed or used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Outcome = 0,
    Log = 1,
    /// A log that is never dropped.
    WinnersLog = 2,
    /// What an unfinished game's log has gained since the last snapshot.
    Draft = 3,
    Drill = 4,
}

impl Kind {
    const ALL: [Self; 5] = [
        Self::Outcome,
        Self::Log,
        Self::WinnersLog,
        Self::Draft,
        Self::Drill,
    ];
}

/// A record whose checksum holds.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    /// `None` if only a later release knows it.
    pub kind: Option<Kind>,
    pub id: GameId,
    pub body: &'a [u8],
    /// All of it, with the envelope.
    pub bytes: &'a [u8],
}

pub(super) fn checksum(bytes: &[u8]) -> u32 {
    CRC.checksum(bytes)
}

/// Hands `out` a record, piece by piece. Its body is `parts`, which total under 64 KiB.
pub(super) fn write(out: &mut dyn FnMut(&[u8]), kind: Kind, id: GameId, parts: &[&[u8]]) {
    let len = parts.iter().map(|part| part.len()).sum::<usize>() as u16;
    let header: [&[u8]; 3] = [
        &[MARK, VERSION, kind as u8],
        &len.to_le_bytes(),
        &id.0.to_le_bytes(),
    ];
    let mut digest = CRC.digest();
    for piece in header.iter().chain(parts) {
        digest.update(piece);
        out(piece);
    }
    out(&digest.finalize().to_le_bytes());
}

/// Goes through the sound records. After a damaged one it seeks the next mark.
pub(super) struct Records<'a> {
    rest: &'a [u8],
    /// How many more bytes may be checksummed in vain. Without a bound, a file made of false
    /// headers would take 64 KiB of work for every few of its bytes.
    patience: usize,
}

impl<'a> Records<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            patience: bytes.len().saturating_mul(16).saturating_add(1 << 24),
        }
    }

    /// The record that the unread bytes begin with.
    fn first(&mut self) -> Option<Record<'a>> {
        let mut reader = Reader::new(self.rest);
        let &[MARK, version @ 1..=15, kind] = reader.bytes(3)? else {
            return None;
        };
        let len = usize::from(reader.u16()?);
        let id = GameId(u64::from_le_bytes(*reader.bytes(8)?.first_chunk()?));
        let (body, sum) = (reader.bytes(len)?, reader.u32()?);
        if checksum(&self.rest[..HEADER + len]) != sum {
            self.patience = self.patience.saturating_sub(OVERHEAD + len);
            return None;
        }
        let kind = Kind::ALL.get(usize::from(kind)).copied();
        Some(Record {
            kind: kind.filter(|_| version == VERSION),
            id,
            body,
            bytes: &self.rest[..OVERHEAD + len],
        })
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        while self.patience > 0 {
            if let Some(record) = self.first() {
                self.rest = &self.rest[record.bytes.len()..];
                return Some(record);
            }
            let mark = self.rest.iter().skip(1).position(|&byte| byte == MARK)?;
            self.rest = &self.rest[1 + mark..];
        }
        None
    }
}
