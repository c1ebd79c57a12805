//! Why a field cannot be had, or a move changes nothing.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use super::SpecError;

/// The field has more cells than the game has slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct TooLarge;

impl Display for TooLarge {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("the field has more cells than there is memory for")
    }
}

impl Error for TooLarge {}

/// Why a given layout cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum LayError {
    /// Its size or its number of mines is out of bounds.
    Spec(SpecError),
    /// It has more cells than the game has slots.
    TooLarge,
}

impl From<SpecError> for LayError {
    fn from(error: SpecError) -> Self {
        Self::Spec(error)
    }
}

impl From<TooLarge> for LayError {
    fn from(_: TooLarge) -> Self {
        Self::TooLarge
    }
}

impl Display for LayError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Spec(error) => error.fmt(f),
            Self::TooLarge => TooLarge.fmt(f),
        }
    }
}

impl Error for LayError {}

/// Why a move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Refusal {
    /// The cell is not on the field.
    Outside,
    /// The mines are still being dealt.
    Dealing,
    /// The game is won or lost.
    Over,
    /// An open cell cannot be dug or marked.
    Open,
    /// A flagged cell cannot be dug.
    Flagged,
    /// A chord needs an open cell.
    Covered,
    /// A chord's number has fewer flags around it than it says.
    TooFewFlags,
    /// A chord's number has more flags around it than it says.
    TooManyFlags,
    /// A chord's number has nothing left around it to open.
    NothingToOpen,
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Outside => "the cell is not on the field",
            Self::Dealing => "the mines are still being dealt",
            Self::Over => "the game is over",
            Self::Open => "the cell is already open",
            Self::Flagged => "the cell is flagged",
            Self::Covered => "the cell is still covered",
            Self::TooFewFlags => "the number has too few flags around it",
            Self::TooManyFlags => "the number has too many flags around it",
            Self::NothingToOpen => "the number has nothing left to open",
        })
    }
}

impl Error for Refusal {}
