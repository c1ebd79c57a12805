//! Looks for the fewest numbers that prove a cell.
//!
//! Each number is added or taken away, and so gives each cell beside it a weight of 1 or -1. They
//! are a proof once the cell has weight, and every cell with weight is certain: safe if it is above
//! zero, a mine if below. For then the sum is as small as it can be, and only so. Any other cell
//! with weight is a *fault*, and one of the few numbers beside it must be next.

use heapless::Vec;

use super::MOST_TERMS;
use crate::mines::area::Area;
use crate::mines::field::Field;
use crate::mines::scan::Scan;
use crate::mines::{Cell, Odds, Slot};

/// A number, or the counter, in a sum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    /// `None` is the counter.
    pub number: Option<Cell>,
    /// 1 where it allows at most so many mines, and -1 where it asks for at least so many.
    pub sign: i8,
}

impl Term {
    /// Whether it counts the mine of a covered `cell`.
    pub fn touches(&self, cell: Cell) -> bool {
        self.number.is_none_or(|number| {
            number.row.abs_diff(cell.row) <= 1 && number.column.abs_diff(cell.column) <= 1
        })
    }

    pub fn area(&self, field: &Field) -> Area {
        self.number.map_or(field.area(), |cell| field.block(cell))
    }
}

pub(super) enum Outcome {
    /// [`Search::terms`] are a proof.
    Found,
    Going,
    /// No proof is left within the limit.
    Spent,
}

/// A depth-first search for one cell, within a limit.
#[derive(Debug)]
pub(super) struct Search {
    pub cell: Cell,
    pub is_mine: bool,
    pub terms: Vec<Term, MOST_TERMS>,
    /// For each number among the terms, the fault that it mends.
    faults: Vec<Cell, MOST_TERMS>,
    limit: usize,
    /// The effort so far, in cells weighed against a term.
    pub work: u32,
}

impl Search {
    pub const fn new() -> Self {
        Self {
            cell: Cell::new(0, 0),
            is_mine: false,
            terms: Vec::new(),
            faults: Vec::new(),
            limit: 0,
            work: 0,
        }
    }

    /// Starts over, for at most `limit` terms.
    pub fn begin(&mut self, limit: usize) {
        self.limit = limit;
        self.terms.clear();
        self.faults.clear();
    }

    /// Judges the present terms, and goes on to the next if they are no proof.
    pub fn advance(&mut self, field: &Field, odds: &Odds) -> Outcome {
        let Some((fault, sign)) = self.worst_fault(field, odds) else {
            return Outcome::Found;
        };
        if self.terms.len() < self.limit {
            self.terms.push(Term { number: None, sign }).ok();
            self.faults.push(fault).ok();
        }
        self.pass_on(field)
    }

    /// Puts another number in the place of the last that has one to try. With none left, the
    /// counter is added, and then taken away.
    pub fn pass_on(&mut self, field: &Field) -> Outcome {
        while let Some(fault) = self.faults.pop()
            && let Some(last) = self.terms.pop()
        {
            let mut scan = Scan::new(field.block(fault));
            while let Some(number) = self.next_unused(&mut scan, field) {
                if Some(number) > last.number {
                    let number = Some(number);
                    self.terms.push(Term { number, ..last }).ok();
                    self.faults.push(fault).ok();
                    return Outcome::Going;
                }
            }
        }
        let sign = match self.terms.pop() {
            None => 1,
            Some(Term { sign: 1, .. }) => -1,
            Some(_) => return Outcome::Spent,
        };
        self.terms.push(Term { number: None, sign }).ok();
        Outcome::Going
    }

    /// The fault with the fewest numbers to mend it, and the sign that they would need.
    fn worst_fault(&mut self, field: &Field, odds: &Odds) -> Option<(Cell, i8)> {
        let mut area = field.near(self.cell, 0);
        for term in &self.terms {
            area.take_in(&term.area(field));
        }
        let (mut worst, mut fewest) = (None, usize::MAX);
        let mut scan = Scan::new(area);
        while fewest > 0
            && let Some(cell) = scan.next(field, Slot::is_unsettled)
        {
            self.work += 2 + self.terms.len() as u32;
            let Some(sign) = self.wanted_sign(cell, odds) else {
                continue;
            };
            self.work += 10;
            let mut near = Scan::new(field.block(cell));
            let numbers = core::iter::from_fn(|| self.next_unused(&mut near, field)).count();
            if numbers < fewest {
                (worst, fewest) = (Some((cell, sign)), numbers);
            }
        }
        self.work += 10 + u32::from(area.len()) / 8;
        worst
    }

    /// Which way the weight of `cell` has to go, if it is a fault.
    fn wanted_sign(&self, cell: Cell, odds: &Odds) -> Option<i8> {
        let terms = self.terms.iter().filter(|term| term.touches(cell));
        let weight = terms.map(|term| term.sign).sum::<i8>().signum();
        if cell == self.cell {
            return Some(if self.is_mine { -1 } else { 1 }).filter(|&sign| sign != weight);
        }
        match (weight, odds.percent(cell)) {
            (0, _) | (1, Some(0)) | (-1, Some(100)) => None,
            _ => Some(-weight),
        }
    }

    fn next_unused(&self, scan: &mut Scan, field: &Field) -> Option<Cell> {
        loop {
            let number = scan.next(field, Slot::is_live_clue)?;
            if self.terms.iter().all(|term| term.number != Some(number)) {
                return Some(number);
            }
        }
    }
}
