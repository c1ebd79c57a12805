//! The contents of a snapshot: tagged sections, of which a reader skips those that it does not know.

use super::{Name, Winner};
use crate::bytes::Reader;

/// What a section holds. `docs/saves.md` lists them all. A tag is never changed or used again.
pub(crate) mod tag {
    pub const SETTINGS: u8 = 1;
    pub const NAME: u8 = 2;
    /// The first of up to 32 tables of winners.
    pub const TABLES: u8 = 32;
    /// The first of 16 sections for each game.
    pub const GAMES: u8 = 64;

    /// The first section of the game with this number.
    pub const fn of_game(number: u8) -> u8 {
        GAMES + 16 * number
    }
}

/// What became of sections that were sound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loaded {
    Whole,
    /// This device or edition could not take all of them.
    Dropped,
}

/// Goes through the sections, giving each one's tag and bytes. It ends early at one that is cut short.
#[derive(Clone)]
pub(crate) struct Sections<'a> {
    reader: Reader<'a>,
    /// In version 1, which has no tags, the number of parts that have been read.
    untagged: Option<u8>,
}

impl<'a> Sections<'a> {
    /// The bytes of a tag and a length.
    pub const HEADER: usize = 3;
    /// Settings, the name, nine tables and two games.
    const PARTS_OF_VERSION_1: u8 = 13;

    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            reader: Reader::new(bytes),
            untagged: None,
        }
    }

    /// The migration from version 1, whose parts are today's sections in a fixed order.
    pub fn of_version_1(bytes: &'a [u8]) -> Self {
        Self {
            reader: Reader::new(bytes),
            untagged: Some(0),
        }
    }

    /// `None` if the section is absent or empty.
    pub fn get(&self, tag: u8) -> Option<Reader<'a>> {
        let (_, bytes) = self.clone().find(|section| section.0 == tag)?;
        (!bytes.is_empty()).then_some(Reader::new(bytes))
    }

    /// The bytes after the last section. `None` if one is cut short.
    pub fn rest(&self) -> Option<&'a [u8]> {
        let mut sections = self.clone();
        while !sections.has_ended() {
            sections.next()?;
        }
        Some(sections.reader.rest())
    }

    fn has_ended(&self) -> bool {
        self.untagged.map_or(self.reader.is_empty(), |parts| {
            parts == Self::PARTS_OF_VERSION_1
        })
    }

    fn part_of_version_1(&mut self, part: u8) -> Option<(u8, &'a [u8])> {
        let (tag, len) = match part {
            0 => (tag::SETTINGS, 8),
            1 => (tag::NAME, Name::LEN),
            2..11 => {
                let winners = usize::from(*self.reader.rest().get(4)?);
                (tag::TABLES + part - 2, 5 + winners * Winner::SAVED_LEN)
            }
            11..Self::PARTS_OF_VERSION_1 => (tag::of_game(part - 11), self.reader.u16()?.into()),
            _ => return None,
        };
        self.untagged = Some(part + 1);
        Some((tag, self.reader.bytes(len)?))
    }
}

impl<'a> Iterator for Sections<'a> {
    type Item = (u8, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        match self.untagged {
            Some(part) => self.part_of_version_1(part),
            None => Some((self.reader.u8()?, self.reader.sized()?)),
        }
    }
}
