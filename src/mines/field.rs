//! The lent slots, seen as rows and columns.
//!
//! What is called from many places is kept out of line, to save flash.

use super::area::Area;
use super::slot::Wanted;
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

    /// The cells at most `reach` steps from `centre`.
    #[inline(never)]
    pub fn near(&self, centre: Cell, reach: u8) -> Area {
        self.area().near(centre, reach)
    }

    /// `centre` and its neighbours.
    pub fn block(&self, centre: Cell) -> Area {
        self.near(centre, 1)
    }

    /// The slot of `cell`, or an empty one off the field.
    #[inline(never)]
    pub fn slot(&self, cell: Cell) -> &Slot {
        self.get(cell).unwrap_or(&Slot::EMPTY)
    }

    pub fn get(&self, cell: Cell) -> Option<&Slot> {
        self.slots.get(self.spec.index(cell)?)
    }

    #[inline(never)]
    fn get_mut(&mut self, cell: Cell) -> Option<&mut Slot> {
        self.slots.get_mut(self.spec.index(cell)?)
    }

    /// Changes the slot of `cell`, if that is on the field.
    pub fn update(&mut self, cell: Cell, change: impl FnOnce(&mut Slot)) {
        if let Some(slot) = self.get_mut(cell) {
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

    /// The slots from `start` up to the column `end`.
    pub fn row(&self, start: Cell, end: u8) -> &[Slot] {
        self.slots.get(self.span(start, end)).unwrap_or_default()
    }

    /// The first `wanted` cell from `start` up to the column `end`.
    #[inline(always)] // A scan spends most of its time here.
    pub fn find(&self, start: Cell, end: u8, wanted: Wanted) -> Option<Cell> {
        let mut rest = self.slots.get(self.span(start, end))?;
        while let [slot, after @ ..] = rest {
            if wanted(slot) {
                return Some(Cell::new(start.row, end - rest.len() as u8));
            }
            rest = after;
        }
        None
    }

    fn row_mut(&mut self, start: Cell, end: u8) -> &mut [Slot] {
        let span = self.span(start, end);
        self.slots.get_mut(span).unwrap_or_default()
    }

    #[inline(always)] // As for `Spec::index`.
    fn span(&self, start: Cell, end: u8) -> core::ops::Range<usize> {
        let row = usize::from(start.row) * usize::from(self.spec.columns());
        row + usize::from(start.column)..row + usize::from(end)
    }

    /// How many slots of `area` are `wanted`.
    #[inline(never)]
    pub fn count(&self, area: Area, wanted: Wanted) -> u16 {
        let mut count = 0;
        for row in area.top..area.bottom {
            for slot in self.row(Cell::new(row, area.left), area.right) {
                count += u16::from(wanted(slot));
            }
        }
        count
    }

    /// Whether a hint has a flag to look out for. Asking only saves work: no hint depends on it.
    pub fn has_wrong_flag(&self) -> bool {
        let is_wrong = |slot: &Slot| slot.is_flagged() && !slot.is_mine();
        self.slots().iter().any(is_wrong)
    }

    /// Changes the counts of every block that holds `cell` by so many cells and mines.
    #[inline(never)]
    pub fn tally(&mut self, cell: Cell, cells: i8, mines: i8) {
        let block = self.area().near(cell, 1);
        for row in block.top..block.bottom {
            for slot in self.row_mut(Cell::new(row, block.left), block.right) {
                slot.count(cells, mines);
            }
        }
    }

    /// Unsettles every cell and works out its number.
    pub fn recount(&mut self) {
        let Area { bottom, right, .. } = self.area();
        let within_reach = |at: u8, end: u8| 1 + u8::from(at > 0) + u8::from(at + 1 < end);
        for row in 0..bottom {
            for (column, slot) in self
                .row_mut(Cell::new(row, 0), right)
                .iter_mut()
                .enumerate()
            {
                slot.reset(within_reach(row, bottom) * within_reach(column as u8, right));
            }
        }
        self.tally_all(Slot::is_mine, 0, 1);
    }

    /// Unsettles every cell and gives it back its number, after a solver has read the view. That is
    /// quicker than a [`recount`](Self::recount), but not enough for a solver to start from.
    pub fn unsettle(&mut self) {
        for row in 0..self.spec.rows() {
            let mut at = Cell::new(row, 0);
            while let Some(mine) = self.find(at, self.spec.columns(), Slot::is_proven_mine) {
                self.tally(mine, 0, 1);
                at.column = mine.column + 1;
            }
        }
        self.slots_mut().iter_mut().for_each(Slot::end_view);
    }

    /// Does a [`tally`](Self::tally) for every `wanted` cell, several times as quickly.
    #[inline(never)]
    pub fn tally_all(&mut self, wanted: Wanted, cells: i8, mines: i8) {
        let (columns, slots) = (usize::from(self.spec.columns()), self.slots_mut());
        let mut at = 0;
        while let Some(first) = slots.get(at) {
            // A window of three cells slides along the row.
            let (mut before, mut here, end) = (0, i8::from(wanted(first)), at + columns);
            while at < end {
                let next = slots.get(at + 1).filter(|_| at + 1 < end);
                let after = i8::from(next.is_some_and(wanted));
                let sum = before + here + after;
                let mut index = at.checked_sub(columns).unwrap_or(at);
                while sum > 0
                    && index <= at + columns
                    && let Some(slot) = slots.get_mut(index)
                {
                    slot.count(sum * cells, sum * mines);
                    index += columns;
                }
                (before, here, at) = (here, after, at + 1);
            }
        }
    }
}
