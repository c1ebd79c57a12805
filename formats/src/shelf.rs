//! A collection that is read once and picked from at will.

use std::io::{self, Read, Seek, SeekFrom, Write};

use pixel_puzzles::sudoku::{Cell, Digit, Grid};

use crate::cause::Cause;
use crate::contents::{self, Contents};
use crate::error::FileError;
use crate::sudoku::{Form, Found, grid_of};

/// The bytes of a puzzle's line number, which is 0 for a malformed one.
const LINE: usize = size_of::<u64>();

/// A puzzle's line number, then two cells a byte.
const RECORD: usize = LINE + 41;

/// Bytes that are gathered for one write.
const BATCH: usize = 1 << 16;

/// Malformed puzzles whose cause is remembered.
const MOST_FAULTS: usize = 10_000;

/// Puzzles that are read beyond one that is asked for by number: more than a sitting needs.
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
}

impl<S: Read + Write + Seek> Shelf<S> {
    /// A shelf for one file, in an empty `store`.
    pub fn new(store: S) -> Self {
        Self {
            store,
            latest: Vec::new(),
            count: 0,
            faults: Vec::new(),
        }
    }

    /// Like [`read`](crate::read).
    ///
    /// # Errors
    /// The source holds nothing that can be played, or the store is full.
    pub fn read(&mut self, source: impl Read, name: &str) -> Result<Contents, FileError> {
        contents::read_keeping(source, name, |puzzle| self.keep(puzzle))
    }

    /// Like [`read_puzzle`](crate::read_puzzle), but it goes on for up to 1,000 puzzles more.
    ///
    /// # Errors
    /// There is no such puzzle, it cannot be played, or the store is full.
    pub fn read_puzzle(&mut self, source: impl Read, number: u32) -> Result<Grid, FileError> {
        contents::pick(source, number, READ_AHEAD, |puzzle| self.keep(puzzle))
    }

    /// How many puzzles were read, malformed ones included.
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
