//! Deals the mines, so that the solver can clear the field if that is asked for.
//!
//! The dealer scatters the mines and lets the solver play. Where it is stuck, mines are swapped
//! among the unsettled cells, and it plays on. No such swap can undo an earlier step: a single clue
//! that was used has no unsettled neighbour left, and a pair has only shared ones, which change both
//! its numbers alike. Only when swapping does not help must a settled cell change, and the solver
//! start over.

use super::area::Area;
use super::field::Field;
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
pub(super) enum Outcome {
    AsAsked,
    MayNeedGuess,
}

/// The work in one slice, in the solver's units.
const SLICE: u32 = 20_000;
/// The work that each cell of the field allows before the search is given up.
const WORK_PER_CELL: u32 = 16_000;
/// The work of recounting a cell.
const RECOUNT_WORK: u32 = 8;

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
}

impl Dealer {
    /// Deals an ordinary field, for [`Self::improve`] to work on.
    pub fn new(field: &mut Field, seed: u64, first: Cell, boards: Boards) -> Self {
        let mut dealer = Self {
            chance: Chance::new(seed),
            first,
            boards,
            solver: Solver::new(field, Sight::Proven),
            spent: 0,
            idle_swaps: 0,
        };
        dealer.scatter(field);
        dealer
    }

    /// Does one slice of the search for a field that needs no guess.
    pub fn improve(&mut self, field: &mut Field) -> Option<Outcome> {
        if self.boards == Boards::Random {
            return Some(Outcome::AsAsked);
        }
        if self.spent == 0 {
            self.start_over(field);
        }
        while self.solver.work < SLICE {
            if self.solver.safe == 0 || self.solver.mines == 0 {
                field.recount();
                if !self.wins_at_once(field) {
                    return Some(Outcome::AsAsked);
                }
                self.scatter(field);
                self.start_over(field);
            } else if let Some(step) = self.solver.next(field) {
                self.solver.apply(field, step);
                self.idle_swaps = 0;
            } else {
                self.unstick(field);
            }
        }
        self.spent += core::mem::take(&mut self.solver.work);
        (self.spent >= allowance(field)).then(|| self.give_up(field))
    }

    /// Deals an ordinary field after all: a half-improved one would have its mines in heaps.
    pub fn give_up(&mut self, field: &mut Field) -> Outcome {
        self.scatter(field);
        Outcome::MayNeedGuess
    }

    /// The percentage of the allowed work that is done.
    pub fn progress(&self, field: &Field) -> u8 {
        let percent = self.spent.checked_div(allowance(field) / 100);
        percent.unwrap_or(0).min(100) as u8
    }

    fn scatter(&mut self, field: &mut Field) {
        loop {
            field
                .slots_mut()
                .iter_mut()
                .for_each(|slot| slot.set_mine(false));
            for _ in 0..field.spec.mines() {
                self.drop_mine(field);
            }
            field.recount();
            if !self.wins_at_once(field) {
                return;
            }
        }
    }

    /// Puts a mine on any free cell that the first dig does not need.
    fn drop_mine(&mut self, field: &mut Field) {
        let opening = field.block(self.first);
        let has_room = opening.len() <= field.spec.safe_cells();
        let spared = opening.near(self.first, has_room.into());
        loop {
            let cell = self.any_cell(field.area());
            if !field.slot(cell).is_mine() && !spared.contains(cell) {
                return field.update(cell, |slot| slot.set_mine(true));
            }
        }
    }

    /// Whether the first dig would clear a standard level. A custom field may leave no choice.
    fn wins_at_once(&self, field: &mut Field) -> bool {
        field.spec.level().is_some() && flood::survey(field, self.first) == field.spec.safe_cells()
    }

    fn start_over(&mut self, field: &mut Field) {
        field.recount();
        let work = self.solver.work + RECOUNT_WORK * field.spec.cells() as u32;
        self.solver = Solver::new(field, Sight::Proven);
        self.solver.work = work;
        self.solver.settle(field, self.first, false);
        self.solver.revisit(field.block(self.first));
        self.idle_swaps = 0;
    }

    fn unstick(&mut self, field: &mut Field) -> Option<()> {
        let all = field.area();
        let Some(clue) = self.pick(field, all, Slot::is_live_clue) else {
            let wall = self.pick(field, all, |slot| {
                slot.is_mine() && slot.is_settled() && slot.unsettled() > 0
            })?;
            let hidden = self.pick(field, all, |slot| !slot.is_mine() && !slot.is_settled())?;
            field.update(wall, |slot| slot.set_mine(false));
            field.update(hidden, |slot| slot.set_mine(true));
            self.start_over(field);
            return Some(());
        };
        if self.idle_swaps > 2 * (self.solver.safe + self.solver.mines).min(50) {
            let mine = self.pick(field, field.block(clue), |slot| {
                slot.is_mine() && !slot.is_settled()
            })?;
            field.update(mine, |slot| slot.set_mine(false));
            self.drop_mine(field);
            self.start_over(field);
            return Some(());
        }
        self.idle_swaps += 1;
        let near = self.pick(field, field.block(clue), |slot| !slot.is_settled())?;
        let is_mine = field.slot(near).is_mine();
        let far = self.pick(field, all, |slot| {
            !slot.is_settled() && slot.is_mine() != is_mine
        })?;
        for (cell, is_mine) in [(near, !is_mine), (far, is_mine)] {
            field.update(cell, |slot| slot.set_mine(is_mine));
            field.tally(cell, 0, if is_mine { 1 } else { -1 });
            self.solver.revisit(field.block(cell));
        }
        Some(())
    }

    /// The first `wanted` cell of `area` after a random one, going round.
    fn pick(&mut self, field: &Field, area: Area, wanted: impl Fn(Slot) -> bool) -> Option<Cell> {
        self.solver.work += u32::from(area.len()) / 4 + 10;
        let start = self.any_cell(area);
        field
            .find(area, start, &wanted)
            .or_else(|| field.find(area, area.corner(), &wanted))
    }

    fn any_cell(&mut self, area: Area) -> Cell {
        let row = area.top + self.chance.below(area.rows().into()) as u8;
        let column = area.left + self.chance.below(area.columns().into()) as u8;
        Cell::new(row, column)
    }
}

fn allowance(field: &Field) -> u32 {
    WORK_PER_CELL * field.spec.cells() as u32
}
