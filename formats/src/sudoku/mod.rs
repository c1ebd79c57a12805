//! Sudoku files in any layout, read as a stream.
//!
//! ```text
//! text ─▶ outline ─▶ line ─▶ grids ─▶ columns ─▶ Grid
//! ```
//!
//! `outline` drops comments and unfolds lists, `line` says what each piece is by itself, `grids`
//! decides which rows belong together, and `columns` lines up the cells of nine rows. Where two
//! readings are equally good, the result is an error, never a guess.

mod columns;
mod glyph;
mod grids;
mod line;
mod outline;
mod row;

use std::collections::VecDeque;
use std::io::Read;

use pixel_puzzles::sudoku::{Cell, Digit, Grid, Verdict, solve};

use crate::cause::Cause;
use crate::error::FileError;
use crate::lines::Lines;
use grids::Pending;
use line::Line;
use outline::Outline;

/// Bytes of rows that are held back in case a later row changes how they divide into grids.
const LOOKAHEAD: usize = 1 << 16;

/// A grid as a file gives it, which may or may not have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The givens.
    pub grid: Grid,
    /// The line of its first row, from 1.
    pub line: u64,
}

impl Found {
    /// The grid, if it has a solution or is one.
    ///
    /// # Errors
    /// It repeats a digit or has no solution.
    pub fn playable(&self) -> Result<Grid, FileError> {
        self.objection(&solve(&self.grid))
            .map_or(Ok(self.grid), Err)
    }

    /// Why a puzzle with this `verdict` cannot be played, if it cannot.
    pub fn objection(&self, verdict: &Verdict) -> Option<FileError> {
        match *verdict {
            Verdict::Conflict(one, other) => Some(Cause::Conflict(one, other).at(self.line)),
            Verdict::NoSolution => Some(Cause::NoSolution.at(self.line)),
            _ => None,
        }
    }
}

type Entry = Result<Found, FileError>;

/// The puzzles of a file in order, at least one item.
///
/// A malformed puzzle is an error in its place, so the others keep their numbers.
///
/// ```
/// use pixel_puzzles_formats::Puzzles;
///
/// let text = format!("Two puzzles\n{}\n{}\n", "1".repeat(80), ".".repeat(81));
/// let mut puzzles = Puzzles::new(text.as_bytes());
/// let error = puzzles.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "Line 2: the puzzle has 80 cells, not 81.");
/// assert_eq!(puzzles.next().unwrap().unwrap().line, 3);
/// ```
pub struct Puzzles<'a> {
    /// `None` once the input has ended or been refused.
    lines: Option<Lines<'a>>,
    outline: Outline,
    pending: Pending,
    /// Bytes read since `pending` was last looked through.
    held: usize,
    ready: VecDeque<Entry>,
    yielded: bool,
}

impl<'a> Puzzles<'a> {
    /// Starts reading `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        let (lines, ready) = match Lines::new(source) {
            Ok(lines) => (Some(lines), VecDeque::new()),
            Err(error) => (None, [Err(error)].into()),
        };
        Self {
            lines,
            outline: Outline::default(),
            pending: Pending::default(),
            held: 0,
            ready,
            yielded: false,
        }
    }

    /// Reads one more line, and tells whether there was one.
    fn advance(&mut self) -> bool {
        let Self {
            lines,
            outline,
            pending,
            held,
            ready,
            ..
        } = self;
        let Some(source) = lines else { return false };
        match source.next() {
            Ok(Some((number, text))) => {
                *held += text.len() + 1;
                outline.feed(number, &text, &mut |number, line| match line {
                    Line::Puzzle(grid) => {
                        pending.finish(ready);
                        let found = grid.map(|grid| Found { grid, line: number });
                        ready.push_back(found.map_err(|cause| cause.at(number)));
                    }
                    line => pending.push(number, line),
                });
                if *held > LOOKAHEAD {
                    *held = 0;
                    pending.settle(ready);
                }
                if ready.iter().any(Result::is_ok) {
                    source.renew_patience();
                }
            }
            end => {
                let failure = end.err();
                pending.finish(ready);
                ready.extend(failure.or(outline.unfinished()).map(Err));
                *lines = None;
            }
        }
        true
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        while self.ready.is_empty() && self.advance() {}
        let first = !std::mem::replace(&mut self.yielded, true);
        self.ready
            .pop_front()
            .or_else(|| first.then(|| Err(Cause::NoPuzzle.into())))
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
