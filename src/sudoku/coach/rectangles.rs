//! Unique rectangles, which rest on the puzzle having one solution.
//!
//! If four blanks in two rows, two columns and two boxes ended up with just two digits, those could
//! swap and nothing else would notice. So one of the four must escape to another digit.

use super::{Argument, Candidate, Escape, Link, Method, Need, Proof, Rectangle};
use crate::edition::FULL;
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet};

impl Rectangle {
    fn proof(self, board: &Candidates) -> Option<Proof> {
        let method = match self.escape {
            Escape::Hidden(_) => Method::HiddenRectangle,
            _ => Method::UniqueRectangle,
        };
        let mut proof = Proof::new(method, Argument::Rectangle(self), board);
        let [left, right] = self.roof;
        match self.escape {
            Escape::Corner(cell) => {
                for digit in self.digits.iter() {
                    proof.removes.insert(Candidate::new(cell, digit));
                }
            }
            Escape::Extra(extra) => proof.remove(left.peers() & right.peers(), extra),
            Escape::Held(house, held) => {
                proof
                    .links
                    .push(Link::open(Need::of_digit(house, held)))
                    .ok()?;
                let other = (self.digits - DigitSet::of(held)).first()?;
                proof.remove(self.roof.into_iter().collect(), other);
            }
            Escape::Hidden(_) if !FULL => {}
            Escape::Hidden(held) => {
                let [_, row, column] = right.houses();
                let links = [row, column].map(|line| Link::open(Need::of_digit(line, held)));
                proof.links.extend_from_slice(&links).ok()?;
                let other = (self.digits - DigitSet::of(held)).first()?;
                proof.remove(CellSet::of(right), other);
            }
        }
        (!proof.removes.is_empty()).then_some(proof)
    }
}

/// Finds an [`Escape`] for a roof over two digits.
type Rule = fn(&Candidates, [Cell; 2], DigitSet) -> Option<Escape>;

pub(super) fn find(board: &Candidates) -> Option<Proof> {
    const RULES: [Rule; 3] = [corner, extra, held];
    (RULES.iter()).find_map(|&rule| search(board, board.pairs(), rule))
}

pub(super) fn find_hidden(board: &Candidates) -> Option<Proof> {
    search(board, board.open(), hidden)
}

/// Tries each floor that a cell with two candidates makes with one of `partners`.
fn search(board: &Candidates, partners: CellSet, rule: Rule) -> Option<Proof> {
    for one in board.pairs().iter() {
        let digits = board.candidates(one);
        let both = |cells, digit| cells & board.places(digit);
        let holders = digits.iter().fold(CellSet::ALL, both);
        for other in (partners & holders & one.peers()).iter() {
            for roof in (0..9).filter_map(|line| roof([one, other], line)) {
                if roof.iter().all(|&cell| holders.contains(cell))
                    && let Some(escape) = rule(board, roof, digits)
                    && let found @ Some(_) = (Rectangle {
                        floor: [one, other],
                        roof,
                        digits,
                        escape,
                    })
                    .proof(board)
                {
                    return found;
                }
            }
        }
    }
    None
}

/// The cells of another `line` that make a rectangle in two boxes with the `floor`.
fn roof([one, other]: [Cell; 2], line: u8) -> Option<[Cell; 2]> {
    let roof = if one.row() == other.row() {
        [
            Cell::new(line, one.column())?,
            Cell::new(line, other.column())?,
        ]
    } else if one.column() == other.column() {
        [Cell::new(one.row(), line)?, Cell::new(other.row(), line)?]
    } else {
        return None;
    };
    let [block, ..] = one.houses();
    (roof[0] != one && block.contains(other) != block.contains(roof[0])).then_some(roof)
}

fn corner(board: &Candidates, roof: [Cell; 2], digits: DigitSet) -> Option<Escape> {
    match roof.map(|cell| board.candidates(cell) == digits) {
        [true, false] => Some(Escape::Corner(roof[1])),
        [false, true] => Some(Escape::Corner(roof[0])),
        _ => None,
    }
}

fn extra(board: &Candidates, [left, right]: [Cell; 2], digits: DigitSet) -> Option<Escape> {
    let extras = board.candidates(left) - digits;
    (board.candidates(right) - digits == extras).then_some(Escape::Extra(extras.only()?))
}

fn hidden(board: &Candidates, [_, far]: [Cell; 2], digits: DigitSet) -> Option<Escape> {
    let [_, row, column] = far.houses();
    let is_held =
        |&digit: &Digit| (board.places(digit) & (row.cells() | column.cells())).len() == 3;
    digits.iter().find(is_held).map(Escape::Hidden)
}

fn held(board: &Candidates, [left, right]: [Cell; 2], digits: DigitSet) -> Option<Escape> {
    let mut shared = left
        .houses()
        .into_iter()
        .filter(|house| house.contains(right));
    shared.find_map(|house| {
        let is_held = |&digit: &Digit| (board.places(digit) & house.cells()).len() == 2;
        Some(Escape::Held(house, digits.iter().find(is_held)?))
    })
}
