//! The solver's stages, each cut into small pieces of work.
//!
//! Every tangle is swept forward to find its spread. Then, for each in turn, the other spreads and
//! the loose cells tell what each of its counts of mines is worth, and a sweep forward and back
//! gives its cells their odds.

use super::counter::extent;
use super::map::{Note, Site};
use super::weight::{Risk, Weight};
use super::{Full, Odds};

/// How many orders a tangle is tried in, before it is given up as too wide.
const ATTEMPTS: u8 = 200;

/// What things cost, in roughly the instructions of a Cortex-M0.
pub(super) mod cost {
    pub const CELL: u32 = 600;
    pub const PLAN: u32 = 20_000;
    pub const STEP: u32 = 4_000;
    pub const ENTRY: u32 = 400;
    pub const TERM: u32 = 150;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Chore {
    Idle,
    /// Looks for a tangle that is yet to be counted.
    Seek,
    /// Adds the group of this cell to the plan.
    Plan(Site),
    /// Sweeps forward until the layer before this step is the newest.
    Forward(u16),
    /// Multiplies the spreads, from this one on.
    Multiply(u16),
    /// Gives the cells that touch no number their odds.
    Loose,
    /// Finds the numbers that prove a cell safe. See `Proving`.
    Prove,
    Exact,
    Beyond,
}

/// Where the solver has got to.
#[derive(Debug)]
pub(super) struct Job {
    pub stage: Chore,
    /// The cells before this have been looked at.
    pub place: Site,
    /// The spread that is being weighed, once all are counted.
    pub weighing: Option<u16>,
    attempt: u8,
    /// The fewest mines of the present tangle.
    fewest: u8,
    /// The step that follows the newest forward layer.
    pub step: u16,
    loose: Risk,
    /// The best guess so far, after a score that is lower for a better one.
    pub best: Option<(u32, Site)>,
}

impl Job {
    pub const fn new(stage: Chore) -> Self {
        Self {
            stage,
            place: 0,
            weighing: None,
            attempt: 0,
            fewest: 0,
            step: 0,
            loose: Risk::NONE,
            best: None,
        }
    }
}

impl Odds {
    /// Does one small piece of work.
    pub(super) fn advance(&mut self) {
        let stage = self.job.stage;
        let next = match stage {
            Chore::Seek => Ok(self.seek()),
            Chore::Plan(place) => self.plan(place),
            Chore::Forward(goal) => self.sweep(goal),
            Chore::Multiply(index) => self.multiply(index),
            Chore::Loose => Ok(self.rate_loose_cell()),
            Chore::Prove => Ok(self.advance_proof()),
            Chore::Idle | Chore::Exact | Chore::Beyond => Ok(stage),
        };
        self.job.stage = next.unwrap_or_else(|Full| match stage {
            Chore::Plan(_) if self.plan.is_too_long(self.room) => Chore::Beyond,
            Chore::Plan(_) | Chore::Forward(_) => self.try_another_order(),
            _ => Chore::Beyond,
        });
    }

    fn seek(&mut self) -> Chore {
        self.spend(cost::CELL, 1);
        let Some(place) = self.map.find(Note::NEW, self.job.place) else {
            return self.weigh(0);
        };
        self.job.place = place + 1;
        if self.map.clues(place).is_empty() {
            self.counter.loose += 1;
            return Chore::Seek;
        }
        self.job.attempt = 0;
        self.begin_plan(place)
    }

    fn begin_plan(&mut self, place: Site) -> Chore {
        self.map.unmark_all();
        self.spend(8, self.map.len().into());
        self.plan.clear();
        Chore::Plan(place)
    }

    fn plan(&mut self, place: Site) -> Result<Chore, Full> {
        self.spend(cost::PLAN, 1);
        self.plan.add(&mut self.map, place, self.room)?;
        Ok(match self.plan.next(&self.map, self.job.attempt) {
            Some(next) => Chore::Plan(next),
            None => {
                self.layers.clear(self.room);
                Chore::Forward(self.plan.len())
            }
        })
    }

    /// The end of one order is often a good start for the next; failing that, any other place.
    fn try_another_order(&mut self) -> Chore {
        self.job.attempt += 1;
        let last = self.plan.len().saturating_sub(1);
        let step = match self.job.attempt % 2 {
            1 => last,
            _ => u16::from(self.job.attempt) * 37 % (last + 1),
        };
        match self.plan.place(step) {
            Some(place) if self.job.attempt < ATTEMPTS => self.begin_plan(place),
            _ => Chore::Beyond,
        }
    }

    fn sweep(&mut self, goal: u16) -> Result<Chore, Full> {
        self.spend(cost::STEP, 1);
        if self.layers.is_empty() {
            self.layers.begin()?;
            self.job.step = 0;
        }
        let Some(rule) = self.plan.rule(&self.map, self.job.step, false) else {
            return self.turn();
        };
        if self.job.step < goal {
            let entries = self.layers.forward(&rule)?;
            self.spend(cost::ENTRY, entries);
            self.job.step += 1;
            return Ok(Chore::Forward(goal));
        }
        let (risk, entries) = self.layers.backward(&rule);
        self.spend(2 * cost::ENTRY, entries);
        for &place in &self.map.group(self.plan.place(goal).ok_or(Full)?) {
            self.rate(place, risk);
        }
        Ok(self.step_back())
    }

    /// At the end of a forward sweep. The counter cannot tell apart the layouts of a tangle that
    /// always has as many mines, so that one is swept back at once.
    fn turn(&mut self) -> Result<Chore, Full> {
        let (fewest, len) = extent(self.layers.newest());
        self.job.fewest = fewest;
        if self.job.weighing.is_none() && len > 1 {
            self.counter.record(self.layers.newest(), self.room)?;
            self.map.replace_marked(Note::COUNTED);
            return Ok(Chore::Seek);
        }
        self.layers.turn(&|mines| match len {
            1 => Weight::ONE,
            _ => self.counter.onward(mines - fewest),
        });
        Ok(self.step_back())
    }

    fn step_back(&mut self) -> Chore {
        match (self.job.step.checked_sub(1), self.job.weighing) {
            (Some(step), _) => {
                self.job.step = step;
                Chore::Forward(step)
            }
            (None, Some(index)) => self.weigh(index + 1),
            (None, None) => {
                self.counter.spend(self.job.fewest);
                Chore::Seek
            }
        }
    }

    fn weigh(&mut self, index: u16) -> Chore {
        self.job.weighing = Some(index);
        self.counter.begin_product(self.layers.clear(self.room));
        Chore::Multiply(0)
    }

    fn multiply(&mut self, index: u16) -> Result<Chore, Full> {
        let own = self.job.weighing.unwrap_or(0);
        if index < self.counter.spreads() {
            if index != own {
                let terms = self.counter.multiply(index, self.layers.memory())?;
                self.spend(cost::TERM, terms);
            }
            return Ok(Chore::Multiply(index + 1));
        }
        let terms;
        (self.job.loose, terms) = self.counter.weigh(own, self.layers.memory(), self.room)?;
        self.spend(cost::TERM, terms);
        (self.job.place, self.job.attempt) = (0, 0);
        // Tangles are met in the order in which they were counted.
        Ok(match self.map.find(Note::COUNTED, 0) {
            Some(place) => self.begin_plan(place),
            None => Chore::Loose,
        })
    }

    fn rate_loose_cell(&mut self) -> Chore {
        let Some(place) = self.map.find(Note::NEW, self.job.place) else {
            return Chore::Exact;
        };
        self.rate(place, self.job.loose);
        self.job.place = place;
        Chore::Loose
    }

    fn rate(&mut self, place: Site, risk: Risk) {
        self.spend(2 * cost::CELL, 1);
        self.map.set(place, Note(risk.percent()));
        // Among equal risks, a cell with few undecided neighbours is likeliest to decide them. One
        // with none tells nothing.
        let neighbours = self.map.around(place, Note::is_undecided).len() as u32;
        let score = (risk.share() + 40) / 64 * 16 + neighbours.wrapping_sub(1) % 16;
        if self.job.best.is_none_or(|(best, _)| score < best) {
            self.job.best = Some((score, place));
        }
    }

    /// Counts so many `items` of work, at `each`.
    pub(super) fn spend(&mut self, each: u32, items: usize) {
        self.spent = self.spent.saturating_add(each.saturating_mul(items as u32));
    }
}
