//! Digits in cells, and their one-line text form.

use core::{error, fmt, str};

use super::{Cell, CellSet, Digit, DigitSet};

/// A digit or a blank in each cell. It need not obey the rules.
///
/// As text it is 81 characters, row by row, with `.` (or, when read, `0`) for a blank.
///
/// ```
/// use pixel_puzzles::sudoku::{Cell, Digit, Grid};
///
/// let mut grid = Grid::EMPTY;
/// grid.set(Cell::new(0, 2).unwrap(), Digit::new(7));
/// assert!(grid.to_string().starts_with("..7."));
/// assert_eq!(grid.to_string().parse(), Ok(grid));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// Nothing but blanks.
    pub const EMPTY: Self = Self([None; 81]);

    /// The digit in `cell`, unless it is blank.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        self.0[cell.index()]
    }

    /// Puts a digit or a blank in `cell`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub const fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit;
    }

    /// How many cells hold a digit.
    pub fn filled(&self) -> usize {
        81 - self.count(None)
    }

    #[inline(never)]
    pub(super) fn count(&self, content: Option<Digit>) -> usize {
        self.0.iter().filter(|&&held| held == content).count()
    }

    /// The digit in `cell` as a set, which is empty for a blank.
    #[inline(never)]
    pub(super) fn digit_set(&self, cell: Cell) -> DigitSet {
        self.get(cell).map_or(DigitSet::EMPTY, DigitSet::of)
    }

    /// The digits in the peers of `cell`.
    pub(super) fn seen_from(&self, cell: Cell) -> DigitSet {
        let add = |seen, peer| seen | self.digit_set(peer);
        cell.peers().iter().fold(DigitSet::EMPTY, add)
    }

    /// Whether `cell` is blank or sees its own digit.
    pub(crate) fn is_faulty(&self, cell: Cell) -> bool {
        (self.digit_set(cell) - self.seen_from(cell)).is_empty()
    }

    /// The cells whose digit is also in one of their peers.
    pub fn repeats(&self) -> CellSet {
        CellSet::matching(&|cell| self.get(cell).is_some() && self.is_faulty(cell))
    }

    /// Whether the grid is full and obeys the rules.
    pub(super) fn is_solved(&self) -> bool {
        self.filled() == 81 && !Cell::all().any(|cell| self.is_faulty(cell))
    }

    /// Whether `cell` holds a digit that `solution` does not have there.
    pub(super) fn departs(&self, solution: &Self, cell: Cell) -> bool {
        !(self.digit_set(cell) - solution.digit_set(cell)).is_empty()
    }
}

/// Why a text is not a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ParseGridError {
    /// It holds this character, which is neither a digit nor `.`.
    Character(char),
    /// It has this many characters, not 81.
    Length(usize),
}

impl fmt::Display for ParseGridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(stray) => write!(f, "{stray:?} is neither a digit nor '.'"),
            Self::Length(length) => write!(f, "a grid has 81 cells, not {length}"),
        }
    }
}

impl error::Error for ParseGridError {}

impl str::FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        if let Some(stray) = text.chars().find(|c| !matches!(c, '.' | '0'..='9')) {
            return Err(ParseGridError::Character(stray));
        }
        let bytes = <[u8; 81]>::try_from(text.as_bytes());
        let bytes = bytes.map_err(|_| ParseGridError::Length(text.len()))?;
        Ok(Self(bytes.map(|byte| Digit::new(byte.wrapping_sub(b'0')))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self
            .0
            .map(|held| held.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zeros_and_dots_are_blanks() {
        let grid: Grid = "0.9".repeat(27).parse().unwrap();
        assert_eq!(grid.filled(), 27);
        assert_eq!(grid.to_string(), "..9".repeat(27));
    }

    #[test]
    fn other_text_is_refused_with_the_cause() {
        assert_eq!("123".parse::<Grid>(), Err(ParseGridError::Length(3)));
        assert_eq!("12é".parse::<Grid>(), Err(ParseGridError::Character('é')));
    }
}
