//! How much a pupil had right on leaving an exercise.

use super::SudokuScreen;
use crate::sudoku::Cell;

impl SudokuScreen {
    /// The digits that are in some solution, and the cells that there were to fill. It pays for
    /// the errors as a player would, so it is only for a board that is being left.
    pub fn mark(&mut self) -> Option<(u8, u8)> {
        let game = &mut self.board.as_mut()?.game;
        let (givens, wrong) = (game.givens().filled(), game.show_errors().iter().count());
        let right = game.cells().filled() - givens - wrong;
        Some((right as u8, (Cell::all().count() - givens) as u8))
    }
}
