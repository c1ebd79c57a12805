//! The five best results of each level.

use super::Name;
use crate::bytes::{Reader, Writer};
use crate::text::{Arg, words};

pub(crate) const PLACES: usize = 5;

/// A table of winners, and how it is sorted. A game's descriptor hands them out.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
#[repr(align(2))] // A Cortex-M0 then copies it whole, not byte by byte.
pub(crate) struct Ranking {
    /// The table's place in the profile and in a snapshot, which never changes.
    index: u8,
    pub order: Order,
}

impl Ranking {
    /// Every edition keeps every table, so a save loses no winners on its way through a small one.
    pub const COUNT: usize = 12;

    pub const fn new(index: u8, order: Order) -> Self {
        assert!((index as usize) < Self::COUNT);
        Self { index, order }
    }

    pub fn index(self) -> usize {
        usize::from(self.index).min(Self::COUNT - 1)
    }
}

/// What makes one result better than another.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Order {
    /// More points, and then less time.
    #[default]
    Score,
    Time,
    /// More points a second.
    Pace,
}

impl Order {
    fn prefers(self, new: &Winner, old: &Winner) -> bool {
        let pace = |a: &Winner, b: &Winner| u64::from(a.points) * u64::from(b.ms);
        match self {
            Self::Pace => pace(new, old) > pace(old, new),
            Self::Score if new.points != old.points => new.points > old.points,
            _ => new.ms < old.ms,
        }
    }
}

/// Where a result stands.
#[derive(Clone, Copy, Default)]
#[repr(align(4))] // A Cortex-M0 then copies it whole, not byte by byte.
pub(crate) struct Place {
    pub ranking: Ranking,
    /// From 0.
    pub rank: u8,
}

#[derive(Clone, Copy)]
// Padding would cost 90 bytes over all the tables.
#[repr(Rust, packed(2))]
pub(crate) struct Winner {
    pub name: Name,
    pub ms: u32,
    /// Sudoku's score, or a field's 3BV.
    pub points: u16,
    /// The field's size; zeros for Sudoku.
    pub columns: u8,
    pub rows: u8,
    pub mines: u16,
}

impl Winner {
    pub const SAVED_LEN: usize = Name::LEN + 10;
    pub const NOBODY: Self = Self {
        name: Name::EMPTY,
        ms: 0,
        points: 0,
        columns: 0,
        rows: 0,
        mines: 0,
    };

    /// What the result is ranked by.
    pub fn figure(&self, order: Order) -> Arg<'static> {
        match order {
            Order::Score => Arg::Number(self.points.into()),
            Order::Time => Arg::Measure(self.ms / 10, &words::SECONDS),
            Order::Pace => {
                // A field cleared in no time has no meaningful pace.
                let pace = u32::from(self.points).min(10_000) * 100_000 / self.ms.max(1);
                Arg::Measure(pace.min(9999), &words::A_SECOND)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub played: u16,
    pub won: u16,
    len: u8,
    places: [Winner; PLACES],
}

impl Table {
    pub const SAVED_LEN: usize = 5 + PLACES * Winner::SAVED_LEN;
    // All zeros, so that the tables are cleared where they stand, not built on the stack.
    pub const EMPTY: Self = Self {
        played: 0,
        won: 0,
        len: 0,
        places: [Winner::NOBODY; _],
    };

    /// Best first; of equal results, the older first.
    pub fn winners(&self) -> &[Winner] {
        &self.places[..usize::from(self.len).min(PLACES)]
    }

    pub fn is_empty(&self) -> bool {
        self.played == 0 && self.won == 0 && self.len == 0
    }

    pub fn rename(&mut self, place: u8, name: Name) {
        if let Some(winner) = self.places.get_mut(usize::from(place)) {
            winner.name = name;
        }
    }

    /// Takes a winner out, with the game that was played and won.
    pub fn give_up(&mut self, place: usize) {
        for later in place..PLACES - 1 {
            self.places[later] = self.places[later + 1];
        }
        self.len = self.len.saturating_sub(1);
        (self.played, self.won) = (self.played.saturating_sub(1), self.won.saturating_sub(1));
    }

    /// Enters a result if it is good enough, and gives its place from 0.
    pub fn enter(&mut self, order: Order, winner: Winner) -> Option<u8> {
        let place = self
            .winners()
            .iter()
            .take_while(|old| !order.prefers(&winner, old))
            .count();
        let mut moving = winner;
        for old in self.places.iter_mut().skip(place) {
            moving = core::mem::replace(old, moving);
        }
        self.len = (self.len + 1).min(PLACES as u8);
        (place < PLACES).then_some(place as u8)
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.u16(self.played);
        writer.u16(self.won);
        writer.u8(self.len);
        for winner in self.winners() {
            winner.name.write(writer);
            writer.u32(winner.ms);
            writer.u16(winner.points);
            writer.bytes(&[winner.columns, winner.rows]);
            writer.u16(winner.mines);
        }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let mut table = Self {
            played: reader.u16()?,
            won: reader.u16()?,
            len: reader.u8()?,
            ..Self::EMPTY
        };
        for winner in table.places.get_mut(..table.len.into())? {
            *winner = Winner {
                name: Name::read(reader)?,
                ms: reader.u32()?,
                points: reader.u16()?,
                columns: reader.u8()?,
                rows: reader.u8()?,
                mines: reader.u16()?,
            };
        }
        Some(table)
    }
}
