//! A board as text: a row a line, `*` a mine, `.` a safe cell, `S` the cell dug first.

use std::io::Read;

use pixel_puzzles::mines::{Cell, Spec};

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::lines::Lines;
use crate::sudoku::{FEWEST_GIVENS, distinct, is_separator};

/// What a line of a board's file is.
enum FieldLine {
    Blank,
    Comment,
    /// A title or a remark.
    Words,
    Size(Size),
    /// Anything else, without its spaces and commas.
    Row(String),
}

/// A line such as `8 8` or `30x16/99`. Programs differ on whether columns or rows come first.
struct Size(Vec<usize>);

/// Whether the file that starts with `head` is meant as a board, sound or not.
///
/// A Sudoku may have `*` or `.` for its blanks, but it has digits among them.
pub(crate) fn is_board(head: &[u8]) -> bool {
    let Ok(mut lines) = Lines::new(head) else {
        return false;
    };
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
            FieldLine::Row(row) => row.replace(['S', 's'], "."),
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
    has_two_signs || rows > others && signs.contains(&'*') && signs.contains(&'.')
}

impl Field {
    /// Reads the first board of a text.
    ///
    /// # Errors
    /// The text is no board, or one that the game cannot play.
    pub fn read(source: impl Read) -> Result<Self, FileError> {
        let mut lines = Lines::new(source)?;
        let (mut first, mut size) = (Self::empty(), None::<(u64, Size)>);
        while let Some((number, text)) = lines.next()? {
            match (FieldLine::of(&text), first.rows) {
                (FieldLine::Row(row), _) => {
                    first.push_row(&row).map_err(|cause| cause.at(number))?
                }
                (FieldLine::Size(stated), 0) => match &mut size {
                    Some((_, Size(numbers))) => numbers.extend(stated.0),
                    None => size = Some((number, stated)),
                },
                (FieldLine::Size(_), _) => break,
                (line @ (FieldLine::Blank | FieldLine::Words), 1..) => {
                    if size.is_none() && first.goes_on(&mut lines)? {
                        return Err(match line {
                            FieldLine::Blank => Cause::BlankLine.at(number),
                            _ => Cause::Interrupted.at(number),
                        });
                    }
                    break;
                }
                (FieldLine::Blank | FieldLine::Words | FieldLine::Comment, _) => {}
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
            match FieldLine::of(&text) {
                FieldLine::Row(row) => next.push_row(&row).map_err(|cause| cause.at(number))?,
                FieldLine::Size(_) => break,
                FieldLine::Blank | FieldLine::Words if next.rows > 0 => break,
                FieldLine::Blank | FieldLine::Words | FieldLine::Comment => {}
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

impl FieldLine {
    fn of(text: &str) -> Self {
        // Ctrl-Z ends a text file from DOS.
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
        // Some programs draw cells with `#`, so it starts a comment only before words.
        let is_remark = text.starts_with(['#', '/']) && text.contains(char::is_alphanumeric);
        let is_gap = |c: char| c.is_whitespace() || c == ',';
        if text.chars().all(is_gap) {
            Self::Blank
        } else if text.starts_with(';') || is_remark && !text.contains("*.") {
            Self::Comment
        } else if let Some(size) = Size::of(text) {
            Self::Size(size)
        } else if is_words(text) {
            Self::Words
        } else {
            // Word processors turn three dots into one character.
            Self::Row(text.replace('…', "...").replace(is_gap, ""))
        }
    }
}

/// Whether `text` is prose or a Markdown fence, rather than a row with a slip in it.
fn is_words(text: &str) -> bool {
    let letters = distinct(text, char::is_alphabetic);
    text.starts_with("```")
        || letters.len() > 2 && text.matches(['*', '.']).count() * 3 < text.len()
}

impl Size {
    fn of(text: &str) -> Option<Self> {
        let numbers: Vec<_> = text
            .split(|c: char| c.is_whitespace() || ",;xX×/:".contains(c))
            .filter(|number| !number.is_empty())
            .map(|number| number.parse::<u16>().ok().map(usize::from))
            .collect::<Option<_>>()?;
        matches!(numbers.len(), 1..=3).then_some(Self(numbers))
    }

    fn check(&self, field: &Field) -> Result<(), Cause> {
        let (columns, rows) = (field.columns.into(), field.rows.into());
        let found = field.mine_count();
        let fits = |sides| [[columns, rows], [rows, columns]].contains(&sides);
        match self.0[..] {
            [side] if fits([side; 2]) => Ok(()),
            [one, other] if fits([one, other]) => Ok(()),
            [one, other, stated] if fits([one, other]) && stated == found => Ok(()),
            [one, other, stated] if fits([one, other]) => Err(Cause::MinesStated { stated, found }),
            _ => Err(Cause::FieldSize { columns, rows }),
        }
    }
}
