//! Puts the terms of a proof in the order in which a player would say them.
//!
//! The terms beside the proved cell come last. Before them come those of the other sign that share
//! cells with them, and so on outward. Each hands a group of cells inward, with a bound on its
//! mines. Terms that a ring joins further out cannot be bounded apart, and make one step.

use heapless::Vec;

use super::search::Term;
use super::{Bound, MOST_MARKS, Proof, Role, Step};
use crate::mines::field::Field;
use crate::mines::scan::Scan;
use crate::mines::{Cell, Slot};

/// Some of the terms, a bit each.
type Terms = u32;

pub(super) struct Walk<'a> {
    field: &'a Field<'a>,
    terms: &'a [Term],
    /// The mines and the cells that the counter stands for.
    left: (u16, u16),
    proof: &'a mut Proof,
    /// Each cell of a group, with the first of the terms that it was handed to.
    handed: Vec<(Cell, u8), { MOST_MARKS / 2 }>,
}

impl<'a> Walk<'a> {
    /// Writes the steps of `proof`, and says whether each follows from those before it.
    pub fn write(
        field: &'a Field<'a>,
        terms: &'a [Term],
        left: (u16, u16),
        proof: &'a mut Proof,
    ) -> bool {
        let (cell, sign) = (proof.cell, if proof.is_mine { -1 } else { 1 });
        *proof = Proof::new(cell, proof.is_mine);
        let mut walk = Self {
            field,
            terms,
            left,
            proof,
            handed: Vec::new(),
        };
        let all = walk.select(Terms::MAX, &|_| true);
        let last = walk.select(all, &|term| term.sign == sign && term.touches(cell));
        walk.tell(all, last, 0).is_some() && !walk.proof.marks.is_full()
    }

    /// Tells all of `part`, ending with the step of its `heads`, for the terms `inward` to lean on.
    fn tell(&mut self, part: Terms, heads: Terms, inward: Terms) -> Option<Step> {
        let (mut rest, mut given, mut is_exact) = (part & !heads, 0, true);
        while rest != 0 {
            let branch = self.branch(rest);
            let earlier = self.tell(branch, self.opposing(branch, heads), heads)?;
            given += earlier.mines;
            is_exact &= earlier.bound == Bound::Exactly;
            rest &= !branch;
        }
        let (mut step, is_ceiling) = self.read(heads)?;
        step.given = given;
        let group = self.mark_cells(heads, inward, is_ceiling)?;
        step.others = step.others.checked_sub(group)?;
        if inward == 0 && is_ceiling {
            // The counter's other cells are as safe as the one that is listed.
            step.others = 0;
        }
        step.bound = match is_ceiling {
            _ if is_exact && step.others == 0 => Bound::Exactly,
            true => Bound::AtMost,
            false => Bound::AtLeast,
        };
        let elsewhere = given + if is_ceiling { 0 } else { step.others };
        step.mines = step.lacks.checked_sub(elsewhere)?;
        let role = self.proof.role(self.proof.steps.len(), self.proof.cell);
        let concludes = role == Some(Role::Group) && step.mines == group * u16::from(!is_ceiling);
        self.proof.steps.push(step).ok()?;
        (inward != 0 || concludes).then_some(step)
    }

    /// The step of `heads` with no group yet, and whether they allow at most so many mines.
    fn read(&mut self, heads: Terms) -> Option<(Step, bool)> {
        let mut step = Step::of_cases(false);
        for term in each(self.terms, heads) {
            let (lacks, cells) = match term.number {
                Some(number) => {
                    self.proof.mark(number, Role::Number);
                    let slot = self.field.slot(number);
                    (slot.mines().into(), slot.unsettled().into())
                }
                None => self.left,
            };
            step.numbers += u8::from(term.number.is_some());
            step.counter |= term.number.is_none();
            step.lacks += lacks;
            step.others += cells;
        }
        for &(cell, _) in self.handed.iter().filter(|(_, to)| *to == first(heads)) {
            self.proof.mark(cell, Role::Given);
            step.others = step.others.checked_sub(1)?;
        }
        Some((step, each(self.terms, heads).next()?.sign > 0))
    }

    /// Gives the cells beside `heads` their parts, and returns how many are in the group.
    fn mark_cells(&mut self, heads: Terms, inward: Terms, is_ceiling: bool) -> Option<u16> {
        let (step, mut group) = (self.proof.steps.len(), 0);
        for term in each(self.terms, heads) {
            let mut scan = Scan::new(term.area(self.field));
            while let Some(cell) = scan.next(self.field, |slot| !slot.is_open()) {
                let slot = self.field.slot(cell);
                let is_listed = term.number.is_some();
                let role = match self.proof.role(step, cell) {
                    Some(Role::Group | Role::Other) => continue,
                    _ if slot.is_proven_mine() => Role::Mine,
                    // Only asking for mines needs to know where they are not.
                    _ if !slot.is_unsettled() && is_ceiling => continue,
                    _ if !slot.is_unsettled() => Role::Safe,
                    _ if !self.has_spare(heads, cell) => continue,
                    _ if inward == 0 && (is_listed || cell == self.proof.cell) => Role::Group,
                    _ if self.has_spare(inward, cell) => {
                        self.handed.push((cell, first(inward))).ok()?;
                        Role::Group
                    }
                    _ => Role::Other,
                };
                group += u16::from(role == Role::Group);
                if is_listed || role == Role::Group {
                    self.proof.mark(cell, role);
                }
            }
        }
        Some(group)
    }

    /// Whether more of `terms` touch `cell` than groups have been handed to them with it.
    fn has_spare(&self, terms: Terms, cell: Cell) -> bool {
        let handed = self.handed.iter().filter(|&&to| to == (cell, first(terms)));
        let touching = self.select(terms, &|term| term.touches(cell));
        touching.count_ones() as usize > handed.count()
    }

    /// The first of `terms`, and all of them that shared cells join to it.
    fn branch(&self, terms: Terms) -> Terms {
        let mut branch = 1 << first(terms);
        loop {
            match self.opposing(terms & !branch, branch) {
                0 => return branch,
                more => branch |= more,
            }
        }
    }

    /// Those of `terms` that share a cell with one of `others` of the opposite sign.
    fn opposing(&self, terms: Terms, others: Terms) -> Terms {
        self.select(terms, &|term| {
            each(self.terms, others).any(|other| {
                let area = term.area(self.field);
                let shared = other.number.map_or(area, |number| area.near(number, 1));
                other.sign != term.sign && self.field.count(shared, Slot::is_unsettled) > 0
            })
        })
    }

    fn select(&self, terms: Terms, wanted: &dyn Fn(&Term) -> bool) -> Terms {
        let mut chosen = 0;
        for (index, term) in self.terms.iter().enumerate() {
            chosen |= Terms::from(terms >> index & 1 == 1 && wanted(term)) << index;
        }
        chosen
    }
}

fn each(all: &[Term], terms: Terms) -> impl Iterator<Item = &Term> {
    let chosen = all.iter().enumerate();
    chosen.filter_map(move |(index, term)| (terms >> index & 1 == 1).then_some(term))
}

fn first(terms: Terms) -> u8 {
    terms.trailing_zeros() as u8
}

impl Step {
    /// A step that reads nothing yet.
    pub(super) fn of_cases(is_mine: bool) -> Self {
        Self {
            numbers: 0,
            counter: false,
            lacks: 0,
            given: 0,
            others: 0,
            bound: Bound::ByCases,
            mines: is_mine.into(),
        }
    }
}
