//! A given a line: its row, its column and its digit.

use pixel_puzzles::sudoku::{Digit, Grid};

use crate::cause::Cause;
use crate::sudoku::cells::{Suspicion, grid_of};
use crate::sudoku::glyph::tokens;
use crate::sudoku::unbroken::{FEWEST_GIVENS, Reading};

/// A line, and its three numbers.
type Given = (u64, [u8; 3]);

pub(super) fn of(text: &str) -> Option<[u8; 3]> {
    let mut digits = tokens(text).map(|token| match *token.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    });
    let triple = [digits.next()??, digits.next()??, digits.next()??];
    digits.next().is_none().then_some(triple)
}

/// The puzzles of `lines`, each with the line where it starts or fails.
pub(super) fn read(lines: &[(u64, String)], heading: &str) -> Vec<(u64, Reading)> {
    let first_word = tokens(heading).next().unwrap_or_default().to_lowercase();
    let is_column_first = first_word == "x" || first_word.starts_with("col");
    let given = |(number, text): &(u64, String)| {
        let [one, other, digit] = of(text)?;
        Some((
            *number,
            if is_column_first {
                [other, one, digit]
            } else {
                [one, other, digit]
            },
        ))
    };
    let givens: Vec<Given> = lines.iter().filter_map(given).collect();
    if givens.len() < FEWEST_GIVENS || is_drawn(lines, &givens) {
        return Vec::new();
    }
    // Blank lines may part the rows of one puzzle, so only the widest gaps can part two.
    let gaps = || givens.windows(2).map(|pair| pair[1].0 - pair[0].0);
    let widest = gaps()
        .max()
        .filter(|&widest| gaps().any(|gap| gap < widest));
    let apart: Vec<&[Given]> = givens
        .chunk_by(|one, next| Some(next.0 - one.0) != widest)
        .collect();
    if apart.iter().all(|givens| givens.len() >= FEWEST_GIVENS) && repeat(&givens).is_some() {
        apart.into_iter().map(puzzle).collect()
    } else {
        vec![puzzle(&givens)]
    }
}

/// Whether these are rather rows of three givens each, whose blanks are gaps or empty fields.
fn is_drawn(lines: &[(u64, String)], givens: &[Given]) -> bool {
    let places = |text: &str| text.trim().rfind(|c: char| c.is_ascii_digit());
    let mut ends = lines.iter().filter_map(|(_, text)| places(text));
    let first = ends.next();
    ends.filter(|&end| Some(end) != first).count() * 2 > givens.len()
}

/// The first line that names a cell again.
fn repeat(givens: &[Given]) -> Option<u64> {
    let mut seen = [[false; 10]; 10];
    let mut is_seen = |row: u8, column: u8| {
        std::mem::replace(&mut seen[usize::from(row)][usize::from(column)], true)
    };
    let again = givens
        .iter()
        .find(|&&(_, [row, column, _])| is_seen(row, column));
    again.map(|&(number, _)| number)
}

fn puzzle(givens: &[Given]) -> (u64, Reading) {
    if let Some(number) = repeat(givens) {
        return (number, Err(Cause::CellTwice));
    }
    let grid = match (counted_from(0, givens), counted_from(1, givens)) {
        (Some(grid), None) | (None, Some(grid)) => Ok(grid),
        (Some(one), Some(other)) if Suspicion::of(&one) != Suspicion::of(&other) => {
            Ok(std::cmp::min_by_key(one, other, Suspicion::of))
        }
        _ => Err(Cause::UnclearNumbering),
    };
    (givens[0].0, grid)
}

/// The grid, if no row or column lies outside it when they count from `first`.
fn counted_from(first: u8, givens: &[Given]) -> Option<Grid> {
    let mut digits = [None; 81];
    let place = |number: u8| number.checked_sub(first).filter(|&place| place < 9);
    for &(_, [row, column, digit]) in givens {
        digits[usize::from(place(row)? * 9 + place(column)?)] = Digit::new(digit);
    }
    Some(grid_of(digits))
}
