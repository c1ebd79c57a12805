//! Finds a few numbers that prove a cell, out of the many that its tangle may have.
//!
//! A trial supposes the contrary and sweeps forward, heeding only the marked numbers. If a
//! layer comes out empty, they are a proof. After a first trial with every number, each is left out
//! in turn, the farthest first, and stays out if the rest still do.

use super::map::Site;
use super::work::{Chore, cost};
use super::{Full, Odds};

#[derive(Clone, Copy, Debug)]
pub(super) enum Proving {
    /// Adds the group of this cell to the plan.
    Plan(Site),
    /// Marks the numbers as it comes to them.
    FirstTrial,
    /// Tries to do without the `clue`th number of the step `at`. The proof takes `steps` steps.
    Without { at: u16, clue: u8, steps: u16 },
}

impl Odds {
    pub(super) fn advance_proof(&mut self) -> Chore {
        match self.next_proving() {
            Ok(Some(next)) => {
                self.proving = next;
                return Chore::Prove;
            }
            Ok(None) => {}
            Err(Full) => self.map.unmark_all(),
        }
        Chore::Exact
    }

    fn next_proving(&mut self) -> Result<Option<Proving>, Full> {
        Ok(Some(match self.proving {
            Proving::Plan(place) => {
                self.spend(cost::PLAN, 1);
                self.plan.add(&mut self.map, place, self.room)?;
                self.plan
                    .next(&self.map, 0)
                    .map_or(Proving::FirstTrial, Proving::Plan)
            }
            Proving::FirstTrial => {
                // To outlast the plan is to fail: then the proof needs the mine counter.
                let place = self.plan.place(self.job.step).ok_or(Full)?;
                for &clue in &self.map.clues(place) {
                    self.map.mark(clue, true);
                }
                if !self.refutes()? {
                    return Ok(Some(Proving::FirstTrial));
                }
                let steps = core::mem::take(&mut self.job.step);
                let (at, clue) = (steps - 1, 0);
                Proving::Without { at, clue, steps }
            }
            Proving::Without { at, clue, steps } => {
                let clues = self.map.clues(self.plan.place(at).ok_or(Full)?);
                let Some(&place) = clues.get(usize::from(clue)) else {
                    let earlier = at.checked_sub(1);
                    return Ok(earlier.map(|at| Proving::Without { at, clue: 0, steps }));
                };
                if self.job.step > 0 || self.map.note(place).is_marked() {
                    self.map.mark(place, false);
                    match self.refutes() {
                        Ok(false) if self.job.step < steps => return Ok(Some(self.proving)),
                        outcome => self.map.mark(place, !matches!(outcome, Ok(true))),
                    }
                }
                self.job.step = 0;
                let clue = clue + 1;
                Proving::Without { at, clue, steps }
            }
        }))
    }

    /// Takes the trial one step on. Says whether no layout is left.
    fn refutes(&mut self) -> Result<bool, Full> {
        let mut rule = self.plan.rule(&self.map, self.job.step, true).ok_or(Full)?;
        if self.job.step == 0 {
            self.layers.clear(self.room);
            self.layers.begin()?;
            match self
                .plan
                .place(0)
                .and_then(|at| self.map.note(at).percent())
            {
                Some(100) => rule.most -= 1,
                _ => rule.least = 1,
            }
        }
        self.job.step += 1;
        let entries = self.layers.forward(&rule)?;
        self.spend(cost::STEP, 1);
        self.spend(cost::ENTRY, entries);
        Ok(self.layers.newest().is_empty())
    }
}
