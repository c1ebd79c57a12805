//! Hints, the search for errors, and showing the solution. Each may take several slices.

use core::task::Poll;

use super::board::Board;
#[cfg(feature = "full")]
use super::expert::Nudge;
use super::hint::{Hint, Search};
use super::spot_of;
use super::walk::Walk;
use crate::edition::{COMFORTS, FILES, Optional};
use crate::screens::shell::{Notice, Shell};
use crate::sudoku::{Audit, CellSet, Command};
use crate::text::words;

/// After this many slices, the wait for an aid is shown.
const NOTICEABLE_SLICES: u8 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aid {
    Hint,
    Errors,
    #[cfg(feature = "full")]
    Nudge,
    /// Of several solutions, one that keeps the player's digits.
    Solution,
}

/// The aid that is being worked out, or the hint that has come of it.
#[repr(C)] // Small fields first: see `App`.
pub(super) struct Advice {
    awaited: Option<Aid>,
    /// The slices of work on it so far.
    slices: u8,
    stage: Stage,
}

#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Stage {
    Idle,
    /// Only files and the editor bring the grids with several solutions that need this.
    Auditing(Optional<Audit, { FILES as usize }>),
    Seeking(Search),
    Showing(Hint),
    #[cfg(feature = "full")]
    Nudging(Nudge),
    /// Errors show, and these cells' notes lack their digit.
    #[cfg(feature = "full")]
    Mistakes(CellSet),
}

impl Advice {
    pub fn none() -> Self {
        Self {
            awaited: None,
            slices: 0,
            stage: Stage::Idle,
        }
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.stage {
            Stage::Showing(hint) => Some(hint),
            _ => None,
        }
    }

    /// The hint's proof, in an edition that has proofs.
    pub fn walk(&self) -> Option<&Walk> {
        self.hint()?.walk()
    }

    pub fn has_nudge(&self) -> bool {
        match self.stage {
            #[cfg(feature = "full")]
            Stage::Nudging(_) => true,
            _ => false,
        }
    }

    /// Whether a card stays beside the board, so that the arrangement should make room.
    pub fn has_card(&self) -> bool {
        self.hint().is_some() || self.has_nudge()
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.is_some()
    }

    pub fn keeps_waiting(&self) -> bool {
        self.is_awaited() && self.slices >= NOTICEABLE_SLICES
    }

    /// How far the search for a hint has come.
    pub fn percent(&self) -> Option<u8> {
        match &self.stage {
            Stage::Seeking(search) => search.percent(),
            _ => None,
        }
    }

    /// Puts the hint away, and gives up the aid that is being worked out.
    pub fn dismiss(&mut self) {
        (self.awaited, self.slices) = (None, 0);
        self.stage = Stage::Idle;
    }
}

#[cfg(feature = "full")]
impl Advice {
    pub fn nudge(&self) -> Option<&Nudge> {
        match &self.stage {
            Stage::Nudging(nudge) => Some(nudge),
            _ => None,
        }
    }

    pub fn nudge_mut(&mut self) -> Option<&mut Nudge> {
        match &mut self.stage {
            Stage::Nudging(nudge) => Some(nudge),
            _ => None,
        }
    }

    /// `None` unless errors show.
    pub fn lost_notes(&self) -> Option<CellSet> {
        match self.stage {
            Stage::Mistakes(lost) => Some(lost),
            _ => None,
        }
    }
}

impl Board {
    pub fn hint(&self) -> Option<&Hint> {
        self.advice.hint()
    }

    #[inline(never)] // Measured: it takes less flash.
    pub(super) fn ask_for(&mut self, aid: Aid) {
        if !self.advice.is_awaited() {
            self.advice.dismiss();
            (self.advice.awaited, self.red) = (Some(aid), CellSet::EMPTY);
        }
    }

    /// Does a slice of the aid that is awaited.
    pub(super) fn work(&mut self, shell: &mut Shell) {
        let Some(aid) = self.advice.awaited else {
            return;
        };
        self.advice.slices = self.advice.slices.saturating_add(1);
        let Poll::Ready(wrong) = self.find_wrong_digits(aid) else {
            return;
        };
        match aid {
            Aid::Hint => self.seek_hint(shell),
            #[cfg(feature = "full")]
            Aid::Nudge => self.seek_hint(shell),
            Aid::Solution if COMFORTS => self.show_solution(shell),
            _ => self.show_errors(shell, wrong),
        }
    }

    /// With several solutions, this takes searches.
    fn find_wrong_digits(&mut self, aid: Aid) -> Poll<CellSet> {
        let (game, stage) = (&mut self.game, &mut self.advice.stage);
        if !FILES || game.is_unique() {
            return Poll::Ready(game.wrong_digits());
        }
        if let Stage::Idle = stage {
            let audit = match aid {
                Aid::Errors => Some(game.audit_errors()),
                _ => game.audit_for_hint(),
            };
            if let Some(audit) = audit {
                *stage = Stage::Auditing(Optional::of(|| audit));
            }
        }
        let Stage::Auditing(audit) = stage else {
            return Poll::Ready(CellSet::EMPTY);
        };
        // A search that has just ended gives its answer at the next call, which is quick.
        let Some(wrong) = (0..2).find_map(|_| game.pursue(audit.get_mut()?)) else {
            return Poll::Pending;
        };
        *stage = Stage::Idle;
        Poll::Ready(wrong)
    }

    fn show_errors(&mut self, shell: &mut Shell, wrong: CellSet) {
        self.advice.dismiss();
        if !core::mem::replace(&mut self.errors_paid, true) {
            self.perform(shell, Command::BuyErrors).ok();
        }
        self.red = wrong;
        #[cfg(feature = "full")]
        if let lost = self.game.lost_notes()
            && !(wrong | lost).is_empty()
        {
            (self.advice.stage, shell.notice) = (Stage::Mistakes(lost), Some(Notice::Hint));
            return;
        }
        if wrong.is_empty() {
            shell.announce(words::NO_ERRORS);
        }
    }

    fn show_solution(&mut self, shell: &mut Shell) {
        self.advice.dismiss();
        let revealed = self.perform(shell, Command::Solution);
        self.revealed = revealed.unwrap_or(CellSet::EMPTY);
        self.round.end(shell);
        self.round.result = false;
    }

    #[inline(never)] // A proof is large, and would stay on the stack under an audit.
    fn seek_hint(&mut self, shell: &mut Shell) {
        if !matches!(self.advice.stage, Stage::Seeking(_)) {
            self.advice.stage = Stage::Seeking(Search::new(&self.game));
        }
        let Stage::Seeking(search) = &mut self.advice.stage else {
            return;
        };
        match search.step(&self.game) {
            Poll::Pending => {}
            Poll::Ready(None) => self.advice.dismiss(),
            Poll::Ready(Some(hint)) => self.offer(shell, hint),
        }
    }

    /// Shows `hint`, or passes over it if the notes show its step already.
    fn offer(&mut self, shell: &mut Shell, hint: Hint) {
        let losses = hint.losses();
        if self.game.notes_show(&losses) {
            self.advice.stage = Stage::Idle;
            self.perform(shell, Command::RuleOut(losses)).ok();
            return;
        }
        #[cfg(feature = "full")]
        if self.advice.awaited.take() == Some(Aid::Nudge) {
            self.advice.stage = Stage::Nudging(Nudge::towards(&hint, &self.game));
            self.perform(shell, Command::BuyNudge).ok();
            shell.notice = Some(Notice::Hint);
            return;
        }
        // The cursor goes where the player would carry the step out.
        if let Some(cell) = losses.cells().first().or(hint.cells().first()) {
            self.selection.go_to(spot_of(cell));
        }
        self.advice.awaited = None;
        self.advice.stage = Stage::Showing(hint);
        self.perform(shell, Command::BuyHint).ok();
        shell.notice = Some(Notice::Hint);
    }

    /// Carries out the hint that shows.
    pub(super) fn apply_hint(&mut self, shell: &mut Shell) {
        if let Some(command) = self.hint().map(Hint::command) {
            self.edit(shell, command);
        }
    }

    /// Turns the page of the hint's proof, on or back.
    pub(super) fn turn_page(&mut self, shell: &mut Shell, on: bool) {
        if let Stage::Showing(hint) = &mut self.advice.stage
            && let Some(walk) = hint.walk_mut()
        {
            walk.turn(on);
            shell.notice = Some(Notice::Hint);
        }
    }
}
