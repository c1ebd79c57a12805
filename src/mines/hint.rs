//! Finds a cell that the open numbers prove safe, and says why.

use super::field::Field;
use super::scan::Scan;
use super::solver::{Deduction, Solver};
use super::{Cell, Slot};

/// Room for the mines around two numbers, which are 11 at most, and for 9 numbers.
const CAPACITY: usize = 20;

/// A covered cell that is provably safe, and the proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub struct Hint {
    /// The cell to dig. It may carry a flag, which is then wrong.
    pub safe: Cell,
    /// The last step of the proof.
    pub reason: Reason,
    mines: u8,
    len: u8,
    /// The mines, then the numbers.
    cells: [Cell; CAPACITY],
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
    /// The mine counter leaves none for it: every mine is either proven, or owed to one number.
    Count,
}

impl Hint {
    /// The open numbers behind the proof: first those that [`Self::reason`] names, in its order,
    /// then any that prove the [`Self::mines`], as far as there is room.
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
    pub(super) fn find(field: &mut Field, has_flags: bool) -> Option<Self> {
        let has_flags = has_flags && field.has_wrong_flag();
        let mut solver = Solver::of_view(field);
        let mut hint: Option<Self> = None;
        let mut last_pair = None;
        while (has_flags || hint.is_none())
            && let Some(step) = solver.next(field)
        {
            let is_flagged = |cell| field.slot(cell).is_flagged();
            let mut safe = step.safe(field);
            while let Some(cell) = safe.next(field, Slot::is_unsettled) {
                if hint
                    .as_ref()
                    .is_none_or(|hint| is_flagged(cell) && !is_flagged(hint.safe))
                {
                    hint = Some(Self::explain(field, cell, step, last_pair));
                }
            }
            solver.apply(field, step);
            if let Deduction::Pair { clue, other } = step {
                last_pair = Some((clue, other));
            }
        }
        field.unsettle();
        hint
    }

    /// The hint that `step` gives for `safe`, before the step is applied.
    fn explain(
        field: &Field,
        safe: Cell,
        step: Deduction,
        last_pair: Option<(Cell, Cell)>,
    ) -> Self {
        let (reason, clues): (_, &[Cell]) = match step {
            Deduction::Satisfied(clue) | Deduction::Full(clue) => (
                Reason::Satisfied {
                    number: number(field, clue),
                },
                &[clue],
            ),
            Deduction::Pair { clue, other } => (
                Reason::Pair {
                    number: number(field, clue),
                    other: number(field, other),
                },
                &[clue, other],
            ),
            Deduction::Count(ref clue) => (Reason::Count, clue.as_slice()),
        };
        let mut hint = Self {
            safe,
            reason,
            cells: [safe; CAPACITY],
            mines: 0,
            len: 0,
        };
        for &clue in clues {
            let mut scan = Scan::new(field.block(clue));
            while let Some(mine) = scan.next(field, Slot::is_proven_mine) {
                hint.add(mine);
            }
        }
        hint.mines = hint.len;
        clues.iter().for_each(|&clue| hint.add(clue));
        let mut index = 0;
        while let Some(&mine) = hint.mines().get(index) {
            index += 1;
            if let Some(witness) = witness(field, mine) {
                hint.add(witness);
            } else if let Some((clue, other)) = last_pair
                && field.block(other).contains(mine)
            {
                hint.add(other);
                hint.add(clue);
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

/// An open number beside `mine` that has no more covered neighbours than it says.
pub(super) fn witness(field: &Field, mine: Cell) -> Option<Cell> {
    let mut scan = Scan::new(field.block(mine));
    loop {
        let cell = scan.next(field, Slot::is_open)?;
        if field.count(field.block(cell), |slot| !slot.is_open() && !slot.is_mine()) == 0 {
            return Some(cell);
        }
    }
}

/// The number that an open cell shows. Its slot does not have it while the solver is at work.
fn number(field: &Field, open: Cell) -> u8 {
    field.count(field.block(open), Slot::is_mine) as u8
}
