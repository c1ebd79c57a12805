//! Minesweeper boards as text: a row a line, `*` a mine, `.` a safe cell, `S` the cell dug first.

use std::fmt;
use std::io::Read;

use pixel_puzzles::mines::{Cell, Spec};

use super::error::{Cause, FileError};
use super::lines::Lines;

/// Where the mines of one board lie. It displays as the text of a `.mines` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The width in cells.
    pub columns: u8,
    /// The height in cells.
    pub rows: u8,
    /// The safe cell to dig on loading.
    pub start: Option<Cell>,
    /// Row by row.
    mines: Vec<bool>,
}

impl Field {
    /// A board with mines wherever `is_mine` says.
    pub(crate) fn new(spec: Spec, start: Cell, is_mine: impl Fn(Cell) -> bool) -> Self {
        let (columns, rows) = (spec.columns(), spec.rows());
        let mut mines = Vec::with_capacity(spec.cells());
        for row in 0..rows {
            mines.extend((0..columns).map(|column| is_mine(Cell { row, column })));
        }
        Self {
            columns,
            rows,
            start: Some(start),
            mines,
        }
    }

    /// Reads the first board of a `.mines` file.
    pub fn read(source: impl Read) -> Result<Self, FileError> {
        let mut lines = Lines::new(source)?;
        let (first, last_line) = Self::read_block(&mut lines)?.ok_or(Cause::NoField)?;
        // Only a start in each tells two boards from one with a blank line in it.
        if let Some((second, _)) = Self::read_block(&mut lines)?
            && (first.start.is_none() || second.start.is_none())
        {
            return Err(Cause::BlankLine.at(last_line));
        }
        if !(first.mines.contains(&true) && first.mines.contains(&false)) {
            return Err(Cause::MineCount.into());
        }
        Ok(first)
    }

    /// Whether `cell` is on the board and mined.
    pub fn is_mine(&self, cell: Cell) -> bool {
        let index = usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column);
        cell.column < self.columns && self.mines.get(index) == Some(&true)
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// The rows up to a blank line or the end, and the number of the line that ended them.
    fn read_block(lines: &mut Lines) -> Result<Option<(Self, u64)>, FileError> {
        let mut field = Self {
            columns: 0,
            rows: 0,
            start: None,
            mines: Vec::new(),
        };
        let mut last_line = 0;
        while let Some((number, text)) = lines.next()? {
            last_line = number;
            // Ctrl-Z ends a text file from DOS.
            match text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}') {
                "" if field.rows > 0 => break,
                row if row.is_empty() || row.starts_with(';') => {}
                row => field.push_row(row).map_err(|cause| cause.at(number))?,
            }
        }
        Ok((field.rows > 0).then_some((field, last_line)))
    }

    fn push_row(&mut self, text: &str) -> Result<(), Cause> {
        let mut column = 0;
        // Word processors turn three dots into one character.
        for c in text
            .replace('…', "...")
            .chars()
            .filter(|c| !c.is_whitespace())
        {
            match c {
                '*' | '.' => {}
                'S' | 's' if self.start.is_some() => return Err(Cause::SecondStart),
                'S' | 's' => {
                    self.start = Some(Cell {
                        row: self.rows,
                        column,
                    })
                }
                _ => return Err(Cause::StrayInField(c.into())),
            }
            if column == Spec::MAX_SIDE || self.rows == Spec::MAX_SIDE {
                return Err(Cause::FieldTooLarge);
            }
            self.mines.push(c == '*');
            column += 1;
        }
        if self.rows > 0 && column != self.columns {
            return Err(Cause::RowLength {
                found: column.into(),
                wanted: self.columns.into(),
            });
        }
        self.columns = column;
        self.rows += 1;
        Ok(())
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.mines.len() + usize::from(self.rows));
        for row in 0..self.rows {
            text.extend(
                (0..self.columns).map(|column| match (Cell { row, column }) {
                    cell if self.is_mine(cell) => '*',
                    cell if self.start == Some(cell) => 'S',
                    _ => '.',
                }),
            );
            text.push('\n');
        }
        f.write_str(&text)
    }
}
