//! Deals a field ahead of its game, in memory of its own.

use core::mem;

use super::phase::Phase;
use super::{Cell, Game, HardDealer, Move, Odds, Slot, Spec, Status};
use crate::chance::Seed;

/// The most cells of such a field.
const SLOTS: usize = 24 * 24;

/// Deals a field that needs no guess from its centre, in slices, and disturbs no [`Game`].
#[derive(Debug)]
pub struct Setter {
    spec: Spec,
    seed: u64,
    hard: Option<HardDealer>,
    phase: Phase,
    slots: [Slot; SLOTS],
}

impl Setter {
    /// The field has at most [`SLOTS`] cells.
    pub(crate) fn new(spec: Spec, is_hard: bool, seed: u64) -> Self {
        Self {
            spec,
            seed,
            hard: is_hard.then(HardDealer::new),
            phase: Phase::Undealt,
            slots: [Slot::EMPTY; _],
        }
    }

    /// Does one bounded slice of the work, and says whether all is done. The `odds` are its scratch
    /// space.
    pub fn step(&mut self, odds: &mut Odds) -> bool {
        let first = self.first();
        let mut game = Game::new(&mut self.slots);
        (game.field.spec, game.seed, game.first) = (self.spec, Seed(self.seed), Some(first));
        mem::swap(&mut game.phase, &mut self.phase);
        match (game.status(), &mut self.hard) {
            (Status::Ready, _) => _ = game.play(Move::Dig(first)),
            (_, Some(dealer)) => dealer.deal(&mut game, odds),
            (_, None) => game.deal(),
        }
        self.phase = game.phase;
        !matches!(self.phase, Phase::Dealing(_))
    }

    /// Does all the work at once.
    #[must_use]
    pub fn finish(mut self) -> Self {
        let mut odds = Odds::new();
        while !self.step(&mut odds) {}
        self
    }

    /// The field's size and mines.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    /// The cell to dig first.
    pub fn first(&self) -> Cell {
        Cell::new(self.spec.rows() / 2, self.spec.columns() / 2)
    }

    /// Whether `cell` holds a mine, once the work is done.
    pub fn is_mine(&self, cell: Cell) -> bool {
        let slot = self.spec.index(cell).and_then(|at| self.slots.get(at));
        slot.is_some_and(Slot::is_mine)
    }
}
