//! The techniques that have a lesson, each with two positions whose simplest step it is.

use crate::sudoku::Method::{self, *};
use crate::sudoku::Technique::*;
use crate::sudoku::{Grid, Position, Symmetry};
use crate::text::{Phrase, words};

pub(super) struct Topic {
    pub method: Method,
    pub about: Phrase,
    pub worked: Setup,
    /// For an edition that deals none.
    #[cfg_attr(feature = "full", allow(dead_code))]
    pub exercise: Setup,
}

const fn topic(method: Method, about: Phrase, worked: Setup, exercise: Setup) -> Topic {
    Topic {
        method,
        about,
        worked,
        exercise,
    }
}

impl Topic {
    /// A single is found on a board with no notes.
    pub fn is_bare(&self) -> bool {
        matches!(self.method, Basic(HiddenSingle | NakedSingle))
    }
}

/// A position, as it is kept in flash.
pub(super) struct Setup {
    /// Two cells to a byte, the first in its low half. A blank is 0.
    cells: [u8; 41],
    ruled_out: &'static str,
}

const fn setup(text: &str) -> Setup {
    let (mut cells, mut index) = ([0; 41], 0);
    while index < 81 {
        cells[index / 2] |= text.as_bytes()[index].saturating_sub(b'0') << (index % 2 * 4);
        index += 1;
    }
    Setup {
        cells,
        ruled_out: "",
    }
}

impl Setup {
    /// Each candidate is a digit, a row and a column, and a space parts it from the next.
    const fn without(self, ruled_out: &'static str) -> Self {
        Self { ruled_out, ..self }
    }

    pub fn position(&self, symmetry: &Symmetry) -> (Grid, Position) {
        let mut grid = Grid::EMPTY;
        for index in 0..81 {
            let digit = self.cells[usize::from(index / 2)] >> (index % 2 * 4) & 15;
            if let Some(given) = symmetry.of(digit.wrapping_sub(1), index / 9, index % 9) {
                grid.set(given.cell, Some(given.digit));
            }
        }
        let mut position = Position::of_grid(&grid, true);
        for signs in self.ruled_out.as_bytes().chunks(4) {
            if let [digit, row, column, ..] = signs
                && let Some(gone) = symmetry.of(digit - b'1', row - b'1', column - b'1')
            {
                position.rule_out(gone);
            }
        }
        (grid, position)
    }
}

#[rustfmt::skip]
pub(super) const SYLLABUS: &[Topic] = &[
    topic(Basic(HiddenSingle), words::ABOUT_HIDDEN_SINGLE,
        setup(".2..3......4...83.......6..6.8..37.....47...34.......9..3.86.42....5......27.1..."),
        setup("5...6...4.....8......2.....8.27....53.65..9...9..2..3.2...3.7..6............4169.")),
    topic(Basic(NakedSingle), words::ABOUT_NAKED_SINGLE,
        setup("...74.6.24..269...26.5....4..6.....7..3.......24.87.3...2316849618974253349852..."),
        setup("4235867191...9.46.....1452..321..6.75748631926.1.7.3.531962.8.4...9.82312...319.6")),
    topic(Basic(Pointing), words::ABOUT_POINTING,
        setup("..2.....993.47.6.25....9....1.9627..396547128257183946.4....89..8..9.2..72983..61"),
        setup("9.5673...371842.9...65917..65.9278..197384...2.8165.79.6.2.9187..27169..7194.8..2")),
    topic(Basic(Claiming), words::ABOUT_CLAIMING,
        setup("8...3..2...2.8..1.13....578713824965628.1.734459673281.41..785...7.58.42.8..4..97"),
        setup(".47.56.1313.784.565.63...47918625374.7.8..625625473189..156.4...6..4.5...5..3876.")),
    topic(Basic(NakedSubset(2)), words::ABOUT_NAKED_PAIR,
        setup("8....7.166..28..4..34.6..8....6.85.1.617..498.8..196.2..8..61239.31.2864..6834759"),
        setup("6325491..714283956...1764235..3287..38.7.42..2.79.1.3..2361..4.1..43.6.24..89231.")),
    topic(Basic(HiddenSubset(2)), words::ABOUT_HIDDEN_PAIR,
        setup(".28.9.3.....6.298..9138..25..98..172214739.5.87652143914.2..59.98....2.3.629...1."),
        setup("347.1....1..3.74..6...4.3..7269538..5384.1...491..853.275194683864732195913586...")),
    topic(Basic(NakedSubset(3)), words::ABOUT_NAKED_TRIPLE,
        setup("...14359..1.856.4..3.29716816398427572.53168.8..672......4298.....318.56...765.2."),
        setup("461759382258163794.7....561.1....279..2.97816..7.21435..69..12772..18.531...7..48")),
    topic(Basic(HiddenSubset(3)), words::ABOUT_HIDDEN_TRIPLE,
        setup("..96..15....3.982.4....139.59371.2.88129.57.3647238519..84..93.9.....47..5419.682"),
        setup("368415.2.279683514145297683.5.136.9.61..7.....93.421..487..1...5317....8926.5..71")),
    topic(Basic(NakedSubset(4)), words::ABOUT_NAKED_QUAD,
        setup("..5.19.4....65...9...43..58217964583...32.716....7.294462.8.93.791243865358.964.."),
        setup("628913457457682391......6285768..1323..721865281365974..5....13....3...67.......9")),
    topic(Basic(HiddenSubset(4)), words::ABOUT_HIDDEN_QUAD,
        setup("7.....8..826....1.519....3.36.2.8..11.2.6.38.9581.3.2.2.1..7..36.59.4.7.4...2....")
            .without("314 414 315 415 516 916 418 419 596"),
        setup("..25.3.9....6.1842.1.4.2.35871364259359827.1.264159387....1657.....4896.....35.2.")),
    topic(Basic(Fish(2)), words::ABOUT_X_WING,
        setup("2576.19.8.8.2.917...98.7..2.3..7249.7...9.28..92.8...7.7.314629.4692875.92.7658.."),
        setup("53.9...6.72.56..9.96.2.8...157329.8.84675192329348617567.84..1.31269...848.1.2...")),
    topic(Basic(XyWing), words::ABOUT_XY_WING,
        setup(".8.7...9..7.......4368297157985631426.2......3.4.......23.874.186715492314.....87"),
        setup("6.183....2.391.4..9.725..31.62789..4.75.43....94.25.7.538471.9.726398145419562.8.")),
    topic(Basic(XyzWing), words::ABOUT_XYZ_WING,
        setup(".71.6...346..1.72..2.7..1.6132697...845.3.967796...23165..2..74287345619.14.76..2"),
        setup("9..538642863...9..245679318.....529...27..5..5.....1..1584637297398124..624957831")),
    topic(Basic(Fish(3)), words::ABOUT_SWORDFISH,
        setup("1.72.84.3.4.17.2.82.834.571..5.31726..2.971..71...29......1.642....2.819621984357"),
        setup(".1.32..757.549..31.3.5176...5.973.263..6415.7.76852.43....8435954.139.68893.65.1.")),
    topic(Basic(Fish(4)), words::ABOUT_JELLYFISH,
        setup("437.9.568..86453275268371497..3.648.64..8973.8.3.7469227.4689.3.8495.276.6.7..8.4")
            .without("543 553"),
        setup("96572..48284..567.3178649257..4.62..6.32....7.2..7..568325..764576342..9...687532")),
    topic(Skyscraper, words::ABOUT_SKYSCRAPER,
        setup("5.39.6..1...31..95.197253.493.5.7..21572.39.82.6.9.537.6..79..3391452876...63...9"),
        setup(".621.784.7.4.8.16.58146.9.7..8..12762.967.4816178245....6.3.71.8.57163..173.4.65.")),
    topic(TwoStringKite, words::ABOUT_KITE,
        setup(".1...4..7...5.1..9.....913..2.465378384917256756382491.387569...9.143...4..298..3"),
        setup("96.578.14....1...7...4....54..9..851.2..8794389..54726658243179...791568719865432")),
    topic(UniqueRectangle, words::ABOUT_UNIQUE_RECTANGLE,
        setup("1594..8737835..264.6.3871953..6..751...7...32.172...488.51..42...19..58..7.8.531."),
        setup("8241359..617298354935746..8368...4.174....59.59.4...8.156372849473......289..4.3.")),
    topic(WWing, words::ABOUT_W_WING,
        setup(".8.15364..419867.556.47281.1.4.6...86.58.4.71978.1546..5....1.7.9...13.6.1.....94"),
        setup(".429.318513854...95.9.1..349174...5.385721..64263958172516.9....9413.5....3.54..1")),
    topic(FinnedXWing, words::ABOUT_FINNED_X_WING,
        setup("..734.81..8.2...343.4..827.4....3.2.6....2453..3.64.87796.2.348841.3.592532489761"),
        setup("6725..3843..28761.1..463.275..6..7..4379528619..7.....21387..567..3251.88.51.6273")),
    topic(EmptyRectangle, words::ABOUT_EMPTY_RECTANGLE,
        setup("314.5.879..8941.5.9.5378.41.4.1...3.893.24.1...1.3..2.4...6.18.1....7.6..8.41379."),
        setup("957813624428.69.1.1364.28....2..47.1..4...2.8..1.2.94.2456.71..869.4..7271329.4.6")),
    topic(XChain, words::ABOUT_X_CHAIN,
        setup("86.37.94....68..731374.9.8...8.3..9...68..32.4.3.96857359.6..186..5.873978.9.356.")
            .without("216 521 146 746 155 156 182"),
        setup("69.14.82515...94.34..5..91.8697..2.4......798.4.9826.1....5.3.....3..5..536.9.1.2")
            .without("736 353 155 156 363 783")),
    topic(XyChain, words::ABOUT_XY_CHAIN,
        setup("4.3......8519246372.6....4.6173928543854612799425871635.8.4..9.7.......513.....8.")
            .without("114 982"),
        setup(".71.3..82...7.29...621.873539.4852..15.327.98...9165.38.....167.1...3854645871329")
            .without("423 425 461 981")),
    topic(Aic, words::ABOUT_AIC,
        setup(".7..364..3....7.61.9.2..7..2.8.793.691......7.37..8..4183752649765894...429...578")
            .without("518 538 564"),
        setup("..9......28.9.1.644.52.39.7.....8.53....9.4.....13.2....231.84..5..4.....34..6..1")
            .without("641 142 642 961 962 795")),
    topic(ForcingNet, words::ABOUT_FORCING_NET,
        setup("6.91.472...1...46324.7...19..46..2319.6.12.47.12.4769.468953172197...354.2.471986")
            .without("521 825 835 842 552 864"),
        setup("356...9..198..524.74289....5...4.7.2.8......521.....9......68......3..2...5..93.1")
            .without("716 629 254 754 356 366 773 783 689")),
    #[cfg(feature = "full")]
    topic(HiddenRectangle, words::ABOUT_HIDDEN_RECTANGLE,
        setup("..1653.7..5..7.43.2379846158...35.4.52486.39...349.58....32675.3657189247.2549.63")
            .without("229 142 149 249 166 169"),
        setup("615784932..3.6.174274931586..9.4.6.7..7.298.3..187.4.915.39.748.3..5.291....1.365")
            .without("881 686 891 292 892 296")),
    #[cfg(feature = "full")]
    topic(BugPlusOne, words::ABOUT_BUG_PLUS_ONE,
        setup("321854967.4691.38.98..3614.16..9.453.9.563218.5314.796.79621.34.1.38567963.479.21")
            .without("743"),
        setup(".35971.8218.532...279468315712389564.4.15792895824613759182.....276158..86.79.251")
            .without("428 477")),
    #[cfg(feature = "full")]
    topic(FinnedSwordfish, words::ABOUT_FINNED_SWORDFISH,
        setup("713..5.6.286371459954682173........53...5....8.5.37.4.5.87...14.....35.66.251.9.7")
            .without("446 848 858 984"),
        setup("...5.9...932.1.756..5..394..5938..7...6.4538938..9.5..5...32.971..9..8...93...4..")
            .without("234 834 169")),
    #[cfg(feature = "full")]
    topic(GroupedAic, words::ABOUT_GROUPED_AIC,
        setup("....1.6...587.....1.......2...9.634...94......3.18.....61..9723...3.71..37...1.5.")
            .without("411 814 421 425 834 435 437 988 989"),
        setup("..358.....4..2..5.......13.9.186.34...4..9...83.74..1.38.4567.1.572.8.6.......5..")
            .without("712 732 751 859")),
    #[cfg(feature = "full")]
    topic(AlsXz, words::ABOUT_ALS_XZ,
        setup(".7.192.6.4.938672...6754.9...1935.8....2.791.9..8.15...6.473159....29.48.94.18...")
            .without("831 851 452 291 791"),
        setup("...3.57...7.24.356.3..6...84.....86.7......2.......47189761..3..2....68.6...3.19.")
            .without("913 419 246 954 266 581 483 583 589 494 594 496 499 599")),
    #[cfg(feature = "full")]
    topic(AlsXyWing, words::ABOUT_ALS_XY_WING,
        setup(".7..89..4...25.8....8..1.5......25.3...5..7...6.4.....651...239389126475.4.935681")
            .without("313 118 922 326 628 332 141 441 258 861 961"),
        setup("523489761..1735842784126539.......8....8.3..58...9......8.721.44..3.12.8152948376")
            .without("641 941 742 942 743 652 952 653 958 762 763 664 671 982")),
    #[cfg(feature = "full")]
    topic(AlsChain, words::ABOUT_ALS_CHAIN,
        setup("....94537934..5.2..5.8.3..4.4.98..53....4.7........48.49216837557843...6..3.5..4.")
            .without("612 131 133 735 138 153 653 254 654 163 663 763 264 664 764 165 197 199"),
        setup("..9...68.6135.8.94.2.6....3.....6.79..59871...9.24......27.....9..862.3....43..27")
            .without("115 731 735 136 341 841 342 361 569 672")),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, CellSet, Proof, Prover, Verdict, solve};

    fn simplest(position: &Position) -> Proof {
        let mut prover = Prover::new(position);
        while !prover.step() {}
        prover.proof().unwrap().clone()
    }

    #[test]
    fn every_disguise_of_a_position_is_sound_and_calls_for_its_technique() {
        for (topic, number) in SYLLABUS.iter().zip(0..) {
            assert_eq!(topic.method.number(), number);
            assert_ne!(topic.worked.cells, topic.exercise.cells);
            let disguises = (0..8).map(|seed| (&topic.exercise, Symmetry::new(seed)));
            for (setup, symmetry) in disguises.chain([(&topic.worked, Symmetry::NONE)]) {
                let (grid, position) = setup.position(&symmetry);
                let Verdict::Unique(solution) = solve(&grid) else {
                    panic!("{:?} has not one solution", topic.method);
                };
                for cell in Cell::all().filter(|&cell| grid.get(cell).is_none()) {
                    let digit = solution.get(cell).unwrap();
                    assert!(position.candidates(cell).contains(digit));
                }
                assert_eq!(simplest(&position).method(), topic.method);
            }
        }
    }

    /// A disguise changes the order of the search, so a second step would come first in some.
    #[test]
    fn a_stored_exercise_of_a_pattern_has_one_answer() {
        let patterns = |topic: &&Topic| !topic.is_bare() && topic.method.number() < XChain.number();
        for topic in SYLLABUS.iter().filter(patterns) {
            let answer = |symmetry| {
                simplest(&topic.exercise.position(&symmetry).1)
                    .removes()
                    .cells()
            };
            let plain = answer(Symmetry::NONE);
            for seed in 0..40 {
                let moved = |at: Cell| {
                    Symmetry::new(seed)
                        .of(0, at.row(), at.column())
                        .unwrap()
                        .cell
                };
                let expected: CellSet = plain.iter().map(moved).collect();
                assert_eq!(answer(Symmetry::new(seed)), expected, "{:?}", topic.method);
            }
        }
    }
}
