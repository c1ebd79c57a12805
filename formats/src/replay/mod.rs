//! Other programs' replays of Minesweeper.
//!
//! ```text
//! avf, rmv, evf ─▶ Recording ─▶ mouse ─▶ Log ─▶ export
//! ```
//!
//! Each format holds the mines and what the buttons did. `mouse` makes moves of that by the rules
//! that those programs share, and the game that comes of them must be the one that the file states.

mod avf;
mod bytes;
mod evf;
mod export;
mod mouse;
mod recording;
mod rmv;

use std::io::Read;

use pixel_puzzles::journal::Log;

use crate::cause::Cause;
use crate::error::FileError;
use crate::field::Field;
use crate::name::has_extension;
pub use export::write_evf;

/// Hours of a mouse's movements.
const MOST_BYTES: u64 = 16 << 20;

/// A game of Minesweeper that was read from an AVF, RMV or EVF file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    field: Field,
    log: Vec<u8>,
}

impl Replay {
    /// Reads a whole replay. `name` is as for [`Document::new`](crate::Document::new).
    ///
    /// # Errors
    /// It is none, or is cut short, altered, too large or in a format that is not read.
    pub fn read(mut source: impl Read, name: &str) -> Result<Self, FileError> {
        let mut bytes = Vec::new();
        source
            .by_ref()
            .take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)?;
        let recording = match Format::of(&bytes, name).ok_or(Cause::NotReplay)? {
            Format::Mvf => Err(Cause::UnreadReplay("MVF")),
            Format::Rawvf => Err(Cause::UnreadReplay("RAWVF")),
            _ if bytes.len() as u64 > MOST_BYTES => Err(Cause::HugeReplay),
            Format::Avf => avf::read(&bytes),
            Format::Rmv => rmv::read(&bytes),
            Format::Evf => evf::read(&bytes),
        };
        Ok(recording?.play()?)
    }

    /// Its mines, and the cell that was dug first.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Its moves, as the game would have logged them.
    pub fn log(&self) -> Log<'_> {
        Log::read(&self.log).expect("these bytes were a log's")
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Format {
    Avf,
    Rmv,
    Evf,
    Mvf,
    Rawvf,
}

impl Format {
    /// The format of the file that starts with `head`, or else the one that it is named for.
    pub fn of(head: &[u8], name: &str) -> Option<Self> {
        let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(head);
        let formats = [
            (Self::Rmv, "rmv", head.starts_with(rmv::SIGNATURE)),
            (Self::Mvf, "mvf", head.starts_with(b"\x11Minesweeper Clone")),
            (Self::Rawvf, "rawvf", text.starts_with(b"RawVF_Version")),
            (Self::Avf, "avf", avf::is_start(head)),
            (Self::Evf, "evf", evf::is_start(head)),
        ];
        let by_content = formats.iter().find(|(.., starts_so)| *starts_so);
        let by_name = || {
            formats
                .iter()
                .find(|(_, extension, _)| has_extension(name, extension))
        };
        by_content.or_else(by_name).map(|&(format, ..)| format)
    }
}
