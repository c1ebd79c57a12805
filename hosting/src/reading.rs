//! From bytes to boards. It needs no session, so a host may do it on another thread.

use std::io::{Read, Seek, Write};

use pixel_puzzles::sudoku::Grid;
use pixel_puzzles::{GameKind, Language};
use pixel_puzzles_formats::{Contents, FileError, Link, Replay, Shelf, read_exercise};

use crate::board;

/// No exercise comes near so many bytes, in its own form or as a link in a message.
const LONGEST_EXERCISE: u64 = 1 << 16;

/// The boards that a [`Shelf`] reads beyond the one that is played first.
const READ_AHEAD: u32 = 1000;

/// What is wanted of a file or a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Whatever it holds.
    Anything,
    /// The board with this number, from 1.
    Board(u32),
    /// A link to a Sudoku, or a grid in the classroom's form.
    Exercise,
}

/// Where the boards of a collection are put as they are read.
trait Room: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Room for T {}

/// What a file or a text held, for [`Session::offer`](crate::Session::offer).
pub struct Opened {
    pub(crate) name: Option<String>,
    pub(crate) held: Held,
}

pub(crate) enum Held {
    Replay(Replay),
    One(Link),
    /// With the one to play first, unless the player is to be asked.
    Many(Boards, Option<u32>),
}

/// The boards of a collection, which are all of one game.
pub(crate) struct Boards {
    pub game: GameKind,
    shelf: Shelf<Box<dyn Room>>,
    /// The file may hold more than were read.
    pub has_more: bool,
}

impl Boards {
    pub fn count(&self) -> u32 {
        match self.game {
            GameKind::Mines => self.shelf.field_count(),
            _ => self.shelf.count(),
        }
    }

    pub fn get(&mut self, number: u32) -> Result<Link, FileError> {
        match self.game {
            GameKind::Mines => self.shelf.field(number).map(Link::Mines),
            _ => self.shelf.puzzle(number).map(Link::Sudoku),
        }
    }
}

impl Opened {
    /// Whether it is a classroom exercise.
    pub fn is_exercise(&self) -> bool {
        matches!(self.held, Held::One(Link::Classroom(_)))
    }

    /// How many boards the player has to choose from.
    pub fn choices(&self) -> u32 {
        match &self.held {
            Held::Many(boards, None) => boards.count(),
            _ => 1,
        }
    }

    /// A sentence for each kind of thing in it that was passed over on purpose.
    pub fn passed_over(&self, language: Language) -> Vec<String> {
        match &self.held {
            Held::Many(boards, _) => boards.shelf.passed_over(language),
            _ => Vec::new(),
        }
    }

    pub(crate) fn game(&self) -> GameKind {
        match &self.held {
            Held::Replay(_) => GameKind::Mines,
            Held::One(board) => board::game_of(board),
            Held::Many(boards, _) => boards.game,
        }
    }
}

/// Reads a file, or with no `name` a text. `room` is empty, and takes a collection's boards.
///
/// # Errors
/// It holds nothing that can be played, or not what is `wanted`.
pub fn read(
    source: impl Read,
    name: Option<&str>,
    wanted: Wanted,
    room: impl Read + Write + Seek + Send + 'static,
) -> Result<Opened, FileError> {
    let mut shelf = Shelf::new(Box::new(room) as Box<dyn Room>);
    let (contents, first) = match wanted {
        Wanted::Exercise => (Contents::Exercise(exercise(source, name)?), 1),
        Wanted::Board(number) => (
            shelf.read_board(source, name.unwrap_or(""), number)?,
            number,
        ),
        Wanted::Anything => (shelf.read(source, name.unwrap_or(""))?, 1),
    };
    let replay = shelf.take_replay();
    let many = |game, first: Option<u32>| {
        let count = shelf.count().max(shelf.field_count());
        let has_more = first.is_some_and(|first| count == first.saturating_add(READ_AHEAD));
        let boards = Boards {
            game,
            shelf,
            has_more,
        };
        Held::Many(boards, first)
    };
    let held = match contents {
        _ if let Some(replay) = replay => Held::Replay(replay),
        Contents::Exercise(grid) => Held::One(Link::Classroom(grid)),
        Contents::Collection(_) => many(GameKind::Sudoku, None),
        Contents::Sudoku(_) => many(GameKind::Sudoku, Some(first)),
        Contents::Field(_) => many(GameKind::Mines, Some(first)),
    };
    let name = name.map(str::to_owned);
    Ok(Opened { name, held })
}

fn exercise(source: impl Read, name: Option<&str>) -> Result<Grid, FileError> {
    let mut bytes = Vec::new();
    source.take(LONGEST_EXERCISE).read_to_end(&mut bytes)?;
    if let Ok(Contents::Exercise(grid)) = pixel_puzzles_formats::read(&bytes[..], "") {
        return Ok(grid);
    }
    let pasted = str::from_utf8(&bytes).ok().filter(|_| name.is_none());
    match Link::find(pasted.unwrap_or(""))? {
        Some(Link::Sudoku(grid) | Link::Classroom(grid)) => Ok(grid),
        _ => read_exercise(&bytes[..], name)?.playable(),
    }
}
