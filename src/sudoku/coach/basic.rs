//! Proofs for the techniques of the four levels.

use super::{Argument, Candidate, Link, Method, Need, Proof};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, CellSet, House, Step, Technique, techniques};

/// The simplest step that the grader knows.
pub(super) fn find(board: &Candidates) -> Option<Proof> {
    proof_of(board, &techniques::simplest(board)?)
}

pub(super) fn proof_of(board: &Candidates, step: &Step) -> Option<Proof> {
    match step.technique {
        Technique::HiddenSingle | Technique::NakedSingle => single(board, step),
        Technique::XyWing | Technique::XyzWing => wing(board, step),
        _ => lock(board, step),
    }
}

fn single(board: &Candidates, step: &Step) -> Option<Proof> {
    let (cell, digit) = step.placement()?;
    let placed = Candidate::new(cell, digit);
    let need = match step.house {
        Some(house) => Need::of_digit(house, digit),
        None => Need::of_cell(cell),
    };
    let method = Method::Basic(step.technique);
    let mut proof = Proof::new(method, Argument::Single(placed), board);
    proof.links.push(Link::to(placed, need)).ok()?;
    Some(proof)
}

/// Pointing, claiming, a subset or a fish.
fn lock(board: &Candidates, step: &Step) -> Option<Proof> {
    let (house, digit) = (step.house?, step.digits.first()?);
    let used_up = match (step.technique, house) {
        (Technique::Fish(_), House::Row(_)) => House::Column(0),
        (Technique::Fish(_), _) => House::Row(0),
        _ => step.crossing.unwrap_or(house),
    };
    let method = Method::Basic(step.technique);
    let mut proof = Proof::new(method, Argument::Lock(used_up), board);
    let mut call_on = |need| {
        if !proof.links.contains(&Link::open(need)) {
            proof.links.push(Link::open(need)).ok();
        }
    };
    let cells = step.pattern.iter();
    match (step.technique, house) {
        (Technique::NakedSubset(_), _) => cells.for_each(|cell| call_on(Need::of_cell(cell))),
        (Technique::Fish(_), _) => {
            cells.for_each(|cell| call_on(Need::of_digit(house.alike_through(cell), digit)));
        }
        _ => (step.digits.iter()).for_each(|digit| call_on(Need::of_digit(house, digit))),
    }
    for digit in step.removed.iter() {
        proof.remove(step.affected, digit);
    }
    Some(proof)
}

/// An XY-wing is a chain from tip to tip. An XYZ-wing is a net that leaves its pivot empty.
fn wing(board: &Candidates, step: &Step) -> Option<Proof> {
    let (pivot, z) = (step.pivot?, step.removed.first()?);
    let mut tips = step.pattern - CellSet::of(pivot);
    let (left, right) = (tips.pop()?, tips.pop()?);
    let other = |tip| (board.candidates(tip) - step.removed).first();
    let (x, y) = (other(left)?, other(right)?);
    let link = |cell: Cell, digit| Link::to(Candidate::new(cell, digit), Need::of_cell(cell));
    let method = Method::Basic(step.technique);
    if step.technique == Technique::XyWing {
        let links = [link(left, x), link(pivot, y), link(right, z)];
        Proof::chain(method, board, Candidate::new(left, z), &links)
    } else {
        let links = [
            link(left, x),
            link(right, y),
            Link::open(Need::of_cell(pivot)),
        ];
        Proof::net(method, board, (step.affected, z), &links)
    }
}
