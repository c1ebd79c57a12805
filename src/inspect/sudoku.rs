//! The Sudoku being played.

use crate::App;
use crate::sudoku::{Cell, CellSet, Digit, Game, Method, Proof};

/// The Sudoku being played.
pub struct SudokuView<'a> {
    /// Its cells and notes.
    pub game: &'a Game,
    /// In the classroom, not before the board is verified.
    pub won: bool,
    /// The player asked for the solution.
    pub shown: bool,
    /// Its clock.
    pub seconds: u32,
    /// The score if it were finished now.
    pub score: u32,
    /// The cell that keys act on, until the game is over.
    pub selected: Option<Cell>,
    /// The cells marked as wrong.
    pub red: CellSet,
    /// Whether the missing numbers show.
    pub missing_shown: bool,
    /// The hint on show.
    pub hint: Option<HintView<'a>>,
}

/// A hint, in any edition.
#[derive(Clone, Copy)]
pub struct HintView<'a> {
    /// The kind of step.
    pub method: Method,
    /// The cells that make it work.
    pub cells: CellSet,
    /// The digit that it places.
    pub places: Option<(Cell, Digit)>,
    /// With the coach, its proof.
    pub proof: Option<&'a Proof>,
}

impl<'a> HintView<'a> {
    fn of(proof: &'a Proof) -> Self {
        Self {
            method: proof.method(),
            cells: proof.cells(),
            places: proof.places().map(|one| (one.cell, one.digit)),
            proof: Some(proof),
        }
    }
}

/// `None` until there is a game.
pub fn sudoku<'a>(app: &'a App) -> Option<SudokuView<'a>> {
    let sitting = app.screens.games.sudoku.sitting.as_ref()?;
    let (seconds, over) = (sitting.round.seconds(), sitting.round.over);
    let step = sitting.step().map(|step| HintView {
        method: Method::Basic(step.technique()),
        cells: step.pattern(),
        places: step.placement(),
        proof: None,
    });
    Some(SudokuView {
        game: &sitting.game,
        won: over && !sitting.given_up,
        shown: sitting.given_up,
        seconds,
        score: sitting.game.score(seconds).total(),
        selected: Cell::new(sitting.cursor.row, sitting.cursor.column).filter(|_| !over),
        red: sitting.red,
        missing_shown: sitting.missing_shown,
        hint: step.or(sitting.walk().map(|walk| HintView::of(&walk.proof))),
    })
}

/// The step that the Sudoku lesson on show is about, once it has been found.
#[cfg(feature = "coach")]
pub fn lesson<'a>(app: &'a App) -> Option<HintView<'a>> {
    let walk = app
        .screens
        .pages
        .sudoku_lesson
        .lesson
        .as_ref()?
        .tutor
        .walk()?;
    Some(HintView::of(&walk.proof))
}
