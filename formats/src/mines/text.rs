//! Boards as text: a row a line, `*` a mine, `.` a safe cell, `S` the cell dug first.

use std::io::Read;

use pixel_puzzles::mines::{Cell, Spec};

use super::line::{FieldLine, Size, is_gap};
use super::numbers;
use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::lines::Lines;
use crate::sudoku::{FEWEST_GIVENS, distinct, is_separator};

/// Whether the file that starts with `head` is meant as a board, sound or not.
pub(crate) fn is_board(head: &str) -> bool {
    let first = Written::new(head.as_bytes()).block().ok().flatten();
    is_drawn(head) || first.is_some_and(|block| numbers::read(&block.rows).is_some())
}

/// Whether the rows of `head` are drawn with two signs.
///
/// A Sudoku may have `*` or `.` for its blanks, but it has digits among them.
fn is_drawn(head: &str) -> bool {
    let mut lines = Lines::new(head.as_bytes());
    let (mut rows, mut others, mut signs) = (0, 0, Vec::new());
    let (mut is_mixed, mut digits_in_words, mut sizes) = (false, 0, 0);
    while let Ok(Some((_, text))) = lines.next() {
        let row = match FieldLine::of(&text) {
            FieldLine::Words => {
                digits_in_words += text.matches(char::is_numeric).count();
                continue;
            }
            FieldLine::Size(_) => {
                sizes += 1;
                continue;
            }
            FieldLine::Row(row) => row.replace(is_gap, "").replace(['S', 's'], "."),
            _ => continue,
        };
        if row.len() >= 9 && row.contains(|c: char| c.is_numeric() && c != '0') {
            return false;
        } else if row.chars().all(|c| "*.".contains(c)) {
            rows += 1;
        } else {
            others += 1;
        }
        let own = distinct(&row, |c| !is_separator(c));
        is_mixed |= own.len() > 1;
        signs = distinct(&signs.iter().chain(&own).collect::<String>(), |_| true);
    }
    // Other programs have two other signs, which is worth telling the player. Many lines that
    // read as sizes, though, are a Sudoku with a cell on each line.
    let has_two_signs = signs.len() == 2 && is_mixed && rows + others > 2 && sizes < FEWEST_GIVENS;
    if digits_in_words >= FEWEST_GIVENS {
        // The words may be a Sudoku's rows, and the rest its frame.
        return is_mixed && others == 0;
    }
    let is_all_mines = signs == ['*'] && rows + sizes > 1;
    has_two_signs || is_all_mines || rows > others && signs.contains(&'*') && signs.contains(&'.')
}

/// Rows that follow each other, and what stands above them.
#[derive(Default)]
struct Block {
    size: Option<(u64, Size)>,
    has_title: bool,
    /// Each with its line.
    rows: Vec<(u64, String)>,
    /// The fault in the line that ends it, if that is not the end of a board.
    gap: Option<FileError>,
}

impl Block {
    fn has_start(&self) -> bool {
        self.rows.iter().any(|(_, row)| row.contains(['S', 's']))
    }

    /// Whether `next` is surely another board, and not more rows of this one.
    fn ends_before(&self, next: &Self) -> bool {
        self.size.is_some()
            || next.size.is_some()
            || self.has_start() && next.has_start()
            || self.has_title && next.has_title
            || matches!(numbers::read(&self.rows), Some(Ok(_)))
    }

    fn field(&self) -> Result<Field, FileError> {
        let field = numbers::read(&self.rows).unwrap_or_else(|| self.drawn())?;
        if let Some((number, size)) = &self.size {
            size.check(&field).map_err(|cause| cause.at(*number))?;
        }
        Ok(field.playable()?)
    }

    fn drawn(&self) -> Result<Field, FileError> {
        let mut field = Field {
            columns: 0,
            rows: 0,
            start: None,
            mines: Vec::new(),
        };
        for (number, row) in &self.rows {
            field.push_row(row).map_err(|cause| cause.at(*number))?;
        }
        Ok(field)
    }
}

/// The boards of a text.
pub(super) struct Written<'a> {
    /// `None` once the input has ended or been refused.
    lines: Option<Lines<'a>>,
    /// The block whose lines are being read.
    open: Block,
    /// What was read to see where the last board ended.
    ahead: Option<Result<Block, FileError>>,
}

impl<'a> Written<'a> {
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            lines: Some(Lines::new(source)),
            open: Block::default(),
            ahead: None,
        }
    }

    fn block(&mut self) -> Result<Option<Block>, FileError> {
        let Some(mut lines) = self.lines.take() else {
            return Ok(None);
        };
        while let Some((number, text)) = lines.next()? {
            let line = FieldLine::of(&text);
            let gap = match line {
                FieldLine::Row(_) | FieldLine::Comment => None,
                FieldLine::Blank => Some(Cause::BlankLine),
                FieldLine::Words | FieldLine::Size(_) => Some(Cause::Interrupted),
            };
            let ended = gap.filter(|_| !self.open.rows.is_empty()).map(|gap| Block {
                gap: Some(gap.at(number)),
                ..std::mem::take(&mut self.open)
            });
            match (line, &mut self.open.size) {
                (FieldLine::Row(row), _) => self.open.rows.push((number, row)),
                (FieldLine::Size(stated), Some((_, Size(numbers)))) => numbers.extend(stated.0),
                (FieldLine::Size(stated), size) => *size = Some((number, stated)),
                (FieldLine::Words, _) => self.open.has_title = true,
                (FieldLine::Blank | FieldLine::Comment, _) => {}
            }
            if ended.is_some() {
                self.lines = Some(lines);
                return Ok(ended);
            }
        }
        Ok(Some(std::mem::take(&mut self.open)).filter(|last| !last.rows.is_empty()))
    }
}

impl Iterator for Written<'_> {
    type Item = Result<Field, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut block = match self.ahead.take().or_else(|| self.block().transpose())? {
            Ok(block) => block,
            Err(error) => return Some(Err(error)),
        };
        let mut field = block.field();
        loop {
            match self.block().transpose() {
                Some(Ok(next)) if !block.ends_before(&next) => {
                    field = field.and_then(|field| block.gap.map_or(Ok(field), Err));
                    block = next;
                }
                ahead => break self.ahead = ahead,
            }
        }
        if let (Ok(_), Some(lines)) = (&field, &mut self.lines) {
            lines.renew_patience();
        }
        Some(field)
    }
}

impl Field {
    fn push_row(&mut self, text: &str) -> Result<(), Cause> {
        let mut column = 0;
        for c in text.chars().filter(|&c| !is_gap(c)) {
            match c {
                '*' | '.' => {}
                'S' | 's' if self.start.is_some() => return Err(Cause::SecondStart),
                'S' | 's' => self.start = Some(Cell::new(self.rows, column)),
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
