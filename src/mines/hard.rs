//! Deals fields that need no guess, but make the player think.
//!
//! A *stall* is a place where no single number or pair proves anything, though a cell is safe and
//! ten or more are still covered. The dealer starts from an ordinary field that needs no guess, and
//! moves one mine at a time. It keeps a move that brings no guess and loses no stall.

use heapless::HistoryBuf;

use super::dealer::Fairness;
use super::field::Field;
use super::phase::Phase;
use super::solver::{Deduction, Sight, Solver};
use super::{Cell, Game, Odds, Reckoning, Spec};
use crate::chance::Chance;

/// With fewer safe cells than this covered, being stuck is the endgame and no stall.
const ENDGAME: u16 = 10;
/// The work in one slice, in the solver's units.
const SLICE: u32 = 400_000;
/// The slices after which the dealer makes do with the stalls that it has.
const SLICES: u16 = 1_000;
/// The work of the odds at a stall, for each cell.
const ODDS_WORK: u32 = 40;
/// How far from a stall or a pair mines are moved.
const REACH: u8 = 2;

/// What logic makes of a layout that it can clear.
#[derive(Clone, Debug, Default)]
struct Trial {
    stalls: u8,
    /// How often single numbers proved nothing, but a pair did.
    pairs: u16,
    /// The last few places of either kind.
    sites: HistoryBuf<Cell, 8>,
}

impl Trial {
    /// A few pairs are on the way to a stall, as one more move can spoil a pair.
    fn merit(&self) -> (u8, u16) {
        (self.stalls, self.pairs.min(4))
    }
}

/// Deals a hard field: one with no guess, but with places where no single number or pair helps.
///
/// It takes the place of [`Game::deal`] for one first dig, of a game set to
/// [`Boards::NoGuess`](super::Boards). The mines depend on no more than they do there.
///
/// ```
/// use pixel_puzzles::mines::{Cell, Game, HardDealer, Level, Move, Odds, Slot, Status};
///
/// let mut slots = [Slot::EMPTY; 16 * 16];
/// let mut game = Game::new(&mut slots);
/// game.start(Level::Intermediate.spec(), 7)?;
/// game.play(Move::Dig(Cell::new(8, 8)))?;
/// let (mut dealer, mut odds) = (HardDealer::new(), Odds::new());
/// while game.status() == Status::Dealing {
///     dealer.deal(&mut game, &mut odds);
/// }
/// assert!(dealer.stalls() >= 2);
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct HardDealer {
    /// There is none until the ordinary dealer has done its part.
    chance: Option<Chance>,
    best: Trial,
    slices: u16,
}

impl HardDealer {
    /// A dealer for one field.
    pub fn new() -> Self {
        Self::default()
    }

    /// Does one bounded slice of dealing, if there is any to do. The last one makes the first dig.
    /// The `odds` are its scratch space, and are left idle.
    pub fn deal(&mut self, game: &mut Game, odds: &mut Odds) {
        let (Phase::Dealing(dealer), Some(first)) = (&mut game.phase, game.first) else {
            return;
        };
        let Some(chance) = &mut self.chance else {
            match dealer.deal(&mut game.field) {
                Some(Fairness::AsAsked) => self.chance = Some(Chance::new(!game.seed.0)),
                Some(outcome) => game.finish_dealing(outcome),
                None => {}
            }
            return;
        };
        let (field, mut solver) = (&mut game.field, Solver::new(Sight::Proven));
        let wanted = wanted_stalls(field.spec);
        while solver.work < SLICE && self.best.stalls < wanted {
            solver.work += 100;
            let Some(cells) = pick(field, chance, first, &self.best) else {
                continue;
            };
            flip(field, cells);
            match try_out(field, &mut solver, odds, first) {
                Some(trial) if trial.merit() >= self.best.merit() => self.best = trial,
                _ => flip(field, cells),
            }
        }
        odds.stop();
        self.slices += 1;
        if self.best.stalls >= wanted || self.slices >= SLICES {
            field.recount();
            game.finish_dealing(Fairness::AsAsked);
        }
    }

    /// The percentage of the allowed work that is done. Most deals end long before 100.
    pub fn progress(&self) -> u8 {
        (u32::from(self.slices) * 100 / u32::from(SLICES)) as u8
    }

    /// The places where no single number or pair helps: one is asked of a field smaller than
    /// 16×16, two of one smaller than 30×16, and three of the rest.
    pub fn stalls(&self) -> u8 {
        self.best.stalls
    }

    /// Whether the field that was dealt has no such place, as some sizes cannot.
    pub fn fell_short(&self) -> bool {
        self.best.stalls == 0
    }
}

fn wanted_stalls(spec: Spec) -> u8 {
    match spec.cells() {
        ..256 => 1,
        256..480 => 2,
        _ => 3,
    }
}

/// A mine and a safe cell to swap, if chance gives those. A stall needs every way on to be shut at
/// once, so they most often lie where few were open.
fn pick(field: &Field, chance: &mut Chance, first: Cell, best: &Trial) -> Option<[Cell; 2]> {
    let site = best
        .sites
        .get(usize::from(chance.below(best.sites.len() as u16 + 2)));
    let area = site.map_or(field.area(), |&site| field.near(site, REACH));
    let cells = [(); 2].map(|()| {
        let row = area.top + chance.below(area.rows().into()) as u8;
        Cell::new(row, area.left + chance.below(area.columns().into()) as u8)
    });
    let [one, other] = cells.map(|cell| field.slot(cell).is_mine());
    let spares_first = cells.iter().all(|&at| !field.block(first).contains(at));
    (one != other && spares_first).then_some(cells)
}

fn flip(field: &mut Field, cells: [Cell; 2]) {
    for cell in cells {
        field.update(cell, |slot| slot.set_mine(!slot.is_mine()));
    }
}

/// Clears the field by logic, if it can, opening at each stall every cell that is safe.
fn try_out(field: &mut Field, solver: &mut Solver, odds: &mut Odds, first: Cell) -> Option<Trial> {
    let mut trial = Trial::default();
    solver.start(field);
    solver.settle(field, first, false);
    solver.revisit(field.block(first));
    while solver.safe > 0 {
        if let Some(step) = solver.next(field) {
            if let Deduction::Pair { clue, .. } = step
                && solver.safe >= ENDGAME
            {
                trial.pairs += 1;
                trial.sites.write(clue);
            }
            solver.apply(field, step);
            continue;
        }
        solver.work += ODDS_WORK * field.spec.cells() as u32;
        odds.start_on(field, solver.mines);
        odds.work();
        let is_exact = odds.reckoning() == Reckoning::Exact;
        let site = odds.safe_cells().next().filter(|_| is_exact)?;
        if solver.safe >= ENDGAME {
            trial.stalls = trial.stalls.saturating_add(1);
            trial.sites.write(site);
        }
        for cell in odds.safe_cells() {
            solver.settle(field, cell, false);
            solver.revisit(field.block(cell));
        }
    }
    Some(trial)
}
