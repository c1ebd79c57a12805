//! What each button beside the board does.

use crate::edition::{COACH, COMFORTS, POINTER};
use crate::profile::Entry;
use crate::screens::next::Next;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::aids::Aid;
use crate::screens::sudoku::board::{Board, Stamp, picks_digit_first};
use crate::screens::target::Target;
use crate::sudoku::{CellSet, Command};
use crate::text::words;

impl Board {
    pub(super) fn press(&mut self, shell: &mut Shell, target: Target) -> Next {
        match target {
            Target::Sudoku(SudokuTarget::Digit(digit)) => self.press_key(shell, Stamp::of(digit)),
            Target::Erase => self.press_key(shell, Stamp::Eraser),
            Target::Sudoku(SudokuTarget::Notes) => self.notes_mode = !self.notes_mode,
            Target::Undo => self.edit(shell, Command::Undo),
            Target::Redo => self.edit(shell, Command::Redo),
            Target::Sudoku(SudokuTarget::Verify) if self.game.is_solved() => self.win(shell),
            Target::Sudoku(SudokuTarget::Verify) => {
                self.advice.dismiss();
                self.red = self.game.faults();
            }
            _ if shell.policy.may_help() => return self.press_aid(shell, target),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn press_key(&mut self, shell: &mut Shell, stamp: Stamp) {
        // Several cells were picked first, whatever the setting.
        if picks_digit_first(shell) && self.selection.several().is_empty() {
            // A second click puts it down again, but a pad has come to the panel to choose.
            self.picked_up = (self.picked_up != Some(stamp) || shell.by_keys).then_some(stamp);
            shell.view.focus = None;
            return;
        }
        // Notes come several at a time, so the cursor stays on the panel for them.
        if !self.is_noting() || stamp == Stamp::Eraser {
            shell.view.focus = None;
        }
        self.write(shell, stamp, self.notes_mode);
    }

    /// The buttons that the classroom lacks.
    fn press_aid(&mut self, shell: &mut Shell, target: Target) -> Next {
        match target {
            Target::Hint if self.advice.hint().is_some() => self.apply_hint(shell),
            Target::Hint => self.ask_for(Aid::Hint),
            Target::Sudoku(SudokuTarget::Errors) => self.ask_for(Aid::Errors),
            Target::Sudoku(SudokuTarget::Missing) => {
                self.perform(shell, Command::BuyMissing).ok();
                self.missing_shown = !self.missing_shown;
            }
            Target::Sudoku(SudokuTarget::Entry) if POINTER => switch_entry(shell),
            Target::Sudoku(SudokuTarget::Fill) if COMFORTS => self.edit(shell, Command::Fill),
            Target::Sudoku(SudokuTarget::Restart) if COMFORTS => {
                return Next::Ask(words::ASK_RESTART, target);
            }
            Target::Sudoku(SudokuTarget::Solution) if COMFORTS => {
                return Next::Ask(words::ASK_SOLUTION, target);
            }
            Target::Why | Target::Previous => self.turn_page(shell, target == Target::Why),
            Target::Stop if COACH => self.advice.dismiss(),
            // Where a hint's card does not hide the tools, it would not go by itself.
            Target::Notice
                if COACH && self.advice.has_card() && shell.metrics.font.height() >= 13 =>
            {
                self.advice.dismiss()
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// The player has said yes to a restart, or to seeing the solution.
    pub(super) fn confirm(&mut self, shell: &mut Shell, target: Target) -> Next {
        if !matches!(
            target,
            Target::Sudoku(SudokuTarget::Restart) | Target::Sudoku(SudokuTarget::Solution)
        ) {
            return Next::Pass;
        }
        self.round.forfeit(shell, Standing::Retry);
        self.advice.dismiss();
        (self.red, self.errors_paid, self.notes_filled) = (CellSet::EMPTY, false, false);
        (self.missing_shown, shell.view.focus) = (false, None);
        if target == Target::Sudoku(SudokuTarget::Restart) {
            self.perform(shell, Command::Restart).ok();
            self.selection.go_to(self.selection.cursor);
            self.round.ms = 0;
        } else {
            self.ask_for(Aid::Solution);
        }
        Next::Stay
    }
}

fn switch_entry(shell: &mut Shell) {
    let mut settings = *shell.settings();
    settings.entry = match settings.entry {
        Entry::Pad => Entry::Picker,
        Entry::Picker => Entry::Pad,
    };
    shell.set_settings(settings);
}
