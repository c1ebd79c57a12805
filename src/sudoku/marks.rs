//! Pencil marks: any digits in any cells.

use core::ops::{Index, IndexMut};

use super::{Cell, CellSet, Digit, DigitSet};

/// For each digit, the cells that are marked with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Marks(pub [CellSet; 9]);

impl Marks {
    pub const NONE: Self = Self([CellSet::EMPTY; 9]);

    /// The digits that `cell` is marked with.
    pub fn at(&self, cell: Cell) -> DigitSet {
        let add = |bits, cells: &CellSet| bits << 1 | u16::from(cells.contains(cell));
        DigitSet::from_bits(self.0.iter().rev().fold(0, add))
    }

    /// The cells with at least one, two and three marks.
    pub fn tally(&self) -> [CellSet; 3] {
        let [mut one, mut two, mut three] = [CellSet::EMPTY; 3];
        for &cells in &self.0 {
            three |= two & cells;
            two |= one & cells;
            one |= cells;
        }
        [one, two, three]
    }

    /// Flips the marks of `digits` in `cells`.
    pub fn toggle(&mut self, cells: CellSet, digits: DigitSet) {
        for digit in digits.iter() {
            self[digit] = self[digit] ^ cells;
        }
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
