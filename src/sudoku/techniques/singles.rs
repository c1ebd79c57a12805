//! The two ways to place a digit, one at a time as a hint shows them.

use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Digit, House, Step, Technique};

/// A digit with one place left in a house belongs there. The fuller the house, the easier to see.
pub(super) fn hidden(board: &Candidates) -> Option<Step> {
    let (mut easiest, mut fewest) = (None, usize::MAX);
    for house in House::all() {
        let open = board.open() & house.cells();
        let blanks = open.len();
        for digit in Digit::all() {
            if blanks < fewest
                && let Some(cell) = (board.places(digit) & open).only()
            {
                (easiest, fewest) = (Some((house, cell, digit)), blanks);
            }
        }
    }
    let (house, cell, digit) = easiest?;
    Some(Step::at(Technique::HiddenSingle, cell, digit).within(house))
}

/// A cell with one candidate left holds it.
pub(super) fn naked(board: &Candidates) -> Option<Step> {
    let mut open = board.open().iter();
    let (cell, digit) = open.find_map(|cell| Some((cell, board.candidates(cell).only()?)))?;
    Some(Step::at(Technique::NakedSingle, cell, digit))
}
