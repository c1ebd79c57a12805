//! What a review finds.

use crate::mines::{Cell, Game, Proof};

/// A point of a game that mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The game's clock. For a stall, that is as it began.
    pub ms: u32,
    /// How many of the log's events give the field as it then stood.
    pub events_before: u16,
    /// What happened.
    pub kind: MomentKind,
    /// The safe cell that was easiest to prove, and how. `None` where no cell was safe.
    pub way_on: Option<(Cell, Technique)>,
}

/// What happened at a [`Moment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MomentKind {
    /// A dig or a chord, after the first, that opened a cell not proved safe.
    #[non_exhaustive]
    Guess {
        /// Where the click was.
        cell: Cell,
        /// The highest percentage among the cells that it opened.
        odds: u8,
        /// The lowest percentage on the field.
        best_odds: u8,
        /// Whether no cell was safe.
        forced: bool,
        /// Whether it hit a mine.
        fatal: bool,
        /// How many cells were safe.
        safe_count: u16,
    },
    /// A long time in which no cell was opened, and no mine flagged.
    #[non_exhaustive]
    Stall {
        /// How long.
        for_ms: u32,
    },
    /// A hint was taken.
    Hint,
}

/// The kind of reasoning that shows a safe cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Technique {
    /// Numbers, one at a time.
    OneNumber,
    /// Two numbers that lack as many mines.
    OneOne,
    /// Two numbers, of which one lacks more.
    OneTwo,
    /// Three numbers or more.
    ThreeNumbers,
    /// The mine counter.
    Counting,
}

impl Technique {
    /// As scripts name it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneNumber => "one-number",
            Self::OneOne => "one-one",
            Self::OneTwo => "one-two",
            Self::ThreeNumbers => "three-numbers",
            Self::Counting => "counting",
        }
    }

    /// The number of the lesson that teaches it, as the journal keeps it.
    pub const fn lesson(self) -> u8 {
        match self {
            Self::OneNumber => 1,
            Self::OneOne => 2,
            Self::OneTwo => 3,
            Self::ThreeNumbers => 6,
            Self::Counting => 7,
        }
    }

    pub(super) fn of(proof: &Proof, game: &Game) -> Self {
        // A mine that no flag or number shows is most often found by the larger of a pair.
        let is_plain = |mine| game.is_flagged(mine) || game.witness(mine).is_some();
        match (proof.numbers().count(), proof.steps()) {
            _ if proof.uses_counter() => Self::Counting,
            (1, _) if proof.granted().all(is_plain) => Self::OneNumber,
            (2, [one, other]) if one.lacks == other.lacks => Self::OneOne,
            (..3, _) => Self::OneTwo,
            _ => Self::ThreeNumbers,
        }
    }
}
