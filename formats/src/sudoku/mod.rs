//! Sudoku files in any layout, read as a stream.
//!
//! ```text
//! text ─▶ lists ─▶ outline ─▶ line ─▶ unwritten ─▶ grids ─▶ columns ─▶ echoes ─▶ Grid
//! ```
//!
//! `lists` reads the puzzles that are lists of numbers rather than pictures of a grid.
//! `outline` drops comments and unfolds lists, and `line` says what each piece is by itself.
//! `unwritten` reads the grids whose blanks are mere gaps. Of the other rows, `grids` decides which
//! belong together, and `columns` lines up their cells. `echoes` leaves out solutions and games in
//! progress. Where two readings are equally good, the result is an error, never a guess.

mod cells;
mod columns;
mod echoes;
mod glyph;
mod grids;
mod line;
mod lists;
mod margins;
mod outline;
mod programs;
mod row;
mod signs;
mod sizes;
mod unbroken;
mod unwritten;

use std::collections::VecDeque;
use std::io::Read;

use pixel_puzzles::Language;
use pixel_puzzles::sudoku::{Grid, Verdict, solve};

use crate::cause::Cause;
use crate::error::FileError;
use crate::lines::Lines;
use crate::link;
use crate::passed::Tally;
pub(crate) use cells::grid_of;
use echoes::{Echoes, Kind};
pub(crate) use glyph::{distinct, is_separator};
use grids::Pending;
use line::Line;
use lists::{Lists, Piece};
use outline::Outline;
pub(crate) use unbroken::FEWEST_GIVENS;
use unwritten::Unwritten;

/// Bytes of rows that are held back in case a later row changes how they divide into grids.
const LOOKAHEAD: usize = 1 << 16;

/// A grid as a file gives it, which may or may not have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The givens.
    pub grid: Grid,
    /// The line of its first row, from 1.
    pub line: u64,
    pub(crate) form: Form,
}

/// How a grid was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    Givens,
    Candidates,
}

impl Found {
    /// The grid, if it has a solution or is one.
    ///
    /// # Errors
    /// It repeats a digit or has no solution.
    pub fn playable(&self) -> Result<Grid, FileError> {
        self.objection(&solve(&self.grid))
            .map_or(Ok(self.grid), Err)
    }

    /// Why a puzzle with this `verdict` cannot be played, if it cannot.
    pub fn objection(&self, verdict: &Verdict) -> Option<FileError> {
        match *verdict {
            Verdict::Conflict(one, other) => Some(Cause::Conflict(one, other).at(self.line)),
            Verdict::NoSolution => Some(Cause::NoSolution.at(self.line)),
            _ => None,
        }
    }
}

pub(crate) type Entry = Result<Found, FileError>;

/// The puzzles of a file in order, at least one item.
///
/// A malformed puzzle is an error in its place, so the others keep their numbers.
///
/// ```
/// use pixel_puzzles_formats::Puzzles;
///
/// let text = format!("Two puzzles\n{}\n{}\n", "1".repeat(80), ".".repeat(81));
/// let mut puzzles = Puzzles::new(text.as_bytes());
/// let error = puzzles.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "Line 2: the puzzle has 80 cells, not 81.");
/// assert_eq!(puzzles.next().unwrap().unwrap().line, 3);
/// ```
pub struct Puzzles<'a> {
    /// `None` once the input has ended or been refused.
    lines: Option<Lines<'a>>,
    lists: Lists,
    outline: Outline,
    unwritten: Unwritten,
    pending: Pending,
    echoes: Echoes,
    /// Bytes read since `pending` was last looked through.
    held: usize,
    ready: VecDeque<Entry>,
    yielded: bool,
    has_exercise: bool,
    /// Text has no use for the first control codes, so the file may well be none.
    has_control_codes: bool,
}

impl<'a> Puzzles<'a> {
    /// Starts reading `source`, which needs no buffer of its own.
    pub fn new(source: impl Read + 'a) -> Self {
        Self {
            lines: Some(Lines::new(source)),
            lists: Lists::default(),
            outline: Outline::default(),
            unwritten: Unwritten::default(),
            pending: Pending::default(),
            echoes: Echoes::default(),
            held: 0,
            ready: VecDeque::new(),
            yielded: false,
            has_exercise: false,
            has_control_codes: false,
        }
    }

    /// A sentence for each kind of thing so far that looked like a puzzle and took no number,
    /// such as a solution, with how many there were.
    pub fn passed_over(&self, language: Language) -> Vec<String> {
        self.tally().sentences(language)
    }

    pub(crate) fn tally(&self) -> &Tally {
        &self.outline.passed
    }

    /// Whether there has been a `#classroom=` link so far.
    pub(crate) fn has_exercise(&self) -> bool {
        self.has_exercise
    }

    /// Reads one more line, and tells whether there was one.
    fn advance(&mut self) -> bool {
        let Some(source) = &mut self.lines else {
            return false;
        };
        let (pending, ready) = (&mut self.pending, &mut self.ready);
        let known = ready.len();
        let mut gather = |number, line| match line {
            Line::Puzzle(grid) => {
                pending.finish(ready);
                let found = grid.map(|grid| Found {
                    grid,
                    line: number,
                    form: Form::Givens,
                });
                ready.push_back(found.map_err(|cause| cause.at(number)));
            }
            line => pending.push(number, line),
        };
        let (outline, unwritten) = (&mut self.outline, &mut self.unwritten);
        let mut read = |number, piece: Piece| match piece {
            Piece::Text(text) => outline.feed(number, text, &mut |number, line, sketch| {
                unwritten.push(number, line, sketch, &mut gather);
            }),
            Piece::Puzzle(grid) => unwritten.push(number, Line::Puzzle(grid), None, &mut gather),
        };
        match source.next() {
            Ok(Some((number, text))) => {
                self.held += text.len() + 1;
                self.has_exercise |=
                    link::fragments(&text).any(|(kind, _)| kind == link::Kind::Classroom);
                self.has_control_codes |= !self.yielded && text.contains(|c| c < '\t');
                self.echoes.note_words(number, &text);
                self.lists.feed(number, &text, &mut read);
                if self.held > LOOKAHEAD {
                    self.held = 0;
                    pending.settle(ready);
                }
                if ready.range(known..).any(Result::is_ok) {
                    source.renew_patience();
                }
            }
            end => {
                let failure = end.err();
                self.lists.finish(&mut read);
                self.unwritten.finish(&mut gather);
                pending.finish(ready);
                ready.extend(failure.or(self.outline.unfinished()).map(Err));
                self.lines = None;
            }
        }
        true
    }

    fn next_entry(&mut self) -> Option<Entry> {
        loop {
            while self.ready.is_empty() && self.advance() {}
            let kind = self.echoes.judge(&self.ready, self.lines.is_some());
            if let Kind::Unknown(wanted) = kind {
                while self.ready.len() < wanted && self.advance() {}
                continue;
            }
            let entry = self.ready.pop_front()?;
            self.echoes.pass(&entry, kind);
            match kind {
                Kind::Own => return Some(entry),
                Kind::Orphan(line) => return Some(Err(Cause::OnlySolution.at(line))),
                Kind::Echo(what) => self.outline.passed.add(what),
                Kind::Unknown(_) => {}
            }
        }
    }
}

impl Iterator for Puzzles<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let entry = self.next_entry();
        if std::mem::replace(&mut self.yielded, true) {
            return entry;
        }
        match entry.unwrap_or(Err(Cause::NoPuzzle.into())) {
            Err(_) if self.has_control_codes && !self.ready.iter().any(Result::is_ok) => {
                self.lines = None;
                self.ready.clear();
                Some(Err(Cause::NotText.into()))
            }
            first => Some(first),
        }
    }
}
