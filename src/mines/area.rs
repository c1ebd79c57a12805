//! Rectangles of cells.

use super::Cell;

/// A rectangle of cells. `bottom` and `right` lie just outside it.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))] // One load on a Cortex-M0, rather than a call to `memcpy`.
pub(super) struct Area {
    pub top: u8,
    pub left: u8,
    pub bottom: u8,
    pub right: u8,
}

impl Area {
    /// No cell at all, and nothing that [`Self::take_in`] would keep.
    pub const EMPTY: Self = Self {
        top: u8::MAX,
        left: u8::MAX,
        bottom: 0,
        right: 0,
    };

    /// The cells of this area that are at most `reach` steps from `centre`, itself included.
    pub fn near(&self, centre: Cell, reach: u8) -> Self {
        Self {
            top: self.top.max(centre.row.saturating_sub(reach)),
            left: self.left.max(centre.column.saturating_sub(reach)),
            bottom: self.bottom.min(centre.row + reach + 1),
            right: self.right.min(centre.column + reach + 1),
        }
    }

    /// Grows just enough to hold `other` too.
    #[inline(never)]
    pub fn take_in(&mut self, other: &Self) {
        self.top = self.top.min(other.top);
        self.left = self.left.min(other.left);
        self.bottom = self.bottom.max(other.bottom);
        self.right = self.right.max(other.right);
    }

    pub fn columns(&self) -> u8 {
        self.right.saturating_sub(self.left)
    }

    pub fn rows(&self) -> u8 {
        self.bottom.saturating_sub(self.top)
    }

    pub fn len(&self) -> u16 {
        u16::from(self.columns()) * u16::from(self.rows())
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (self.top..self.bottom).contains(&cell.row)
            && (self.left..self.right).contains(&cell.column)
    }
}
