//! The techniques that have a lesson, each with a position whose simplest step it is.

use crate::sudoku::Method::{self, *};
use crate::sudoku::Technique::*;
use crate::sudoku::{Grid, Position, Symmetry};
use crate::text::{Phrase, words};

pub(super) struct Topic {
    pub method: Method,
    pub about: Phrase,
    /// The 81 cells, and then a digit, a row and a column for each candidate that is ruled out.
    sheet: &'static str,
}

const fn topic(method: Method, about: Phrase, sheet: &'static str) -> Topic {
    Topic {
        method,
        about,
        sheet,
    }
}

impl Topic {
    pub fn places_a_digit(&self) -> bool {
        matches!(self.method, Basic(HiddenSingle | NakedSingle))
    }

    pub fn position(&self, symmetry: &Symmetry) -> (Grid, Position) {
        let (cells, ruled_out) = self
            .sheet
            .as_bytes()
            .split_at_checked(81)
            .unwrap_or_default();
        let (mut grid, from_one) = (Grid::EMPTY, |sign: u8| sign.wrapping_sub(b'1'));
        for (index, &sign) in (0..).zip(cells) {
            if let Some(given) = symmetry.of(from_one(sign), index / 9, index % 9) {
                grid.set(given.cell, Some(given.digit));
            }
        }
        let mut position = Position::of_grid(&grid, true);
        for &[_, digit, row, column] in ruled_out.as_chunks().0 {
            if let Some(gone) = symmetry.of(from_one(digit), from_one(row), from_one(column)) {
                position.rule_out(gone);
            }
        }
        (grid, position)
    }
}

#[rustfmt::skip]
pub(super) const SYLLABUS: &[Topic] = &[
    topic(Basic(HiddenSingle), words::ABOUT_HIDDEN_SINGLE,
        ".2..3......4...83.......6..6.8..37.....47...34.......9..3.86.42....5......27.1..."),
    topic(Basic(NakedSingle), words::ABOUT_NAKED_SINGLE,
        "...74.6.24..269...26.5....4..6.....7..3.......24.87.3...2316849618974253349852..."),
    topic(Basic(Pointing), words::ABOUT_POINTING,
        "..2.....993.47.6.25....9....1.9627..396547128257183946.4....89..8..9.2..72983..61"),
    topic(Basic(Claiming), words::ABOUT_CLAIMING,
        "8...3..2...2.8..1.13....578713824965628.1.734459673281.41..785...7.58.42.8..4..97"),
    topic(Basic(NakedSubset(2)), words::ABOUT_NAKED_PAIR,
        "8....7.166..28..4..34.6..8....6.85.1.617..498.8..196.2..8..61239.31.2864..6834759"),
    topic(Basic(HiddenSubset(2)), words::ABOUT_HIDDEN_PAIR,
        ".28.9.3.....6.298..9138..25..98..172214739.5.87652143914.2..59.98....2.3.629...1."),
    topic(Basic(NakedSubset(3)), words::ABOUT_NAKED_TRIPLE,
        "...14359..1.856.4..3.29716816398427572.53168.8..672......4298.....318.56...765.2."),
    topic(Basic(HiddenSubset(3)), words::ABOUT_HIDDEN_TRIPLE,
        "..96..15....3.982.4....139.59371.2.88129.57.3647238519..84..93.9.....47..5419.682"),
    topic(Basic(NakedSubset(4)), words::ABOUT_NAKED_QUAD,
        "..5.19.4....65...9...43..58217964583...32.716....7.294462.8.93.791243865358.964.."),
    topic(Basic(HiddenSubset(4)), words::ABOUT_HIDDEN_QUAD,
        "7.....8..826....1.519....3.36.2.8..11.2.6.38.9581.3.2.2.1..7..36.59.4.7.4...2.... 314 414 315 415 516 916 418 419 596"),
    topic(Basic(Fish(2)), words::ABOUT_X_WING,
        "2576.19.8.8.2.917...98.7..2.3..7249.7...9.28..92.8...7.7.314629.4692875.92.7658.."),
    topic(Basic(XyWing), words::ABOUT_XY_WING,
        ".8.7...9..7.......4368297157985631426.2......3.4.......23.874.186715492314.....87"),
    topic(Basic(XyzWing), words::ABOUT_XYZ_WING,
        ".71.6...346..1.72..2.7..1.6132697...845.3.967796...23165..2..74287345619.14.76..2"),
    topic(Basic(Fish(3)), words::ABOUT_SWORDFISH,
        "1.72.84.3.4.17.2.82.834.571..5.31726..2.971..71...29......1.642....2.819621984357"),
    topic(Basic(Fish(4)), words::ABOUT_JELLYFISH,
        "437.9.568..86453275268371497..3.648.64..8973.8.3.7469227.4689.3.8495.276.6.7..8.4 543 553"),
    topic(Skyscraper, words::ABOUT_SKYSCRAPER,
        "5.39.6..1...31..95.197253.493.5.7..21572.39.82.6.9.537.6..79..3391452876...63...9"),
    topic(TwoStringKite, words::ABOUT_KITE,
        ".1...4..7...5.1..9.....913..2.465378384917256756382491.387569...9.143...4..298..3"),
    topic(UniqueRectangle, words::ABOUT_UNIQUE_RECTANGLE,
        "1594..8737835..264.6.3871953..6..751...7...32.172...488.51..42...19..58..7.8.531."),
    topic(WWing, words::ABOUT_W_WING,
        ".8.15364..419867.556.47281.1.4.6...86.58.4.71978.1546..5....1.7.9...13.6.1.....94"),
    topic(FinnedXWing, words::ABOUT_FINNED_X_WING,
        "..734.81..8.2...343.4..827.4....3.2.6....2453..3.64.87796.2.348841.3.592532489761"),
    topic(EmptyRectangle, words::ABOUT_EMPTY_RECTANGLE,
        "314.5.879..8941.5.9.5378.41.4.1...3.893.24.1...1.3..2.4...6.18.1....7.6..8.41379."),
    topic(XChain, words::ABOUT_X_CHAIN,
        "64.2583..1..64...22...91..44..816239.915......269.45..562..91..91.....757.41.592."),
    topic(XyChain, words::ABOUT_XY_CHAIN,
        "..5627984629...371847913625..8..2.164.67.1.922.1..6..3..3.742.8..2.6...95.42.91.7"),
    topic(Aic, words::ABOUT_AIC,
        "..4..7.....5.2.4....8..5.....3.896.18913.62..4.6..2389517294863649...512382561..."),
    topic(ForcingNet, words::ABOUT_FORCING_NET,
        "6.2...598..82...61..1.8627..85..362.2.36..98..69.28.1.827...146..4862759596471832 332"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, Prover, Verdict, solve};

    #[test]
    fn every_disguise_of_a_position_is_sound_and_calls_for_its_technique() {
        for topic in SYLLABUS {
            for symmetry in (0..8).map(Symmetry::new).chain([Symmetry::NONE]) {
                let (grid, position) = topic.position(&symmetry);
                let Verdict::Unique(solution) = solve(&grid) else {
                    panic!("{:?} has not one solution", topic.method);
                };
                for cell in Cell::all().filter(|&cell| grid.get(cell).is_none()) {
                    assert!(
                        position
                            .candidates(cell)
                            .contains(solution.get(cell).unwrap())
                    );
                }
                let mut prover = Prover::new(&position);
                while !prover.step() {}
                assert_eq!(prover.proof().unwrap().method(), topic.method);
            }
        }
    }
}
