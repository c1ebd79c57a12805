//! What a player practises, and how it went.

use super::{GameId, LocalTime};
use crate::GameKind;
use crate::bytes::{Reader, Writer};

/// One exercise of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drill {
    /// When it ended.
    pub time: LocalTime,
    /// Whose lesson it was of.
    pub game: GameKind,
    /// That lesson's number, which never changes.
    pub lesson: u8,
    /// How long it took.
    pub ms: u32,
    /// The wrong answers.
    pub misses: u8,
    /// False if the answer had to be shown.
    pub solved: bool,
}

impl Drill {
    pub(super) const LEN: usize = 8;

    pub(super) fn write(&self, out: &mut Writer) {
        out.bytes(&[self.game as u8, self.lesson]);
        out.u32(self.ms);
        out.bytes(&[self.misses, self.solved.into()]);
    }

    pub(super) fn read(id: GameId, body: &[u8]) -> Option<Self> {
        let mut reader = Reader::new(body);
        Some(Self {
            time: id.time(),
            game: reader.one_of(&GameKind::ALL)?,
            lesson: reader.u8()?,
            ms: reader.u32()?,
            misses: reader.u8()?,
            solved: reader.bool()?,
        })
    }
}
