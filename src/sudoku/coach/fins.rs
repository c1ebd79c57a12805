//! The finned swordfish: three lines that keep a digit to three crossing lines, but for a *fin* of
//! places in one box. Either the fin has the digit or the swordfish holds.

use super::{Argument, Link, Method, Need, Proof};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{CellSet, Digit, House, band};

type Line = fn(u8) -> House;

pub(super) fn swordfish(board: &Candidates) -> Option<Proof> {
    const WAYS: [(Line, Line); 2] = [(House::Row, House::Column), (House::Column, House::Row)];
    Digit::all().find_map(|digit| WAYS.iter().find_map(|&way| along(board, digit, way)))
}

fn along(board: &Candidates, digit: Digit, (base, cover): (Line, Line)) -> Option<Proof> {
    let places = board.places(digit);
    let table: [u16; 9] = core::array::from_fn(|n| places.positions(base(n as u8)));
    // Three in the fish, and two in the fin.
    let usable = |&n: &u8| (2..=5).contains(&band::count(table[usize::from(n)]));
    for a in (0..9).filter(usable) {
        for b in (a + 1..9).filter(usable) {
            for c in (b + 1..9).filter(usable) {
                let used = [a, b, c].map(|n| table[usize::from(n)]);
                let used = used[0] | used[1] | used[2];
                if band::count(used) <= 5
                    && let found @ Some(_) = fish(board, digit, [a, b, c].map(base), used, cover)
                {
                    return found;
                }
            }
        }
    }
    None
}

/// Tries as the fin any one or two of the crossing lines that are `used`, within a box's width.
fn fish(
    board: &Candidates,
    digit: Digit,
    lines: [House; 3],
    used: u16,
    cover: Line,
) -> Option<Proof> {
    let places = board.places(digit);
    let body = places & (lines[0].cells() | lines[1].cells() | lines[2].cells());
    let cells = |numbers: u16| {
        let chosen = (0..9).filter(|n| numbers >> n & 1 != 0);
        chosen.fold(CellSet::EMPTY, |cells, n| cells | cover(n).cells())
    };
    for shift in [0, 3, 6] {
        for spare in (1..7).map(|spare| spare << shift) {
            if used & spare != spare || band::count(used - spare) != 3 {
                continue;
            }
            let fins = body & cells(spare);
            let [block, ..] = fins.first()?.houses();
            let targets = (places - body) & block.cells() & cells(used - spare);
            if (fins - block.cells()).is_empty() && !targets.is_empty() {
                let argument = Argument::Finned(fins);
                let mut proof = Proof::new(Method::FinnedSwordfish, argument, board);
                let links = lines.map(|line| Link::open(Need::of_digit(line, digit)));
                proof.links.extend_from_slice(&links).ok()?;
                proof.remove(targets, digit);
                return Some(proof);
            }
        }
    }
    None
}
