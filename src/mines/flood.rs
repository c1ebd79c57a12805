//! The walk over an opening: a depth-first search whose stack is threaded through the slots.
//!
//! Each cell on the stack points back at the one below it, so the stack cannot outgrow the field.
//! The walk tries a cell's neighbours clockwise from that way back. It therefore hugs what it has
//! already opened, and spirals outward as one peels an orange.

use super::cell::Direction;
use super::field::Field;
use super::scan::Scan;
use super::slot::Wanted;
use super::{Cell, Slot};

#[derive(Clone, Copy, Debug)]
pub(super) struct Spread {
    bottom: Cell,
    top: Cell,
    /// Where the next neighbour of `top` to try lies.
    heading: Direction,
}

impl Spread {
    /// A walk that takes in the neighbours of `source`, and goes on from those with no number.
    pub fn new(field: &mut Field, source: Cell) -> Self {
        let mut flood = Self {
            bottom: source,
            top: source,
            heading: Direction::UP,
        };
        flood.push(field, source);
        flood
    }

    /// Walks on to the next `wanted` cell and stops before it. `None` is the end of the walk.
    pub fn peek(&mut self, field: &Field, wanted: Wanted) -> Option<Cell> {
        let mut way_back = field.slot(self.top).way_back();
        loop {
            let ahead = self.top.toward(self.heading);
            let is_last = self.heading == way_back;
            if is_last && self.top != self.bottom {
                (self.top, self.heading) = (ahead, way_back.opposite());
                way_back = field.slot(ahead).way_back();
            } else if field.get(ahead).is_some_and(wanted) {
                return Some(ahead);
            } else if is_last {
                return None;
            }
            self.heading = self.heading.turned(1);
        }
    }

    /// Takes in the `cell` just peeked at, which the caller has made unwanted.
    pub fn enter(&mut self, field: &mut Field, cell: Cell) {
        if field.slot(cell).mines() == 0 {
            self.push(field, cell);
        }
    }

    /// How many `wanted` cells the rest of the walk takes in. Each is settled, which must make it
    /// unwanted. Only cells ahead are written to, so a copy of a walk leaves the original whole.
    pub fn measure(mut self, field: &mut Field, wanted: Wanted) -> u16 {
        let mut size = 0;
        while let Some(cell) = self.peek(field, wanted) {
            field.update(cell, |slot| slot.settle(false));
            self.enter(field, cell);
            size += 1;
        }
        size
    }

    fn push(&mut self, field: &mut Field, cell: Cell) {
        let way_back = self.heading.opposite();
        field.update(cell, |slot| slot.set_way_back(way_back));
        (self.top, self.heading) = (cell, way_back.turned(1));
    }
}

/// Settles the opening at `source`, and returns how many cells that newly takes in.
pub(super) fn survey(field: &mut Field, source: Cell) -> u16 {
    field.update(source, |slot| slot.settle(false));
    1 + Spread::new(field, source).measure(field, Slot::is_unsettled)
}

/// The fewest digs that clear the field: one for each opening, and each number beside none.
pub(super) fn three_bv(field: &mut Field) -> u16 {
    field.recount();
    let mut digs = field.spec.safe_cells();
    let mut scan = Scan::new(field.area());
    while let Some(source) = scan.next(field, |slot| slot.mines() == 0 && slot.is_unsettled()) {
        digs = digs.saturating_sub(survey(field, source) - 1);
    }
    digs
}
