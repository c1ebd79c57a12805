//! Grids that leave their blanks unwritten: as spaces, or as the fields that a short row lacks.
//!
//! No line of such a grid can be read alone. Its digits are placed by the columns that they share
//! with the lines around it, and where that leaves a choice, by which reading has one solution.

use std::collections::VecDeque;

use pixel_puzzles::sudoku::{Digit, Grid};

use super::cells::{Suspicion, grid_of};
use super::glyph::{self, Value};
use super::line::Line;
use super::row::Role;
use super::unbroken;
use crate::cause::Cause;

/// Empty rows that may come before a grid's first digit.
const EMPTY_ABOVE: usize = 2;

/// Lines that are held back: a grid with its gaps, empty rows and a heading, and one line more.
const WINDOW: usize = EMPTY_ABOVE + 14;

/// Fewer rows with a digit make a grid of another size, if any.
const FEWEST_FILLED_ROWS: usize = 7;

/// A set of a line's columns, which count characters or else fields.
type Columns = u128;

/// Where a line has digits, if it has nothing else but spaces, delimiters and a frame.
#[derive(Default)]
pub(super) struct Sketch {
    digits: Vec<(u32, Digit)>,
    bars: Columns,
    /// The number of fields, on a line with delimiters.
    fields: Option<usize>,
    /// It has a wider gap than cells alone would explain.
    has_hole: bool,
    /// It has not even a space, so nothing says that it is a row.
    is_void: bool,
}

impl Sketch {
    pub fn of(text: &str) -> Option<Self> {
        let is_delimiter = |c| glyph::is_comma(c) || c == '\t';
        // A row's first field alone has no delimiter, but may be quoted or end in `.0`.
        let is_field = text.starts_with('"') || glyph::whole_part(text).is_some();
        let delimited = (is_field || text.contains(is_delimiter))
            .then(|| Self::of_fields(text.split(is_delimiter)));
        delimited.flatten().or_else(|| Self::of_characters(text))
    }

    fn of_fields<'t>(fields: impl Iterator<Item = &'t str>) -> Option<Self> {
        let mut sketch = Self::default();
        for (column, field) in (0..).zip(fields) {
            match field.trim_matches(glyph::is_padding) {
                _ if column == Columns::BITS => return None,
                "" => sketch.has_hole = true,
                token => sketch
                    .digits
                    .push((column, Value::of_token(token).digit()?)),
            }
            sketch.fields = Some(column as usize + 1);
        }
        Some(sketch)
    }

    fn of_characters(text: &str) -> Option<Self> {
        let mut sketch = Self {
            has_hole: text.contains("  ") || text.contains("\u{a0}\u{a0}"),
            is_void: text.is_empty(),
            ..Self::default()
        };
        let text = text.trim_end_matches(|c| glyph::is_space(c) || glyph::is_comma(c));
        for (column, c) in (0..).zip(text.chars()) {
            match c {
                _ if column == Columns::BITS || c == '\t' => return None,
                _ if glyph::is_space(c) => {}
                _ if glyph::is_bar(c) || glyph::is_padding(c) => sketch.bars |= 1 << column,
                _ => sketch.digits.push((column, Value::of_char(c).digit()?)),
            }
        }
        // With a bar around every cell, a line can be read alone.
        (sketch.bars.count_ones() < 8).then_some(sketch)
    }

    fn columns(&self) -> Columns {
        self.digits.iter().map(|(column, _)| 1 << column).sum()
    }

    fn digit(&self, column: u32) -> Option<Digit> {
        let found = self.digits.iter().find(|&&(at, _)| at == column);
        found.map(|&(_, digit)| digit)
    }

    /// The whole puzzle, if the line is one with a space or an empty field for each blank.
    pub fn whole_grid(&self) -> Option<Grid> {
        let last = self.digits.last()?.0 as usize;
        let fits = self.fields.is_none_or(|fields| fields < 81)
            && (unbroken::MOST_OF_PUZZLE..81).contains(&last);
        let grid = grid_of((0..81).map(|column| self.digit(column)));
        (fits && self.bars == 0 && Suspicion::of(&grid) == Suspicion::Proper).then_some(grid)
    }
}

struct Held {
    number: u64,
    line: Line,
    sketch: Option<Sketch>,
}

/// One way to read some of the held lines.
struct Arrangement {
    first: usize,
    last: usize,
    grid: Grid,
    /// No digits adjoin it, and each of its rows is written.
    is_bounded: bool,
    is_delimited: bool,
    /// Its rows have nine fields, and differ only by a delimiter after the last.
    is_whole: bool,
    /// That delimiter follows every row but the last, as in a list.
    is_listed: bool,
}

/// Passes lines on, with a whole puzzle in place of each such grid.
#[derive(Default)]
pub(super) struct Unwritten {
    held: VecDeque<Held>,
}

impl Unwritten {
    pub fn push(
        &mut self,
        number: u64,
        line: Line,
        sketch: Option<Sketch>,
        emit: &mut impl FnMut(u64, Line),
    ) {
        if matches!(line, Line::Puzzle(..)) && sketch.is_none() {
            self.finish(emit);
            return emit(number, line);
        }
        self.held.push_back(Held {
            number,
            line,
            sketch,
        });
        if self.held.len() > WINDOW {
            self.advance(emit);
        }
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(u64, Line)) {
        while !self.held.is_empty() {
            self.advance(emit);
        }
    }

    /// Passes on the first line, or all up to the end of a grid that starts about there.
    fn advance(&mut self, emit: &mut impl FnMut(u64, Line)) {
        let top = (0..=EMPTY_ABOVE).find(|&at| self.has_digits(at));
        let Some((first, last, grid)) = top.and_then(|top| self.grid_at(top)) else {
            let passed = top.map_or(1, |top| top + 1);
            return self
                .held
                .drain(..passed)
                .for_each(|held| emit(held.number, held.line));
        };
        let number = self.held[first].number;
        let above = self.held.drain(..=last).take(first);
        above.for_each(|held| emit(held.number, held.line));
        emit(number, Line::Puzzle(grid));
    }

    /// The first and last line of the grid whose first digits are at `top`, and what it reads as.
    fn grid_at(&self, top: usize) -> Option<(usize, usize, Result<Grid, Cause>)> {
        let mut readings = self.readings(top);
        readings.sort_by_cached_key(|reading| Suspicion::of(&reading.grid));
        let Some(best) = readings.first() else {
            return self
                .remains(top)
                .map(|last| (top, last, Err(Cause::UnclearSpaces)));
        };
        let suspicion = Suspicion::of(&best.grid);
        let is_rival = |other: &Arrangement| {
            other.grid != best.grid && Suspicion::of(&other.grid) == suspicion
        };
        let grid = match (readings.iter().any(is_rival), best.is_delimited) {
            (false, _) if suspicion == Suspicion::Proper => Ok(best.grid),
            (false, false) if best.is_bounded => Ok(best.grid),
            (false, true) if best.is_listed => Ok(best.grid),
            (false, true) if best.is_whole && suspicion == Suspicion::Unplayable => Ok(best.grid),
            (_, false) => Err(Cause::UnclearSpaces),
            (_, true) => Err(Cause::ShortRows),
        };
        Some((best.first, best.last, grid))
    }

    /// The readings that have one solution, or that nothing but their lines could be part of.
    fn readings(&self, top: usize) -> Vec<Arrangement> {
        let mut readings = Vec::new();
        for first in top.saturating_sub(EMPTY_ABOVE)..=top {
            for gap in [0, 1] {
                let Some(rows) = self.rows(first, gap).filter(|rows| leave_blanks_out(rows)) else {
                    continue;
                };
                let last = first + 8 + 2 * gap;
                let adjoins = first > 0 && self.has_digits(first - 1) || self.has_digits(last + 1);
                let is_bounded = !adjoins && rows.iter().all(|row| !row.is_void);
                let is_delimited = rows.iter().any(|row| row.fields.is_some());
                let is_whole = rows.iter().all(|row| matches!(row.fields, Some(9 | 10)));
                let is_listed = is_whole && rows[..8].iter().all(|row| row.fields == Some(10));
                let grids = placements(&rows, is_delimited)
                    .filter(|grid| is_bounded || Suspicion::of(grid) == Suspicion::Proper);
                readings.extend(grids.map(|grid| Arrangement {
                    first,
                    last,
                    grid,
                    is_bounded,
                    is_delimited,
                    is_whole,
                    is_listed,
                }));
            }
        }
        readings
    }

    /// Nine rows from `first` on, with `gap` lines between their bands.
    fn rows(&self, first: usize, gap: usize) -> Option<Vec<&Sketch>> {
        let has_gaps = gap == 0 || self.is_spacer(first + 3) && self.is_spacer(first + 7);
        let rows = (0..9).map(|row| self.sketch(first + row + row / 3 * gap));
        has_gaps.then(|| rows.collect())?
    }

    /// The last line of what is meant as a grid with spaces from `top` on, though it is none.
    fn remains(&self, top: usize) -> Option<usize> {
        let is_part = |&at: &usize| {
            self.has_digits(at)
                || self.is_spacer(at) && self.has_digits(at + 1) && !self.ends_grid(top, at)
        };
        let last = (top..self.held.len()).take_while(is_part).last()?;
        let rows: Vec<_> = (top..=last).filter_map(|at| self.sketch(at)).collect();
        let is_spaced = rows.iter().all(|row| row.fields.is_none()) && leave_blanks_out(&rows);
        // A number just above a grid is its title.
        let is_heading = || {
            (top + 1..top + 3).any(|next| self.has_digits(next) && !self.readings(next).is_empty())
        };
        (is_spaced && !is_heading()).then_some(last)
    }

    /// Whether so many rows lie between `top` and the spacer at `at` that another grid follows it.
    fn ends_grid(&self, top: usize, at: usize) -> bool {
        (top..at).filter(|&at| self.has_digits(at)).count() >= FEWEST_FILLED_ROWS
    }

    fn sketch(&self, at: usize) -> Option<&Sketch> {
        self.held.get(at)?.sketch.as_ref()
    }

    fn has_digits(&self, at: usize) -> bool {
        self.sketch(at)
            .is_some_and(|sketch| !sketch.digits.is_empty())
    }

    fn is_spacer(&self, at: usize) -> bool {
        self.held.get(at).is_some_and(|held| match &held.line {
            Line::Row(row) => row.role == Role::Hollow,
            line => matches!(line, Line::Blank | Line::Rule),
        })
    }
}

/// Whether these are the rows of a puzzle that cannot be read a row at a time. A full grid that
/// lacks a digit is not.
fn leave_blanks_out(rows: &[&Sketch]) -> bool {
    let filled = || rows.iter().filter(|row| !row.digits.is_empty());
    let lacking = || filled().filter(|row| row.digits.len() < 9);
    let is_uneven = match filled().filter_map(|row| row.fields).max() {
        Some(widest) => {
            // A line without a delimiter is a first field alone.
            let is_fields = filled().all(|row| row.fields.is_some() || row.columns() == 1);
            is_fields && filled().any(|row| row.fields.unwrap_or(1) < widest.max(9))
        }
        None => lacking().count() > 4,
    };
    is_uneven
        && filled().count() >= FEWEST_FILLED_ROWS
        && lacking().filter(|row| row.has_hole).count() > 1
}

/// The grid for each even spacing of nine columns that takes in every digit, and no bar.
fn placements(rows: &[&Sketch], is_delimited: bool) -> impl Iterator<Item = Grid> {
    let (digits, bars) = rows.iter().fold((0, 0), |(digits, bars), row| {
        (digits | row.columns(), bars | row.bars)
    });
    let (steps, gaps) = if is_delimited {
        (1..=1, 0..=1)
    } else {
        (1..=4, 0..=4)
    };
    let spacings = steps.flat_map(move |step| gaps.clone().map(move |gap| (step, gap)));
    let lattices = spacings.flat_map(move |(step, gap)| {
        (0..=digits.trailing_zeros()).map(move |start| {
            [0, 1, 2, 3, 4, 5, 6, 7, 8].map(|column| start + column * step + column / 3 * gap)
        })
    });
    let fits = move |lattice: &[u32; 9]| {
        let cells: Columns = lattice.iter().map(|column| 1 << column).sum();
        let boxes: Columns = lattice
            .chunks(3)
            .map(|cells| (2 << cells[2]) - (1 << cells[0]))
            .sum();
        digits & !cells == 0 && bars & boxes == 0
    };
    lattices
        .filter(|lattice| lattice[8] < Columns::BITS - 1)
        .filter(fits)
        .map(|lattice| {
            grid_of(
                rows.iter()
                    .flat_map(move |row| lattice.map(|column| row.digit(column))),
            )
        })
}
