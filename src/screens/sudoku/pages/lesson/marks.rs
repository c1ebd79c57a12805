//! The player's own marks on an exercise, to trace a chain with or as notes on a bare board.

use crate::paint::square::Square;
use crate::sudoku::{Candidate, CandidateSet, Cell};

/// In the colours of a proof: green for true, and red for false.
pub(super) struct Marks {
    /// At most one in a cell.
    supposed: CandidateSet,
    struck: CandidateSet,
    /// What has been pencilled into a bare board.
    notes: CandidateSet,
}

impl Marks {
    pub const NONE: Self = Self {
        supposed: CandidateSet::EMPTY,
        struck: CandidateSet::EMPTY,
        notes: CandidateSet::EMPTY,
    };

    pub fn toggle_note(&mut self, note: Candidate) {
        match self.notes.contains(note) {
            true => self.notes.remove(note),
            false => self.notes.insert(note),
        }
    }

    /// Takes a note from plain to true, to false, and back to plain.
    pub fn cycle(&mut self, note: Candidate) {
        if self.supposed.contains(note) {
            self.supposed.remove(note);
            self.struck.insert(note);
        } else if self.struck.contains(note) {
            self.struck.remove(note);
        } else if self.supposed.at(note.cell).is_empty() {
            self.supposed.insert(note);
        } else {
            self.struck.insert(note);
        }
    }

    /// How a blank looks with these `candidates` on show, of which the `wanted` bit stands out.
    pub fn look(&self, cell: Cell, candidates: u16, wanted: u16) -> Square {
        let (notes, supposed) = (
            candidates | self.notes.at(cell).bits(),
            self.supposed.at(cell),
        );
        let lit = wanted & notes | supposed.bits();
        let mut square = Square::with_notes(notes, lit, self.struck.at(cell).bits());
        if let Some(digit) = supposed.iter().next() {
            square.suppose(digit.get());
        }
        square
    }
}
