//! Pointing and claiming: where a box crosses a line.

use crate::sudoku::board::Board;
use crate::sudoku::{Digit, DigitSet, House, Step, Technique};

/// If a house's places for a digit all lie in a second house, the digit leaves the rest of that one.
pub(super) fn find(board: &Board, technique: Technique) -> Option<Step> {
    for house in House::all() {
        if matches!(house, House::Box(_)) != (technique == Technique::Pointing) {
            continue;
        }
        let cells = house.cells();
        for digit in Digit::all() {
            let places = board.places(digit);
            let pattern = places & cells;
            let Some(first) = pattern.first() else {
                continue;
            };
            for crossing in first.houses() {
                let crossed = places & crossing.cells();
                if (pattern - crossed).is_empty() && crossed != pattern {
                    let mut step = Step::new(technique, pattern, DigitSet::of(digit));
                    step.crossing = Some(crossing);
                    return step
                        .within(house)
                        .ruling_out(board, crossed - pattern, step.digits);
                }
            }
        }
    }
    None
}
