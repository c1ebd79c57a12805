//! The rules of deduction, which the dealer and the hints share.
//!
//! A rule that applies still applies once more cells are settled, so the order in which they are
//! opened never decides whether a field can be cleared.

use core::cmp::Reverse;

use super::area::Area;
use super::field::Field;
use super::scan::Scan;
use super::slot::Wanted;
use super::{Cell, Slot};

/// One use of a rule.
#[derive(Clone, Copy, Debug)]
pub(super) enum Deduction {
    /// The clue has all its mines, so its other neighbours are safe.
    Satisfied(Cell),
    /// The clue lacks as many mines as it has unsettled neighbours.
    Full(Cell),
    /// Even with a mine in every cell of its own, `other` puts all the mines that `clue` lacks into
    /// the cells they share. So the cells of `other` alone are mines, and of `clue` alone safe.
    Pair { clue: Cell, other: Cell },
    /// The mines that are left, if any, all lie beside the clue. So all other cells are safe.
    Count(Option<Cell>),
}

impl Deduction {
    /// Where the step proves every unsettled cell safe.
    pub fn safe(self, field: &Field) -> Scan {
        let (area, spared) = match self {
            Self::Satisfied(clue) => (field.block(clue), None),
            Self::Full(_) => (Area::EMPTY, None),
            Self::Pair { clue, other } => (field.block(clue), Some(other)),
            Self::Count(clue) => (field.area(), clue),
        };
        Scan::new(area).except(spared.map_or(Area::EMPTY, |clue| field.block(clue)))
    }

    /// Where the step proves every unsettled cell a mine.
    pub fn mined(self, field: &Field) -> Option<Scan> {
        match self {
            Self::Full(clue) => Some(Scan::new(field.block(clue))),
            Self::Pair { clue, other } => {
                Some(Scan::new(field.block(other)).except(field.block(clue)))
            }
            Self::Satisfied(_) | Self::Count(_) => None,
        }
    }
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
    pub sight: Sight,
    singles: Sweep,
    pairs: Sweep,
    /// The mines not yet settled.
    pub mines: u16,
    /// The safe cells not yet settled.
    pub safe: u16,
    /// Effort spent, in units of about one slot looked at.
    pub work: u32,
}

impl Solver {
    const RECOUNT_WORK: u32 = 8;
    const SETTLE_WORK: u32 = 30;
    const PAIR_WORK: u32 = 100;

    /// A solver with nothing to do until [`Self::start`].
    pub const fn new(sight: Sight) -> Self {
        Self {
            sight,
            singles: Sweep::IDLE,
            pairs: Sweep::IDLE,
            mines: 0,
            safe: 0,
            work: 0,
        }
    }

    /// A solver that reads just the open numbers. The field must be unsettled when it is done.
    pub fn of_view(field: &mut Field) -> Self {
        let mut solver = Self::new(Sight::Open);
        (solver.mines, solver.safe) = (field.spec.mines(), field.spec.safe_cells());
        // Late in a game, counting the covered cells is far quicker than settling the open ones.
        for slot in field.slots_mut() {
            slot.begin_view();
            solver.safe -= u16::from(slot.is_open());
        }
        field.tally_all(Slot::is_unsettled, 1, 0);
        solver.revisit(field.area());
        solver
    }

    /// Settles all that the open numbers prove by these rules.
    pub fn exhaust(field: &mut Field) -> Self {
        let mut solver = Self::of_view(field);
        while let Some(step) = solver.next(field) {
            solver.apply(field, step);
        }
        solver
    }

    /// Forgets all that was settled.
    pub fn start(&mut self, field: &mut Field) {
        field.recount();
        (self.mines, self.safe) = (field.spec.mines(), field.spec.safe_cells());
        self.work += Self::RECOUNT_WORK * field.spec.cells() as u32;
    }

    /// The simplest step that settles something. It must be applied before the next is asked for.
    pub fn next(&mut self, field: &mut Field) -> Option<Deduction> {
        self.single(field)
            .or_else(|| self.pair(field))
            .or_else(|| self.count(field))
    }

    pub fn apply(&mut self, field: &mut Field, step: Deduction) {
        self.settle_all(field, &mut step.safe(field), false);
        if let Some(scan) = &mut step.mined(field) {
            self.settle_all(field, scan, true);
        }
        self.revisit(match step {
            Deduction::Satisfied(clue) | Deduction::Full(clue) => field.near(clue, 2),
            Deduction::Pair { clue, .. } => field.near(clue, 4),
            Deduction::Count(_) => field.area(),
        });
    }

    /// Records what `cell` holds. Its block is then due for a [`Self::revisit`].
    pub fn settle(&mut self, field: &mut Field, cell: Cell, is_mine: bool) {
        let sees_all = self.sight == Sight::Proven;
        field.update(cell, |slot| {
            slot.settle(!is_mine && (sees_all || slot.is_open()))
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
        self.singles.again.take_in(&area);
        self.pairs.again.take_in(&area);
    }

    fn settle_all(&mut self, field: &mut Field, scan: &mut Scan, are_mines: bool) {
        while let Some(cell) = scan.next(field, Slot::is_unsettled) {
            self.settle(field, cell, are_mines);
        }
    }

    /// The next step that one number gives.
    pub fn single(&mut self, field: &Field) -> Option<Deduction> {
        let clue = self.singles.next(field, &mut self.work, |slot| {
            slot.is_live_clue() && (slot.mines() == 0 || slot.mines() == slot.unsettled())
        })?;
        Some(match field.slot(clue).mines() {
            0 => Deduction::Satisfied(clue),
            _ => Deduction::Full(clue),
        })
    }

    fn pair(&mut self, field: &mut Field) -> Option<Deduction> {
        loop {
            let clue = self.pairs.next(field, &mut self.work, |slot| {
                slot.is_live_clue() && slot.is_fresh()
            })?;
            self.work += Self::PAIR_WORK;
            // A fresh partner will have its own turn, and meet this clue then.
            let mut partners = Scan::new(field.near(clue, 2));
            while let Some(other) =
                partners.next(field, |slot| slot.is_live_clue() && !slot.is_fresh())
            {
                if let Some(step) = compare(field, clue, other) {
                    return Some(step);
                }
            }
            field.update(clue, Slot::set_stale);
        }
    }

    fn count(&mut self, field: &Field) -> Option<Deduction> {
        match self.mines {
            0 => return (self.safe > 0).then_some(Deduction::Count(None)),
            1..8 => self.work += field.spec.cells() as u32,
            _ => return None,
        }
        let mut clues = Scan::new(field.area());
        loop {
            let clue = clues.next(field, Slot::is_live_clue)?;
            let slot = field.slot(clue);
            if u16::from(slot.mines()) == self.mines
                && u16::from(slot.unsettled()) < self.mines + self.safe
            {
                return Some(Deduction::Count(Some(clue)));
            }
        }
    }
}

/// What two live clues prove together.
fn compare(field: &Field, a: Cell, b: Cell) -> Option<Deduction> {
    // Only the one that lacks more mines can force the other; in a tie, the one with fewer cells.
    let force = |slot: &Slot| (slot.mines(), Reverse(slot.unsettled()));
    let (clue, other) = if force(field.slot(a)) < force(field.slot(b)) {
        (a, b)
    } else {
        (b, a)
    };
    let (weak, strong) = (field.slot(clue), field.slot(other));
    // The cells that they must share, for the rest of `other` to be all mines.
    let shared = strong.unsettled() + weak.mines() - strong.mines();
    let is_news = shared < weak.unsettled() || shared < strong.unsettled();
    let holds = is_news
        && shared <= weak.unsettled()
        && field.count(field.block(a).near(b, 1), Slot::is_unsettled) == shared.into();
    holds.then_some(Deduction::Pair { clue, other })
}

/// A work list in a few bytes: a scan of one area, and the area to scan after it.
#[derive(Clone, Debug)]
struct Sweep {
    scan: Scan,
    again: Area,
}

impl Sweep {
    const IDLE: Self = Self {
        scan: Scan::new(Area::EMPTY),
        again: Area::EMPTY,
    };

    #[inline(never)]
    fn next(&mut self, field: &Field, work: &mut u32, wanted: Wanted) -> Option<Cell> {
        loop {
            let found = self.scan.next(field, wanted);
            if found.is_some() || self.again.len() == 0 {
                return found;
            }
            *work += u32::from(self.again.len());
            (self.scan, self.again) = (Scan::new(self.again), Area::EMPTY);
        }
    }
}
