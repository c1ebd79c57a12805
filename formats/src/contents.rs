//! What there is to play in a file.

use std::io::{Cursor, Read};

use pixel_puzzles::sudoku::Grid;

use crate::cause::Cause;
use crate::document::Document;
use crate::error::FileError;
use crate::field::Field;
use crate::link::Link;
use crate::sudoku::{Entry, Puzzles};

/// What a file turned out to hold. All of it can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    /// One Sudoku that has a solution, or is one.
    Sudoku(Grid),
    /// This many Sudoku, two or more, for [`read_puzzle`] to pick from.
    Collection(u32),
    /// A Sudoku to be played under the classroom's rules, as its link says.
    Exercise(Grid),
    /// A Minesweeper board: the only one, the first of several, or a replay's.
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
/// [`Document`] also gives every minefield.
pub enum Boards<'a> {
    /// Sudoku, yet to be read.
    Sudoku(Box<Puzzles<'a>>),
    /// The grid of a `#classroom=` link.
    Exercise(Grid),
    /// A Minesweeper board: the only one, the first of several, or a replay's.
    Field(Field),
}

impl<'a> Boards<'a> {
    /// Tells what `source` holds. The file's `name`, which may be empty, only decides what a
    /// malformed file is taken for.
    ///
    /// # Errors
    /// The source fails, or holds a minefield or a link that cannot be played.
    pub fn new(source: impl Read + 'a, name: &str) -> Result<Self, FileError> {
        Ok(match Document::new(source, name)? {
            Document::Sudoku(puzzles) => Self::Sudoku(puzzles),
            Document::Exercise(grid) => Self::Exercise(grid),
            Document::Fields(fields) => Self::Field(fields.first()?),
            Document::Replay(replay) => Self::Field(replay.field().clone()),
        })
    }
}

/// Reads a file or a pasted text to its end. `name` is as for [`Boards::new`].
///
/// # Errors
/// It holds nothing that can be played.
pub fn read(source: impl Read, name: &str) -> Result<Contents, FileError> {
    match Boards::new(source, name)? {
        Boards::Sudoku(mut puzzles) => read_keeping(&mut puzzles, |_| Ok(())),
        Boards::Exercise(grid) => Ok(Contents::Exercise(grid)),
        Boards::Field(field) => Ok(Contents::Field(field)),
    }
}

/// Shows each Sudoku to `keep` on the way.
pub(crate) fn read_keeping(
    puzzles: &mut Puzzles,
    mut keep: impl FnMut(&Entry) -> Result<(), FileError>,
) -> Result<Contents, FileError> {
    let first = puzzles.next().ok_or(Cause::NoPuzzle)?;
    keep(&first)?;
    let (mut count, mut readable) = (1u32, first.is_ok());
    for puzzle in puzzles.by_ref() {
        count = count.saturating_add(1);
        keep(&puzzle)?;
        match puzzle {
            Ok(_) => readable = true,
            Err(error) if error.ends_reading() => return Err(error),
            Err(_) => {}
        }
    }
    match (count > 1 && readable, puzzles.has_exercise()) {
        (true, false) => Ok(Contents::Collection(count)),
        (true, true) => Err(Cause::SeveralExercises.into()),
        (false, false) => first?.playable().map(Contents::Sudoku),
        (false, true) => first?.playable().map(Contents::Exercise),
    }
}

/// Reads the Sudoku with this `number`, counting from 1, and no further.
///
/// # Errors
/// There is no such puzzle, or it cannot be played.
pub fn read_puzzle(source: impl Read, number: u32) -> Result<Grid, FileError> {
    pick(&mut *sudoku_of(source)?, number, 0, |_| Ok(()))
}

/// The Sudoku of a file that must have no other game.
pub(crate) fn sudoku_of<'a>(source: impl Read + 'a) -> Result<Box<Puzzles<'a>>, FileError> {
    match Boards::new(source, "")? {
        Boards::Sudoku(puzzles) => Ok(puzzles),
        Boards::Exercise(grid) => Ok(Box::new(Puzzles::new(Cursor::new(grid.to_string())))),
        Boards::Field(_) => Err(Cause::NotSudoku.into()),
    }
}

/// Shows each Sudoku to `keep`, up to the one with this `number` and `further` ones after it.
pub(crate) fn pick(
    puzzles: &mut Puzzles,
    number: u32,
    further: u32,
    mut keep: impl FnMut(&Entry) -> Result<(), FileError>,
) -> Result<Grid, FileError> {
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
