//! The names of the coach's steps.

use crate::sudoku::Technique;

/// The kind of a [`Proof`](super::Proof). [`Method::all`] has the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// A technique of the four levels, a mistake or a reveal.
    Basic(Technique),
    /// Two parallel lines have two places each for a digit, and one of each share a line.
    Skyscraper,
    /// A row and a column have two places each for a digit, and one of each share a box.
    TwoStringKite,
    /// Four cells must not be left with two digits that could swap. Only for a puzzle with one
    /// solution.
    UniqueRectangle,
    /// Two cells XY cannot both be X, as a house would have no place for it. So one is Y.
    WWing,
    /// An X-wing with extra places in one box, which holds for the cells of that box.
    FinnedXWing,
    /// A line has two places for a digit, and a box keeps that digit to one row and one column.
    EmptyRectangle,
    /// A chain through the houses that have two places for one digit.
    XChain,
    /// A chain through the cells that have two candidates.
    XyChain,
    /// An alternating inference chain: through both such cells and such houses.
    Aic,
    /// The singles that would follow from a candidate lead to a contradiction.
    ForcingNet,
    /// A unique rectangle in which one corner's row and column keep a digit to the four cells. This
    /// and those below are found with the feature `full` only.
    HiddenRectangle,
    /// But for one candidate, every cell would have two and every digit two places in a house,
    /// which no puzzle with one solution comes to. So that candidate is true.
    BugPlusOne,
    /// A swordfish with extra places in one box, which holds for the cells of that box.
    FinnedSwordfish,
    /// A chain in which the two or three places where a line crosses a box may count as one.
    GroupedAic,
    /// A chain through two almost locked sets: cells of a house with one digit to spare.
    AlsXz,
    /// A chain through three almost locked sets.
    AlsXyWing,
    /// Any other chain with an almost locked set in it.
    AlsChain,
}

/// Every method, at the place of its [number](Method::number). Numbers are stored, so a new method
/// goes at the end.
const NUMBERED: [Method; 34] = {
    use {Method::*, Technique::*};
    [
        Basic(HiddenSingle),
        Basic(NakedSingle),
        Basic(Pointing),
        Basic(Claiming),
        Basic(NakedSubset(2)),
        Basic(HiddenSubset(2)),
        Basic(NakedSubset(3)),
        Basic(HiddenSubset(3)),
        Basic(NakedSubset(4)),
        Basic(HiddenSubset(4)),
        Basic(Fish(2)),
        Basic(XyWing),
        Basic(XyzWing),
        Basic(Fish(3)),
        Basic(Fish(4)),
        Skyscraper,
        TwoStringKite,
        UniqueRectangle,
        WWing,
        FinnedXWing,
        EmptyRectangle,
        XChain,
        XyChain,
        Aic,
        ForcingNet,
        HiddenRectangle,
        BugPlusOne,
        FinnedSwordfish,
        GroupedAic,
        AlsXz,
        AlsXyWing,
        AlsChain,
        Basic(Reveal),
        Basic(Mistake),
    ]
};

impl Method {
    /// The methods that this build reasons by, in the order in which the coach tries them.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let beyond = super::prover::LADDER[1..].iter().map(|&(method, _)| method);
        (crate::sudoku::techniques::all().map(Self::Basic)).chain(beyond)
    }

    /// A number to store, which every later release reads as the same method.
    pub fn number(self) -> u8 {
        let place = NUMBERED.iter().position(|&method| method == self);
        place.map_or(u8::MAX, |place| place as u8)
    }

    /// The method with that [number](Self::number).
    pub fn from_number(number: u8) -> Option<Self> {
        NUMBERED.get(usize::from(number)).copied()
    }

    /// Whether it is one of the three plain chains, which an extreme puzzle needs.
    pub(crate) const fn is_plain_chain(self) -> bool {
        matches!(self, Self::XChain | Self::XyChain | Self::Aic)
    }

    /// The customary name, such as `hidden-single`, `w-wing` or `forcing-net`. Those that rest on
    /// the puzzle having one solution start with `unique-` or `bug`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Basic(technique) => technique.name(),
            Self::Skyscraper => "skyscraper",
            Self::TwoStringKite => "two-string-kite",
            Self::UniqueRectangle => "unique-rectangle",
            Self::WWing => "w-wing",
            Self::FinnedXWing => "finned-x-wing",
            Self::EmptyRectangle => "empty-rectangle",
            Self::XChain => "x-chain",
            Self::XyChain => "xy-chain",
            Self::Aic => "aic",
            Self::ForcingNet => "forcing-net",
            Self::HiddenRectangle => "unique-hidden-rectangle",
            Self::BugPlusOne => "bug-plus-one",
            Self::FinnedSwordfish => "finned-swordfish",
            Self::GroupedAic => "grouped-aic",
            Self::AlsXz => "als-xz",
            Self::AlsXyWing => "als-xy-wing",
            Self::AlsChain => "als-chain",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_method_has_a_number_that_stays() {
        for method in Method::all() {
            assert_eq!(Method::from_number(method.number()), Some(method));
        }
        let pinned = [Method::Skyscraper, Method::ForcingNet, Method::AlsChain];
        assert_eq!(pinned.map(Method::number), [15, 24, 31]);
    }
}
