//! Mistakes in the notes, and the way back to before a mistake.

use super::{Game, Refusal};
use crate::sudoku::CellSet;

impl Game {
    /// The cells whose notes lack their digit. Where a cell has centre notes, those are its
    /// candidates. With several solutions no cell has a digit of its own.
    pub(crate) fn lost_notes(&self) -> CellSet {
        CellSet::matching(&|cell| {
            let centre = self.centre_notes(cell);
            let notes = match centre.is_empty() {
                true => self.notes(cell),
                false => centre,
            };
            let right = self.puzzle.solution.digit_set(cell);
            self.is_unique() && !notes.is_empty() && (notes & right).is_empty()
        })
    }

    /// Undoes moves until each cell of `mistakes` has been right. Returns the cells of the last one.
    /// What is older than the history is erased instead.
    pub(super) fn rewind(&mut self, mut mistakes: CellSet) -> Result<CellSet, Refusal> {
        let mut last = Err(Refusal::Unchanged);
        while !mistakes.is_empty() {
            let Ok(cells) = self.retrace(true) else {
                return self.erase(mistakes).map(|()| mistakes);
            };
            last = Ok(cells);
            mistakes = mistakes & (self.departures(&self.puzzle.solution) | self.lost_notes());
        }
        last
    }
}
