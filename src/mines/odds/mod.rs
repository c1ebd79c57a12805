//! The exact chance of a mine in every covered cell.
//!
//! The plain rules settle what they can. The rest falls into *tangles*, in which numbers link the
//! cells, and *loose* cells that touch no number. Each tangle is counted by dynamic programming, so
//! its cost grows with its width, not its length; the mine counter then ties the counts together.

mod counter;
mod layers;
mod map;
mod plan;
mod proving;
mod room;
#[cfg(all(test, feature = "coach"))]
mod tests;
mod weight;
mod work;

use super::field::Field;
use super::solver::Solver;
use super::{Cell, Game, Status};
use counter::Counter;
use layers::Layers;
use map::Map;
use plan::Plan;
use proving::Proving;
use room::{Full, Room};
use work::{Chore, Job};

/// How far [`Odds`] have come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reckoning {
    /// There is no field to work on.
    Idle,
    /// [`Odds::work`] has more to do.
    Working,
    /// Every covered cell has its percentage.
    Exact,
    /// The field takes more memory or time than there is. Nothing is estimated in its place.
    Beyond,
}

/// Works out each covered cell's chance of a mine, from the open numbers and the mine counter alone.
/// Every layout that fits them counts alike, and flags count for nothing.
///
/// It takes under 7 KiB with the feature `coach`, which is room for fields of up to 32×32 cells, and
/// 92 KiB with `large-odds`. With neither it is empty, and every field is [`Reckoning::Beyond`] it.
///
/// ```
/// use pixel_puzzles::mines::{Cell, Game, Move, Odds, Reckoning, Slot};
///
/// let mut slots = [Slot::EMPTY; 4];
/// let mut game = Game::new(&mut slots);
/// game.lay(2, 2, &|cell| cell == Cell::new(0, 0))?;
/// game.play(Move::Dig(Cell::new(1, 1)))?;
///
/// let mut odds = Odds::new();
/// odds.start(&mut game);
/// while odds.reckoning() == Reckoning::Working {
///     odds.work();
/// }
/// # #[cfg(feature = "coach")]
/// assert_eq!(odds.percent(Cell::new(0, 1)), Some(33));
/// # Ok::<(), Box<dyn core::error::Error>>(())
/// ```
#[derive(Debug)]
#[repr(C)] // Small fields first, where a Cortex-M0 reaches them in one instruction.
pub struct Odds {
    job: Job,
    proving: Proving,
    slices: u16,
    /// The work done in this slice.
    spent: u32,
    room: &'static Room,
    counter: Counter,
    plan: Plan,
    map: Map,
    layers: Layers,
}

impl Odds {
    /// The most calls of [`Self::work`] that a field takes.
    pub const MOST_SLICES: u16 = 500;

    /// A solver with nothing to do.
    #[inline(always)] // So that it is built in place, not copied there over the stack.
    pub const fn new() -> Self {
        Self {
            job: Job::new(Chore::Idle),
            proving: Proving::FirstTrial,
            slices: 0,
            spent: 0,
            room: &Room::BUILT,
            counter: Counter::new(),
            plan: Plan::new(),
            map: Map::new(),
            layers: Layers::new(),
        }
    }

    /// Starts on the field as the player sees it; after a loss, as it was before the fatal dig.
    /// This takes as long as a [hint](Game::hint). A flood under way is finished first.
    pub fn start(&mut self, game: &mut Game) {
        self.stop();
        game.peel(usize::MAX);
        if matches!(game.status(), Status::Playing | Status::Lost) {
            let mines = Solver::exhaust(&mut game.field).mines;
            self.start_on(&game.field, mines);
            game.field.unsettle();
        }
    }

    /// Starts on a field where the plain rules have done all that they can, and left so many `mines`.
    pub(super) fn start_on(&mut self, field: &Field, mines: u16) {
        self.stop();
        self.counter.start(mines);
        self.job.stage = match self.map.copy(field, self.room) {
            Ok(()) => Chore::Seek,
            Err(Full) => Chore::Beyond,
        };
    }

    /// Forgets the field.
    pub fn stop(&mut self) {
        (self.job, self.slices) = (Job::new(Chore::Idle), 0);
        self.map.clear();
    }

    /// Does one bounded slice of the work, if there is any to do.
    pub fn work(&mut self) {
        self.spent = 0;
        while self.reckoning() == Reckoning::Working {
            if self.spent >= self.room.slice {
                self.slices += 1;
                if self.slices >= Self::MOST_SLICES {
                    self.give_up();
                }
                return;
            }
            self.advance();
        }
    }

    fn give_up(&mut self) {
        self.map.unmark_all();
        self.job.stage = match self.job.stage {
            Chore::Prove => Chore::Exact,
            _ => Chore::Beyond,
        };
    }

    /// How far the work has come.
    pub fn reckoning(&self) -> Reckoning {
        match self.job.stage {
            Chore::Idle => Reckoning::Idle,
            Chore::Exact => Reckoning::Exact,
            Chore::Beyond => Reckoning::Beyond,
            _ => Reckoning::Working,
        }
    }

    /// The calls of [`Self::work`] so far that have left more to do.
    pub fn slices(&self) -> u16 {
        self.slices
    }

    /// The chance of a mine in a covered `cell`, to the nearest percent, but 0 or 100 only where
    /// that is certain. Until the reckoning is [exact](Reckoning::Exact), some cells have none.
    pub fn percent(&self, cell: Cell) -> Option<u8> {
        self.map.note(self.map.place(cell)).percent()
    }

    /// The cells that are known to be safe, in reading order.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.map.len())
            .filter(|&place| self.map.note(place).percent() == Some(0))
            .map(|place| self.map.cell(place))
    }

    /// The cell least likely to hold a mine, once the reckoning is exact.
    pub fn safest(&self) -> Option<Cell> {
        let guess = self.job.best.map(|(_, place)| self.map.cell(place));
        let best = self.safe_cells().next().or(guess);
        best.filter(|_| self.job.stage == Chore::Exact)
    }

    /// Sets [`Self::work`] to finding numbers that prove what `cell` holds, with none to spare. It
    /// finds none if the proof needs the mine counter. The reckoning must be exact, and is so afterwards.
    pub fn prove(&mut self, cell: Cell) {
        if self.job.stage == Chore::Exact {
            self.map.unmark_all();
            self.plan.clear();
            self.proving = Proving::Plan(self.map.place(cell));
            (self.job.stage, self.job.step, self.slices) = (Chore::Prove, 0, 0);
        }
    }

    /// The numbers that [`Self::prove`] found. They take for granted what the rules of
    /// [`Game::hint`] settle.
    pub fn proof(&self) -> impl Iterator<Item = Cell> {
        (0..self.map.len())
            .filter(|&place| self.map.note(place).is_in_proof())
            .map(|place| self.map.cell(place))
    }

    /// Whether `cell` is one of those numbers.
    pub fn is_in_proof(&self, cell: Cell) -> bool {
        self.map.note(self.map.place(cell)).is_in_proof()
    }

    /// Whether those rules show a mine in `cell`.
    pub fn is_plain_mine(&self, cell: Cell) -> bool {
        self.map.note(self.map.place(cell)) == map::Note::MINE
    }
}

impl Default for Odds {
    fn default() -> Self {
        Self::new()
    }
}
