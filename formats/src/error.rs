//! Why a file cannot be played.

use std::{fmt, io};

use pixel_puzzles::Language;

use crate::cause::Cause;
use crate::words;

/// A fault in a file or in one of its puzzles. It leaves naming the file to the caller.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: Option<u64>,
    cause: Cause,
}

impl FileError {
    /// One short sentence in Latin-1, free of control codes.
    pub fn message(&self, language: Language) -> String {
        words::sentence(self.line, &self.cause, language)
    }

    /// Whether the reader gave up here, so that nothing is known of the rest of the file.
    pub fn ends_reading(&self) -> bool {
        matches!(
            self.cause,
            Cause::Io(_) | Cause::NotText | Cause::NoPuzzle | Cause::Barren | Cause::LongLine
        )
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Language::English))
    }
}

impl std::error::Error for FileError {}

impl From<Cause> for FileError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::InvalidData => Cause::NotText.into(),
            kind => Cause::Io(kind).into(),
        }
    }
}

impl Cause {
    pub(crate) fn at(self, line: u64) -> FileError {
        FileError {
            line: Some(line),
            cause: self,
        }
    }
}
