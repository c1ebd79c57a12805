//! An unfinished game as bytes.

use super::game::Phase;
use super::slot::Cover;
use super::{Cell, Game, Slot, Spec, TooLarge};
use crate::bytes::{Reader, Writer};

const HEADER_LEN: usize = 15;
/// Stands for the first cell where there is none.
const NO_CELL: Cell = Cell::new(u8::MAX, u8::MAX);

/// A saved game, checked throughout but still in its bytes.
///
/// | Bytes | What, little-endian |
/// |---|---|
/// | 1, 1, 2 | Columns, rows, mines |
/// | 8 | The seed |
/// | 1, 1 | Row and column of the first cell dug, or 255 and 255 |
/// | 1 | 1 if the field may need a guess, else 0 |
/// | 3 × ⌈cells / 8⌉ | The cells in reading order, eight to a 24-bit number, from its low end |
///
/// A cell's low two bits are 0 for covered, 1 for a flag, 2 for a question mark and 3 for open, and
/// its third is set for a mine. A field with no mine is yet to be dealt, and one with no open cell
/// is ready for its first dig.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Saved<'b> {
    spec: Spec,
    seed: u64,
    first: Option<Cell>,
    may_need_guess: bool,
    cells: &'b [u8],
    mines: u16,
    open: u16,
}

impl<'b> Saved<'b> {
    /// Takes a saved game off `reader`, unless its bytes describe no unfinished game.
    pub fn read(reader: &mut Reader<'b>) -> Option<Self> {
        let spec = Spec::new(reader.u8()?, reader.u8()?, reader.u16()?).ok()?;
        let mut saved = Self {
            spec,
            seed: u64::from(reader.u32()?) | u64::from(reader.u32()?) << 32,
            first: Some(Cell::new(reader.u8()?, reader.u8()?)).filter(|&cell| cell != NO_CELL),
            may_need_guess: reader.bool()?,
            cells: reader.bytes(cells_len(spec.cells()))?,
            mines: 0,
            open: 0,
        };
        for index in 0..spec.cells() {
            let slot = saved.slot(index);
            match (slot.is_mine(), slot.cover() == Cover::Open) {
                (true, true) => return None,
                (true, false) => saved.mines += 1,
                (false, true) => saved.open += 1,
                (false, false) => {}
            }
        }
        saved.is_consistent().then_some(saved)
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    fn is_consistent(&self) -> bool {
        let is_dealt = self.mines == self.spec.mines();
        match self.first {
            None => self.open == 0 && !self.may_need_guess && (is_dealt || self.mines == 0),
            Some(Cell { row, column }) => {
                let index =
                    usize::from(row) * usize::from(self.spec.columns()) + usize::from(column);
                let is_on_field = row < self.spec.rows() && column < self.spec.columns();
                is_dealt
                    && is_on_field
                    && !self.slot(index).is_mine()
                    && self.open < self.spec.safe_cells()
            }
        }
    }

    fn slot(&self, index: usize) -> Slot {
        let bit = index * Slot::SAVED_BITS;
        let byte = |at: usize| self.cells.get(at).copied().unwrap_or(0);
        let window = u16::from_le_bytes([byte(bit / 8), byte(bit / 8 + 1)]);
        Slot::from_saved_bits((window >> (bit % 8)) as u8)
    }
}

const fn cells_len(cells: usize) -> usize {
    cells.div_ceil(8) * Slot::SAVED_BITS
}

impl Game<'_> {
    /// The most bytes that [`Self::write`] needs for a field of so many `cells`.
    pub(crate) const fn saved_len(cells: usize) -> usize {
        HEADER_LEN + cells_len(cells)
    }

    /// Saves an unfinished game that is not flooding. One being dealt is saved as before its dig.
    pub(crate) fn write(&self, writer: &mut Writer) {
        let spec = self.field.spec;
        let first = self.first.filter(|_| self.is_dealt()).unwrap_or(NO_CELL);
        writer.bytes(&[spec.columns(), spec.rows()]);
        writer.u16(spec.mines());
        writer.bytes(&self.seed.to_le_bytes());
        writer.bytes(&[first.row, first.column, self.may_need_guess.into()]);
        for eight in self.field.slots().chunks(8) {
            let bits = eight.iter().rfold(0, |bits, &(mut slot)| {
                slot.set_mine(slot.is_mine() && self.is_dealt());
                bits << Slot::SAVED_BITS | u32::from(slot.saved_bits())
            });
            writer.bytes(&bits.to_le_bytes()[..Slot::SAVED_BITS]);
        }
    }

    /// Resumes a saved game. On an error nothing changes.
    pub(crate) fn load(&mut self, saved: &Saved) -> Result<(), TooLarge> {
        self.start(saved.spec(), saved.seed)?;
        for (index, slot) in self.field.slots_mut().iter_mut().enumerate() {
            let saved = saved.slot(index);
            slot.set_cover(saved.cover());
            slot.set_mine(saved.is_mine());
        }
        self.phase = match (saved.mines, saved.open) {
            (0, _) => Phase::Undealt,
            (_, 0) => Phase::Laid,
            _ => Phase::Playing(None),
        };
        (self.first, self.may_need_guess) = (saved.first, saved.may_need_guess);
        self.take_stock();
        Ok(())
    }
}
