//! The sentences for a chain of groups and almost locked sets.

use super::writer::Join::{And, Nor, Or};
use super::writer::Narrator;
use super::writer::Part::{Candidates, Cells, Count, Digit, Digits, House};
use crate::sudoku::{Bond, Group, Passage, Proof, Stride};
use crate::text::words;

pub(super) fn narrate(out: &mut Narrator, proof: &Proof, [start, end]: [Group; 2], page: Passage) {
    let gone = Candidates(proof.removes());
    let (one, here) = (Digit(start.digit), Cells(&start.cells, Or));
    let (other, there) = (Digit(end.digit), Cells(&end.cells, Or));
    match page {
        Passage::Set(_, cells) => {
            let digits = Digits(proof.digits_of(cells), And);
            out.say(words::ONE_TO_SPARE, &[Count(cells.len()), digits]);
        }
        Passage::Stride(index, stride) => {
            cause(out, proof.group_before(index), stride.from);
            effect(out, &stride);
        }
        _ if start.digit == end.digit && !(start.cells & end.cells).is_empty() => {
            let either = Cells(&(start.cells | end.cells), Or);
            out.say(words::GROUP_HOLDS, &[one, either, gone]);
        }
        Passage::Summary => out.say(words::ONE_GROUP_HOLDS, &[one, here, other, there, gone]),
        _ => out.say(words::EITHER_GROUP, &[one, here, other, there, gone]),
    }
}

/// Why the `lost` group is false.
fn cause(out: &mut Narrator, before: Option<Group>, lost: Group) {
    let (digit, cells) = (Digit(lost.digit), Cells(&lost.cells, Nor));
    match before {
        None => out.say(words::SUPPOSE_NONE, &[digit, cells]),
        Some(cause) if cause.digit == lost.digit => {
            out.say(
                words::GROUP_RULES_OUT,
                &[digit, Cells(&cause.cells, Or), cells],
            );
        }
        Some(cause) => out.say(words::GROUP_FILLS_CELL, &[Digit(cause.digit), cells, digit]),
    }
}

fn effect(out: &mut Narrator, stride: &Stride) {
    let (digit, cells) = (Digit(stride.to.digit), Cells(&stride.to.cells, Or));
    match stride.bond {
        Bond::Cell => out.say(words::LEAVES_DIGIT, &[digit]),
        Bond::House(house) => out.say(words::LEAVES_PLACE, &[digit, cells, House(house)]),
        Bond::Set(_) => out.say(words::SET_NEEDS_ALL, &[digit, cells]),
    }
}
