//! Deals the mines, so that the solver can clear the field if that is asked for.
//!
//! The dealer scatters the mines and lets the solver play. Where it is stuck, mines are swapped
//! among the unsettled cells, and it plays on. No such swap can undo an earlier step: a single clue
//! that was used has no unsettled neighbour left, a pair has only shared ones, which change both
//! its numbers alike, and a clue used with the counter touches all that are left. Only when
//! swapping does not help must a settled cell change, and the solver start over.

use core::mem;

use super::area::Area;
use super::field::Field;
use super::scan::Scan;
use super::slot::Wanted;
use super::solver::{Sight, Solver};
use super::{Cell, Slot, flood};
use crate::chance::Chance;

/// How mines are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Boards {
    /// So that logic clears the field from the first dig.
    #[default]
    NoGuess,
    /// The traditional way: anywhere but at the first dig.
    Random,
}

/// How a deal ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fairness {
    AsAsked,
    MayNeedGuess,
}

/// The work in one slice, in the solver's units.
const SLICE: u32 = 16_000;
/// The most swaps in a row that may fail before settled mines are moved.
const PATIENCE: u16 = 100;
/// How many layouts are thrown away because the first dig clears them, before that is put up with.
/// The worst field where it can be helped is 100×100 with one mine: one layout in 26 will do.
const REDEALS: u16 = 500;
/// The same where the dealing must end at once.
const HASTY_REDEALS: u16 = 4;
/// The work of scattering and surveying, for each cell.
const SCATTER_WORK: u32 = 40;

#[derive(Clone, Debug)]
pub(super) struct Dealer {
    chance: Chance,
    first: Cell,
    boards: Boards,
    solver: Solver,
    /// The work of the slices before this one.
    spent: u32,
    /// The swaps since the solver last took a step.
    idle_swaps: u16,
    /// The safe cells that were out of reach when the solver was last walled in.
    walled_off: u16,
    /// What is left of [`REDEALS`].
    redeals: u16,
    is_scattered: bool,
}

impl Dealer {
    pub fn new(seed: u64, first: Cell, boards: Boards) -> Self {
        Self {
            chance: Chance::new(seed),
            first,
            boards,
            solver: Solver::new(Sight::Proven),
            spent: 0,
            idle_swaps: 0,
            walled_off: u16::MAX,
            redeals: REDEALS,
            is_scattered: false,
        }
    }

    /// Does one slice of the work. With an outcome, the field is dealt and counted.
    pub fn deal(&mut self, field: &mut Field) -> Option<Fairness> {
        if !self.is_scattered {
            let mut work = 0;
            while !self.scatter(field) {
                work += SCATTER_WORK * field.spec.cells() as u32;
                if work >= SLICE {
                    return None;
                }
            }
            if self.boards == Boards::Random {
                return Some(Fairness::AsAsked);
            }
            self.is_scattered = true;
            self.start_over(field);
        }
        while self.solver.work < SLICE {
            if self.solver.safe == 0 {
                // On a strip one cell wide, logic may clear no layout but those that one dig does.
                if self.spent > allowance(field) / 8 {
                    self.redeals = 0;
                }
                if self.finish(field) {
                    return Some(Fairness::AsAsked);
                }
                self.disperse(field, field.area());
            } else if let Some(step) = self.solver.next(field) {
                self.solver.apply(field, step);
                self.idle_swaps = 0;
            } else {
                self.unstick(field);
            }
        }
        self.spent += mem::take(&mut self.solver.work);
        (self.spent >= allowance(field)).then(|| self.stop(field))
    }

    /// Deals an ordinary field at once. One that was half improved may have its mines in heaps.
    pub fn stop(&mut self, field: &mut Field) -> Fairness {
        self.redeals = HASTY_REDEALS;
        while !self.scatter(field) {}
        match self.boards {
            Boards::NoGuess => Fairness::MayNeedGuess,
            Boards::Random => Fairness::AsAsked,
        }
    }

    /// The percentage of the allowed work that is done.
    pub fn progress(&self, field: &Field) -> u8 {
        self.spent.checked_div(allowance(field) / 100).unwrap_or(0) as u8
    }

    /// Deals an ordinary field, where every layout that suits the first dig is as likely, and says
    /// whether it will do.
    fn scatter(&mut self, field: &mut Field) -> bool {
        field
            .slots_mut()
            .iter_mut()
            .for_each(|slot| slot.set_mine(false));
        let spared = self.spared(field);
        let mut cells = field.area().len() - spared.len();
        let mut mines = field.spec.mines();
        if cells == mines {
            // There is no other layout.
            self.redeals = 0;
        }
        let mut scan = Scan::new(field.area()).except(spared);
        while let Some(cell) = scan.next(field, |_| true) {
            if self.chance.below(cells) < mines {
                field.update(cell, |slot| slot.set_mine(true));
                mines -= 1;
            }
            cells -= 1;
        }
        self.finish(field)
    }

    /// The cells that get no mine: the first one, and its neighbours if there is room.
    fn spared(&self, field: &Field) -> Area {
        let has_room = field.block(self.first).len() <= field.spec.safe_cells();
        field.near(self.first, has_room.into())
    }

    /// Works out the numbers, and says whether the field will do: the first dig must not clear it,
    /// unless there seems to be no choice.
    fn finish(&mut self, field: &mut Field) -> bool {
        field.recount();
        let will_do = self.redeals == 0
            || field.slot(self.first).mines() > 0
            || flood::survey(field, self.first) < field.spec.safe_cells();
        self.redeals -= u16::from(!will_do);
        will_do
    }

    fn start_over(&mut self, field: &mut Field) {
        self.solver.start(field);
        self.solver.settle(field, self.first, false);
        self.solver.revisit(field.block(self.first));
        self.idle_swaps = 0;
    }

    /// Moves some mines where the solver is stuck.
    fn unstick(&mut self, field: &mut Field) -> Option<()> {
        let all = field.area();
        if let Some(clue) = self.pick(field, Scan::new(all), Slot::is_live_clue) {
            if self.idle_swaps < PATIENCE.min(2 * (self.solver.safe + self.solver.mines)) {
                self.swap(field, clue)
            } else {
                self.disperse(field, field.block(clue))
            }
        } else {
            let wall = self.pick(field, Scan::new(all), |slot| {
                slot.is_proven_mine() && slot.unsettled() > 0
            })?;
            let has_gained =
                self.solver.safe < mem::replace(&mut self.walled_off, self.solver.safe);
            // Breaches that gain no ground may be undoing each other, so now and then do otherwise.
            if has_gained || self.chance.below(8) > 0 {
                self.breach(field, wall)
            } else {
                self.disperse(field, field.block(wall))
            }
        }
    }

    /// Swaps an unsettled neighbour of `clue` with an unsettled cell of the other kind.
    fn swap(&mut self, field: &mut Field, clue: Cell) -> Option<()> {
        self.idle_swaps += 1;
        let near = self.pick(field, Scan::new(field.block(clue)), Slot::is_unsettled)?;
        let other_kind = if field.slot(near).is_mine() {
            is_unsettled_safe
        } else {
            is_unsettled_mine
        };
        let far = self.pick(field, Scan::new(field.area()), other_kind)?;
        self.flip(field, near);
        self.flip(field, far);
        Some(())
    }

    /// Moves a mine that walls the solver in to a cell behind the wall, and starts over.
    fn breach(&mut self, field: &mut Field, wall: Cell) -> Option<()> {
        let behind = self.pick(field, Scan::new(field.area()), is_unsettled_safe)?;
        self.flip(field, wall);
        self.flip(field, behind);
        self.start_over(field);
        Some(())
    }

    /// Throws the mines of `area` anywhere, and starts over.
    fn disperse(&mut self, field: &mut Field, area: Area) -> Option<()> {
        let mut scan = Scan::new(area);
        while let Some(mine) = scan.next(field, Slot::is_mine) {
            self.flip(field, mine);
            let anywhere = Scan::new(field.area()).except(self.spared(field));
            let free = self.pick(field, anywhere, |slot| !slot.is_mine())?;
            self.flip(field, free);
        }
        self.start_over(field);
        Some(())
    }

    /// Takes the mine out of `cell`, or puts one in.
    fn flip(&mut self, field: &mut Field, cell: Cell) {
        let was_mine = field.slot(cell).is_mine();
        field.update(cell, |slot| slot.set_mine(!was_mine));
        field.tally(cell, 0, if was_mine { -1 } else { 1 });
        self.solver.revisit(field.block(cell));
    }

    /// The first `wanted` cell of `scan` from a random one on, going round.
    fn pick(&mut self, field: &Field, mut scan: Scan, wanted: Wanted) -> Option<Cell> {
        let area = scan.area;
        self.solver.work += u32::from(area.len()) / 4 + 10;
        let row = area.top + self.chance.below(area.rows().into()) as u8;
        let column = area.left + self.chance.below(area.columns().into()) as u8;
        let found = scan
            .clone()
            .starting_at(Cell::new(row, column))
            .next(field, wanted);
        found.or_else(|| scan.next(field, wanted))
    }
}

fn is_unsettled_safe(slot: &Slot) -> bool {
    slot.is_unsettled() && !slot.is_mine()
}

fn is_unsettled_mine(slot: &Slot) -> bool {
    slot.is_unsettled() && slot.is_mine()
}

/// The work after which the search is given up: plenty for each cell, but less of it as fields grow.
fn allowance(field: &Field) -> u32 {
    let cells = field.spec.cells() as u32;
    (32_000 * cells).min(6_000_000 + 3_000 * cells)
}
