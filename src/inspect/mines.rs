//! The minefield being played.

use heapless::Vec;

use crate::App;
use crate::mines::{Cell, Game, Hint};
use crate::paint::Spot;

/// The minefield being played.
pub struct MinesView<'a> {
    /// Its cells.
    pub game: &'a Game<'a>,
    /// Its clock.
    pub seconds: u32,
    /// The cells lit by a chord that lacks flags.
    pub lit: Vec<Cell, 8>,
    /// The hint on show.
    pub hint: Option<Hint>,
}

/// `None` until there is a game.
pub fn mines<'a>(app: &'a App) -> Option<MinesView<'a>> {
    let screen = &app.screens.games.mines;
    let (seconds, spec) = (screen.round?.seconds(), screen.game.spec()?);
    let spots = (0..spec.rows())
        .flat_map(|row| (0..spec.columns()).map(move |column| Spot { row, column }));
    let lit = spots
        .filter(|&spot| screen.is_lit(spot))
        .map(|spot| Cell::new(spot.row, spot.column));
    Some(MinesView {
        game: &screen.game,
        seconds,
        lit: lit.take(8).collect(),
        hint: screen.hint,
    })
}
