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
    /// The technique that a nudge names, and the cells that it lights.
    #[cfg(feature = "full")]
    pub nudge: Option<(Method, CellSet)>,
    /// While errors show, the cells whose notes lack their digit.
    #[cfg(feature = "full")]
    pub lost_notes: CellSet,
}

/// Colours count from 1.
#[cfg(feature = "full")]
impl SudokuView<'_> {
    /// The notes in the middle of `cell`.
    pub fn centre_notes(&self, cell: Cell) -> crate::sudoku::DigitSet {
        self.game.centre_notes(cell)
    }

    /// The colour of `cell`.
    pub fn colour(&self, cell: Cell) -> Option<u8> {
        self.game.colour(cell).map(|colour| colour.index() + 1)
    }

    /// The colour of a note that shows.
    pub fn note_colour(&self, cell: Cell, digit: Digit) -> Option<u8> {
        self.game
            .note_colour(cell, digit)
            .map(|colour| colour.index() + 1)
    }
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
    let board = app.screens.games.sudoku.board.as_ref()?;
    let (seconds, over) = (board.round.seconds(), board.round.over);
    let shown = board.is_given_up();
    Some(SudokuView {
        game: &board.game,
        won: over && !shown,
        shown,
        seconds,
        score: board.game.score(seconds).total(),
        selected: board.selection.cell().filter(|_| !over),
        red: board.red,
        #[cfg(feature = "full")]
        nudge: board.nudge().map(|nudge| (nudge.method, nudge.cells())),
        #[cfg(feature = "full")]
        lost_notes: board.lost_notes(),
        missing_shown: board.missing_shown,
        hint: board.hint().map(|hint| HintView {
            method: hint.method(),
            cells: hint.cells(),
            places: hint.places(),
            proof: hint.walk().map(|walk| &walk.proof),
        }),
    })
}

/// The digits of the Sudoku lesson on show.
#[cfg(feature = "coach")]
pub fn lesson_grid<'a>(app: &'a App) -> Option<&'a crate::sudoku::Grid> {
    Some(&app.screens.pages.sudoku_lesson.lesson.as_ref()?.grid)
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
