//! A place on the field, and the directions that lead from it.

/// A place on the field, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(2))] // One load on a Cortex-M0, rather than a call to `memcpy`.
pub struct Cell {
    /// Rows down from the top.
    pub row: u8,
    /// Columns from the left.
    pub column: u8,
}

impl Cell {
    /// The cell in `row` and `column`.
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The next cell in `direction`. Past the top or left edge it wraps to one far off any field.
    pub(super) fn toward(self, direction: Direction) -> Self {
        const DOWN: [i8; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        const RIGHT: [i8; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        let index = usize::from(direction.eighths());
        Self::new(
            self.row.wrapping_add_signed(DOWN[index]),
            self.column.wrapping_add_signed(RIGHT[index]),
        )
    }
}

/// One of the eight ways out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction(u8);

impl Direction {
    pub const UP: Self = Self(0);

    /// This direction, turned clockwise by so many eighths of a circle.
    pub const fn turned(self, eighths: u8) -> Self {
        Self(self.0.wrapping_add(eighths) % 8)
    }

    pub const fn opposite(self) -> Self {
        self.turned(4)
    }

    /// How far it is turned from [`Self::UP`].
    pub const fn eighths(self) -> u8 {
        self.0 % 8
    }
}
