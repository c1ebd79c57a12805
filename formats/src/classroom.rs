//! The classroom's one form: nine lines of nine digits, and nothing else.

use std::io::Read;

use pixel_puzzles::sudoku::Digit;

use crate::cause::{Cause, Excerpt};
use crate::error::FileError;
use crate::lines::Lines;
use crate::name::has_extension;
use crate::sudoku::{Form, Found, grid_of};

/// Reads a grid in the classroom's form, without asking whether it can be solved.
///
/// `name` is the file's, if the text comes from one.
///
/// # Errors
/// The name does not end in `.txt`, or the text departs from the form in any way.
pub fn read_exercise(source: impl Read, name: Option<&str>) -> Result<Found, FileError> {
    if name.is_some_and(|name| !has_extension(name, "txt")) {
        return Err(Cause::NotTxt.into());
    }
    let mut lines = Lines::new(source);
    let mut cells = Vec::new();
    let mut spaced = None;
    while let Some((number, text)) = lines.next()? {
        let row = match number {
            _ if text.trim().is_empty() => Err(Cause::BlankLine),
            1..=9 => row(&text, *spaced.get_or_insert(is_spaced(&text))),
            _ => Err(Cause::ExtraLine),
        };
        cells.extend(row.map_err(|cause| cause.at(number))?);
    }
    match cells.len() / 9 {
        9 => Ok(Found {
            grid: grid_of(cells),
            line: 1,
            form: Form::Givens,
        }),
        rows => Err(Cause::RowCount(rows).into()),
    }
}

fn is_spaced(text: &str) -> bool {
    text.contains(' ')
}

fn row(text: &str, spaced: bool) -> Result<Vec<Option<Digit>>, Cause> {
    if text.starts_with(char::is_whitespace) {
        return Err(Cause::LeadingSpace);
    }
    if text.ends_with(char::is_whitespace) {
        return Err(Cause::TrailingSpace);
    }
    let cells = text
        .chars()
        .filter(|&c| c != ' ')
        .map(cell)
        .collect::<Result<Vec<_>, _>>()?;
    let words: Vec<&str> = text.split(' ').collect();
    let odd_word = words.iter().find(|word| word.len() != 1).filter(|_| spaced);
    match (odd_word, cells.len()) {
        (Some(word), 10..) if words.len() == 9 => Err(Cause::Stray(Excerpt::new(word))),
        (None, 9) if spaced == is_spaced(text) => Ok(cells),
        (_, 9) => Err(Cause::Spacing),
        _ if spaced && words.len() > 9 && !words.contains(&"") => Err(length(words.len())),
        (_, found) => Err(length(found)),
    }
}

fn cell(c: char) -> Result<Option<Digit>, Cause> {
    match c {
        '.' => Ok(None),
        '0'..='9' => Ok(Digit::new(c as u8 - b'0')),
        _ if c.is_whitespace() => Err(Cause::Spacing),
        _ => Err(Cause::StrayInClassroom(c.into())),
    }
}

fn length(found: usize) -> Cause {
    Cause::RowLength { found, wanted: 9 }
}
