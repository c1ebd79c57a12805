//! Puzzles that are a list of numbers, none of whose lines looks like a row.
//!
//! Lines of one kind are held until another comes. If they then make no puzzle, they go on as text.

mod numbers;
mod triples;

use super::unbroken::Reading;

/// A longer line is no part of such a list.
const LONGEST: usize = 40;

/// Lines that are held at most: a whole number of grids of either kind.
const MOST_HELD: usize = 81 * 100;

pub(super) enum Piece<'t> {
    Text(&'t str),
    Puzzle(Reading),
}

#[derive(PartialEq, Eq)]
enum Kind {
    Triple,
    /// A row as one number, after this label.
    Number(String),
}

#[derive(Default)]
pub(super) struct Lists {
    kind: Option<Kind>,
    held: Vec<(u64, String)>,
    /// The last line before those held.
    heading: String,
}

impl Lists {
    pub fn feed(&mut self, number: u64, text: &str, emit: &mut impl FnMut(u64, Piece)) {
        let kind = match text {
            _ if text.len() > LONGEST => None,
            _ if triples::of(text).is_some() => Some(Kind::Triple),
            _ if text.trim().is_empty() && self.kind == Some(Kind::Triple) => Some(Kind::Triple),
            _ => numbers::of(text).map(|(label, _)| Kind::Number(label)),
        };
        if kind != self.kind || self.held.len() == MOST_HELD {
            self.finish(emit);
        }
        self.kind = kind;
        if self.kind.is_some() {
            return self.held.push((number, text.to_owned()));
        }
        if text.len() <= LONGEST && !text.trim().is_empty() {
            text.clone_into(&mut self.heading);
        }
        emit(number, Piece::Text(text));
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(u64, Piece)) {
        let puzzles = match self.kind.take() {
            Some(Kind::Triple) => triples::read(&self.held, &self.heading),
            Some(Kind::Number(_)) => numbers::read(&self.held),
            None => return,
        };
        if puzzles.is_empty() {
            for (number, text) in &self.held {
                emit(*number, Piece::Text(text));
            }
        }
        for (number, puzzle) in puzzles {
            emit(number, Piece::Puzzle(puzzle));
        }
        self.held.clear();
    }
}
