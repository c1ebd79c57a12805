//! Rows, columns and boxes.

use super::Cell;
use super::cell::third;

/// Nine cells that must hold each digit once. Houses are numbered from 0 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum House {
    /// A row, counted from the top.
    Row(u8),
    /// A column, counted from the left.
    Column(u8),
    /// A 3×3 box, counted in reading order.
    Box(u8),
}

impl House {
    /// Every house, boxes first: those are the easiest to take in.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..27).map(Self::numbered)
    }

    /// The house at that place in [`Self::all`].
    pub(super) const fn numbered(n: u8) -> Self {
        match n {
            ..9 => Self::Box(n),
            9..18 => Self::Row(n - 9),
            _ => Self::Column(n - 18),
        }
    }

    /// The reverse of [`Self::numbered`].
    pub(super) const fn number(self) -> u8 {
        match self {
            Self::Box(n) => n,
            Self::Row(n) => 9 + n,
            Self::Column(n) => 18 + n,
        }
    }

    /// The house of the same kind that has `cell`.
    pub(crate) const fn alike_through(self, cell: Cell) -> Self {
        let [block, row, column] = cell.houses();
        match self {
            Self::Box(_) => block,
            Self::Row(_) => row,
            Self::Column(_) => column,
        }
    }
}

impl Cell {
    pub(super) const fn houses(self) -> [House; 3] {
        let (row, column) = (self.row(), self.column());
        let block = 3 * self.band() as u8 + third(column);
        [House::Box(block), House::Row(row), House::Column(column)]
    }
}
