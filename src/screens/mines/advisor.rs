//! The coach on a minefield: live odds, the proofs that the plain rules miss, and a loss's review.

use crate::edition::LARGE_ODDS;
use crate::mines::{Cell, Game, Odds, Reckoning};

/// The most cells that the odds have room for.
const CELLS: usize = if LARGE_ODDS {
    super::MOST_CELLS
} else {
    32 * 32
};
/// Stands for no percentage.
const NONE: u8 = u8::MAX;
/// After so many turns of work, the odds of the move before are taken down, and the wait is shown.
const PATIENCE: u8 = 4;
/// A desktop has time for a few slices of a proof in each turn.
#[cfg(feature = "full")]
const SLICES_A_TURN: u8 = 3;

pub(crate) struct Advisor {
    pub shows_odds: bool,
    /// The field has changed since the odds were started.
    stale: bool,
    /// The turns that the present work has taken.
    turns: u8,
    pub odds: Odds,
    #[cfg(feature = "full")]
    pub prover: crate::mines::Prover,
    /// The percentage that each cell was last painted with, in reading order.
    drawn: [u8; CELLS],
}

#[cfg_attr(not(feature = "coach"), expect(dead_code))]
impl Advisor {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            shows_odds: false,
            stale: true,
            turns: 0,
            odds: Odds::new(),
            #[cfg(feature = "full")]
            prover: crate::mines::Prover::new(),
            drawn: [NONE; _],
        }
    }

    /// Some cells have been opened or covered.
    pub fn on_change(&mut self) {
        (self.stale, self.turns) = (true, 0);
    }

    /// Whether the odds are wanted and unfinished. A `lost` game is to be reviewed.
    pub fn is_busy(&self, lost: bool) -> bool {
        (self.shows_odds || lost) && self.is_unfinished()
    }

    pub fn is_unfinished(&self) -> bool {
        self.stale || self.odds.reckoning() == Reckoning::Working
    }

    /// Whether the present work has taken long enough to say so.
    pub fn is_slow(&self) -> bool {
        self.turns >= PATIENCE
    }

    /// Whether the odds are those of the field as it is.
    pub fn is_exact(&self) -> bool {
        !self.stale && self.odds.reckoning() == Reckoning::Exact
    }

    pub fn is_beyond(&self) -> bool {
        !self.stale && self.odds.reckoning() == Reckoning::Beyond
    }

    /// Does one slice of the odds.
    pub fn work_on_odds(&mut self, game: &mut Game) {
        match core::mem::take(&mut self.stale) {
            true => self.odds.start(game),
            false => self.odds.work(),
        }
        self.count_turn(self.odds.reckoning() == Reckoning::Working);
    }

    /// See [`Prover::start`](crate::mines::Prover::start).
    #[cfg(feature = "full")]
    pub fn start_proof(&mut self, cell: Option<Cell>) {
        self.prover.start(cell);
        self.turns = 0;
    }

    /// Does one turn's work on the proof. True while there is more to do.
    #[cfg(feature = "full")]
    pub fn work_on_proof(&mut self, game: &mut Game) -> bool {
        for _ in 0..SLICES_A_TURN {
            self.prover.work(game, &mut self.odds);
        }
        // It finds no proof only once it has worked the odds out afresh.
        self.stale &= self.prover.is_working() || self.prover.proof().is_some();
        self.count_turn(self.prover.is_working());
        self.prover.is_working()
    }

    fn count_turn(&mut self, goes_on: bool) {
        self.turns = if goes_on {
            self.turns.saturating_add(1)
        } else {
            0
        };
    }

    /// The cell least likely to be a mine, and its percentage, once none has been found safe.
    pub fn best_guess(&self) -> Option<(Cell, u8)> {
        let cell = self.odds.safest()?;
        Some((cell, self.odds.percent(cell)?))
    }

    /// Remembers the percentage that the cell with this `index` should show, which is none unless it
    /// is `bare`, and tells whether that has changed.
    pub fn refresh(&mut self, cell: Cell, index: usize, bare: bool) -> bool {
        let percent = match () {
            () if !bare || !self.shows_odds => None,
            () if self.is_exact() => self.odds.percent(cell),
            () if self.is_beyond() || self.is_slow() => None,
            // The old figures stay for an instant, so that each move does not blink them all.
            () => self.drawn(index),
        };
        let drawn = self.drawn.get_mut(index);
        drawn.is_some_and(|drawn| core::mem::replace(drawn, percent.unwrap_or(NONE)) != *drawn)
    }

    pub fn drawn(&self, index: usize) -> Option<u8> {
        self.drawn
            .get(index)
            .copied()
            .filter(|&drawn| drawn != NONE)
    }
}
