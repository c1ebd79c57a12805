//! The look that each cell in view was last painted with.

use super::viewport::LEAST_CELL;
use crate::Host;
use crate::edition::ANY_SIZE;
use crate::mines::{Cell, Game};
use crate::paint::minefield::TileLook;

/// The most cells that the smallest display shows.
const ROWS: u8 = (Host::MIN_SIZE.height / LEAST_CELL as u32) as u8;
const COLUMNS: u8 = (Host::MIN_SIZE.width / LEAST_CELL as u32) as u8;

/// A large display may show a whole field, so there each look is kept in its cell's slot. Without
/// `any-size` they are kept here, where cells that cannot be in view together share a byte.
pub(super) struct Drawn(
    [u8; if ANY_SIZE {
        0
    } else {
        (ROWS * COLUMNS) as usize
    }],
);

fn index(cell: Cell) -> usize {
    usize::from(cell.row % ROWS * COLUMNS + cell.column % COLUMNS)
}

impl Drawn {
    pub const BLANK: Self = Self([0; _]);

    pub fn get(&self, game: &Game, cell: Cell) -> TileLook {
        let kept = self.0.get(index(cell));
        TileLook(kept.map_or_else(|| game.tag(cell), |&look| look))
    }

    /// Tells whether that is a change.
    pub fn set(&mut self, game: &mut Game, cell: Cell, look: TileLook) -> bool {
        let changed = self.get(game, cell).0 != look.0;
        match self.0.get_mut(index(cell)) {
            Some(kept) => *kept = look.0,
            None if changed && ANY_SIZE => game.set_tag(cell, look.0),
            None => {}
        }
        changed
    }
}
