//! A restart that can be taken back.
//!
//! A field that is yet to be touched has nothing to keep in its slots. So the dropped game stays in
//! them, out of sight, and costs no memory.

use super::Game;
use super::phase::{Dropped, End, Phase};
use crate::chance::Seed;
use crate::edition::COMFORTS;

impl Game<'_> {
    /// Like [`start`](Self::start), on a field of the same size and mines. Until that is dug or
    /// marked, [`undo_restart`](Self::undo_restart) returns to the last game in which a cell was dug. An
    /// edition without `comforts` keeps no such game.
    pub fn restart(&mut self, seed: u64) {
        self.peel(usize::MAX);
        let dropped = |end| Dropped {
            seed: self.seed,
            first: self.first,
            may_need_guess: self.may_need_guess,
            clicks: self.clicks,
            end,
        };
        self.phase = match self.phase {
            _ if !COMFORTS => Phase::Undealt,
            Phase::Veiled(dropped) => Phase::Veiled(dropped),
            Phase::Playing(_) => Phase::Veiled(dropped(None)),
            Phase::Won => Phase::Veiled(dropped(Some(End::Won))),
            Phase::Lost(fatal) => Phase::Veiled(dropped(Some(End::Lost(fatal)))),
            Phase::Undealt | Phase::Dealing(_) | Phase::Laid => Phase::Undealt,
        };
        self.seed = Seed(seed);
        if self.is_veiled() {
            (self.first, self.may_need_guess, self.clicks) = (None, false, 0);
            (self.flags, self.covered_safe) = (0, self.field.spec.safe_cells());
        } else {
            self.retry();
        }
    }

    /// Whether [`undo_restart`](Self::undo_restart) has a game to return to.
    pub fn can_undo_restart(&self) -> bool {
        self.is_veiled()
    }

    /// Returns to the game that [`restart`](Self::restart) dropped. False if there is none.
    pub fn undo_restart(&mut self) -> bool {
        let Some(dropped) = self.dropped() else {
            return false;
        };
        (self.seed, self.first) = (dropped.seed, dropped.first);
        (self.may_need_guess, self.clicks) = (dropped.may_need_guess, dropped.clicks);
        self.take_stock();
        self.phase = match dropped.end {
            None => Phase::Playing(None),
            Some(End::Lost(fatal)) => Phase::Lost(fatal),
            Some(End::Won) => {
                self.flags = self.field.spec.mines();
                Phase::Won
            }
        };
        true
    }

    pub(super) fn dropped(&self) -> Option<Dropped> {
        match self.phase {
            Phase::Veiled(dropped) if COMFORTS => Some(dropped),
            _ => None,
        }
    }
}
