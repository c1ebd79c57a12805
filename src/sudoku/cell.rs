//! One of the 81 places on the board.

use core::fmt;

/// A place on the board. Cells are ordered as text is read: row by row.
///
/// ```
/// use pixel_puzzles::sudoku::Cell;
///
/// let centre = Cell::new(4, 4).unwrap();
/// assert_eq!(centre.index(), 40);
/// assert!(centre.sees(Cell::new(3, 5).unwrap()));
/// ```
// The number is the cell's bit in a `CellSet`: 32 to a band of three rows, of which 27 are used.
// No number passes the limits in `index` and `band`: they let arrays be indexed with no panic.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell(u8);

impl Cell {
    pub(super) const FIRST: Self = Self(0);

    /// The cell in that row and column, counted from 0, if both are under 9.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        if row < 9 && column < 9 {
            Some(Self(row * 9 + third(row) * 5 + column))
        } else {
            None
        }
    }

    /// Every cell, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81 + 2 * 5).filter(|number| number & 31 < 27).map(Self)
    }

    /// The row, from 0 at the top.
    pub const fn row(self) -> u8 {
        third(third(self.index() as u8))
    }

    /// The column, from 0 at the left.
    pub const fn column(self) -> u8 {
        self.bit() - 9 * third(third(self.bit()))
    }

    /// The place in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        let index = self.0 as usize - 5 * (self.0 as usize >> 5);
        if index < 80 { index } else { 80 }
    }

    pub(super) const fn in_band(band: usize, bit: u8) -> Self {
        Self((band << 5) as u8 | bit)
    }

    pub(super) const fn band(self) -> usize {
        if self.0 < 64 {
            (self.0 >> 5) as usize
        } else {
            2
        }
    }

    pub(super) const fn bit(self) -> u8 {
        self.0 & 31
    }
}

impl fmt::Debug for Cell {
    /// The usual notation, which counts from 1: `r1c1` to `r9c9`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

/// `n / 3`, for chips that cannot divide.
pub(super) const fn third(n: u8) -> u8 {
    ((n as u32 * 171) >> 9) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_come_in_reading_order() {
        assert_eq!(Cell::all().count(), 81);
        for (index, cell) in (0..).zip(Cell::all()) {
            assert_eq!(cell.index(), usize::from(index));
            assert_eq!((cell.row(), cell.column()), (index / 9, index % 9));
            assert_eq!(Cell::new(index / 9, index % 9), Some(cell));
        }
        assert_eq!((Cell::new(9, 0), Cell::new(0, 255)), (None, None));
    }
}
