//! Why a grid is no puzzle.

use core::{error::Error, fmt};

use super::Cell;

/// Why a grid cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Unplayable {
    /// These two cells share a house and a digit.
    Conflict(Cell, Cell),
    /// No digit repeats, but there is no way to fill the blanks.
    NoSolution,
}

impl fmt::Display for Unplayable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Conflict(..) => "a digit repeats in a row, column or box",
            Self::NoSolution => "the puzzle has no solution",
        })
    }
}

impl Error for Unplayable {}
