//! Which values of nine rows are the grid, when labels or a spreadsheet's padding surround it.

use pixel_puzzles::sudoku::Grid;

use super::cells::{Fault, Suspicion, agreed_grid};
use super::glyph::Value;
use super::row::{Row, counts_up};
use crate::cause::Cause;

/// Where the nine columns lie, counted from the first.
type Pattern = [usize; 9];

const ADJACENT: Pattern = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const BOXES_APART: Pattern = [0, 1, 2, 4, 5, 6, 8, 9, 10];

pub(super) fn align(rows: [&Row; 9]) -> Result<Grid, Fault> {
    if rows.iter().all(|row| row.is_plain()) {
        return agreed_grid(rows.iter().flat_map(|row| row.cells()));
    }
    // An extra or missing delimiter moves the cells after it, and shows only in the row's width.
    let width = usual_width(rows);
    let misfit = |row: &Row| {
        if row.values.len() == width {
            row.unevenness()
        } else {
            row.fault(width)
        }
    };
    if let Some(fault) = first_fault(rows, misfit) {
        return Err(fault);
    }

    let mut readings = placements(rows, width, ADJACENT);
    readings.extend(placements(rows, width, BOXES_APART));
    readings.dedup();
    if readings.len() <= 1 {
        return readings.pop().unwrap_or_else(|| Err(too_wide(rows)));
    }
    readings.sort_by_cached_key(Suspicion::of_reading);
    if Suspicion::of_reading(&readings[0]) < Suspicion::of_reading(&readings[1]) {
        return readings.swap_remove(0);
    }
    Err((0, Cause::UnclearColumns))
}

/// The width that most rows have, if that leaves room for a grid.
fn usual_width(rows: [&Row; 9]) -> usize {
    let widths = rows.map(|row| row.values.len());
    let votes = |width: &usize| widths.iter().filter(|&other| other == width).count();
    widths
        .into_iter()
        .find(|width| *width > 9 && votes(width) > 4)
        .unwrap_or(9)
}

/// The grid at each place where `pattern` leaves nothing out but padding and labels.
fn placements(rows: [&Row; 9], width: usize, pattern: Pattern) -> Vec<Result<Grid, Fault>> {
    let column = |at: usize| rows.into_iter().map(move |row| &row.values[at]);
    let needed: Vec<usize> = (0..width)
        .filter(|&at| column(at).any(Value::is_cell) && !counts_up(column(at)))
        .collect();
    let first = needed.first().copied().unwrap_or(0);
    (first.saturating_sub(pattern[8])..=first)
        .map(|start| pattern.map(|offset| start + offset))
        .filter(|columns| columns[8] < width && needed.iter().all(|at| columns.contains(at)))
        .map(|columns| {
            agreed_grid(
                rows.iter()
                    .flat_map(|row| columns.map(|at| &row.values[at])),
            )
        })
        .collect()
}

/// The fault of rows whose cells fit in no nine columns.
fn too_wide(rows: [&Row; 9]) -> Fault {
    let overlong = |row: &Row| {
        (row.span() > 9).then(|| Cause::RowLength {
            found: row.span(),
            wanted: 9,
        })
    };
    first_fault(rows, overlong).unwrap_or((0, Cause::UnclearColumns))
}

fn first_fault(rows: [&Row; 9], fault: impl Fn(&Row) -> Option<Cause>) -> Option<Fault> {
    rows.into_iter()
        .enumerate()
        .find_map(|(at, row)| Some((at, fault(row)?)))
}
