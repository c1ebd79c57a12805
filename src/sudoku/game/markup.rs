//! What an expert writes on a board besides notes: centre notes, and colours for cells and notes.

use super::history::Layer;
use super::{Game, Refusal};
use crate::sudoku::marks::Marks;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

/// One of the colours that a cell or a note can be given. They mean what the player likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Colour(u8);

impl Colour {
    pub const COUNT: u8 = 6;

    pub fn from_index(index: u8) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index))
    }

    pub fn index(self) -> u8 {
        self.0
    }

    fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }
}

/// A part of the markup, as the history knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sheet {
    Centre,
    /// The notes of this colour.
    Notes(Colour),
    /// The cells of this colour. A change of it names the digit 1.
    Cells(Colour),
}

impl Sheet {
    pub fn code(self) -> u8 {
        match self {
            Self::Centre => 0,
            Self::Notes(colour) => 1 + colour.0,
            Self::Cells(colour) => 1 + Colour::COUNT + colour.0,
        }
    }

    pub fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Centre,
            1..=Colour::COUNT => Self::Notes(Colour(code - 1)),
            _ => Self::Cells(Colour((code - 1) % Colour::COUNT)),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Markup {
    centre: Marks,
    notes: [Marks; Colour::COUNT as usize],
    cells: [CellSet; Colour::COUNT as usize],
}

impl Markup {
    pub const NONE: Self = Self {
        centre: Marks::NONE,
        notes: [Marks::NONE; _],
        cells: [CellSet::EMPTY; _],
    };

    pub fn toggle(&mut self, sheet: Sheet, cell: Cell, digits: DigitSet) {
        match sheet {
            Sheet::Centre => self.centre.toggle(cell, digits),
            Sheet::Notes(colour) => self.notes[usize::from(colour.0)].toggle(cell, digits),
            Sheet::Cells(colour) => self.cells[usize::from(colour.0)].toggle(cell),
        }
    }

    fn notes_in(&self, colour: Colour, cell: Cell) -> DigitSet {
        self.notes[usize::from(colour.0)].at(cell)
    }
}

impl Game {
    /// The notes in the middle of `cell`. Like the usual ones, they hide under the player's digits.
    pub(crate) fn centre_notes(&self, cell: Cell) -> DigitSet {
        let written = self.markup.centre.at(cell);
        match self.cells.get(cell) {
            None if !written.is_empty() => written - self.covered(cell),
            _ => DigitSet::EMPTY,
        }
    }

    pub(crate) fn colour(&self, cell: Cell) -> Option<Colour> {
        Colour::all().find(|colour| self.markup.cells[usize::from(colour.0)].contains(cell))
    }

    /// The colour of the note `digit`, if that shows in `cell`.
    pub(crate) fn note_colour(&self, cell: Cell, digit: Digit) -> Option<Colour> {
        Colour::all()
            .find(|colour| self.markup.notes[usize::from(colour.0)][digit].contains(cell))
            .filter(|_| self.all_notes(cell).contains(digit))
    }

    /// Whether any cell or note has a colour.
    pub(crate) fn has_colours(&self) -> bool {
        let Markup { notes, cells, .. } = &self.markup;
        let mut sets = notes.iter().flat_map(|marks| &marks.0).chain(cells);
        sets.any(|cells| !cells.is_empty())
    }

    /// A digit that the player has entered in a peer cannot be noted in the centre.
    pub(super) fn toggle_centre_notes(
        &mut self,
        cells: CellSet,
        digit: Digit,
    ) -> Result<(), Refusal> {
        let open = cells & self.blanks();
        let open =
            CellSet::matching(&|cell| open.contains(cell) && !self.covered(cell).contains(digit));
        let lacking = open - self.markup.centre[digit];
        self.history.begin();
        for cell in if lacking.is_empty() { open } else { lacking }.iter() {
            self.change(cell, Layer::Markup(Sheet::Centre), DigitSet::of(digit));
        }
        self.outcome()
    }

    /// Takes `digits` from the centre notes of `cell`, as a part of the current stroke.
    pub(super) fn strike_centre_notes(&mut self, cell: Cell, digits: DigitSet) {
        let struck = self.markup.centre.at(cell) & digits;
        self.change(cell, Layer::Markup(Sheet::Centre), struck);
    }

    pub(super) fn colour_cells(
        &mut self,
        cells: CellSet,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        self.history.begin();
        cells.iter().for_each(|cell| self.paint_cell(cell, colour));
        self.outcome()
    }

    /// Colours the note `digit` in those of `cells` where it shows.
    pub(super) fn colour_notes(
        &mut self,
        cells: CellSet,
        digit: Digit,
        colour: Option<Colour>,
    ) -> Result<(), Refusal> {
        self.history.begin();
        for cell in cells.iter() {
            self.paint_notes(cell, self.all_notes(cell) & DigitSet::of(digit), colour);
        }
        self.outcome()
    }

    pub(super) fn clear_colours(&mut self) -> Result<(), Refusal> {
        self.history.begin();
        for cell in Cell::all() {
            self.paint_cell(cell, None);
            self.paint_notes(cell, DigitSet::ALL, None);
        }
        self.outcome()
    }

    fn paint_cell(&mut self, cell: Cell, colour: Option<Colour>) {
        let old = self.colour(cell);
        if old != colour {
            for toggled in old.into_iter().chain(colour) {
                let layer = Layer::Markup(Sheet::Cells(toggled));
                self.change(cell, layer, DigitSet::from_bits(1));
            }
        }
    }

    fn paint_notes(&mut self, cell: Cell, digits: DigitSet, colour: Option<Colour>) {
        for one in Colour::all() {
            let have_it = self.markup.notes_in(one, cell) & digits;
            let toggled = match Some(one) == colour {
                true => digits - have_it,
                false => have_it,
            };
            self.change(cell, Layer::Markup(Sheet::Notes(one)), toggled);
        }
    }
}
