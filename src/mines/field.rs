//! The lent slots, seen as rows and columns.

use core::ops::Range;

use super::area::Area;
use super::{Cell, Slot, Spec};

#[derive(Debug)]
pub(super) struct Field<'a> {
    slots: &'a mut [Slot],
    pub spec: Spec,
}

impl<'a> Field<'a> {
    pub fn new(slots: &'a mut [Slot]) -> Self {
        Self {
            slots,
            spec: Spec::NONE,
        }
    }

    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    pub fn area(&self) -> Area {
        Area {
            top: 0,
            left: 0,
            bottom: self.spec.rows(),
            right: self.spec.columns(),
        }
    }

    /// `centre` and its neighbours.
    pub fn block(&self, centre: Cell) -> Area {
        self.area().near(centre, 1)
    }

    pub fn get(&self, cell: Cell) -> Option<Slot> {
        self.slots.get(self.index(cell)?).copied()
    }

    /// The slot of `cell`, or an empty one off the field.
    pub fn slot(&self, cell: Cell) -> Slot {
        self.get(cell).unwrap_or(Slot::EMPTY)
    }

    pub fn update(&mut self, cell: Cell, change: impl FnOnce(&mut Slot)) {
        if let Some(slot) = self.index(cell).and_then(|index| self.slots.get_mut(index)) {
            change(slot);
        }
    }

    /// The field's slots, in reading order.
    pub fn slots(&self) -> &[Slot] {
        self.slots.get(..self.spec.cells()).unwrap_or_default()
    }

    pub fn slots_mut(&mut self) -> &mut [Slot] {
        self.slots.get_mut(..self.spec.cells()).unwrap_or_default()
    }

    /// The first cell of `area` whose slot is `wanted`, in reading order from `start` on.
    pub fn find(&self, area: Area, start: Cell, wanted: impl Fn(Slot) -> bool) -> Option<Cell> {
        let mut left = start.column;
        for row in start.row..area.bottom {
            let slots = self.slots.get(self.span(row, left..area.right))?;
            if let Some(offset) = slots.iter().position(|&slot| wanted(slot)) {
                return Some(Cell::new(row, left + offset as u8));
            }
            left = area.left;
        }
        None
    }

    /// How many slots of `area` are `wanted`.
    pub fn count(&self, area: Area, wanted: impl Fn(Slot) -> bool) -> u16 {
        let mut count = 0;
        for row in area.top..area.bottom {
            for &slot in self
                .slots
                .get(self.span(row, area.left..area.right))
                .unwrap_or_default()
            {
                count += u16::from(wanted(slot));
            }
        }
        count
    }

    /// Changes the counts of every block that holds `cell` by so many cells and mines.
    pub fn tally(&mut self, cell: Cell, cells: i8, mines: i8) {
        let block = self.block(cell);
        for row in block.top..block.bottom {
            let span = self.span(row, block.left..block.right);
            for slot in self.slots.get_mut(span).unwrap_or_default() {
                slot.count(cells, mines);
            }
        }
    }

    /// Unsettles every cell and works out its number.
    pub fn recount(&mut self) {
        let Area { bottom, right, .. } = self.area();
        let within_reach = |at: u8, end: u8| 1 + u8::from(at > 0) + u8::from(at + 1 < end);
        for row in 0..bottom {
            let span = self.span(row, 0..right);
            for (slot, column) in self
                .slots
                .get_mut(span)
                .unwrap_or_default()
                .iter_mut()
                .zip(0..right)
            {
                slot.reset(within_reach(row, bottom) * within_reach(column, right));
            }
        }
        let mut start = Cell::new(0, 0);
        while let Some(mine) = self.find(self.area(), start, Slot::is_mine) {
            self.tally(mine, 0, 1);
            start = Cell::new(mine.row, mine.column + 1);
        }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.area()
            .contains(cell)
            .then(|| self.row_start(cell.row) + usize::from(cell.column))
    }

    fn span(&self, row: u8, columns: Range<u8>) -> Range<usize> {
        let start = self.row_start(row);
        start + usize::from(columns.start)..start + usize::from(columns.end)
    }

    fn row_start(&self, row: u8) -> usize {
        usize::from(row) * usize::from(self.spec.columns())
    }
}
