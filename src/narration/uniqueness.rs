//! The sentences for the steps that rest on a puzzle having one solution.

use super::writer::Join::{And, Or};
use super::writer::Narrator;
use super::writer::Part::{Candidates, Cell, Cells, Digit, Digits, House};
use crate::edition::FULL;
use crate::sudoku::{self, Candidate, DigitSet, Escape, Passage, Proof, Rectangle};
use crate::text::words;

pub(super) fn grave(out: &mut Narrator, proof: &Proof, extra: Candidate, page: Passage) {
    let phrase = match page {
        Passage::Summary => words::GRAVE_ESCAPES,
        Passage::Opening => words::ALL_IN_TWOS,
        Passage::Escape => words::ALL_COULD_SWAP,
        _ => words::GRAVE_DIFFERS,
    };
    let (row, lost) = (
        sudoku::House::Row(extra.cell.row()),
        proof.removes().digits(),
    );
    out.say(
        phrase,
        &[
            Digit(extra.digit),
            Cell(extra.cell),
            Digits(lost, And),
            House(row),
        ],
    );
}

pub(super) fn rectangle(out: &mut Narrator, proof: &Proof, four: &Rectangle, page: Passage) {
    let [floor, roof] = &[four.floor, four.roof].map(|side| side.into_iter().collect());
    let (floor, roof, gone) = (
        Cells(floor, And),
        Cells(roof, Or),
        Candidates(proof.removes()),
    );
    let (both, either) = (Digits(four.digits, And), Digits(four.digits, Or));
    let lost = Digits(proof.removes().digits(), And);
    match (four.escape, page) {
        (_, Passage::Opening) => out.say(words::COULD_SWAP, &[both]),
        (Escape::Corner(cell), Passage::Summary) => {
            out.say(words::CORNER_ESCAPES, &[Cell(cell), either, gone]);
        }
        (Escape::Corner(cell), Passage::Escape) => {
            out.say(words::ONLY_CORNER, &[Cell(cell), either])
        }
        (Escape::Corner(cell), _) => {
            let high = four.digits.without_first();
            let [low, high] = [four.digits - high, high].map(|one: DigitSet| Digits(one, And));
            out.say(words::CORNER_DIFFERS, &[Cell(cell), low, high]);
        }
        (Escape::Extra(_), Passage::Summary) => {
            out.say(words::EXTRA_ESCAPES, &[roof, lost, gone, both]);
        }
        (Escape::Extra(_), Passage::Escape) => out.say(words::ONLY_EXTRA, &[roof, lost]),
        (Escape::Extra(_), _) => out.say(words::EITHER_EXTRA, &[gone]),
        (Escape::Held(_, held), Passage::Summary) => {
            out.say(words::HELD_ESCAPES, &[roof, Digit(held), lost]);
        }
        (Escape::Held(house, held), Passage::Escape) => {
            out.say(
                words::ONLY_ROOF,
                &[roof, Digit(held), House(house), floor, either],
            );
        }
        (Escape::Held(..), _) => out.say(words::OTHER_DIFFERS, &[lost, both, gone]),
        (Escape::Hidden(_), _) if !FULL => {}
        (Escape::Hidden(held), _) => {
            let phrase = match page {
                Passage::Summary => words::HIDDEN_ESCAPES,
                Passage::Escape => words::ONLY_CORNERS,
                _ => words::HIDDEN_DIFFERS,
            };
            let ([near, beside], [across, far]) = (four.floor, four.roof);
            let sides = &[beside, across].into_iter().collect();
            out.say(
                phrase,
                &[Digit(held), lost, Cell(far), Cells(sides, And), Cell(near)],
            );
        }
    }
}
