//! A board written with its numbers, which show whatever sign it has for a mine to be one.

use pixel_puzzles::mines::Spec;
use pixel_puzzles::sudoku::{Grid, Verdict, solve};

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::sudoku::is_separator;

/// Fewer numbers above 0 may agree by chance, where not all do.
const FEWEST_AGREEING: usize = 8;

/// The field that these rows, each with its line, are or are meant to be.
pub(super) fn read(rows: &[(u64, String)]) -> Option<Result<Field, FileError>> {
    let (lines, rows): (Vec<u64>, Vec<Vec<char>>) = rows
        .iter()
        .map(|(line, row)| (*line, cells(row)))
        .filter(|(_, cells)| !cells.is_empty())
        .unzip();
    let width = rows.first()?.len();
    if width.max(rows.len()) > Spec::MAX_SIDE.into() || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let cells = rows.concat();
    let Some(&mine) = cells.iter().find(|&&c| number(c).is_none()) else {
        return is_zeros_and_ones(&cells, width).then(|| Err(Cause::ZerosAndOnes.at(lines[0])));
    };
    let mines: Vec<bool> = cells.iter().map(|&c| c == mine).collect();
    let around = |at: usize| {
        let near = |place: usize, end: usize| place.saturating_sub(1)..(place + 2).min(end);
        let in_row = |row: &Vec<char>| {
            row[near(at % width, width)]
                .iter()
                .filter(|&&c| c == mine)
                .count()
        };
        rows[near(at / width, rows.len())].iter().map(in_row).sum()
    };
    let (right, wrong): (Vec<usize>, Vec<usize>) = (0..cells.len())
        .filter(|&at| !mines[at])
        .partition(|&at| number(cells[at]) == Some(around(at)));
    let agreeing = right.iter().filter(|&&at| around(at) > 0).count();
    match wrong.first() {
        // A Sudoku's lone 8 agrees with the blanks around it too.
        None if right.len() * 4 > cells.len() => Some(Ok(Field {
            columns: width as u8,
            rows: rows.len() as u8,
            start: None,
            mines,
        })),
        Some(at) if agreeing >= FEWEST_AGREEING.max(2 * wrong.len()) => {
            let (row, column) = (at / width + 1, at % width + 1);
            Some(Err(Cause::WrongNumber { row, column }.at(lines[row - 1])))
        }
        _ => None,
    }
}

fn cells(row: &str) -> Vec<char> {
    // NumPy and pandas write `2.0` and `-1.0`.
    fn cell(token: &str) -> &str {
        match token.strip_suffix(".0").unwrap_or(token) {
            "-1" | "−1" => "*",
            whole if whole.len() == 1 => whole,
            _ => token,
        }
    }
    row.split(is_separator)
        .flat_map(|token| cell(token).chars())
        .collect()
}

fn number(cell: char) -> Option<usize> {
    match cell {
        '.' | '_' | '-' => Some(0),
        _ => cell.to_digit(9).map(|digit| digit as usize),
    }
}

/// Whether `cells` are all 0 or 1, and no Sudoku. Programs differ on which of the two is a mine.
fn is_zeros_and_ones(cells: &[char], width: usize) -> bool {
    let count = |sign| cells.iter().filter(|&&c| c == sign).count();
    let grid = String::from_iter(cells).parse::<Grid>();
    let is_sudoku = grid.is_ok_and(|grid| !matches!(solve(&grid), Verdict::Conflict(..)));
    count('0') + count('1') == cells.len()
        && count('0').min(count('1')) > 2
        && cells.len() > 2 * width
        && width != 81
        && !is_sudoku
}
