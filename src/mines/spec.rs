//! The size of a field and the number of its mines.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use super::Cell;

/// The limit that a would-be [`Spec`] breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SpecError {
    /// The columns or the rows are not within 1 to [`Spec::MAX_SIDE`].
    Side,
    /// There is no mine, or no safe cell.
    Mines {
        /// The most mines that a field of this size holds.
        most: u16,
    },
}

impl Display for SpecError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side => write!(
                f,
                "a field has 1 to {0} columns and 1 to {0} rows",
                Spec::MAX_SIDE
            ),
            Self::Mines { most: 0 } => {
                f.write_str("a field needs 2 cells or more: a mine and a safe one")
            }
            Self::Mines { most } => write!(f, "a field of this size holds 1 to {most} mines"),
        }
    }
}

impl Error for SpecError {}

/// The size of a field and the number of its mines, always within the limits.
///
/// ```
/// use pixel_puzzles::mines::{Level, Spec};
///
/// assert_eq!(Spec::new(8, 8, 10).map(Spec::level), Ok(Some(Level::Beginner)));
/// assert!(Spec::new(5, 5, 25).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    columns: u8,
    rows: u8,
    mines: u16,
}

impl Spec {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: u8 = 100;

    /// 9×9 with 10 mines, which Windows calls Beginner.
    pub const WINDOWS_BEGINNER: Self = Self::square(9, 10);

    /// 30×16 with 99 mines, which Windows calls Expert.
    pub const WINDOWS_EXPERT: Self = Self {
        columns: 30,
        rows: 16,
        mines: 99,
    };

    /// Stands for the field of a game that has none yet.
    pub(super) const NONE: Self = Self::square(0, 0);

    /// A field of 1 to 100 columns and rows, with at least one mine and one safe cell.
    pub const fn new(columns: u8, rows: u8, mines: u16) -> Result<Self, SpecError> {
        let cells = columns as u16 * rows as u16;
        if cells == 0 || columns > Self::MAX_SIDE || rows > Self::MAX_SIDE {
            Err(SpecError::Side)
        } else if mines == 0 || mines >= cells {
            Err(SpecError::Mines { most: cells - 1 })
        } else {
            Ok(Self {
                columns,
                rows,
                mines,
            })
        }
    }

    const fn square(side: u8, mines: u16) -> Self {
        Self {
            columns: side,
            rows: side,
            mines,
        }
    }

    /// The width, in cells.
    pub const fn columns(self) -> u8 {
        self.columns
    }

    /// The height, in cells.
    pub const fn rows(self) -> u8 {
        self.rows
    }

    /// How many cells hold a mine.
    pub const fn mines(self) -> u16 {
        self.mines
    }

    /// How many cells there are, and so how many slots the field takes.
    pub const fn cells(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// The level with just these figures. A custom field has none.
    pub fn level(self) -> Option<Level> {
        Level::ALL
            .iter()
            .copied()
            .find(|level| level.spec() == self)
    }

    /// The place of `cell` in reading order, if it is on the field.
    #[inline(always)] // A call would double the time that finding a slot takes.
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        if cell.row >= self.rows || cell.column >= self.columns {
            return None;
        }
        Some(usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column))
    }

    pub(super) const fn safe_cells(self) -> u16 {
        self.cells() as u16 - self.mines
    }
}

/// The four standard fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Level {
    /// 8×8 with 10 mines.
    Beginner,
    /// 16×16 with 40 mines.
    Intermediate,
    /// 24×24 with 100 mines.
    Advanced,
    /// 32×32 with 190 mines.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [
        Self::Beginner,
        Self::Intermediate,
        Self::Advanced,
        Self::Expert,
    ];

    /// The level's size and mines.
    pub const fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec::square(8, 10),
            Self::Intermediate => Spec::square(16, 40),
            Self::Advanced => Spec::square(24, 100),
            Self::Expert => Spec::square(32, 190),
        }
    }
}
