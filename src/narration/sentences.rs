//! The sentences for each page of each kind of argument.

use super::uniqueness;
use super::writer::Join::{And, Nor, Or};
use super::writer::Narrator;
use super::writer::Part::{self, Candidates, Cell, Cells, Count, Digit, Digits, House, Words};
use crate::edition::FULL;
use crate::sudoku::{
    self, Argument, Candidate, CandidateSet, CellSet, Link, Method, Passage, Proof, Subject,
    Technique,
};
use crate::text::Composed;
use crate::text::{Language, words};

/// More causes than this are left to the picture's arrows.
const MOST_CAUSES: usize = 3;

/// Appends what a `page` of `proof` says.
pub(crate) fn narrate(proof: &Proof, page: Passage, language: Language, out: &mut Composed) {
    let out = &mut Narrator { out, language };
    match (proof.argument, page) {
        (Argument::Given(at), _) if proof.is_choice => out.say(words::IS_CHOSEN, &parts(at)),
        (Argument::Given(at), _) if proof.places().is_some() => {
            out.say(words::IS_GIVEN_AWAY, &parts(at));
        }
        (Argument::Given(at), _) => out.say(words::IS_WRONG, &parts(at)),
        (Argument::Single(placed), _) => single(out, proof, placed, page),
        (Argument::Lock(_) | Argument::Finned(_), Passage::Link(_, link)) => {
            options(out, proof, link)
        }
        (Argument::Lock(used_up), _) => lock(out, proof, used_up, page),
        (Argument::Rectangle(four), _) => uniqueness::rectangle(out, proof, &four, page),
        (Argument::Grave(_) | Argument::Finned(_), _) if !FULL => {}
        (Argument::Grave(extra), _) => uniqueness::grave(out, proof, extra, page),
        (Argument::Finned(fins), _) => finned(out, proof, &fins, page),
        #[cfg(feature = "full")]
        (Argument::Groups(start, end), _) => super::groups::narrate(out, proof, [start, end], page),
        (_, Passage::Link(index, link)) => {
            cause(out, proof, index, link);
            effect(out, link);
        }
        (Argument::Chain(start, end), _) if start == end => {
            let phrase = match page {
                Passage::Summary => words::COMES_ROUND,
                _ => words::CAME_ROUND,
            };
            out.say(phrase, &parts(start));
        }
        (Argument::Chain(start, end), _) => {
            let phrase = match page {
                Passage::Summary => words::ONE_END_HOLDS,
                _ => words::EITHER_END,
            };
            let ([one, here], [other, there]) = (parts(start), parts(end));
            out.say(
                phrase,
                &[here, one, there, other, Candidates(proof.removes())],
            );
        }
        (Argument::Net(supposed), _) => net(out, proof, supposed, page),
    }
}

fn parts(candidate: Candidate) -> [Part<'static>; 2] {
    [Digit(candidate.digit), Cell(candidate.cell)]
}

fn single(out: &mut Narrator, proof: &Proof, placed: Candidate, page: Passage) {
    let [digit, cell] = parts(placed);
    let (mut others, mut earlier) = (0, None);
    for (_, blocker) in proof.blocked() {
        others += 1;
        earlier = earlier.or(blocker.is_none().then_some(&words::OR_RULED_OUT));
    }
    match (proof.last_subject(), page) {
        (Some(Subject::Digit(house, _)), Passage::Summary) => {
            out.say(words::ONLY_PLACE, &[digit, cell, House(house)]);
        }
        (Some(Subject::Digit(house, _)), _) => {
            let phrase = match placed.digit.get() {
                _ if others == 0 => words::NO_OTHER_BLANK,
                8 => words::OTHER_PLACES_BLOCKED_8,
                _ => words::OTHER_PLACES_BLOCKED,
            };
            out.say(phrase, &[digit, House(house), Words(earlier)]);
        }
        (_, Passage::Summary) => out.say(words::ONLY_DIGIT, &[digit, cell]),
        _ => out.say(words::OTHER_DIGITS_BLOCKED, &[digit, cell, Words(earlier)]),
    }
}

/// All the options of a link.
fn options(out: &mut Narrator, proof: &Proof, link: Link) {
    let options: CandidateSet = proof.options(link.need).collect();
    match link.need.subject() {
        Subject::Cell(cell) => out.say(words::MUST_BE, &[Cell(cell), Digits(options.digits(), Or)]),
        Subject::Digit(house, digit) => {
            let cells = &options.cells();
            out.say(
                words::MUST_GO_IN,
                &[Digit(digit), Cells(cells, Or), House(house)],
            );
        }
    }
}

/// The summary or the conclusion of pointing, claiming, a subset or a fish.
fn lock(out: &mut Narrator, proof: &Proof, used_up: sudoku::House, page: Passage) {
    let premises = proof.premises();
    let (held, cells) = (premises.digits(), &premises.cells());
    let (digits, house, count) = (Digits(held, And), House(used_up), Count(proof.links.len()));
    let summary = page == Passage::Summary;
    match (proof.method(), proof.last_subject()) {
        (Method::Basic(Technique::Fish(_)), _) => {
            let [base, cover] = fish_lines(cells, matches!(used_up, sudoku::House::Column(_)));
            if summary {
                out.say(words::FISH, &[digits, base.0, base.1, cover.0, cover.1]);
            } else {
                out.say(words::LINES_USE_UP, &[digits, base.0, cover.0, cover.1]);
            }
        }
        (_, Some(Subject::Digit(own, _))) if own != used_up && summary => {
            out.say(words::CONFINED, &[digits, House(own), house]);
        }
        (_, Some(Subject::Digit(own, _))) if own != used_up => {
            out.say(words::SERVES_BOTH, &[digits, house]);
        }
        (_, Some(Subject::Digit(..))) if summary => {
            out.say(words::ONLY_PLACES, &[digits, Cells(cells, And), house]);
        }
        (_, Some(Subject::Digit(..))) => out.say(words::DIGITS_USE_UP, &[count]),
        _ if summary => out.say(words::ONLY_DIGITS, &[digits, Cells(cells, And), house]),
        _ => out.say(words::CELLS_USE_UP, &[digits, house, count]),
    }
}

/// The word for a fish's own lines and their numbers, and the same for the lines that cross them.
fn fish_lines(cells: &CellSet, in_rows: bool) -> [(Part<'static>, Part<'static>); 2] {
    let rows = (Words(Some(&words::ROWS)), Digits(cells.row_numbers(), And));
    let columns = (
        Words(Some(&words::COLUMNS)),
        Digits(cells.column_numbers(), And),
    );
    if in_rows {
        [rows, columns]
    } else {
        [columns, rows]
    }
}

/// The pages of a finned swordfish other than its lines.
fn finned(out: &mut Narrator, proof: &Proof, fins: &CellSet, page: Passage) {
    let Some(Subject::Digit(line, digit)) = proof.last_subject() else {
        return;
    };
    let in_rows = matches!(line, sudoku::House::Row(_));
    let [base, _] = fish_lines(&proof.cells(), in_rows);
    let [_, cover] = fish_lines(&(proof.cells() - *fins), in_rows);
    let (digit, fin, gone) = (Digit(digit), Cells(fins, Or), Candidates(proof.removes()));
    match page {
        Passage::Summary => out.say(words::FIN_OR_FISH, &[digit, fin, base.0, base.1, gone]),
        Passage::Escape => out.say(words::BUT_FOR_FIN, &[digit, fin, base.0, cover.0, cover.1]),
        _ => out.say(words::FIN_TOO, &[gone]),
    }
}

/// What takes a link's other options away.
fn cause(out: &mut Narrator, proof: &Proof, index: usize, link: Link) {
    let (mut gone, mut culprits) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
    for option in proof.ruled_out(link) {
        let Some(culprit) = proof.culprit(index, option) else {
            return out.say(words::SUPPOSE_FALSE, &parts(option));
        };
        gone.insert(option);
        culprits.insert(culprit);
    }
    let (digits, cells) = (Digits(gone.digits(), Nor), &gone.cells());
    if culprits.len() > MOST_CAUSES {
        out.say(words::NOW_RULED_OUT, &[digits, Cells(cells, Nor)]);
    } else if culprits.cells() == *cells && cells.len() == 1 {
        out.say(words::FILLS_CELL, &[Candidates(&culprits), digits]);
    } else {
        out.say(
            words::RULES_OUT,
            &[Candidates(&culprits), digits, Cells(cells, Nor)],
        );
    }
}

/// What that leaves of the link.
fn effect(out: &mut Narrator, link: Link) {
    match (link.need.subject(), link.forced) {
        (Subject::Cell(_), Some(forced)) => out.say(words::LEAVES_DIGIT, &parts(forced)),
        (Subject::Cell(_), None) => out.say(words::LEAVES_NO_DIGIT, &[]),
        (Subject::Digit(house, digit), Some(forced)) => {
            out.say(
                words::LEAVES_PLACE,
                &[Digit(digit), Cell(forced.cell), House(house)],
            );
        }
        (Subject::Digit(house, digit), None) => {
            out.say(words::LEAVES_NO_PLACE, &[Digit(digit), House(house)]);
        }
    }
}

/// The pages of a net other than its links.
fn net(out: &mut Narrator, proof: &Proof, supposed: Candidate, page: Passage) {
    // What a pattern removes is all of a kind. A forcing net's other victims each take their own way.
    let mut others = proof.removes().clone();
    others.remove(supposed);
    let is_pattern = proof.method() != Method::ForcingNet;
    let cells = &match is_pattern {
        true => proof.removes().cells(),
        false => CellSet::of(supposed.cell),
    };
    let digit = Digit(supposed.digit);
    match (page, proof.last_subject()) {
        (Passage::Opening, _) => out.say(words::SUPPOSE_TRUE, &parts(supposed)),
        (Passage::Summary, Some(Subject::Cell(empty))) => {
            out.say(
                words::WOULD_EMPTY_CELL,
                &[digit, Cells(cells, Or), Cell(empty)],
            );
        }
        (Passage::Summary, Some(Subject::Digit(house, lost))) => {
            let parts = [digit, Cells(cells, Or), House(house), Digit(lost)];
            out.say(words::WOULD_EMPTY_HOUSE, &parts);
        }
        _ => out.say(words::CONTRADICTION, &parts(supposed)),
    }
    match page {
        _ if others.is_empty() => {}
        Passage::Summary if !is_pattern => out.say(words::LIKEWISE, &[Candidates(&others)]),
        Passage::Conclusion => out.say(words::FAILS_ALIKE, &[Candidates(&others)]),
        _ => {}
    }
}
