//! Going on after a loss.

use super::phase::Phase;
use super::{Cell, Game};

impl Game<'_> {
    /// The mine that lost the game.
    pub fn fatal_cell(&self) -> Option<Cell> {
        match self.phase {
            Phase::Lost(cell) => Some(cell),
            _ => None,
        }
    }

    /// Takes back the dig or the chord that lost the game. False if the game is not lost.
    pub fn take_back(&mut self) -> bool {
        let is_lost = self.fatal_cell().is_some();
        // A fatal move opens nothing, so there is nothing to cover again.
        if is_lost && self.covered_safe() == self.field.spec.safe_cells().into() {
            self.phase = Phase::Laid;
        } else if is_lost {
            self.phase = Phase::Playing(None);
        }
        is_lost
    }
}
