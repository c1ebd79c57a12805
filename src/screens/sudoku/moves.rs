//! Where the game is changed, and what follows from a change.

use super::board::{Board, Stamp};
use super::spot_of;
use crate::edition::{COACH, POINTER};
use crate::profile::Winner;
use crate::screens::shell::Shell;
use crate::sudoku::{CellSet, Command, Refusal};
use crate::text::words;
use crate::{Feedback, Request};

impl Board {
    /// Every change of the game passes through here. The command is taken by value, as a reference
    /// to a constant one would put all its 112 bytes in flash.
    pub(super) fn perform(
        &mut self,
        shell: &mut Shell,
        command: Command,
    ) -> Result<CellSet, Refusal> {
        #[cfg(feature = "full")]
        let spent = self.spent();
        let outcome = self.game.perform(&command);
        self.refused = POINTER && outcome.is_err();
        let cells = outcome?;
        self.round.play(shell, self.ranking());
        #[cfg(feature = "full")]
        self.log(shell, &command, spent);
        Ok(cells)
    }

    /// Performs a change of digits or notes, and tells the player how it went.
    pub(super) fn edit(&mut self, shell: &mut Shell, command: Command) {
        let Ok(retraced) = self.perform(shell, command) else {
            return shell.tell(Feedback::Refused);
        };
        // The cursor shows where an undo or a redo was.
        if let Some(cell) = retraced.only() {
            self.selection.go_to(spot_of(cell));
        }
        (self.red, self.errors_paid) = (CellSet::EMPTY, false);
        self.notes_filled = COACH && self.game.has_fill() && self.game.notes_are_candidates();
        self.advice.dismiss();
        shell.tell(Feedback::Move);
        match self.game.is_solved() {
            // In class, only verifying tells.
            _ if !shell.policy.may_help() => {}
            true => self.win(shell),
            false if self.game.is_full() => shell.announce(words::FULL_BUT_WRONG),
            false => {}
        }
    }

    /// Enters, notes or erases in the selected cells. Several cells take a digit only as a note.
    pub(super) fn write(&mut self, shell: &mut Shell, stamp: Stamp, as_note: bool) {
        #[cfg(feature = "full")]
        if self.brush(shell, stamp, as_note) {
            return;
        }
        let cells = self.selection.cells();
        let command = match (stamp, cells.only()) {
            (Stamp::Eraser, _) => Command::Erase(cells),
            (Stamp::Digit(digit), Some(cell)) if !as_note => Command::Enter(cell, digit),
            (Stamp::Digit(digit), _) => Command::Note(cells, digit),
        };
        self.edit(shell, command);
    }

    /// Writes what is in hand in the selected cell, or takes that digit out again.
    pub(super) fn stamp(&mut self, shell: &mut Shell, stamp: Stamp) {
        let again = stamp.digit() == self.digit_at_cursor();
        let stamp = if again { Stamp::Eraser } else { stamp };
        self.write(shell, stamp, self.notes_mode);
    }

    pub(super) fn win(&mut self, shell: &mut Shell) {
        let seconds = self.round.seconds();
        let winner = Winner {
            ms: self.round.ms,
            points: self.game.score(seconds).total() as u16,
            ..Winner::NOBODY
        };
        self.round.win(shell, self.ranking(), winner, true);
        #[cfg(feature = "full")]
        self.log_outcome(shell, crate::journal::Ending::Won);
        shell.view.focus = None;
        if shell.policy.reports() {
            shell.request(Request::ReportTime { seconds });
        }
    }
}
