//! The ways to disguise a puzzle that keep its logic as it is.

#[cfg(feature = "full")]
use super::Grid;
use super::{Candidate, Cell, Digit};
use crate::chance::Chance;

pub(crate) struct Symmetry {
    digits: [u8; 9],
    rows: [u8; 9],
    columns: [u8; 9],
    transposed: bool,
}

fn shuffled<const N: usize>(chance: &mut Chance) -> [u8; N] {
    let mut order = core::array::from_fn(|index| index as u8);
    for last in 1..N {
        order.swap(last, usize::from(chance.below(last as u16 + 1)));
    }
    order
}

/// An order of nine lines that keeps each three together.
fn lines(chance: &mut Chance) -> [u8; 9] {
    let bands = shuffled::<3>(chance).map(|band| shuffled::<3>(chance).map(|line| 3 * band + line));
    core::array::from_fn(|index| bands[index / 3][index % 3])
}

impl Symmetry {
    pub const NONE: Self = {
        let same = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        Self {
            digits: same,
            rows: same,
            columns: same,
            transposed: false,
        }
    };

    pub fn new(seed: u64) -> Self {
        let chance = &mut Chance::new(seed);
        Self {
            digits: shuffled(chance),
            rows: lines(chance),
            columns: lines(chance),
            transposed: chance.below(2) == 0,
        }
    }

    /// What becomes of a grid.
    #[cfg(feature = "full")]
    pub fn of_grid(&self, grid: &Grid) -> Grid {
        let mut disguised = Grid::EMPTY;
        for cell in Cell::all() {
            let moved = |digit: Digit| self.of(digit.get() - 1, cell.row(), cell.column());
            if let Some(given) = grid.get(cell).and_then(moved) {
                disguised.set(given.cell, Some(given.digit));
            }
        }
        disguised
    }

    /// What becomes of a digit in a row and a column, all counted from 0.
    pub fn of(&self, digit: u8, row: u8, column: u8) -> Option<Candidate> {
        let row = *self.rows.get(usize::from(row))?;
        let column = *self.columns.get(usize::from(column))?;
        let cell = match self.transposed {
            true => Cell::new(column, row)?,
            false => Cell::new(row, column)?,
        };
        let digit = Digit::new(self.digits.get(usize::from(digit))? + 1)?;
        Some(Candidate::new(cell, digit))
    }
}
