//! Finds a proof, in slices: by the plain rules, else by groups, else by cases.

use super::search::{Outcome, Search, Term};
use super::walk::Walk;
use super::{MOST_TERMS, Proof, Role, Step};
use crate::edition::LARGE_ODDS;
use crate::mines::field::Field;
use crate::mines::scan::Scan;
use crate::mines::solver::{Deduction, Solver};
use crate::mines::{Cell, Game, Odds, Reckoning, Slot, Status};

/// The work of one slice, in the search's units.
const SLICE: u32 = if LARGE_ODDS { 200_000 } else { 12_000 };
/// The most slices of searching for the fewest terms, and then for any that will do.
const SLICES: u8 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Plain,
    /// The odds are finding which cells are certain.
    Odds,
    /// Searching, within so many terms.
    Groups(usize),
    /// The odds are finding the numbers whose layouts must be tried.
    Cases,
    Proved,
    Idle,
}

/// Finds the smallest [`Proof`] of a cell, from the open numbers and the mine counter.
///
/// It takes as proved what the rules of [`Game::hint`] settle sooner. Beyond those rules it needs
/// the feature `coach`, and a safe cell's proof also reuses each flag that stands on a certain mine.
///
/// ```
/// use pixel_puzzles::mines::{Cell, Game, Move, Odds, Prover, Slot};
///
/// let mut slots = [Slot::EMPTY; 4];
/// let mut game = Game::new(&mut slots);
/// game.lay(4, 1, &|cell| cell == Cell::new(0, 0))?;
/// game.play(Move::Flag(Cell::new(0, 3)))?;
/// game.play(Move::Dig(Cell::new(0, 1)))?;
///
/// let (mut prover, mut odds) = (Prover::new(), Odds::new());
/// prover.start(None);
/// while prover.is_working() {
///     prover.work(&mut game, &mut odds);
/// }
/// let proof = prover.proof().ok_or("no cell is safe")?;
/// assert!(proof.cell == Cell::new(0, 3) && proof.uses_counter());
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Prover {
    stage: Stage,
    wanted: Option<Cell>,
    slices: u8,
    search: Search,
    proof: Proof,
}

impl Prover {
    /// A prover with nothing to do.
    #[inline(always)] // So that it is built in place, not copied there over the stack.
    pub const fn new() -> Self {
        Self {
            stage: Stage::Idle,
            wanted: None,
            slices: 0,
            search: Search::new(),
            proof: Proof::new(Cell::new(0, 0), false),
        }
    }

    /// Sets out to prove what `cell` holds, or with `None`, the safe cell that is easiest to prove.
    pub fn start(&mut self, cell: Option<Cell>) {
        (self.stage, self.wanted, self.slices) = (Stage::Plain, cell, 0);
    }

    /// Drops the work, or the proof.
    pub fn stop(&mut self) {
        self.stage = Stage::Idle;
    }

    /// Whether [`Self::work`] has more to do.
    pub fn is_working(&self) -> bool {
        !matches!(self.stage, Stage::Proved | Stage::Idle)
    }

    /// The proof, once the work is done. There is none of a cell that is not certain.
    pub fn proof(&self) -> Option<&Proof> {
        (self.stage == Stage::Proved).then_some(&self.proof)
    }

    /// Does one bounded slice of the work, on the field as the player sees it; after a loss, as it
    /// was before the fatal dig. No cell may be opened between slices. Where the plain rules do not
    /// do, the `odds` are started afresh, and are those of the field afterwards.
    pub fn work(&mut self, game: &mut Game, odds: &mut Odds) {
        game.peel(usize::MAX);
        self.stage = match self.stage {
            _ if !matches!(game.status(), Status::Playing | Status::Lost) => Stage::Idle,
            Stage::Plain => {
                let stage = self.try_plain_rules(&mut game.field, odds);
                game.field.unsettle();
                stage
            }
            Stage::Odds | Stage::Cases if odds.reckoning() == Reckoning::Working => {
                odds.work();
                self.stage
            }
            Stage::Odds => self.begin_round(odds, 1),
            Stage::Groups(limit) => {
                let stage = self.try_groups(&mut game.field, odds, limit);
                game.field.unsettle();
                stage
            }
            Stage::Cases => {
                Solver::exhaust(&mut game.field);
                self.write_cases(&game.field, odds);
                game.field.unsettle();
                Stage::Proved
            }
            Stage::Proved | Stage::Idle => self.stage,
        };
    }

    fn try_plain_rules(&mut self, field: &mut Field, odds: &mut Odds) -> Stage {
        let mut solver = Solver::of_view(field);
        while let Some(step) = solver.next(field) {
            let mined = step.mined(field).filter(|_| self.wanted.is_some());
            for (scan, is_mine) in [(Some(step.safe(field)), false), (mined, true)] {
                if let Some(cell) = scan.and_then(|scan| self.find_wanted(field, scan)) {
                    (self.search.cell, self.search.is_mine) = (cell, is_mine);
                    self.take_terms(step);
                    if self.write_groups(field, &solver) {
                        return Stage::Proved;
                    }
                }
            }
            solver.apply(field, step);
        }
        odds.start_on(field, solver.mines);
        Stage::Odds
    }

    fn find_wanted(&self, field: &Field, mut scan: Scan) -> Option<Cell> {
        core::iter::from_fn(|| scan.next(field, Slot::is_unsettled))
            .find(|&cell| self.wanted.is_none_or(|wanted| wanted == cell))
    }

    fn take_terms(&mut self, step: Deduction) {
        self.search.begin(0);
        let mut add = |number, sign| self.search.terms.push(Term { number, sign }).ok();
        match step {
            Deduction::Satisfied(clue) => add(Some(clue), 1),
            Deduction::Full(clue) => add(Some(clue), -1),
            Deduction::Pair { clue, other } => add(Some(clue), 1).and(add(Some(other), -1)),
            Deduction::Count(None) => add(None, 1),
            Deduction::Count(clue) => add(None, 1).and(add(clue, -1)),
        };
    }

    /// Sets the search to the first cell worth proving that comes `after`, if there is one.
    fn aim(&mut self, odds: &Odds, after: Option<Cell>, limit: usize) -> Option<()> {
        let next = || odds.safe_cells().find(|&cell| Some(cell) > after);
        let cell = self.wanted.or_else(next).filter(|&at| Some(at) > after)?;
        let percent = odds.percent(cell).filter(|percent| percent % 100 == 0)?;
        (self.search.cell, self.search.is_mine) = (cell, percent > 0);
        self.search.begin(limit);
        Some(())
    }

    /// Goes through the cells again, with room for so many terms.
    fn begin_round(&mut self, odds: &Odds, limit: usize) -> Stage {
        let aimed = self.aim(odds, None, limit);
        aimed.map_or(Stage::Idle, |()| Stage::Groups(limit))
    }

    fn try_groups(&mut self, field: &mut Field, odds: &mut Odds, mut limit: usize) -> Stage {
        let mut solver = Solver::exhaust(field);
        let mut flags = Scan::new(field.area());
        // Two flagged mines would each be proved by the other.
        while !self.search.is_mine
            && let Some(flag) = flags.next(field, |slot| slot.is_flagged() && slot.is_unsettled())
        {
            if odds.percent(flag) == Some(100) {
                solver.settle(field, flag, true);
            }
        }
        self.search.work = 0;
        while self.search.work < SLICE {
            let outcome = match self.search.advance(field, odds) {
                Outcome::Found if self.write_groups(field, &solver) => return Stage::Proved,
                Outcome::Found => self.search.pass_on(field),
                outcome => outcome,
            };
            if let Outcome::Spent = outcome
                && self.aim(odds, Some(self.search.cell), limit).is_none()
            {
                if limit == MOST_TERMS {
                    return self.begin_cases(odds);
                }
                limit += 1;
                self.begin_round(odds, limit);
            }
        }
        self.slices += 1;
        match self.slices {
            SLICES => self.begin_round(odds, MOST_TERMS),
            slices if slices >= 2 * SLICES => self.begin_cases(odds),
            _ => Stage::Groups(limit),
        }
    }

    fn write_groups(&mut self, field: &Field, solver: &Solver) -> bool {
        (self.proof.cell, self.proof.is_mine) = (self.search.cell, self.search.is_mine);
        let left = (solver.mines, solver.mines + solver.safe);
        self.search.work += 100 * self.search.terms.len() as u32;
        Walk::write(field, &self.search.terms, left, &mut self.proof)
    }

    fn begin_cases(&mut self, odds: &mut Odds) -> Stage {
        self.aim(odds, None, 0);
        odds.prove(self.search.cell);
        Stage::Cases
    }

    fn write_cases(&mut self, field: &Field, odds: &Odds) {
        self.proof = Proof::new(self.search.cell, self.search.is_mine);
        self.proof.mark(self.search.cell, Role::Group);
        let mut step = Step::of_cases(self.search.is_mine);
        // Where no numbers do alone, it takes the counter, and that ties all of them together.
        step.counter = odds.proof().next().is_none();
        let mut numbers = Scan::new(field.area());
        while let Some(number) = numbers.next(field, Slot::is_live_clue) {
            if step.counter || odds.is_in_proof(number) {
                self.proof.mark(number, Role::Number);
                step.numbers = step.numbers.saturating_add(1);
                let mut mines = Scan::new(field.block(number));
                while let Some(mine) = mines.next(field, Slot::is_proven_mine) {
                    self.proof.mark(mine, Role::Mine);
                }
            }
        }
        self.proof.steps.push(step).ok();
    }
}

impl Default for Prover {
    fn default() -> Self {
        Self::new()
    }
}
