//! Why a file cannot be played, and how its text is shown without harm.

use std::path::Path;
use std::{fmt, io};

use pixel_puzzles::Language;
use pixel_puzzles::sudoku::Cell;

use super::words;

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
    pub(crate) fn ends_reading(&self) -> bool {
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
        Cause::Io(error.kind()).into()
    }
}

/// What is wrong. The sentence for each is in `words`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Io(io::ErrorKind),
    Folder,
    NotText,
    LongLine,
    Barren,

    NoPuzzle,
    NoSuchPuzzle { number: u32, count: u32 },
    Stray(Excerpt),
    RowLength { found: usize, wanted: usize },
    GridLength(usize),
    Uneven,
    RowCount(usize),
    Size(usize),
    Interrupted,
    Unclosed,
    UnclearRows,
    UnclearColumns,
    Conflict(Cell, Cell),
    NoSolution,

    NotTxt,
    StrayInClassroom(Excerpt),
    BlankLine,
    LeadingSpace,
    TrailingSpace,
    Spacing,
    ExtraLine,

    NoField,
    StrayInField(Excerpt),
    SecondStart,
    FieldTooLarge,
    MineCount,
}

impl Cause {
    pub fn at(self, line: u64) -> FileError {
        FileError {
            line: Some(line),
            cause: self,
        }
    }
}

/// The start of some text from a file, in printable Latin-1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Excerpt(String);

impl Excerpt {
    /// Characters after which an excerpt is cut.
    const LENGTH: usize = 10;

    pub fn new(text: &str) -> Self {
        let mut shown = String::new();
        for c in text.chars() {
            match c {
                _ if shown.len() >= Self::LENGTH => return Self(shown + "..."),
                ' '..='~' | '¡'..='¬' | '®'..='ÿ' => shown.push(c),
                _ => shown += &format!("<U+{:04X}>", u32::from(c)),
            }
        }
        Self(shown)
    }
}

impl From<char> for Excerpt {
    fn from(c: char) -> Self {
        Self::new(c.encode_utf8(&mut [0; 4]))
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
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
