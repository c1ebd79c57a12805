//! From the 81 values that were found to be a grid's cells, to the grid.

use pixel_puzzles::sudoku::{Cell, Digit, Grid, Verdict, solve};

use super::glyph::Value;
use crate::cause::Cause;

/// No fewer cells can be left with a choice. Fewer numbers such as `13` are slips of the hand.
const FEWEST_UNDECIDED: usize = 4;

/// A cause, and the row in which it shows, from 0.
pub(super) type Fault = (usize, Cause);

/// How much a grid looks like a misreading. Moving a puzzle by a row or a column breaks its boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Suspicion {
    Proper,
    Loose,
    Unplayable,
}

impl Suspicion {
    pub fn of(grid: &Grid) -> Self {
        match solve(grid) {
            Verdict::Unique(_) | Verdict::Solved => Self::Proper,
            Verdict::Multiple(_) => Self::Loose,
            _ => Self::Unplayable,
        }
    }

    pub fn of_reading(reading: &Result<Grid, Fault>) -> Self {
        reading.as_ref().map_or(Self::Unplayable, Self::of)
    }
}

/// The grid with these cells, row by row.
pub(crate) fn grid_of(digits: impl IntoIterator<Item = Option<Digit>>) -> Grid {
    let mut grid = Grid::EMPTY;
    for (cell, digit) in Cell::all().zip(digits) {
        grid.set(cell, digit);
    }
    grid
}

/// The grid of `values`, in which an unusual way to write a blank must be the only way.
pub(super) fn agreed_grid<'v>(
    values: impl Iterator<Item = &'v Value> + Clone,
) -> Result<Grid, Fault> {
    let blanks = || {
        (0..)
            .zip(values.clone())
            .filter(|(_, value)| value.digit().is_none())
    };
    let odd = blanks().find_map(|(at, value)| match value {
        Value::Sign(text) | Value::Candidates(text) => Some((at, value, text)),
        _ => None,
    });
    let is_like_odd = |value: &Value| match (odd, value) {
        (Some((_, Value::Sign(sign), _)), Value::Sign(text) | Value::Word(text)) => text == sign,
        (Some((_, Value::Candidates(_), _)), Value::Candidates(_)) => true,
        _ => false,
    };
    let mut others = blanks().filter(|(_, value)| !is_like_odd(value));
    if let Some((at, word)) = others
        .clone()
        .find_map(|(at, value)| Some((at, value.word()?)))
    {
        return Err((at / 9, Cause::Stray(word.clone())));
    }
    if let Some((at, value, text)) = odd {
        let alike = blanks().count() - others.clone().count();
        let is_slip = matches!(value, Value::Candidates(_)) && alike < FEWEST_UNDECIDED;
        if is_slip || alike < others.clone().count() {
            return Err((at / 9, Cause::Stray(text.clone())));
        }
        if let Some((at, _)) = others.next() {
            return Err((at / 9, Cause::MixedBlanks(text.clone())));
        }
    }
    Ok(grid_of(values.map(Value::digit)))
}
