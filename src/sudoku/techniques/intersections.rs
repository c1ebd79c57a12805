//! Pointing and claiming: where a box crosses a line.

use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Digit, DigitSet, Step, Technique};

/// If a house's places for a digit all lie in a second house, the digit leaves the rest of that one.
pub(super) fn find(board: &Candidates, technique: Technique) -> Option<Step> {
    let pointing = technique == Technique::Pointing;
    Digit::all().find_map(|digit| {
        let places = board.places(digit);
        let (block, line) = places.confinement(pointing)?;
        let (house, crossing) = if pointing {
            (block, line)
        } else {
            (line, block)
        };
        let mut step = Step::new(technique, places & house.cells(), DigitSet::of(digit));
        step.crossing = Some(crossing);
        step.within(house)
            .ruling_out(board, crossing.cells() - step.pattern, step.digits)
    })
}
