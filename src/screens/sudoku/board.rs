//! A game on the screen, and how the player is working on it.

use super::aids::Advice;
use super::descriptor::{EXTREME, KIND, SUDOKU};
use super::input::Mouse;
use super::selection::Selection;
use crate::edition::{COACH, COMFORTS};
use crate::profile::Ranking;
use crate::screens::round::Round;
use crate::screens::shell::Shell;
use crate::sudoku::{Cell, CellSet, Digit, Game};

/// What a key of the panel writes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stamp {
    Digit(Digit),
    Eraser,
}

impl Stamp {
    /// 0 erases.
    pub fn of(number: u8) -> Self {
        Digit::new(number).map_or(Self::Eraser, Self::Digit)
    }

    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Eraser => None,
        }
    }
}

#[repr(C)] // Small fields first: see `App`.
pub(crate) struct Board {
    pub missing_shown: bool,
    pub(super) notes_mode: bool,
    /// "Show errors" has been paid for since the last move.
    pub(super) errors_paid: bool,
    /// See [`Self::in_hand`].
    pub(super) picked_up: Option<Stamp>,
    pub(super) mouse: Mouse,
    pub selection: Selection,
    pub round: Round,
    /// The cells that an aid has marked as wrong.
    pub red: CellSet,
    /// The cells that "Show the solution" filled in.
    pub(super) revealed: CellSet,
    pub(super) advice: Advice,
    pub game: Game,
}

impl Board {
    /// Built where it will stay: a second copy of a game would not fit the stack.
    #[inline(never)]
    pub(super) fn place(seat: &mut Option<Self>, game: Game, round: Round, missing_shown: bool) {
        let first_blank = Cell::all().find(|&cell| game.cells().get(cell).is_none());
        *seat = Some(Self {
            missing_shown,
            notes_mode: false,
            errors_paid: false,
            picked_up: None,
            mouse: Mouse::default(),
            selection: Selection::new(first_blank),
            round,
            red: CellSet::EMPTY,
            revealed: CellSet::EMPTY,
            advice: Advice::NONE,
            game,
        });
    }

    pub(super) fn tier(&self) -> u8 {
        self.game.level().map_or(EXTREME, |level| level as u8)
    }

    pub(super) fn ranking(&self) -> Option<Ranking> {
        SUDOKU.ranking(self.tier())
    }

    pub(super) fn clock_runs(&self, shell: &Shell) -> bool {
        !self.round.over && (shell.is_playing(KIND) || !shell.policy.may_pause())
    }

    pub(super) fn shows_clock(&self, shell: &Shell) -> bool {
        !COMFORTS || shell.settings().show_clock || !shell.policy.may_change_settings()
    }

    /// Whether the player has asked for the solution.
    pub fn is_given_up(&self) -> bool {
        COMFORTS && !self.revealed.is_empty()
    }

    /// What a press on a cell writes, where the player picks the digit first.
    pub(super) fn in_hand(&self, shell: &Shell) -> Option<Stamp> {
        self.picked_up.filter(|_| picks_digit_first(shell))
    }

    /// The digit in the cursor's cell.
    pub(super) fn digit_at_cursor(&self) -> Option<Digit> {
        self.game.cells().get(self.selection.cell()?)
    }
}

pub(super) fn picks_digit_first(shell: &Shell) -> bool {
    COACH && shell.settings().digit_first
}
