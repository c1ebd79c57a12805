//! All that is known of one cell, packed into three bytes, or two without `any-size`.

use super::cell::Direction;
use crate::edition::ANY_SIZE;

/// The memory for one cell. A host lends a [`Game`](super::Game) as many as its largest field has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot {
    /// The [`Cover`] and four single bits.
    state: u8,
    /// Two counts over the 3×3 block around the cell: unsettled mines in the low half, and
    /// unsettled cells in the high half. A flood borrows the high half for its way back.
    counts: u8,
    /// The painter's own: the rules neither read nor change it. The smallest display shows few
    /// cells, whose tags its screen keeps.
    pub(super) tag: [u8; ANY_SIZE as usize],
}

/// A test of a slot. As a pointer, it lets a search be compiled only once.
pub(super) type Wanted = fn(&Slot) -> bool;

/// What lies on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Plain = 0,
    Flag = 1,
    Question = 2,
    Open = 3,
}

const COVER: u8 = 0b11;
const MINE: u8 = 1 << 2;
/// The solver has proven what the cell holds.
const SETTLED: u8 = 1 << 3;
/// The solver may read the cell's number.
const CLUE: u8 = 1 << 4;
/// The counts have changed since the solver last tried to pair the cell.
const FRESH: u8 = 1 << 5;

const ONE_MINE: u8 = 0x01;
const ONE_CELL: u8 = 0x10;

impl Slot {
    /// How many bits of a slot a snapshot keeps: the cover and the mine.
    pub(super) const SAVED_BITS: usize = 3;

    /// A slot that holds nothing yet. It is all zeros, so a static array of them takes no flash.
    pub const EMPTY: Self = Self {
        state: 0,
        counts: 0,
        tag: [0; _],
    };

    pub(super) fn from_saved_bits(bits: u8) -> Self {
        Self {
            state: bits & (COVER | MINE),
            ..Self::EMPTY
        }
    }

    pub(super) fn saved_bits(&self) -> u8 {
        self.state & (COVER | MINE)
    }

    pub(super) fn cover(&self) -> Cover {
        match self.state & COVER {
            0 => Cover::Plain,
            1 => Cover::Flag,
            2 => Cover::Question,
            _ => Cover::Open,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.cover() == Cover::Open
    }

    pub(super) fn is_flagged(&self) -> bool {
        self.cover() == Cover::Flag
    }

    /// Whether a chord or a flood may open the cell.
    pub(super) fn yields(&self) -> bool {
        matches!(self.cover(), Cover::Plain | Cover::Question)
    }

    pub(super) fn set_cover(&mut self, cover: Cover) {
        self.state = self.state & !COVER | cover as u8;
    }

    pub(super) fn is_mine(&self) -> bool {
        self.state & MINE != 0
    }

    pub(super) fn set_mine(&mut self, mine: bool) {
        self.state = self.state & !MINE | if mine { MINE } else { 0 };
    }

    /// The unsettled mines in the block. Unless the solver is at work, that is the cell's number.
    pub(super) fn mines(&self) -> u8 {
        self.counts % ONE_CELL
    }

    /// The unsettled cells in the block.
    pub(super) fn unsettled(&self) -> u8 {
        self.counts / ONE_CELL
    }

    /// Drops all that the solver knew, and counts a block of `cells` with no mine.
    pub(super) fn reset(&mut self, cells: u8) {
        self.state = self.saved_bits();
        self.counts = cells * ONE_CELL;
    }

    /// Settles an open cell as a clue, and counts no cell in the block, but all its mines.
    pub(super) fn begin_view(&mut self) {
        self.state = self.saved_bits() | if self.is_open() { SETTLED | CLUE } else { 0 };
        self.counts = self.mines();
    }

    /// Drops all that the solver knew, but for the count of mines.
    pub(super) fn end_view(&mut self) {
        self.state = self.saved_bits();
    }

    /// Changes the counts by so many cells and mines.
    pub(super) fn count(&mut self, cells: i8, mines: i8) {
        let change = cells * ONE_CELL as i8 + mines * ONE_MINE as i8;
        self.counts = self.counts.wrapping_add_signed(change);
        self.state |= FRESH;
    }

    pub(super) fn is_unsettled(&self) -> bool {
        self.state & SETTLED == 0
    }

    pub(super) fn is_proven_mine(&self) -> bool {
        self.is_mine() && !self.is_unsettled()
    }

    pub(super) fn settle(&mut self, is_clue: bool) {
        self.state |= if is_clue { SETTLED | CLUE } else { SETTLED };
    }

    pub(super) fn unsettle(&mut self) {
        self.state &= !SETTLED;
    }

    /// Whether this is a number that the solver may read.
    pub(super) fn is_clue(&self) -> bool {
        self.state & CLUE != 0
    }

    /// Whether this is a number that the solver may read, with unsettled cells beside it.
    pub(super) fn is_live_clue(&self) -> bool {
        self.is_clue() && self.unsettled() != 0
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.state & FRESH != 0
    }

    pub(super) fn set_stale(&mut self) {
        self.state &= !FRESH;
    }

    pub(super) fn way_back(&self) -> Direction {
        Direction::UP.turned(self.unsettled())
    }

    pub(super) fn set_way_back(&mut self, direction: Direction) {
        self.counts = self.mines() + direction.eighths() * ONE_CELL;
    }
}
