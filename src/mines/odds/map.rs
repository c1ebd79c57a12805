//! The solver's own copy of the field: a byte a cell, with nothing that the player cannot know.

use heapless::Vec;

use super::{Full, Room};
use crate::mines::field::Field;
use crate::mines::{Cell, Slot};

/// A cell's index in the map. A blank column ends each row, so no neighbour wraps round.
pub(super) type Site = u16;

/// Some of the neighbours of a cell, in reading order.
pub(super) type Places = Vec<Site, 8>;

/// What is known of a cell. Up to 100 it is the percentage that has been worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Note(pub u8);

impl Note {
    /// Undecided, and not yet come to.
    pub const NEW: Self = Self(101);
    /// Undecided, in a tangle whose layouts have been counted.
    pub const COUNTED: Self = Self(102);
    /// Settled by the plain rules.
    pub const SAFE: Self = Self(103);
    pub const MINE: Self = Self(104);
    /// Off the field, or open with nothing more to say. A number that lacks mines is this plus those.
    pub const BLANK: Self = Self(105);

    /// A covered cell is marked while it is in the plan, and a number while it is in a proof.
    const MARK: u8 = 0x80;

    fn of(slot: &Slot) -> Self {
        match (slot.is_clue(), slot.is_unsettled()) {
            (true, _) => Self(Self::BLANK.0 + slot.mines()),
            (false, true) => Self::NEW,
            (false, false) if slot.is_proven_mine() => Self::MINE,
            (false, false) => Self::SAFE,
        }
    }

    pub fn unmarked(self) -> Self {
        Self(self.0 & !Self::MARK)
    }

    pub fn is_marked(self) -> bool {
        self.0 & Self::MARK != 0
    }

    pub fn is_in_proof(self) -> bool {
        self.is_marked() && self.need() > 0
    }

    /// The mines that a number still lacks; 0 for any other cell.
    pub fn need(self) -> u8 {
        self.unmarked().0.saturating_sub(Self::BLANK.0)
    }

    /// Whether the plain rules left the cell undecided.
    pub fn is_undecided(self) -> bool {
        self.unmarked().is_waiting()
    }

    /// Whether it is undecided, and not in the plan.
    pub fn is_waiting(self) -> bool {
        self.0 <= Self::COUNTED.0
    }

    pub fn percent(self) -> Option<u8> {
        match self.unmarked() {
            Self(percent @ 0..=100) => Some(percent),
            Self::SAFE => Some(0),
            Self::MINE => Some(100),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub(super) struct Map {
    stride: u16,
    notes: Vec<Note, { Room::BUILT.notes }>,
}

impl Map {
    pub const fn new() -> Self {
        Self {
            stride: 0,
            notes: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.notes.clear();
    }

    /// Copies a field on which the plain rules have done all that they can.
    pub fn copy(&mut self, field: &Field, room: &Room) -> Result<(), Full> {
        let (columns, rows) = (field.spec.columns(), field.spec.rows());
        self.stride = u16::from(columns) + 1;
        self.notes.clear();
        Full::unless(usize::from(self.stride) * usize::from(rows) <= room.notes)?;
        for row in 0..rows {
            for slot in field.row(Cell::new(row, 0), columns) {
                self.notes.push(Note::of(slot)).ok();
            }
            self.notes.push(Note::BLANK).ok();
        }
        Ok(())
    }

    pub fn len(&self) -> Site {
        self.notes.len() as Site
    }

    /// Off the field, this is a blank place.
    pub fn place(&self, cell: Cell) -> Site {
        match u16::from(cell.column) {
            column if column < self.stride => u16::from(cell.row) * self.stride + column,
            _ => Site::MAX,
        }
    }

    pub fn cell(&self, place: Site) -> Cell {
        let stride = self.stride.max(1);
        Cell::new((place / stride) as u8, (place % stride) as u8)
    }

    pub fn note(&self, place: Site) -> Note {
        *self.notes.get(usize::from(place)).unwrap_or(&Note::BLANK)
    }

    pub fn set(&mut self, place: Site, note: Note) {
        if let Some(old) = self.notes.get_mut(usize::from(place)) {
            *old = note;
        }
    }

    pub fn mark(&mut self, place: Site, marked: bool) {
        let mark = if marked { Note::MARK } else { 0 };
        self.set(place, Note(self.note(place).unmarked().0 | mark));
    }

    pub fn unmark_all(&mut self) {
        for note in &mut self.notes {
            *note = note.unmarked();
        }
    }

    pub fn replace_marked(&mut self, new: Note) {
        for note in self.notes.iter_mut().filter(|note| note.is_marked()) {
            *note = new;
        }
    }

    /// The first place with `note`, from `start` on.
    #[inline(never)]
    pub fn find(&self, note: Note, start: Site) -> Option<Site> {
        let rest = self.notes.get(usize::from(start)..)?;
        Some(start + rest.iter().position(|&other| other == note)? as Site)
    }

    /// The neighbours of `place` that are `wanted`.
    #[inline(never)]
    pub fn around(&self, place: Site, wanted: fn(Note) -> bool) -> Places {
        let mut found = Places::new();
        let corner = place.wrapping_sub(self.stride + 1);
        for row in 0..3 {
            for column in 0..3 {
                let other = corner.wrapping_add(row * self.stride + column);
                if other != place && wanted(self.note(other)) {
                    found.push(other).ok();
                }
            }
        }
        found
    }

    /// The numbers beside `place` that lack mines.
    pub fn clues(&self, place: Site) -> Places {
        self.around(place, |note| note.need() > 0)
    }

    /// The undecided cells that touch the same numbers as `place`, itself included.
    #[inline(never)]
    pub fn group(&self, place: Site) -> Places {
        let (clues, mut group) = (self.clues(place), Places::new());
        if let Some(&clue) = clues.first() {
            for &other in &self.around(clue, Note::is_undecided) {
                if other == place || self.clues(other) == clues {
                    group.push(other).ok();
                }
            }
        }
        group
    }
}
