//! Grids that only repeat a puzzle with more filled in: its solution, a game in progress, its
//! candidates. They are no puzzles of their own, and take no number.

use std::collections::VecDeque;

use pixel_puzzles::sudoku::{Cell, Digit, Grid};

use super::cells::Suspicion;
use super::glyph::distinct;
use super::margins::is_comment;
use super::unbroken::FEWEST_GIVENS;
use super::{Entry, Form, Found};
use crate::passed::Passed;

/// Puzzles within which an echo finds its own: enough for a book with its answers at the back.
const REACH: usize = 4096;

/// Digits on fewer lines may be titles and dates.
const FEWEST_ROWS: usize = 5;

/// Parts of the keys and headings under which programs save a game in progress.
const PROGRESS_WORDS: [&str; 13] = [
    "current", "progres", "state", "saved", "user", "player", "working", "attempt", "so far",
    "stuck", "entries", "actual", "guardad",
];

/// Parts of those under which they save a solution.
const SOLUTION_WORDS: [&str; 3] = ["solu", "solved", "answer"];

#[derive(Default)]
pub(super) struct Echoes {
    /// The latest puzzles, the newest first.
    behind: VecDeque<Found>,
    follows_malformed: bool,
    /// The file has full grids that solve none of its puzzles.
    has_keys: bool,
    /// The file speaks of solutions, so digits before a full grid may be its puzzle.
    names_solutions: bool,
    /// The file is JSON, where a fuller grid after a puzzle is its game under whatever key.
    is_json: bool,
    /// The digits that may be givens, and the line on which they came to a puzzle's worth.
    digits: (usize, u64),
    /// The lines that had those digits.
    digit_lines: usize,
    has_passed_any: bool,
    /// Lines that speak of a game in progress, from the last entry's on.
    progress_lines: VecDeque<u64>,
}

/// What an entry is, as far as the entries after it are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Own,
    Echo(Passed),
    /// The solution of what stands about this line, which was not even known for a puzzle.
    Orphan(u64),
    /// It takes so many entries to tell.
    Unknown(usize),
}

impl Echoes {
    pub fn note_words(&mut self, number: u64, text: &str) {
        if self.digits.0 < FEWEST_GIVENS {
            let givens = possible_givens(text);
            self.digits = (self.digits.0 + givens, number);
            self.digit_lines += usize::from(givens > 0 && !is_comment(text.trim_start()));
        }
        if text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
            let text = text.to_ascii_lowercase();
            self.is_json |= text.contains("\":");
            self.names_solutions |= SOLUTION_WORDS.iter().any(|word| text.contains(word));
            if PROGRESS_WORDS.iter().any(|word| text.contains(word)) {
                self.progress_lines.push_back(number);
            }
        }
    }

    /// Judges the first of `ready`, after which there may be `more`.
    pub fn judge(&self, ready: &VecDeque<Entry>, more: bool) -> Kind {
        let Some(Ok(found)) = ready.front() else {
            return Kind::Own;
        };
        let is_full = found.grid.filled() == 81;
        let echo = Kind::Echo(match found.form {
            Form::Candidates => Passed::Notes,
            Form::Givens if is_full => Passed::Solution,
            Form::Givens => Passed::Repeat,
        });
        let is_progress = self
            .progress_lines
            .front()
            .is_some_and(|&line| line <= found.line);
        // With nothing but its digits to go by, a fuller grid may be an easier puzzle from one key.
        let reach = match found.form {
            _ if is_full || is_progress => REACH,
            Form::Givens => usize::from(self.is_json),
            Form::Candidates => 1,
        };
        let may_equal = is_progress || found.form == Form::Candidates;
        let mut behind =
            self.behind.iter().enumerate().take_while(|&(back, other)| {
                back < reach || self.is_json && other.line == found.line
            });
        if behind.any(|(_, other)| {
            repeats(&found.grid, &other.grid)
                && (found.grid != other.grid
                    || may_equal
                    || self.is_json && other.line == found.line)
        }) {
            return echo;
        }
        let is_saved = is_progress || self.is_json;
        if is_saved
            && self
                .behind
                .front()
                .is_some_and(|last| goes_with(&found.grid, &last.grid))
        {
            return echo;
        }

        let is_candidates = found.form == Form::Candidates;
        let reach = if is_progress {
            REACH
        } else {
            usize::from(is_full || is_candidates)
        };
        if more && ready.len() <= reach {
            return Kind::Unknown(reach + 1);
        }
        let mut ahead = ready.iter().skip(1).take(reach).flatten();
        let precedes = ahead.any(|other| {
            repeats(&found.grid, &other.grid)
                && (found.grid != other.grid || found.form != other.form && is_candidates)
        });
        // In a list of answer keys, the one after a malformed key has others beside it.
        let next_is_full = matches!(ready.get(1), Some(Ok(next)) if next.grid.filled() == 81);
        let answers_malformed =
            is_full && self.follows_malformed && !next_is_full && !self.has_keys;
        let follows_digits = self.digits.0 >= FEWEST_GIVENS && self.digits.1 < found.line;
        let follows_puzzle =
            follows_digits && (self.names_solutions || self.digit_lines >= FEWEST_ROWS);
        if precedes || answers_malformed {
            echo
        } else if is_full && !self.has_passed_any && follows_puzzle {
            Kind::Orphan(self.digits.1)
        } else {
            Kind::Own
        }
    }

    /// Remembers an entry that was judged.
    pub fn pass(&mut self, entry: &Entry, kind: Kind) {
        (self.follows_malformed, self.has_passed_any) = (entry.is_err(), true);
        let Ok(found) = entry else { return };
        while self
            .progress_lines
            .pop_front_if(|line| *line < found.line)
            .is_some()
        {}
        match (kind, found.grid.filled()) {
            (Kind::Own, 81) => self.has_keys = true,
            (Kind::Own, FEWEST_GIVENS..) => {
                self.behind.truncate(REACH - 1);
                self.behind.push_front(*found);
            }
            _ => {}
        }
    }
}

/// Whether `grid` has all the givens of `puzzle`, and they are enough for that to be no accident.
fn repeats(grid: &Grid, puzzle: &Grid) -> bool {
    Cell::all().all(|cell| {
        puzzle
            .get(cell)
            .is_none_or(|given| grid.get(cell) == Some(given))
    }) && puzzle.filled() >= FEWEST_GIVENS
}

/// Whether `grid` is no puzzle, but only the digits that a player added to `puzzle`, or a 1 for
/// each of its givens.
fn goes_with(grid: &Grid, puzzle: &Grid) -> bool {
    let shared = |cell| grid.get(cell).is_some() && puzzle.get(cell).is_some();
    let is_mask = |cell| grid.get(cell).map(Digit::get) == puzzle.get(cell).map(|_| 1);
    (!Cell::all().any(shared) || Cell::all().all(is_mask))
        && Suspicion::of(grid) != Suspicion::Proper
}

/// The digits on a line that may be a puzzle's: all if they are enough or the one word is a blank,
/// else those before any word.
fn possible_givens(text: &str) -> usize {
    let digits = |bytes: &[u8]| {
        bytes
            .iter()
            .filter(|byte| matches!(byte, b'1'..=b'9'))
            .count()
    };
    let is_word = |letters: &[u8]| letters.iter().all(u8::is_ascii_alphabetic);
    let bytes = text.as_bytes();
    let letters = || distinct(text, char::is_alphabetic).len();
    match bytes.windows(3).position(is_word) {
        Some(word) if digits(bytes) < FEWEST_GIVENS && letters() > 3 => digits(&bytes[..word]),
        _ => digits(bytes),
    }
}
