//! What kind of file this is, told by its content.

use std::io::{Cursor, Read};

use pixel_puzzles::sudoku::Grid;

use crate::cause::Cause;
use crate::error::FileError;
use crate::link::{self, Kind, Link};
use crate::mines::{Fields, mbf, text::is_board};
use crate::name::has_extension;
use crate::replay::{Format, Replay};
use crate::sudoku::Puzzles;
use crate::text;

/// Bytes from which a file's kind is judged. The largest minefield fits in any encoding.
const HEAD: u64 = 1 << 16;

/// How a save of the game starts.
const SAVE: &[u8] = b"PXPZ";

/// A file whose kind is known, for a caller that wants all that it holds.
#[non_exhaustive]
pub enum Document<'a> {
    /// Sudoku, yet to be read.
    Sudoku(Box<Puzzles<'a>>),
    /// The grid of a `#classroom=` link.
    Exercise(Grid),
    /// Minesweeper boards, yet to be read.
    Fields(Fields<'a>),
    /// A game of Minesweeper as some program recorded it.
    Replay(Replay),
}

impl<'a> Document<'a> {
    /// Tells what `source` holds. The file's `name`, which may be empty, only decides what a
    /// malformed file is taken for.
    ///
    /// # Errors
    /// The source fails, or is of a kind that cannot be played.
    pub fn new(mut source: impl Read + 'a, name: &str) -> Result<Self, FileError> {
        let mut head = Vec::new();
        source.by_ref().take(HEAD).read_to_end(&mut head)?;
        if head.starts_with(SAVE) {
            return Err(Cause::SaveFile.into());
        }
        let mbf = mbf::from_bytes(&head);
        if mbf.is_none() && Format::of(&head, name).is_some() {
            return Replay::read(Cursor::new(head).chain(source), name).map(Self::Replay);
        }
        let mut start = Vec::new();
        text::decoded(&head[..]).read_to_end(&mut start)?;
        let start = String::from_utf8_lossy(&start);
        let mbf = mbf.or_else(|| mbf::from_hex(&start));
        let source = Cursor::new(head).chain(source);

        let mut links = Link::all(&start);
        links.dedup();
        Ok(match (&links[..], mbf) {
            ([Ok(Link::Classroom(grid))], _) => Self::Exercise(*grid),
            _ if links_to_mines(&start, &links) => Self::Fields(Fields::linked(source)),
            (_, Some(field)) => Self::Fields(Fields::one(field)),
            _ if is_board(&start) || has_extension(name, "mines") => {
                Self::Fields(Fields::written(source))
            }
            _ if has_extension(name, "mbf") => return Err(Cause::DamagedMbf.into()),
            _ => Self::Sudoku(Box::new(Puzzles::new(source))),
        })
    }
}

/// Whether the first link of `text`, sound or not, is to a minefield.
fn links_to_mines(text: &str, links: &[Result<Link, FileError>]) -> bool {
    matches!(links, [Ok(Link::Mines(_)), ..])
        || matches!(link::fragments(text).next(), Some((Kind::Mines, _)))
}

/// Whether `bytes` are of a format that is not text. A host that decodes text itself, without the
/// feature `decoder`, hands such a file over as it is.
pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.starts_with(SAVE) || mbf::from_bytes(bytes).is_some() || Format::of(bytes, "").is_some()
}
