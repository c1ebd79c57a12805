//! The short chains that have a shape, and a name of their own.

use super::{Candidate, Link, Method, Need, Proof};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, CellSet, Digit, House};

/// A house with two places for a digit, taken in one direction.
#[derive(Clone, Copy)]
struct Pair {
    house: House,
    digit: Digit,
    from: Cell,
    to: Cell,
}

impl Pair {
    /// The first that `test` gives a proof for, of all the pairs of `digit` in both directions.
    fn find(
        board: &Candidates,
        digit: Digit,
        test: &mut dyn FnMut(Self) -> Option<Proof>,
    ) -> Option<Proof> {
        let places = board.places(digit);
        for house in House::all() {
            let mut cells = places & house.cells();
            let (Some(one), Some(other)) = (cells.pop(), cells.only()) else {
                continue;
            };
            for (from, to) in [(one, other), (other, one)] {
                let pair = Self {
                    house,
                    digit,
                    from,
                    to,
                };
                if let found @ Some(_) = test(pair) {
                    return found;
                }
            }
        }
        None
    }

    /// If `from` is not the digit, `to` is.
    fn link(self) -> Link {
        let need = Need::of_digit(self.house, self.digit);
        Link::to(Candidate::new(self.to, self.digit), need)
    }
}

/// A skyscraper, a two-string kite, a finned X-wing or an empty rectangle, as `method` says.
///
/// Each is a line with two places for a digit, and a second house. A digit that rules out one of
/// the two forces the other, and together they leave the second house no place.
pub(super) fn two_houses(board: &Candidates, method: Method) -> Option<Proof> {
    Digit::all().find_map(|digit| {
        let places = board.places(digit);
        // With two places the second house makes a plain chain, and with more a net.
        let mut fitting = 0u32;
        for house in House::all() {
            let fits = match method {
                Method::Skyscraper | Method::TwoStringKite => (places & house.cells()).len() == 2,
                _ => (places & house.cells()).len() > 2,
            };
            fitting |= u32::from(fits) << house.number();
        }
        if fitting == 0 {
            return None;
        }
        Pair::find(board, digit, &mut |pair| {
            let second: fn(u8) -> House = match (method, pair.house) {
                (_, House::Box(_)) => return None,
                (Method::EmptyRectangle, _) => House::Box,
                (Method::TwoStringKite, House::Row(_)) => House::Column,
                (Method::TwoStringKite, _) | (_, House::Row(_)) => House::Row,
                _ => House::Column,
            };
            ((0..9).map(second))
                .filter(|house| fitting >> house.number() & 1 != 0)
                .find_map(|house| with_house(board, method, pair, house))
        })
    })
}

fn with_house(board: &Candidates, method: Method, pair: Pair, second: House) -> Option<Proof> {
    let Pair {
        digit, from, to, ..
    } = pair;
    let places = board.places(digit);
    let options = places & second.cells();
    if options.contains(from) || options.contains(to) {
        return None;
    }
    let across = |cell: Cell| match pair.house {
        House::Row(_) => House::Column(cell.column()).cells(),
        _ => House::Row(cell.row()).cells(),
    };
    let rest = match method {
        Method::TwoStringKite => options - to.peers(),
        _ => options - across(to),
    };
    if rest == options {
        return None;
    }
    let last = Need::of_digit(second, digit);
    if let Method::Skyscraper | Method::TwoStringKite = method {
        let end = Candidate::new(rest.only()?, digit);
        let start = Candidate::new(from, digit);
        return Proof::chain(method, board, start, &[pair.link(), Link::to(end, last)]);
    }
    let beside = (places & across(from)) - CellSet::of(from) - second.cells();
    let targets = rest.iter().fold(beside, |seen, cell| seen & cell.peers());
    if targets.is_empty() || rest.is_empty() {
        return None;
    }
    Proof::net(
        method,
        board,
        (targets, digit),
        &[pair.link(), Link::open(last)],
    )
}

/// Two cells XY, each of which sees one of a house's two places for X.
pub(super) fn w_wing(board: &Candidates) -> Option<Proof> {
    let twos = board.pairs();
    Digit::all().find_map(|x| {
        let wings = twos & board.places(x);
        Pair::find(board, x, &mut |pair| {
            let wings = wings - CellSet::of(pair.from) - CellSet::of(pair.to);
            for left in (wings & pair.from.peers()).iter() {
                let y = board.candidates(left).iter().find(|&digit| digit != x)?;
                let twins = (wings & board.places(y) & pair.to.peers()) - CellSet::of(left);
                for right in twins.iter() {
                    let links = [
                        Link::to(Candidate::new(left, x), Need::of_cell(left)),
                        pair.link(),
                        Link::to(Candidate::new(right, y), Need::of_cell(right)),
                    ];
                    let start = Candidate::new(left, y);
                    if let found @ Some(_) = Proof::chain(Method::WWing, board, start, &links) {
                        return found;
                    }
                }
            }
            None
        })
    })
}
