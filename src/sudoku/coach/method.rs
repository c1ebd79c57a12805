//! The names of the coach's steps.

use crate::sudoku::Technique;

/// The kind of a [`Proof`](super::Proof). The coach tries them in this order.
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
}

impl Method {
    /// The customary name, such as `hidden-single`, `w-wing` or `forcing-net`.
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
        }
    }
}
