//! What can be wrong with a file, and how its text is quoted without harm.

use std::{fmt, io};

use pixel_puzzles::sudoku::Cell;

/// What is wrong. The sentence for each is in `words`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Io(io::ErrorKind),
    NotText,
    LongLine,
    Barren,
    NoRoom,
    SaveFile,

    NoPuzzle,
    NotSudoku,
    NoSuchPuzzle { number: u32, count: u32 },
    Malformed(u32),
    Stray(Excerpt),
    RowLength { found: usize, wanted: usize },
    GridLength(usize),
    MixedBlanks(Excerpt),
    Uneven,
    RowCount(usize),
    Size(usize),
    Interrupted,
    Unclosed,
    UnclearRows,
    UnclearColumns,
    UnclearSpaces,
    ShortRows,
    Illegible,
    OnlySolution,
    Rounded,
    LostZeros,
    CellTwice,
    UnclearNumbering,
    Variant,
    Seed,
    DamagedExport,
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
    FieldSize { columns: usize, rows: usize },
    MinesStated { stated: usize, found: usize },
    WrongNumber { row: usize, column: usize },
    ZerosAndOnes,
    NoSuchField { number: u32, count: u32 },
    DamagedMbf,

    NotReplay,
    UnreadReplay(&'static str),
    ReplayVersion,
    ReplayRules,
    CutReplay,
    DamagedReplay,
    AlteredReplay,
    HugeReplay,
    LongReplay,

    DamagedLink,
    SeveralExercises,
}

/// The start of some text from a file, in printable Latin-1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt(String);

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

    /// Whether it has a byte that was no part of any character.
    pub fn is_undecoded(&self) -> bool {
        self.0.contains("<U+FFFD>")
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
