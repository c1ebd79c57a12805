//! A game on the screen, and how the player is working on it.

use super::aids::Advice;
use super::descriptor::{EXTREME, KIND, SUDOKU};
#[cfg(feature = "full")]
use super::expert::{Appraisal, Paintbox};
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
    /// "Fill notes" would change nothing.
    pub(super) notes_filled: bool,
    /// The last command changed nothing.
    pub(super) refused: bool,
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
    #[cfg(feature = "full")]
    pub(super) paintbox: Paintbox,
    #[cfg(feature = "full")]
    pub(super) appraisal: Appraisal,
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
            notes_filled: false,
            refused: false,
            picked_up: None,
            mouse: Mouse::default(),
            selection: Selection::new(first_blank),
            round,
            red: CellSet::EMPTY,
            revealed: CellSet::EMPTY,
            advice: Advice::none(),
            #[cfg(feature = "full")]
            paintbox: seat
                .as_ref()
                .map(|old| old.paintbox.tidied())
                .unwrap_or_default(),
            #[cfg(feature = "full")]
            appraisal: Appraisal::Unasked,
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

    /// Whether a digit becomes a note of some kind, so that more are likely to follow.
    pub(super) fn is_noting(&self) -> bool {
        #[cfg(feature = "full")]
        if self.paintbox.has_brush() {
            return true;
        }
        self.notes_mode
    }

    /// Whether a slice of some work is due.
    pub(super) fn is_busy(&self) -> bool {
        #[cfg(feature = "full")]
        if self.awaits_rating() {
            return true;
        }
        self.advice.is_awaited()
    }

    /// The digit in the cursor's cell.
    pub(super) fn digit_at_cursor(&self) -> Option<Digit> {
        self.game.cells().get(self.selection.cell()?)
    }
}

pub(super) fn picks_digit_first(shell: &Shell) -> bool {
    COACH && shell.settings().digit_first
}
