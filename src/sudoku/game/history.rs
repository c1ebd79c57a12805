//! The moves that can be undone and redone.

use crate::sudoku::marks::Marks;
use crate::sudoku::{Cell, Digit, DigitSet, Grid};

const DEPTH: usize = 64;
/// The bit of a change's notes where the peers begin.
const FIRST_PEER: u32 = 9;

/// All that one move changed, in six bytes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    cell: Cell,
    /// The cell's digit before, and above it the digit after: four bits each, 0 for a blank.
    digits: u8,
    /// Nine bits for the cell's notes that flipped, and above them one for each of its 20 peers
    /// that lost the new digit as a note. Bytes need no padding.
    notes: [u8; 4],
}

impl Change {
    const UNUSED: Self = Self {
        cell: Cell::FIRST,
        digits: 0,
        notes: [0; 4],
    };

    /// The change that takes `cell` from the first of `digits` to the second.
    pub fn new(cell: Cell, digits: [Option<Digit>; 2], flipped: DigitSet, marks: &Marks) -> Self {
        let [before, after] = digits;
        let mut notes = u32::from(flipped.bits());
        if let Some(digit) = after {
            let mut bit = 1 << FIRST_PEER;
            for peer in cell.peers().iter() {
                notes |= u32::from(marks[digit].contains(peer)) * bit;
                bit <<= 1;
            }
        }
        Self {
            cell,
            digits: Digit::code(before) | Digit::code(after) << 4,
            notes: notes.to_le_bytes(),
        }
    }

    pub fn cell(self) -> Cell {
        self.cell
    }

    /// Turns the state before the move into the one after it, or the reverse.
    pub fn flip(self, cells: &mut Grid, notes: &mut Marks) {
        let (before, after) = (self.digits & 0xf, self.digits >> 4);
        let other = Digit::code(cells.get(self.cell)) ^ before ^ after;
        cells.set(self.cell, Digit::new(other));

        let bits = u32::from_le_bytes(self.notes);
        notes.toggle(self.cell, DigitSet::from_bits(bits as u16));
        if let Some(digit) = Digit::new(after) {
            let peers = self.cell.peers().select(bits >> FIRST_PEER);
            peers.iter().for_each(|peer| notes[digit].toggle(peer));
        }
    }
}

/// A ring of changes, in which a new one overwrites the oldest.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub(super) struct History {
    /// Where the next change goes. It wraps at 256, which is a multiple of `DEPTH`.
    next: u8,
    done: u8,
    undone: u8,
    changes: [Change; DEPTH],
}

impl History {
    pub const EMPTY: Self = Self {
        changes: [Change::UNUSED; DEPTH],
        next: 0,
        done: 0,
        undone: 0,
    };

    pub fn push(&mut self, change: Change) {
        *self.slot() = change;
        self.next = self.next.wrapping_add(1);
        self.done = (self.done + 1).min(DEPTH as u8);
        self.undone = 0;
    }

    pub fn undo(&mut self) -> Option<Change> {
        self.done = self.done.checked_sub(1)?;
        self.undone += 1;
        self.next = self.next.wrapping_sub(1);
        Some(*self.slot())
    }

    pub fn redo(&mut self) -> Option<Change> {
        self.undone = self.undone.checked_sub(1)?;
        self.done += 1;
        let change = *self.slot();
        self.next = self.next.wrapping_add(1);
        Some(change)
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.undone > 0
    }

    fn slot(&mut self) -> &mut Change {
        &mut self.changes[usize::from(self.next) % DEPTH]
    }
}
