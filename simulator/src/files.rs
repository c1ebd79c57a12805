//! Puzzle files by their paths. `pixel-puzzles-formats` reads what is in them.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

use pixel_puzzles::sudoku::Grid;
pub use pixel_puzzles_formats::{Contents, Field, FileError, Found, Puzzles};
use pixel_puzzles_formats::{read, read_exercise, read_puzzle};

pub(crate) fn open(path: &Path) -> Result<Contents, FileError> {
    read(open_file(path)?, &display_name(path))
}

pub(crate) fn open_puzzle(path: &Path, number: u32) -> Result<Grid, FileError> {
    read_puzzle(open_file(path)?, number)
}

pub(crate) fn open_classroom(path: &Path) -> Result<Grid, FileError> {
    read_exercise(open_file(path)?, Some(&display_name(path)))?.playable()
}

pub(crate) fn open_file(path: &Path) -> Result<File, FileError> {
    if path.is_dir() {
        return Err(io::Error::from(ErrorKind::IsADirectory).into());
    }
    Ok(File::open(path)?)
}

/// The file's name, with `?` for whatever would steer a terminal or reorder its text.
pub fn display_name(path: &Path) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}')
            || matches!(c, '\u{2066}'..='\u{2069}')
    };
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().replace(steers, "?")
}
