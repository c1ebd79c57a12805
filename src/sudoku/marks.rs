//! Pencil marks: any digits in any cells.

use core::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, DigitSet};

/// For each digit, the cells that are marked with it.
#[derive(Clone, Debug)]
pub(super) struct Marks(pub [CellSet; 9]);

impl Marks {
    pub const NONE: Self = Self([CellSet::EMPTY; 9]);

    /// The digits that `cell` is marked with.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn at(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(CellSet::having(&self.0, cell))
    }

    /// Flips the marks of `digits` in `cell`.
    #[inline(never)]
    pub fn toggle(&mut self, cell: Cell, digits: DigitSet) {
        digits.iter().for_each(|digit| self[digit].toggle(cell));
    }

    /// Takes the marks of `digits` out of `cell`.
    #[inline(never)]
    pub fn clear(&mut self, cell: Cell, digits: DigitSet) {
        self.toggle(cell, self.at(cell) & digits);
    }
}

impl Index<Digit> for Marks {
    type Output = CellSet;

    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Marks {
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}
