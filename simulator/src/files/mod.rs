//! Puzzle files: Sudoku however it was saved, the classroom's strict form, and `.mines` boards.
//!
//! Every reader takes a stream and holds a bounded part of it. `docs/file-formats.md` says what
//! each one accepts.

mod classroom;
mod error;
mod field;
mod lines;
mod sudoku;
mod words;

use std::fs::File;
use std::path::Path;

use pixel_puzzles::sudoku::{Grid, solve};

pub use classroom::read_classroom;
use error::Cause;
pub use error::{FileError, display_name};
pub use field::Field;
pub use sudoku::{Found, Puzzles};
pub(crate) use words::say;

/// What a file turned out to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opened {
    /// One Sudoku that has a solution, or is one.
    Sudoku(Grid),
    /// This many Sudoku, two or more, for [`open_puzzle`] to pick from.
    Collection(u32),
    /// A Minesweeper board.
    Field(Field),
}

/// Reads a Minesweeper board if the name ends in `.mines`, and Sudoku otherwise.
pub fn open(path: &Path) -> Result<Opened, FileError> {
    let file = open_file(path)?;
    if is_field(path) {
        return Field::read(file).map(Opened::Field);
    }
    let mut puzzles = Puzzles::new(file);
    let first = puzzles.next().ok_or(Cause::NoPuzzle)?;
    let (mut count, mut readable) = (1u32, first.is_ok());
    for puzzle in puzzles {
        count = count.saturating_add(1);
        match puzzle {
            Ok(_) => readable = true,
            Err(error) if error.ends_reading() => return Err(error),
            Err(_) => {}
        }
    }
    if count > 1 && readable {
        Ok(Opened::Collection(count))
    } else {
        playable(first?).map(Opened::Sudoku)
    }
}

/// Reads the Sudoku with this `number`, counting from 1, and no further.
pub fn open_puzzle(path: &Path, number: u32) -> Result<Grid, FileError> {
    let mut count = 0;
    for (puzzle, place) in Puzzles::new(open_file(path)?).zip(1..=u32::MAX) {
        match puzzle {
            Err(error) if error.ends_reading() => return Err(error),
            _ if place == number => return playable(puzzle?),
            _ => count = place,
        }
    }
    Err(Cause::NoSuchPuzzle { number, count }.into())
}

/// Reads a playable Sudoku from a file that keeps the classroom's rules.
pub fn open_classroom(path: &Path) -> Result<Grid, FileError> {
    playable(classroom_puzzle(path)?)
}

/// The grid in a file that has the classroom's name and form, playable or not.
pub(crate) fn classroom_puzzle(path: &Path) -> Result<Found, FileError> {
    let file = open_file(path)?;
    if !has_extension(path, "txt") {
        return Err(Cause::NotTxt.into());
    }
    read_classroom(file).map(|grid| Found { grid, line: 1 })
}

pub(crate) fn open_file(path: &Path) -> Result<File, FileError> {
    if path.is_dir() {
        return Err(Cause::Folder.into());
    }
    Ok(File::open(path)?)
}

pub(crate) fn is_field(path: &Path) -> bool {
    has_extension(path, "mines")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

fn playable(puzzle: Found) -> Result<Grid, FileError> {
    puzzle
        .objection(&solve(&puzzle.grid))
        .map_or(Ok(puzzle.grid), Err)
}
