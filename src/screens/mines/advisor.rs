//! The coach on a minefield: live odds, the hints that the plain rules miss, and a loss's review.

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
/// After so many slices, the odds of the move before are taken down, and the wait is shown.
const PATIENCE: u16 = 3;

/// What the coach makes of a field on which the plain rules show no safe cell.
#[derive(Clone, Copy)]
pub(crate) enum Advice {
    Safe(Cell),
    /// The cell least likely to be a mine, and its percentage.
    Guess(Cell, u8),
    /// The odds are beyond it.
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    None,
    Hint,
    /// The numbers that prove this cell safe.
    Proof(Cell),
}

pub(crate) struct Advisor {
    pub shows_odds: bool,
    /// The field has changed since the odds were started.
    stale: bool,
    wish: Wish,
    pub advice: Option<Advice>,
    pub odds: Odds,
    /// The percentage that each cell was last painted with, in reading order.
    drawn: [u8; CELLS],
}

impl Advisor {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            shows_odds: false,
            stale: true,
            wish: Wish::None,
            advice: None,
            odds: Odds::new(),
            drawn: [NONE; _],
        }
    }

    /// What was drawn is kept, as it is still on the display.
    pub fn forget_field(&mut self) {
        self.shows_odds = false;
        self.on_move(true);
    }

    /// A move has been made, which opened cells if it `dug`.
    pub fn on_move(&mut self, dug: bool) {
        self.stale |= dug;
        self.drop_hint();
    }

    pub fn ask_for_hint(&mut self) {
        (self.wish, self.advice) = (Wish::Hint, None);
    }

    pub fn drop_hint(&mut self) {
        (self.wish, self.advice) = (Wish::None, None);
    }

    pub fn owes_a_hint(&self) -> bool {
        self.wish != Wish::None
    }

    /// Whether there is work to do. A `lost` game is to be reviewed.
    pub fn is_busy(&self, lost: bool) -> bool {
        let unfinished = self.stale || self.odds.reckoning() == Reckoning::Working;
        self.owes_a_hint() || unfinished && (self.shows_odds || lost)
    }

    /// Whether the work has taken long enough to say so.
    pub fn is_slow(&self) -> bool {
        !self.stale && self.odds.reckoning() == Reckoning::Working && self.odds.slices() >= PATIENCE
    }

    /// Whether the odds are those of the field as it is.
    pub fn is_exact(&self) -> bool {
        !self.stale && self.odds.reckoning() == Reckoning::Exact
    }

    pub fn is_beyond(&self) -> bool {
        !self.stale && self.odds.reckoning() == Reckoning::Beyond
    }

    /// Does one slice of the work. Gives the advice, if this slice has brought it.
    pub fn work(&mut self, game: &mut Game) -> Option<Advice> {
        match core::mem::take(&mut self.stale) {
            true => self.odds.start(game),
            false => self.odds.work(),
        }
        let safest = self.odds.safest();
        let advice = match (
            self.wish,
            safest.zip(safest.and_then(|cell| self.odds.percent(cell))),
        ) {
            _ if self.odds.reckoning() == Reckoning::Working => return None,
            (Wish::None, _) => return None,
            (Wish::Proof(cell), _) => Advice::Safe(cell),
            (Wish::Hint, Some((cell, 0))) => {
                self.odds.prove(cell);
                self.wish = Wish::Proof(cell);
                return None;
            }
            (Wish::Hint, Some((cell, percent))) => Advice::Guess(cell, percent),
            // Even odds that are not all known may have found a cell that is safe.
            (Wish::Hint, None) => self
                .odds
                .safe_cells()
                .next()
                .map_or(Advice::None, Advice::Safe),
        };
        (self.wish, self.advice) = (Wish::None, Some(advice));
        self.advice
    }

    /// Remembers the percentage that the cell with this `index` should show, which is none unless it
    /// is `bare`, and tells whether that has changed.
    pub fn refresh(&mut self, cell: Cell, index: usize, bare: bool) -> bool {
        let percent = match () {
            () if !bare || !self.shows_odds || self.is_beyond() || self.is_slow() => None,
            () if self.is_exact() => self.odds.percent(cell),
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
