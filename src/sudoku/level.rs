//! How hard a puzzle is.

/// The simplest techniques that finish a puzzle. No level ever needs a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// Singles are enough, and there are 36 givens or more.
    Easy,
    /// Singles are enough, from fewer givens.
    Medium,
    /// Needs pointing, claiming or a subset.
    Hard,
    /// Needs a fish or a wing.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The lowest level that a puzzle with so many givens can have.
    pub(super) const fn least_for(givens: usize) -> Self {
        if givens >= 36 {
            Self::Easy
        } else {
            Self::Medium
        }
    }
}
