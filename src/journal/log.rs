//! One game: its board, then all that the player did. What those bytes mean is each game's own
//! business, in `sudoku::game::log` and `mines::replay`.

use core::{error::Error, fmt};

use heapless::Vec;

use super::outcome::read_daily;
use super::{Date, Fields};
use crate::GameKind;
use crate::bytes::Reader;

/// Where the header has the kind of field, and what it says of a daily board.
const FIELDS_AT: usize = 1;
const LATE_AT: usize = 2;
const DAILY_AT: usize = 3;
/// The bits of an entry's tag that hold its kind. The rest are the length of its detail.
const KIND_BITS: u32 = 5;

/// A game's board and moves, in borrowed bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Log<'a> {
    game: GameKind,
    fields: Fields,
    late: bool,
    daily: Option<Date>,
    start_ms: u32,
    board: &'a [u8],
    entries: &'a [u8],
    bytes: &'a [u8],
}

/// Something that the player did.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    /// On the game's clock.
    pub ms: u32,
    /// Under 32. A reader passes over a kind that it does not know.
    pub kind: u8,
    pub detail: &'a [u8],
}

impl Entry<'_> {
    /// The kind of a hint, in either game.
    pub const HINT: u8 = 4;
}

/// A place between two entries. It borrows nothing, so work in slices can keep one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LogPlace {
    offset: usize,
    /// From the log's start to the entry before it.
    elapsed_ms: u32,
}

impl<'a> Log<'a> {
    /// `None` unless `bytes` begin like a log, and would fit a [`LogBuffer`].
    pub fn read(bytes: &'a [u8]) -> Option<Self> {
        let mut reader = Reader::new(bytes);
        (bytes.len() <= LogBuffer::CAPACITY).then_some(())?;
        Some(Self {
            game: reader.one_of(&GameKind::ALL)?,
            fields: reader.one_of(&Fields::ALL)?,
            late: reader.bool()?,
            daily: read_daily(&mut reader)?,
            start_ms: reader.u32()?,
            board: reader.sized()?,
            entries: reader.rest(),
            bytes,
        })
    }

    /// What [`Self::read`] takes.
    pub const fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// Which game it is of.
    pub const fn game(self) -> GameKind {
        self.game
    }

    /// How a minefield was dealt.
    pub const fn fields(self) -> Fields {
        self.fields
    }

    /// The day whose board it is, if it is a daily one.
    pub const fn daily(self) -> Option<Date> {
        self.daily
    }

    /// Whether that board was begun after its day.
    pub const fn is_late(self) -> bool {
        self.late
    }

    /// The game's clock as the log began: 0, unless the game came from a save that had no log.
    pub const fn start_ms(self) -> u32 {
        self.start_ms
    }

    /// The game's clock at the last entry.
    pub fn end_ms(self) -> u32 {
        self.entries().last().map_or(self.start_ms, |last| last.ms)
    }

    pub(crate) const fn board(self) -> &'a [u8] {
        self.board
    }

    pub(crate) fn entries(self) -> impl Iterator<Item = Entry<'a>> + Clone {
        let mut place = LogPlace::default();
        core::iter::from_fn(move || self.entry_after(&mut place))
    }

    /// The entry that follows `place`, which moves past it.
    pub(crate) fn entry_after(self, place: &mut LogPlace) -> Option<Entry<'a>> {
        let mut reader = Reader::new(self.entries.get(place.offset..)?);
        let (wait, tag) = (read_number(&mut reader)?, read_number(&mut reader)?);
        let detail = reader.bytes((tag >> KIND_BITS) as usize)?;
        place.offset = self.entries.len() - reader.rest().len();
        place.elapsed_ms = place.elapsed_ms.saturating_add(wait);
        Some(Entry {
            ms: self.start_ms.saturating_add(place.elapsed_ms),
            kind: (tag % (1 << KIND_BITS)) as u8,
            detail,
        })
    }
}

/// A [`LogBuffer`] has no room for another move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LogFull;

impl fmt::Display for LogFull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the game has too many moves")
    }
}

impl Error for LogFull {}

/// A log that is being written, or is kept.
#[derive(Clone, Debug, Default)]
pub struct LogBuffer {
    bytes: Vec<u8, { Self::CAPACITY }>,
    /// The clock at the last entry.
    ms: u32,
}

impl LogBuffer {
    /// The most bytes of a log: some 7,500 clicks on the largest minefield.
    pub const CAPACITY: usize = 40 * 1024;

    /// A buffer with no log in it yet.
    pub const fn new() -> Self {
        Self {
            bytes: Vec::new(),
            ms: 0,
        }
    }

    /// `None` until one is begun.
    pub fn log(&self) -> Option<Log<'_>> {
        Log::read(&self.bytes)
    }

    /// Takes a copy of `log`, in place of its own.
    pub fn copy(&mut self, log: Log) {
        self.clear();
        self.bytes.extend_from_slice(log.bytes).ok();
        self.ms = log.end_ms();
    }

    pub(crate) fn clear(&mut self) {
        self.bytes.clear();
    }

    /// Starts afresh, with the game's clock at `ms`.
    pub(crate) fn begin(&mut self, game: GameKind, ms: u32, board: &[u8]) {
        self.clear();
        self.ms = ms;
        let header: [&[u8]; 5] = [
            &[game as u8, Fields::Unknown as u8, 0],
            &u32::MAX.to_le_bytes(),
            &ms.to_le_bytes(),
            &(board.len() as u16).to_le_bytes(),
            board,
        ];
        self.extend(&header).ok();
    }

    /// Adds an entry, whole or not at all. One from before the last counts as at the same time.
    pub(crate) fn push(&mut self, entry: Entry) -> Result<(), LogFull> {
        let wait = number(entry.ms.saturating_sub(self.ms));
        let tag = number((entry.detail.len() as u32) << KIND_BITS | u32::from(entry.kind));
        self.extend(&[&wait, &tag, entry.detail])?;
        self.ms = self.ms.max(entry.ms);
        Ok(())
    }

    pub(super) fn label(&mut self, fields: Fields, daily: Option<Date>, late: bool) {
        if let Some(header) = self.bytes.get_mut(..DAILY_AT + 4) {
            (header[FIELDS_AT], header[LATE_AT]) = (fields as u8, late.into());
            header[DAILY_AT..].copy_from_slice(&daily.map_or(u32::MAX, Date::days).to_le_bytes());
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Puts `bytes` in place of all from `offset` on. `None` if that leaves a gap or does not fit.
    pub(super) fn splice(&mut self, offset: usize, bytes: &[u8]) -> Option<()> {
        (offset <= self.bytes.len()).then(|| self.bytes.truncate(offset))?;
        self.bytes.extend_from_slice(bytes).ok()
    }

    /// Gets ready for more entries after some [splices](Self::splice).
    pub(super) fn find_end(&mut self) -> Option<()> {
        self.ms = self.log()?.end_ms();
        Some(())
    }

    fn extend(&mut self, parts: &[&[u8]]) -> Result<(), LogFull> {
        let len: usize = parts.iter().map(|part| part.len()).sum();
        if self.bytes.len() + len > Self::CAPACITY {
            return Err(LogFull);
        }
        parts
            .iter()
            .try_for_each(|part| self.bytes.extend_from_slice(part).map_err(|_| LogFull))
    }
}

/// Seven bits a byte, the lowest first. The top bit says that more follow.
fn number(mut value: u32) -> Vec<u8, 5> {
    let mut bytes = Vec::new();
    while value >= 0x80 {
        bytes.push(value as u8 | 0x80).ok();
        value >>= 7;
    }
    bytes.push(value as u8).ok();
    bytes
}

fn read_number(reader: &mut Reader) -> Option<u32> {
    let mut value = 0;
    for shift in (0..u32::BITS).step_by(7) {
        let byte = reader.u8()?;
        value |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(value);
        }
    }
    None
}
