//! What each lesson teaches. Its place here is its number, which the journal keeps.

use crate::text::{Phrase, words};

/// The reasoning that a position calls for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Skill {
    /// A number needs all its covered neighbours.
    Full,
    /// A number has all its mines.
    Met,
    /// These numbers side by side, which prove so many mines.
    Run(&'static [u8], u32),
    #[cfg(feature = "full")]
    ThreeNumbers,
    #[cfg(feature = "full")]
    Counting,
}

pub(super) struct Pattern {
    pub name: Phrase,
    pub about: Phrase,
    #[cfg_attr(not(feature = "full"), expect(dead_code))]
    pub skill: Skill,
    /// The worked one, and two to try where none can be dealt: see
    /// [`Drawing::read`](super::drawing::Drawing::read).
    pub positions: [&'static str; 3],
}

pub(super) const PATTERNS: &[Pattern] = &[
    Pattern {
        name: words::A_FULL_NUMBER,
        about: words::ABOUT_FULL_NUMBER,
        skill: Skill::Full,
        positions: [
            "00000/0a110/01*10/01110",
            "0000/1bb1/1**1/1221",
            "00000/1bcb1/1***1",
        ],
    },
    Pattern {
        name: words::A_MET_NUMBER,
        about: words::ABOUT_MET_NUMBER,
        skill: Skill::Met,
        positions: ["1F+#/1a+#", "FF+#/2b+#", "+F+#/+a+#/+++#"],
    },
    Pattern {
        name: words::A_ONE_ONE,
        about: words::ABOUT_ONE_ONE,
        skill: Skill::Run(&[1, 1], 0),
        positions: ["##+#/aa2#/001#", "##+#/aa+#/##+#", "##+##/aa+##"],
    },
    Pattern {
        name: words::A_ONE_TWO,
        about: words::ABOUT_ONE_TWO,
        skill: Skill::Run(&[1, 2], 1),
        positions: [
            "#+##*#/#2ab3#/#1001#",
            "#*##+#/#3ba2#/#1001#",
            "#+##*##/#2ab23#/#10001#",
        ],
    },
    Pattern {
        name: words::A_ONE_TWO_ONE,
        about: words::ABOUT_ONE_TWO_ONE,
        skill: Skill::Run(&[1, 2, 1], 2),
        positions: [
            "+*+*+/1aba1/00000",
            "*++*+*/111aba/000000",
            "+*+*+*/1aba21/000000",
        ],
    },
    Pattern {
        name: words::A_ONE_TWO_TWO_ONE,
        about: words::ABOUT_ONE_TWO_TWO_ONE,
        skill: Skill::Run(&[1, 2, 2, 1], 2),
        positions: [
            "+**+/abba/0000",
            "*++**+/11abba/000000",
            "+**++*+/abba111/0000000",
        ],
    },
    #[cfg(feature = "full")]
    Pattern {
        name: words::THREE_NUMBERS,
        about: words::ABOUT_THREE_NUMBERS,
        skill: Skill::ThreeNumbers,
        positions: ["##+#/ab##/0a##", "##*#/ac##/0a##", "####/##+#/ab##/0a##"],
    },
    #[cfg(feature = "full")]
    Pattern {
        name: words::COUNTING,
        about: words::ABOUT_COUNTING,
        skill: Skill::Counting,
        positions: ["##+##/a#+#a=2", "##+/a#+=1", "##*##/b#*#a=5"],
    },
];
