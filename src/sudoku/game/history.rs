//! The moves that can be undone and redone.

#[cfg(feature = "full")]
use super::markup::Sheet;
use crate::sudoku::{Cell, DigitSet};

/// How many changes are kept. Most moves make one, and a stroke makes one for each of its cells.
const DEPTH: usize = if cfg!(feature = "long-undo") {
    4096
} else {
    96
};

/// The part of a cell that a change concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    Digit,
    Pencilled,
    Insisted,
    #[cfg(feature = "full")]
    Markup(Sheet),
}

/// Digits that come or go in one layer of one cell. Made twice, it changes nothing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Change {
    pub cell: Cell,
    /// The digits 1 to 8. The set is split so that a change takes three bytes.
    low: u8,
    /// From the lowest bit up: the digit 9, whether it opens a stroke, and the layer.
    high: u8,
}

impl Change {
    const UNUSED: Self = Self {
        cell: Cell::FIRST,
        low: 0,
        high: 0,
    };
    const OPENS: u8 = 2;

    pub fn new(cell: Cell, layer: Layer, digits: DigitSet) -> Self {
        let [low, nine] = digits.bits().to_le_bytes();
        let code = match layer {
            Layer::Digit => 0,
            Layer::Pencilled => 1,
            Layer::Insisted => 2,
            #[cfg(feature = "full")]
            Layer::Markup(sheet) => 3 + sheet.code(),
        };
        let high = nine | code << 2;
        Self { cell, low, high }
    }

    pub fn layer(self) -> Layer {
        match self.high >> 2 {
            0 => Layer::Digit,
            1 => Layer::Pencilled,
            #[cfg(feature = "full")]
            code @ 3.. => Layer::Markup(Sheet::from_code(code - 3)),
            _ => Layer::Insisted,
        }
    }

    pub fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::from_le_bytes([self.low, self.high]))
    }

    pub fn opens_stroke(self) -> bool {
        self.high & Self::OPENS != 0
    }
}

/// A ring of changes, in strokes that are undone as one. A new change pushes out the oldest stroke.
#[derive(Clone, Debug)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub(super) struct History {
    /// Whether the next change opens a stroke.
    opening: bool,
    oldest: u16,
    done: u16,
    undone: u16,
    changes: [Change; DEPTH],
}

impl History {
    /// All zeros, so that it takes no flash.
    pub const EMPTY: Self = Self {
        opening: false,
        oldest: 0,
        done: 0,
        undone: 0,
        changes: [Change::UNUSED; DEPTH],
    };

    /// Ends the last stroke: the changes from here on belong together.
    pub fn begin(&mut self) {
        self.opening = true;
    }

    /// Whether there has been a change since [`Self::begin`].
    pub fn has_grown(&self) -> bool {
        !self.opening
    }

    pub fn clear(&mut self) {
        (self.done, self.undone) = (0, 0);
    }

    pub fn push(&mut self, mut change: Change) {
        if core::mem::take(&mut self.opening) {
            change.high |= Change::OPENS;
        }
        self.undone = 0;
        if usize::from(self.done) == DEPTH {
            self.forget_a_stroke();
        }
        // A stroke that is longer than the ring has lost its start, and cannot be undone.
        if self.done > 0 || change.opens_stroke() {
            self.changes[self.place(self.done)] = change;
            self.done += 1;
        }
    }

    /// The last change that is done, which from now on counts as undone.
    pub fn undo(&mut self) -> Option<Change> {
        self.done = self.done.checked_sub(1)?;
        self.undone += 1;
        Some(self.changes[self.place(self.done)])
    }

    /// The next change that is undone, which from now on counts as done. There is none unless
    /// it `opens` a stroke or goes on with one, as asked.
    pub fn redo(&mut self, opens: bool) -> Option<Change> {
        let change = self.changes[self.place(self.done)];
        (self.undone > 0 && change.opens_stroke() == opens).then_some(())?;
        (self.done, self.undone) = (self.done + 1, self.undone - 1);
        Some(change)
    }

    pub fn can_undo(&self) -> bool {
        self.done > 0
    }

    pub fn can_redo(&self) -> bool {
        self.undone > 0
    }

    fn forget_a_stroke(&mut self) {
        loop {
            (self.oldest, self.done) = (self.place(1) as u16, self.done - 1);
            if self.done == 0 || self.changes[self.place(0)].opens_stroke() {
                return;
            }
        }
    }

    /// Where the change lies that has `older` ones before it.
    #[inline(never)]
    fn wrapped(&self, older: u16) -> usize {
        let place = usize::from(self.oldest + older);
        place.checked_sub(DEPTH).unwrap_or(place)
    }

    /// Like [`Self::wrapped`], and plainly in bounds, so that no panic is linked.
    fn place(&self, older: u16) -> usize {
        self.wrapped(older).min(DEPTH - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stroke(history: &mut History, changes: usize) {
        history.begin();
        (0..changes).for_each(|_| history.push(Change::UNUSED));
    }

    fn undoable(history: &History) -> usize {
        let mut history = history.clone();
        core::iter::from_fn(|| history.undo()).count()
    }

    #[test]
    fn a_stroke_is_forgotten_whole() {
        let mut history = History::EMPTY;
        stroke(&mut history, 10);
        stroke(&mut history, DEPTH - 10);
        assert_eq!(undoable(&history), DEPTH);
        stroke(&mut history, 1);
        assert_eq!(undoable(&history), DEPTH - 9);
    }

    #[test]
    fn a_stroke_longer_than_the_ring_is_never_undone_in_part() {
        let mut history = History::EMPTY;
        stroke(&mut history, DEPTH + 5);
        assert!(!history.can_undo());
        stroke(&mut history, 2);
        assert_eq!(undoable(&history), 2);
    }
}
