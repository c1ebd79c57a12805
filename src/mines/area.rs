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
    /// No cell at all, and no part of any [`Self::joined`] area.
    pub const EMPTY: Self = Self {
        top: u8::MAX,
        left: u8::MAX,
        bottom: 0,
        right: 0,
    };

    /// The cells of this area that are at most `reach` steps from `centre`, itself included.
    pub fn near(self, centre: Cell, reach: u8) -> Self {
        Self {
            top: self.top.max(centre.row.saturating_sub(reach)),
            left: self.left.max(centre.column.saturating_sub(reach)),
            bottom: self.bottom.min(centre.row.wrapping_add(reach + 1)),
            right: self.right.min(centre.column.wrapping_add(reach + 1)),
        }
    }

    /// The smallest area that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            top: self.top.min(other.top),
            left: self.left.min(other.left),
            bottom: self.bottom.max(other.bottom),
            right: self.right.max(other.right),
        }
    }

    /// The top left cell.
    pub fn corner(self) -> Cell {
        Cell::new(self.top, self.left)
    }

    pub fn columns(self) -> u8 {
        self.right.saturating_sub(self.left)
    }

    pub fn rows(self) -> u8 {
        self.bottom.saturating_sub(self.top)
    }

    pub fn len(self) -> u16 {
        u16::from(self.columns()) * u16::from(self.rows())
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.top..self.bottom).contains(&cell.row)
            && (self.left..self.right).contains(&cell.column)
    }
}

impl IntoIterator for Area {
    type Item = Cell;
    type IntoIter = Cells;

    fn into_iter(self) -> Cells {
        Cells {
            area: self,
            next: self.corner(),
        }
    }
}

/// The cells of an area, in reading order.
pub(super) struct Cells {
    area: Area,
    next: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        while self.next.row < self.area.bottom {
            let cell = self.next;
            if cell.column < self.area.right {
                self.next.column += 1;
                return Some(cell);
            }
            self.next = Cell::new(cell.row + 1, self.area.left);
        }
        None
    }
}
