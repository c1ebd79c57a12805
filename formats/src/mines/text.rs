//! A board as text: a row a line, `*` a mine, `.` a safe cell, `S` the cell dug first.

use std::io::Read;

use pixel_puzzles::mines::{Cell, Spec};

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::lines::Lines;

/// What a line of a board's file is.
enum Line {
    Blank,
    Comment,
    Size(Size),
    /// Anything else, without its spaces.
    Row(String),
}

/// A line such as `8 8` or `30x16/99`. Programs differ on whether columns or rows come first.
struct Size {
    sides: [usize; 2],
    mines: Option<usize>,
}

/// Whether the file that starts with `head` is meant as a board, sound or not.
///
/// A Sudoku may have `*` or `.` for its blanks, but it has digits among them.
pub(crate) fn is_board(head: &[u8]) -> bool {
    let Ok(mut lines) = Lines::new(head) else {
        return false;
    };
    let (mut rows, mut others, mut signs) = (0, 0, [false; 2]);
    while let Ok(Some((_, text))) = lines.next() {
        match Line::of(&text) {
            Line::Row(row) if row.chars().all(|c| "*.Ss".contains(c)) => {
                rows += 1;
                signs[0] |= row.contains('*');
                signs[1] |= row.contains('.');
            }
            Line::Row(row) if row.contains(|c: char| c.is_numeric()) && row.len() >= 9 => {
                return false;
            }
            Line::Row(_) => others += 1,
            _ => {}
        }
    }
    rows > others && signs == [true; 2]
}

impl Field {
    /// Reads the first board of a text.
    ///
    /// # Errors
    /// The text is no board, or one that the game cannot play.
    pub fn read(source: impl Read) -> Result<Self, FileError> {
        let mut lines = Lines::new(source)?;
        let (mut first, mut size) = (Self::empty(), None);
        while let Some((number, text)) = lines.next()? {
            match (Line::of(&text), first.rows) {
                (Line::Row(row), _) => first.push_row(&row).map_err(|cause| cause.at(number))?,
                (Line::Size(stated), 0) if size.is_none() => size = Some((number, stated)),
                (Line::Size(_), _) => break,
                (Line::Blank, 1..) => {
                    if size.is_none() && first.goes_on(&mut lines)? {
                        return Err(Cause::BlankLine.at(number));
                    }
                    break;
                }
                (Line::Blank | Line::Comment, _) => {}
            }
        }
        if first.rows == 0 {
            return Err(Cause::NoField.into());
        }
        if let Some((number, size)) = size {
            size.check(&first).map_err(|cause| cause.at(number))?;
        }
        Ok(first.playable()?)
    }

    fn empty() -> Self {
        Self {
            columns: 0,
            rows: 0,
            start: None,
            mines: Vec::new(),
        }
    }

    /// Whether the rows after a blank line may be this board's. A start in each tells two apart.
    fn goes_on(&self, lines: &mut Lines) -> Result<bool, FileError> {
        let mut next = Self::empty();
        while let Some((number, text)) = lines.next()? {
            match Line::of(&text) {
                Line::Row(row) => next.push_row(&row).map_err(|cause| cause.at(number))?,
                Line::Size(_) => break,
                Line::Blank if next.rows > 0 => break,
                Line::Blank | Line::Comment => {}
            }
        }
        Ok(next.rows > 0 && (self.start.is_none() || next.start.is_none()))
    }

    fn push_row(&mut self, text: &str) -> Result<(), Cause> {
        let mut column = 0;
        for c in text.chars() {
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

impl Line {
    fn of(text: &str) -> Self {
        // Ctrl-Z ends a text file from DOS.
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        // Some programs draw cells with `#`, so it starts a comment only before words.
        let is_remark = text.starts_with(['#', '/']) && text.contains(char::is_alphanumeric);
        if text.is_empty() {
            Self::Blank
        } else if text.starts_with(';') || is_remark && !text.contains("*.") {
            Self::Comment
        } else if let Some(size) = Size::of(text) {
            Self::Size(size)
        } else {
            // Word processors turn three dots into one character.
            Self::Row(text.replace('…', "...").split_whitespace().collect())
        }
    }
}

impl Size {
    fn of(text: &str) -> Option<Self> {
        let numbers = text
            .split(|c: char| c.is_whitespace() || ",;xX×/:".contains(c))
            .filter(|number| !number.is_empty())
            .map(|number| number.parse::<u16>().ok().map(usize::from));
        let (sides, mines) = match numbers.collect::<Option<Vec<_>>>()?[..] {
            [side] => ([side; 2], None),
            [one, other] => ([one, other], None),
            [one, other, mines] => ([one, other], Some(mines)),
            _ => return None,
        };
        Some(Self { sides, mines })
    }

    fn check(&self, field: &Field) -> Result<(), Cause> {
        let (columns, rows) = (field.columns.into(), field.rows.into());
        let found = field.mine_count();
        match self.mines {
            _ if ![[columns, rows], [rows, columns]].contains(&self.sides) => {
                Err(Cause::FieldSize { columns, rows })
            }
            Some(stated) if stated != found => Err(Cause::MinesStated { stated, found }),
            _ => Ok(()),
        }
    }
}
