//! A game that owns its slots, for a page that cannot borrow any.

use super::phase::Phase;
use super::{Cell, Game, Slot, Spec, Status};

const SLOTS: usize = Spec::MAX_SIDE as usize * Spec::MAX_SIDE as usize;

/// A game whose mines are laid, between moves: a flood is finished before it is put away.
pub(crate) struct KeptGame {
    slots: [Slot; SLOTS],
    rest: Rest,
}

/// All of such a game but its slots.
#[derive(Clone, Copy)]
struct Rest {
    spec: Spec,
    status: Status,
    fatal: Option<Cell>,
    first: Option<Cell>,
    flags: u16,
    covered_safe: u16,
    clicks: u16,
}

impl Rest {
    fn of(game: &Game) -> Self {
        Self {
            spec: game.field.spec,
            status: game.status(),
            fatal: game.fatal_cell(),
            first: game.first,
            flags: game.flags,
            covered_safe: game.covered_safe,
            clicks: game.clicks,
        }
    }

    fn in_slots(self, slots: &mut [Slot]) -> Game<'_> {
        let mut game = Game::new(slots);
        game.phase = match (self.fatal, self.status) {
            (Some(cell), _) => Phase::Lost(cell),
            (_, Status::Won) => Phase::Won,
            (_, Status::Playing) => Phase::Playing(None),
            _ => Phase::Laid,
        };
        (game.field.spec, game.first, game.clicks) = (self.spec, self.first, self.clicks);
        (game.flags, game.covered_safe) = (self.flags, self.covered_safe);
        game
    }
}

impl KeptGame {
    pub fn spec(&self) -> Spec {
        self.rest.spec
    }

    pub fn status(&self) -> Status {
        self.rest.status
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.rest.in_slots(&mut self.slots);
        let answer = change(&mut game);
        game.peel(usize::MAX);
        self.rest = Rest::of(&game);
        answer
    }

    /// It looks at a copy, so it is no call to make for each cell.
    pub fn look<T>(&self, look: impl FnOnce(&Game) -> T) -> T {
        look(&self.rest.in_slots(&mut { self.slots }))
    }
}

impl Default for KeptGame {
    fn default() -> Self {
        Self {
            slots: [Slot::EMPTY; _],
            rest: Rest::of(&Game::new(&mut [])),
        }
    }
}
