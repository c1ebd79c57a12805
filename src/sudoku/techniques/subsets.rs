//! Naked subsets, hidden subsets and fish, which are one argument about three tables.
//!
//! If N rows of a table have marks in only N columns, no other row can use those columns.
//! For a naked subset the rows are a house's open cells and the columns digits; for a hidden one
//! it is the reverse; for a fish the table is the board itself, marked with one digit's places.

use crate::sudoku::candidates::Candidates;
use crate::sudoku::{CellSet, Digit, DigitSet, House, Step, Technique, band};

/// Nine rows of nine marks.
type Incidence = [u16; 9];

/// Rows of a table that use up as many columns, a bit for each.
#[derive(Clone, Copy, Default)]
struct Lock {
    rows: u16,
    columns: u16,
}

/// A naked or hidden subset, as `technique` says.
pub(super) fn in_houses(board: &Candidates, technique: Technique, size: u8) -> Option<Step> {
    House::all().find_map(|house| {
        if !worth_trying(band::count(board.open().positions(house)), size) {
            return None;
        }
        let naked = matches!(technique, Technique::NakedSubset(_));
        let mut table = [0; 9];
        let mut cells = house.cells();
        if naked {
            cells = cells & board.open();
            for (row, cell) in table.iter_mut().zip(cells.iter()) {
                *row = board.candidates(cell).bits();
            }
        } else {
            for (row, digit) in table.iter_mut().zip(Digit::all()) {
                *row = board.places(digit).positions(house);
            }
        }
        let Lock { rows, columns } = lock(&table, size)?;
        let (positions, digits) = if naked {
            (rows, columns)
        } else {
            (columns, rows)
        };
        let pattern = cells.select(positions.into());
        let digits = DigitSet::from_bits(digits);
        let (cells, leaving) = if naked {
            (cells - pattern, digits)
        } else {
            (pattern, DigitSet::ALL - digits)
        };
        let step = Step::new(technique, pattern, digits).within(house);
        step.ruling_out(board, cells, leaving)
    })
}

/// An X-wing, a swordfish or a jellyfish.
pub(super) fn fish(board: &Candidates, size: u8) -> Option<Step> {
    type Line = fn(u8) -> House;
    const WAYS: [(Line, Line); 2] = [(House::Row, House::Column), (House::Column, House::Row)];

    for digit in Digit::all() {
        let places = board.places(digit);
        for &(base, cover) in &WAYS {
            let table: Incidence = core::array::from_fn(|n| places.positions(base(n as u8)));
            if worth_trying(table.iter().filter(|&&row| row != 0).count(), size)
                && let Some(Lock { rows, columns }) = lock(&table, size)
            {
                let pattern = places & lines(base, rows);
                let step = Step::new(Technique::Fish(size), pattern, DigitSet::of(digit));
                let step = step.within(base(band::first(rows.into())));
                return step.ruling_out(board, lines(cover, columns) - pattern, step.digits);
            }
        }
    }
    None
}

/// The rows and columns outside a lock form one too, read the other way, which rules out the
/// same marks. The smaller of the two is always tried first.
fn worth_trying(marked_rows: usize, size: u8) -> bool {
    marked_rows >= 2 * usize::from(size)
}

/// A lock of `size` rows whose columns have a mark in some other row.
fn lock(table: &Incidence, size: u8) -> Option<Lock> {
    let fits = |row| (1..=size.into()).contains(&band::count(row));
    let usable = table
        .iter()
        .rev()
        .fold(0, |rows, &row| rows << 1 | u16::from(fits(row)));
    extend(table, size, Lock::default(), usable, size)
}

/// Adds `wanted` more of the `usable` rows to `partial`.
fn extend(table: &Incidence, size: u8, partial: Lock, mut usable: u16, wanted: u8) -> Option<Lock> {
    if wanted == 0 {
        let loses = |n: usize| partial.rows >> n & 1 == 0 && table[n] & partial.columns != 0;
        return (0..9).any(loses).then_some(partial);
    }
    while band::count(usable) >= wanted.into() {
        let n = band::first(usable.into());
        usable &= usable - 1;
        let rows = partial.rows | 1 << n;
        let columns = partial.columns | table.get(usize::from(n))?;
        if band::count(columns) <= size.into()
            && let Some(lock) = extend(table, size, Lock { rows, columns }, usable, wanted - 1)
        {
            return Some(lock);
        }
    }
    None
}

fn lines(line: fn(u8) -> House, numbers: u16) -> CellSet {
    let chosen = (0..9).filter(|n| numbers >> n & 1 != 0);
    chosen.fold(CellSet::EMPTY, |cells, n| cells | line(n).cells())
}
