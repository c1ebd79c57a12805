//! Finds a cell that the open numbers prove safe, and says why.

use super::area::Area;
use super::field::Field;
use super::slot::Cover;
use super::solver::{Sight, Solver, Step};
use super::{Cell, Slot};

/// Room for the mines around two numbers, which are 11 at most, and for 9 numbers.
const CAPACITY: usize = 20;

/// A covered cell that is provably safe, and the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The cell to dig. It may carry a flag, which is then wrong.
    pub safe: Cell,
    /// The last step of the proof.
    pub reason: Reason,
    /// The mines, then the numbers.
    cells: [Cell; CAPACITY],
    mines: u8,
    len: u8,
}

/// Why a cell is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A number beside it already touches all its mines.
    Satisfied {
        /// That number. It is 0 where a flag kept a flood from the cell.
        number: u8,
    },
    /// One number forces all the remaining mines of another into the cells that they share.
    Pair {
        /// The number beside the safe cell.
        number: u8,
        /// The number that does the forcing.
        other: u8,
    },
    /// Every mine is accounted for elsewhere.
    Count,
}

impl Hint {
    /// The open numbers behind the proof: first those that [`Self::reason`] names, in its order,
    /// then any that show one of the [`Self::mines`] to be a mine at a glance.
    pub fn because(&self) -> &[Cell] {
        self.cells
            .get(self.mines.into()..self.len.into())
            .unwrap_or_default()
    }

    /// The covered cells, proven to be mines, on which the last step relies.
    pub fn mines(&self) -> &[Cell] {
        self.cells.get(..self.mines.into()).unwrap_or_default()
    }

    /// The simplest hint, unless there is one that exposes a wrong flag.
    pub(super) fn find(field: &mut Field) -> Option<Self> {
        field.recount();
        let mut solver = Solver::new(field, Sight::Open);
        for cell in field.area() {
            if field.slot(cell).cover() == Cover::Open {
                solver.settle(field, cell, false);
            }
        }
        solver.revisit(field.area());

        let mut hint = None;
        while let Some(step) = solver.next(field) {
            match step {
                Step::Satisfied(clue) => consider(&mut hint, field, &[clue]),
                Step::Pair { clue, other } => consider(&mut hint, field, &[clue, other]),
                Step::Full(_) => {}
            }
            solver.apply(field, step);
        }
        if solver.mines == 0 {
            consider(&mut hint, field, &[]);
        }
        field.recount();
        hint
    }

    /// The hint that `clues` give for `safe`, as the solver stands before their step.
    fn explain(field: &Field, safe: Cell, clues: &[Cell]) -> Self {
        let reason = match *clues {
            [clue] => Reason::Satisfied {
                number: number(field, clue),
            },
            [clue, other] => Reason::Pair {
                number: number(field, clue),
                other: number(field, other),
            },
            _ => Reason::Count,
        };
        let mut hint = Self {
            safe,
            reason,
            cells: [safe; CAPACITY],
            mines: 0,
            len: 0,
        };
        for &clue in clues {
            for cell in field.block(clue) {
                let slot = field.slot(cell);
                if slot.is_settled() && slot.is_mine() {
                    hint.add(cell);
                }
            }
        }
        hint.mines = hint.len;
        clues.iter().for_each(|&clue| hint.add(clue));
        for index in 0..hint.mines().len() {
            if let Some(witness) = hint
                .mines()
                .get(index)
                .and_then(|&mine| witness(field, mine))
            {
                hint.add(witness);
            }
        }
        hint
    }

    /// Lists `cell`, unless it is listed already or the list is full.
    fn add(&mut self, cell: Cell) {
        if let Some((listed, [free, ..])) = self.cells.split_at_mut_checked(self.len.into())
            && !listed.contains(&cell)
        {
            *free = cell;
            self.len += 1;
        }
    }
}

/// Keeps the hint that `clues` give if it is the first, or the first to expose a flag.
fn consider(best: &mut Option<Hint>, field: &Field, clues: &[Cell]) {
    let is_flagged = |cell| field.slot(cell).cover() == Cover::Flag;
    let (cleared, spared) = match *clues {
        [clue] => (field.block(clue), Area::EMPTY),
        [clue, other] => (field.block(clue), field.block(other)),
        _ => (field.area(), Area::EMPTY),
    };
    for cell in cleared {
        if !field.slot(cell).is_settled()
            && !spared.contains(cell)
            && best
                .as_ref()
                .is_none_or(|best| is_flagged(cell) && !is_flagged(best.safe))
        {
            *best = Some(Hint::explain(field, cell, clues));
        }
    }
}

/// An open number beside `mine` that has no more covered neighbours than it says.
fn witness(field: &Field, mine: Cell) -> Option<Cell> {
    let is_open = |slot: Slot| slot.cover() == Cover::Open;
    field.block(mine).into_iter().find(|&cell| {
        is_open(field.slot(cell))
            && field.count(field.block(cell), |slot| !is_open(slot)) == number(field, cell).into()
    })
}

/// The number that an open cell shows. Its slot does not have it while the solver is at work.
fn number(field: &Field, open: Cell) -> u8 {
    field.count(field.block(open), Slot::is_mine) as u8
}
