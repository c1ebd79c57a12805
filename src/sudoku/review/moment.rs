//! What a review points at.

use crate::sudoku::{Candidate, Digit, Game, Method};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// On the game's clock.
    pub ms: u32,
    /// How many commands lead to the board that shows it.
    pub played: u16,
    pub kind: MomentKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MomentKind {
    /// A digit that is in no solution was entered.
    Mistake(Slip),
    /// A cell's digit was taken out of its notes.
    LostNote(Slip),
    /// A long time without progress began. The method is that of the simplest step that was there.
    Stall {
        for_ms: u32,
        method: Option<Method>,
    },
    Hint(Option<Method>),
    Nudge(Option<Method>),
    Aid(Aid),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slip {
    pub at: Candidate,
    /// The digit that belongs in its cell, if the puzzle has one solution.
    pub right: Option<Digit>,
    /// `None` if it was never put right.
    pub stood_ms: Option<u32>,
}

/// An aid that has no proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aid {
    Fill,
    Missing,
    Errors,
    Rewind,
    Solution,
}

impl MomentKind {
    /// Where the method goes, if this is about the simplest step of a board.
    pub fn method_mut(&mut self) -> Option<&mut Option<Method>> {
        match self {
            Self::Stall { method, .. } | Self::Hint(method) | Self::Nudge(method) => Some(method),
            _ => None,
        }
    }

    pub fn has_step(mut self) -> bool {
        self.method_mut().is_some()
    }

    pub fn method(mut self) -> Option<Method> {
        *self.method_mut()?
    }
}

impl Slip {
    pub(super) fn new(at: Candidate, game: &Game) -> Self {
        let right = game
            .puzzle()
            .solution
            .get(at.cell)
            .filter(|_| game.is_unique());
        Self {
            at,
            right,
            stood_ms: None,
        }
    }
}
