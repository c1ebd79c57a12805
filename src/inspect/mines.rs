//! The minefield being played.

use heapless::Vec;

use crate::App;
use crate::mines::{Cell, Game, Hint, Odds, Proof};
use crate::screens::mines::hint::Grounds;

/// The minefield being played.
pub struct MinesView<'a> {
    /// Its cells.
    pub game: &'a Game<'a>,
    /// Its clock.
    pub seconds: u32,
    /// The same, in milliseconds.
    pub ms: u32,
    /// The cells lit by a chord that lacks flags.
    pub lit: Vec<Cell, 8>,
    /// The hint on show, if the plain rules gave it.
    pub hint: Option<Hint>,
    /// The safe cell that the coach points at instead.
    pub proved: Option<Cell>,
    /// The proof of that cell, in the full edition.
    pub proof: Option<&'a Proof>,
    /// The guess that the coach points at, as no cell is safe.
    pub guess: Option<Cell>,
    /// The coach's odds, if they are those of the field as it is, or was before a loss.
    pub odds: Option<&'a Odds>,
    /// Whether the odds are switched on.
    pub shows_odds: bool,
}

/// `None` until there is a game.
pub fn mines<'a>(app: &'a App) -> Option<MinesView<'a>> {
    let screen = &app.screens.games.mines;
    let (round, spec) = (screen.round?, screen.game.spec()?);
    let cells = (0..spec.rows())
        .flat_map(|row| (0..spec.columns()).map(move |column| Cell::new(row, column)));
    let advisor = screen.advisor.get();
    let (mut hint, mut proved, mut proof, mut guess) = (None, None, None, None);
    if let Some(shown) = &screen.hint {
        (hint, proved, proof, guess) = match &shown.grounds {
            Grounds::Rule(rule) => (Some(*rule), None, None, None),
            #[cfg(feature = "full")]
            Grounds::Proof(proof) => (None, Some(shown.cell), Some(proof), None),
            #[cfg(all(feature = "coach", not(feature = "full")))]
            Grounds::Numbers(_) => (None, Some(shown.cell), None, None),
            #[cfg(feature = "coach")]
            Grounds::Guess(_) => (None, None, None, Some(shown.cell)),
        };
    }
    let exact = advisor.filter(|advisor| advisor.is_exact());
    Some(MinesView {
        game: &screen.game,
        seconds: round.seconds(),
        ms: round.ms,
        lit: cells.filter(|&cell| screen.is_lit(cell)).take(8).collect(),
        hint,
        proved,
        proof,
        guess,
        odds: exact.map(|advisor| &advisor.odds),
        shows_odds: advisor.is_some_and(|advisor| advisor.shows_odds),
    })
}
