//! The rules of deduction, which the dealer and the hints share.
//!
//! A rule that applies still applies once more cells are settled, so the order in which they are
//! opened never decides whether a field can be cleared.

use super::area::Area;
use super::field::Field;
use super::slot::Cover;
use super::{Cell, Slot};

/// One use of a rule.
#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    /// The clue has all its mines, so its other neighbours are safe.
    Satisfied(Cell),
    /// The clue lacks as many mines as it has unsettled neighbours.
    Full(Cell),
    /// Even with a mine in every cell of its own, `other` puts all the mines that `clue` lacks into
    /// the cells they share. So the cells of `other` alone are mines, and of `clue` alone safe.
    Pair { clue: Cell, other: Cell },
}

/// Which numbers the solver may read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sight {
    /// Those that the player has opened.
    Open,
    /// Those of all cells proven safe, as if each were dug at once.
    Proven,
}

#[derive(Clone, Debug)]
pub(super) struct Solver {
    sight: Sight,
    singles: Sweep,
    pairs: Sweep,
    /// The mines not yet settled. With none left, the counter proves every other cell safe.
    pub mines: u16,
    /// The safe cells not yet settled.
    pub safe: u16,
    /// Effort spent, in units of about one slot looked at.
    pub work: u32,
}

impl Solver {
    const SETTLE_WORK: u32 = 30;
    const PAIR_WORK: u32 = 100;

    /// A solver that knows nothing, for a field that has just been recounted.
    pub fn new(field: &Field, sight: Sight) -> Self {
        Self {
            sight,
            singles: Sweep::IDLE,
            pairs: Sweep::IDLE,
            mines: field.spec.mines(),
            safe: field.spec.safe_cells(),
            work: 0,
        }
    }

    /// The simplest step that settles something. It must be applied before the next is asked for.
    pub fn next(&mut self, field: &mut Field) -> Option<Step> {
        self.single(field).or_else(|| self.pair(field))
    }

    pub fn apply(&mut self, field: &mut Field, step: Step) {
        match step {
            Step::Satisfied(clue) => self.settle_around(field, clue, Area::EMPTY, false),
            Step::Full(clue) => self.settle_around(field, clue, Area::EMPTY, true),
            Step::Pair { clue, other } => {
                self.settle_around(field, clue, field.block(other), false);
                self.settle_around(field, other, field.block(clue), true);
            }
        }
    }

    /// Records what `cell` holds. The caller must [`Self::revisit`] its block.
    pub fn settle(&mut self, field: &mut Field, cell: Cell, is_mine: bool) {
        let sees_all = self.sight == Sight::Proven;
        field.update(cell, |slot| {
            slot.settle(!is_mine && (sees_all || slot.cover() == Cover::Open))
        });
        field.tally(cell, -1, -i8::from(is_mine));
        let left = if is_mine {
            &mut self.mines
        } else {
            &mut self.safe
        };
        *left = left.saturating_sub(1);
        self.work += Self::SETTLE_WORK;
    }

    /// Notes that counts have changed within `area`.
    pub fn revisit(&mut self, area: Area) {
        self.singles.again = self.singles.again.joined(area);
        self.pairs.again = self.pairs.again.joined(area);
    }

    fn settle_around(&mut self, field: &mut Field, clue: Cell, spared: Area, are_mines: bool) {
        for cell in field.block(clue) {
            if !field.slot(cell).is_settled() && !spared.contains(cell) {
                self.settle(field, cell, are_mines);
            }
        }
        self.revisit(field.area().near(clue, 2));
    }

    fn single(&mut self, field: &Field) -> Option<Step> {
        let clue = self.singles.next(field, &mut self.work, |slot| {
            slot.is_live_clue() && (slot.mines() == 0 || slot.mines() == slot.unsettled())
        })?;
        Some(match field.slot(clue).mines() {
            0 => Step::Satisfied(clue),
            _ => Step::Full(clue),
        })
    }

    fn pair(&mut self, field: &mut Field) -> Option<Step> {
        loop {
            let untried = |slot: Slot| slot.is_live_clue() && slot.is_fresh();
            let clue = self.pairs.next(field, &mut self.work, untried)?;
            self.work += Self::PAIR_WORK;
            let near = field.area().near(clue, 2);
            let mut start = near.corner();
            while let Some(other) = field.find(near, start, Slot::is_live_clue) {
                if let Some(step) = compare(field, clue, other) {
                    return Some(step);
                }
                start = Cell::new(other.row, other.column + 1);
            }
            field.update(clue, Slot::set_stale);
        }
    }
}

/// What two live clues prove together, whichever of them does the forcing.
fn compare(field: &Field, a: Cell, b: Cell) -> Option<Step> {
    let shared = field.count(field.block(a).near(b, 1), |slot| !slot.is_settled()) as u8;
    let forces =
        |other: Slot, clue: Slot| other.mines() + shared == other.unsettled() + clue.mines();
    let (at_a, at_b) = (field.slot(a), field.slot(b));
    if at_a.unsettled() == shared && at_b.unsettled() == shared {
        None
    } else if forces(at_b, at_a) {
        Some(Step::Pair { clue: a, other: b })
    } else if forces(at_a, at_b) {
        Some(Step::Pair { clue: b, other: a })
    } else {
        None
    }
}

/// A work list in a few bytes: a scan of one area, and the area to scan after it.
#[derive(Clone, Debug)]
struct Sweep {
    area: Area,
    at: Cell,
    again: Area,
}

impl Sweep {
    const IDLE: Self = Self {
        area: Area::EMPTY,
        at: Cell::new(0, 0),
        again: Area::EMPTY,
    };

    /// The next `wanted` cell. It is found again for as long as it stays wanted.
    fn next(
        &mut self,
        field: &Field,
        work: &mut u32,
        wanted: impl Fn(Slot) -> bool,
    ) -> Option<Cell> {
        loop {
            if let Some(cell) = field.find(self.area, self.at, &wanted) {
                self.at = cell;
                return Some(cell);
            }
            (self.area, self.at, self.again) = (self.again, self.again.corner(), Area::EMPTY);
            match self.area.len() {
                0 => return None,
                cells => *work += u32::from(cells),
            }
        }
    }
}
