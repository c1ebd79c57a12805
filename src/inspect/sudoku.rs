//! The Sudoku being played.

use crate::App;
use crate::sudoku::{CellSet, Game, Step};

/// The Sudoku being played.
pub struct SudokuView<'a> {
    /// Its cells and notes.
    pub game: &'a Game,
    /// In the classroom, not before the board is verified.
    pub won: bool,
    /// Its clock.
    pub seconds: u32,
    /// The score if it were finished now.
    pub score: u32,
    /// The cells marked as wrong.
    pub red: CellSet,
    /// Whether the missing numbers show.
    pub missing_shown: bool,
    /// The hint on show.
    pub hint: Option<Step>,
}

/// `None` until there is a game.
pub fn sudoku<'a>(app: &'a App) -> Option<SudokuView<'a>> {
    let sitting = app.screens.games.sudoku.sitting.as_ref()?;
    let seconds = sitting.round.seconds();
    Some(SudokuView {
        game: &sitting.game,
        won: sitting.round.over,
        seconds,
        score: sitting.game.score(seconds).total(),
        red: sitting.red,
        missing_shown: sitting.missing_shown,
        hint: sitting.hint,
    })
}
