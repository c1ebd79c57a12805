//! What a file holds, told by its content.

use std::io::{Cursor, Read};

use pixel_puzzles::sudoku::Grid;

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::link::{self, Link};
use crate::mines::{mbf, text};
use crate::name::has_extension;
use crate::sudoku::{Entry, Puzzles};

/// Bytes from which a file's kind is judged. The largest minefield fits in any encoding.
const HEAD: u64 = 1 << 16;

/// What a file turned out to hold. All of it can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// One Sudoku that has a solution, or is one.
    Sudoku(Grid),
    /// This many Sudoku, two or more, for [`read_puzzle`] to pick from.
    Collection(u32),
    /// A Sudoku to be played under the classroom's rules, as its link says.
    Exercise(Grid),
    /// A Minesweeper board.
    Field(Field),
}

impl From<Link> for Contents {
    fn from(link: Link) -> Self {
        match link {
            Link::Sudoku(grid) => Self::Sudoku(grid),
            Link::Classroom(grid) => Self::Exercise(grid),
            Link::Mines(field) => Self::Field(field),
        }
    }
}

/// A file whose kind is known, for a caller that wants every puzzle of a collection.
pub enum Boards<'a> {
    /// Sudoku, yet to be read.
    Sudoku(Box<Puzzles<'a>>),
    /// The grid of a `#classroom=` link.
    Exercise(Grid),
    /// A Minesweeper board.
    Field(Field),
}

impl<'a> Boards<'a> {
    /// Tells what `source` holds. The file's `name`, which may be empty, only decides what a
    /// malformed file is taken for.
    ///
    /// # Errors
    /// The source fails, or holds a minefield or a link that cannot be played.
    pub fn new(mut source: impl Read + 'a, name: &str) -> Result<Self, FileError> {
        let mut head = Vec::new();
        source.by_ref().take(HEAD).read_to_end(&mut head)?;
        let text = String::from_utf8_lossy(&head);
        // Several links to Sudoku are a collection.
        let links: Vec<_> = link::fragments(&text).map(|(name, _)| name).collect();
        if matches!(links[..], ["classroom"] | ["mines", ..]) {
            match Link::find(&text)? {
                Some(Link::Classroom(grid)) => return Ok(Self::Exercise(grid)),
                Some(Link::Mines(field)) => return Ok(Self::Field(field)),
                _ => {}
            }
        }
        let is_board = text::is_board(&head);
        if !is_board && (mbf::is_mbf(&head) || has_extension(name, "mbf")) {
            return Ok(Self::Field(mbf::read(&head)?));
        }
        let source = Cursor::new(head).chain(source);
        if is_board || has_extension(name, "mines") {
            Field::read(source).map(Self::Field)
        } else {
            Ok(Self::Sudoku(Box::new(Puzzles::new(source))))
        }
    }
}

/// Reads a file or a pasted text to its end. `name` is as for [`Boards::new`].
///
/// # Errors
/// It holds nothing that can be played.
pub fn read(source: impl Read, name: &str) -> Result<Contents, FileError> {
    read_keeping(source, name, |_| Ok(()))
}

/// Shows each Sudoku to `keep` on the way.
pub(crate) fn read_keeping(
    source: impl Read,
    name: &str,
    mut keep: impl FnMut(&Entry) -> Result<(), FileError>,
) -> Result<Contents, FileError> {
    let mut puzzles = match Boards::new(source, name)? {
        Boards::Sudoku(puzzles) => puzzles,
        Boards::Exercise(grid) => return Ok(Contents::Exercise(grid)),
        Boards::Field(field) => return Ok(Contents::Field(field)),
    };
    let first = puzzles.next().ok_or(Cause::NoPuzzle)?;
    keep(&first)?;
    let (mut count, mut readable) = (1u32, first.is_ok());
    for puzzle in puzzles {
        count = count.saturating_add(1);
        keep(&puzzle)?;
        match puzzle {
            Ok(_) => readable = true,
            Err(error) if error.ends_reading() => return Err(error),
            Err(_) => {}
        }
    }
    if count > 1 && readable {
        Ok(Contents::Collection(count))
    } else {
        first?.playable().map(Contents::Sudoku)
    }
}

/// Reads the Sudoku with this `number`, counting from 1, and no further.
///
/// # Errors
/// There is no such puzzle, or it cannot be played.
pub fn read_puzzle(source: impl Read, number: u32) -> Result<Grid, FileError> {
    pick(source, number, 0, |_| Ok(()))
}

/// Shows each Sudoku to `keep`, up to the one with this `number` and `further` ones after it.
pub(crate) fn pick(
    source: impl Read,
    number: u32,
    further: u32,
    mut keep: impl FnMut(&Entry) -> Result<(), FileError>,
) -> Result<Grid, FileError> {
    let puzzles = match Boards::new(source, "")? {
        Boards::Sudoku(puzzles) => puzzles,
        Boards::Exercise(grid) => Box::new(Puzzles::new(Cursor::new(grid.to_string()))),
        Boards::Field(_) => return Err(Cause::NotSudoku.into()),
    };
    let (mut count, mut picked) = (0, None);
    for (place, puzzle) in (1..=number.saturating_add(further)).zip(puzzles) {
        if let Err(error) = &puzzle
            && error.ends_reading()
        {
            return picked.ok_or_else(|| error.clone());
        }
        keep(&puzzle)?;
        count = place;
        if place == number {
            picked = Some(puzzle?.playable()?);
        }
    }
    picked.ok_or(Cause::NoSuchPuzzle { number, count }.into())
}
