//! Joins the results of two copies that went on from one save.

use super::{Order, Table, Winner};

impl Table {
    /// Makes the changes here that another copy made from `base` to `latest`.
    pub fn merge(&mut self, order: Order, base: &Self, latest: &Self) {
        let count = |own: u16, base, latest| own.saturating_add(latest).saturating_sub(base);
        let mut merged = Self::EMPTY;
        merged.played = count(self.played, base.played, latest.played);
        merged.won = count(self.won, base.won, latest.won);
        let stays = |winner: &&Winner| latest.has(winner) || !base.has(winner);
        let is_new = |winner: &&Winner| !base.has(winner) && !self.has(winner);
        let own = self.winners().iter().filter(stays);
        for &winner in own.chain(latest.winners().iter().filter(is_new)) {
            merged.enter(order, winner);
        }
        *self = merged;
    }

    fn has(&self, winner: &Winner) -> bool {
        let figures = |one: &Winner| (one.ms, one.points, one.columns, one.rows, one.mines);
        self.winners()
            .iter()
            .any(|one| figures(one) == figures(winner) && one.name.latin1() == winner.name.latin1())
    }
}
