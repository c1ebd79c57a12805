//! BUG+1: one candidate stands between the puzzle and a "bivalue universal grave".
//!
//! If every need had just two options, taking the other option of each would turn any solution into
//! a second one.

use super::{Argument, Candidate, Link, Method, Need, Proof};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{CellSet, Digit, DigitSet, House};

pub(super) fn find(board: &Candidates) -> Option<Proof> {
    let cell = (board.open() - board.pairs()).only()?;
    let [_, row, _] = cell.houses();
    let digits = board.candidates(cell);
    let is_thrice = |&digit: &Digit| (board.places(digit) & row.cells()).len() == 3;
    let extra = digits.iter().find(is_thrice)?;

    let mut grave = board.clone();
    grave.rule_out(cell, DigitSet::of(extra));
    let is_paired = |digit| {
        let places = grave.places(digit);
        House::all().all(|house| matches!((places & house.cells()).len(), 0 | 2))
    };
    if digits.len() != 3 || !Digit::all().all(is_paired) {
        return None;
    }
    let argument = Argument::Grave(Candidate::new(cell, extra));
    let mut proof = Proof::new(Method::BugPlusOne, argument, board);
    let needs = [Need::of_cell(cell), Need::of_digit(row, extra)];
    proof.links.extend_from_slice(&needs.map(Link::open)).ok()?;
    for digit in grave.candidates(cell).iter() {
        proof.remove(CellSet::of(cell), digit);
    }
    Some(proof)
}
