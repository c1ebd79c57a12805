//! A collection that is read once and picked from at will.

use std::io::{self, Read, Seek, SeekFrom, Write};

use pixel_puzzles::Language;
use pixel_puzzles::sudoku::{Cell, Digit, Grid};

use crate::cause::Cause;
use crate::contents::{self, Contents};
use crate::document::Document;
use crate::error::FileError;
use crate::field::Field;
use crate::mines::Fields;
use crate::passed::Tally;
use crate::replay::Replay;
use crate::sudoku::{Form, Found, grid_of};

/// The bytes of a puzzle's line number, which is 0 for a malformed one.
const LINE: usize = size_of::<u64>();

/// A puzzle's line number, then two cells a byte.
const RECORD: usize = LINE + 41;

/// Bytes that are gathered for one write.
const BATCH: usize = 1 << 16;

/// Malformed puzzles whose cause is remembered.
const MOST_FAULTS: usize = 10_000;

/// Boards that are read beyond one that is asked for by number: more than a sitting needs.
const READ_AHEAD: u32 = 1000;

/// Keeps the puzzles of a file in a store, 49 bytes each, as they are read. They can then be picked
/// at once, also if the file was a pipe or has changed since.
///
/// ```
/// use std::io::Cursor;
/// use pixel_puzzles_formats::{Contents, Shelf};
///
/// let second = format!("7{}", ".".repeat(80));
/// let text = format!("{}\n{second}\n", ".".repeat(81));
/// let mut shelf = Shelf::new(Cursor::new(Vec::new()));
/// assert_eq!(shelf.read(text.as_bytes(), "")?, Contents::Collection(2));
/// assert_eq!(shelf.puzzle(2)?.to_string(), second);
/// # Ok::<(), pixel_puzzles_formats::FileError>(())
/// ```
pub struct Shelf<S> {
    store: S,
    /// The records after those in `store`.
    latest: Vec<u8>,
    count: u32,
    faults: Vec<(u32, FileError)>,
    besides: Besides,
}

/// What a file held other than Sudoku.
enum Besides {
    PassedOver(Tally),
    Fields(Vec<Result<Field, FileError>>),
    Replay(Box<Replay>),
}

impl Default for Besides {
    fn default() -> Self {
        Self::PassedOver(Tally::default())
    }
}

impl<S: Read + Write + Seek> Shelf<S> {
    /// A shelf for one file, in an empty `store`.
    pub fn new(store: S) -> Self {
        Self {
            store,
            latest: Vec::new(),
            count: 0,
            faults: Vec::new(),
            besides: Besides::default(),
        }
    }

    /// Like [`read`](crate::read). Of several minefields it gives the first, and keeps up to 1,000
    /// more.
    ///
    /// # Errors
    /// The source holds nothing that can be played, or the store is full.
    pub fn read(&mut self, source: impl Read, name: &str) -> Result<Contents, FileError> {
        match Document::new(source, name)? {
            Document::Sudoku(mut puzzles) => {
                let contents = contents::read_keeping(&mut puzzles, |puzzle| self.keep(puzzle));
                self.besides = Besides::PassedOver(puzzles.tally().clone());
                contents
            }
            Document::Exercise(grid) => Ok(Contents::Exercise(grid)),
            Document::Fields(fields) => self.keep_fields(fields, 1),
            Document::Replay(replay) => Ok(self.keep_replay(replay)),
        }
    }

    /// Reads the board of either game that has this `number`, counting from 1, and up to 1,000 more.
    ///
    /// # Errors
    /// There is no such board, it cannot be played, or the store is full.
    pub fn read_board(
        &mut self,
        source: impl Read,
        name: &str,
        number: u32,
    ) -> Result<Contents, FileError> {
        match Document::new(source, name)? {
            Document::Sudoku(mut puzzles) => {
                let grid =
                    contents::pick(&mut puzzles, number, READ_AHEAD, |puzzle| self.keep(puzzle));
                self.besides = Besides::PassedOver(puzzles.tally().clone());
                grid.map(if puzzles.has_exercise() {
                    Contents::Exercise
                } else {
                    Contents::Sudoku
                })
            }
            Document::Exercise(grid) if number == 1 => Ok(Contents::Exercise(grid)),
            Document::Exercise(_) => Err(Cause::NoSuchPuzzle { number, count: 1 }.into()),
            Document::Fields(fields) => self.keep_fields(fields, number),
            Document::Replay(replay) if number == 1 => Ok(self.keep_replay(replay)),
            Document::Replay(_) => Err(Cause::NoSuchField { number, count: 1 }.into()),
        }
    }

    /// Like [`read_puzzle`](crate::read_puzzle), but it goes on for up to 1,000 puzzles more.
    ///
    /// # Errors
    /// There is no such puzzle, it cannot be played, or the store is full.
    pub fn read_puzzle(&mut self, source: impl Read, number: u32) -> Result<Grid, FileError> {
        let mut puzzles = contents::sudoku_of(source)?;
        contents::pick(&mut puzzles, number, READ_AHEAD, |puzzle| self.keep(puzzle))
    }

    /// Like [`Puzzles::passed_over`](crate::Puzzles::passed_over).
    pub fn passed_over(&self, language: Language) -> Vec<String> {
        match &self.besides {
            Besides::PassedOver(tally) => tally.sentences(language),
            _ => Vec::new(),
        }
    }

    /// The replay, if the file was one. Reading it has given its field.
    pub fn take_replay(&mut self) -> Option<Replay> {
        match std::mem::take(&mut self.besides) {
            Besides::Replay(replay) => Some(*replay),
            other => {
                self.besides = other;
                None
            }
        }
    }

    /// How many minefields were read, malformed ones included.
    pub fn field_count(&self) -> u32 {
        self.fields().len() as u32
    }

    /// The minefield with this `number`, counting from 1.
    ///
    /// # Errors
    /// There is no such minefield, or it cannot be played.
    pub fn field(&self, number: u32) -> Result<Field, FileError> {
        let count = self.field_count();
        let field = self.fields().get((number as usize).wrapping_sub(1));
        field.ok_or(Cause::NoSuchField { number, count })?.clone()
    }

    fn fields(&self) -> &[Result<Field, FileError>] {
        match &self.besides {
            Besides::Fields(fields) => fields,
            _ => &[],
        }
    }

    fn keep_replay(&mut self, replay: Replay) -> Contents {
        let field = replay.field().clone();
        self.besides = Besides::Replay(Box::new(replay));
        Contents::Field(field)
    }

    fn keep_fields(&mut self, fields: Fields, number: u32) -> Result<Contents, FileError> {
        let most = number.saturating_add(READ_AHEAD) as usize;
        self.besides = Besides::Fields(fields.take(most).collect());
        self.field(number).map(Contents::Field)
    }

    /// How many Sudoku were read, malformed ones included.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The puzzle with this `number`, counting from 1.
    ///
    /// # Errors
    /// There is no such puzzle, it cannot be played, or the store fails.
    pub fn puzzle(&mut self, number: u32) -> Result<Grid, FileError> {
        let count = self.count;
        if !(1..=count).contains(&number) {
            return Err(Cause::NoSuchPuzzle { number, count }.into());
        }
        let record = self.record(number)?;
        let (line, cells) = record.split_first_chunk().expect("a record has its line");
        let digits = cells.iter().flat_map(|two| [two & 15, two >> 4]);
        match u64::from_le_bytes(*line) {
            0 => {
                let fault = self.faults.iter().find(|(faulty, _)| *faulty == number);
                Err(fault.map_or(Cause::Malformed(number).into(), |(_, error)| error.clone()))
            }
            line => Found {
                grid: grid_of(digits.map(Digit::new)),
                line,
                form: Form::Givens,
            }
            .playable(),
        }
    }

    fn record(&mut self, number: u32) -> io::Result<[u8; RECORD]> {
        let mut record = [0; RECORD];
        let from_end = (self.count - number + 1) as usize;
        match self.latest.as_chunks().0.iter().nth_back(from_end - 1) {
            Some(latest) => record = *latest,
            None => {
                let start = u64::from(number - 1) * RECORD as u64;
                self.store.seek(SeekFrom::Start(start))?;
                self.store.read_exact(&mut record)?;
            }
        }
        Ok(record)
    }

    fn keep(&mut self, puzzle: &Result<Found, FileError>) -> Result<(), FileError> {
        self.count = self.count.checked_add(1).ok_or(Cause::NoRoom)?;
        let mut record = [0; RECORD];
        match puzzle {
            Ok(found) => {
                record[..LINE].copy_from_slice(&found.line.to_le_bytes());
                for (at, cell) in Cell::all().enumerate() {
                    let digit = found.grid.get(cell).map_or(0, Digit::get);
                    record[LINE + at / 2] |= digit << (at % 2 * 4);
                }
            }
            Err(_) if self.faults.len() == MOST_FAULTS => {}
            Err(error) => self.faults.push((self.count, error.clone())),
        }
        self.latest.extend(record);
        if self.latest.len() >= BATCH {
            let written = self.store.write_all(&self.latest);
            written.map_err(|_| Cause::NoRoom)?;
            self.latest.clear();
        }
        Ok(())
    }
}
