//! Turns what the player does on the Sudoku screen into moves.

use super::{Sitting, cell_at, spot_of};
use crate::input::{Click, Shortcut};
use crate::paint::Spot;
use crate::profile::{Entry, Winner};
use crate::screens::next::Next;
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::{Action, Target};
use crate::sudoku::{CellSet, Digit, Move};
use crate::text::words;
use crate::{Feedback, Request};

impl Sitting {
    pub(super) fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        let on_panel = shell.view.focus.is_some();
        match action {
            Action::Press(Target::Ok, _) | Action::B
                if self.round.result && shell.policy.keeps_score() =>
            {
                return self.round.close_result(shell);
            }
            _ if self.round.over => return Next::Pass,
            Action::Shortcut(Shortcut::Erase) => return self.act(shell, Action::Text('0')),
            Action::Hover(Target::Cell(spot) | Target::Pick(spot, _)) => self.pointed = Some(spot),
            Action::Press(Target::Cell(spot), click) => {
                self.select(shell, spot);
                if click == Click::Right {
                    self.write(shell, 0);
                }
            }
            Action::Press(Target::Pick(spot, digit), click) => {
                self.select(shell, spot);
                match click {
                    Click::Right => self.write(shell, 0),
                    Click::Middle => {}
                    _ => self.write(shell, digit),
                }
            }
            Action::Step(direction) => self.select(shell, self.cursor.stepped(direction, 9, 9)),
            Action::A => {
                let digit = cell_at(self.cursor).and_then(|cell| self.game.cells().get(cell));
                // From the middle, no digit is far.
                shell.view.focus = Some(Target::Digit(digit.map_or(5, Digit::get)));
            }
            Action::B if on_panel => shell.view.focus = None,
            Action::B => self.write(shell, 0),
            Action::Text(key @ '0'..='9') => {
                self.select(shell, self.pointed.unwrap_or(self.cursor));
                self.write(shell, key as u8 - b'0');
            }
            Action::Text('n' | 'N') => return self.press(shell, Target::Notes),
            Action::Text('h' | 'H') => return self.press(shell, Target::Hint),
            Action::Text('v' | 'V') => return self.press(shell, Target::Verify),
            Action::Press(target, _) => return self.press(shell, target),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn select(&mut self, shell: &mut Shell, spot: Spot) {
        (self.cursor, self.pointed, shell.view.focus) = (spot, None, None);
    }

    fn press(&mut self, shell: &mut Shell, target: Target) -> Next {
        match target {
            Target::Digit(digit) => {
                self.write(shell, digit);
                self.pointed = None;
                // Notes come several at a time, so the cursor stays on the panel for them.
                if !self.notes_mode {
                    shell.view.focus = None;
                }
            }
            Target::Erase => {
                self.select(shell, self.cursor);
                self.write(shell, 0);
            }
            Target::Notes => self.notes_mode = !self.notes_mode,
            Target::Undo if self.game.undo() => self.edited(shell),
            Target::Redo if self.game.redo() => self.edited(shell),
            Target::Verify if self.game.is_solved() => self.win(shell),
            Target::Verify => (self.red, self.hint) = (self.game.faults(), None),
            _ if !shell.policy.may_help() => return Next::Pass,
            Target::Entry => {
                let mut settings = *shell.settings();
                settings.entry = if settings.entry == Entry::Pad {
                    Entry::Picker
                } else {
                    Entry::Pad
                };
                shell.set_settings(settings);
            }
            Target::Errors => {
                (self.red, self.hint) = (self.game.show_errors(), None);
                self.round.play(shell, self.ranking());
                if self.red.is_empty() {
                    shell.announce(words::NO_ERRORS);
                }
            }
            Target::Missing => {
                self.game.buy_missing();
                self.missing_shown = !self.missing_shown;
                self.round.play(shell, self.ranking());
            }
            Target::Hint => self.take_hint(shell),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// Shows a hint, or carries out the one that shows.
    fn take_hint(&mut self, shell: &mut Shell) {
        if let Some(step) = &self.hint {
            self.game.apply(step);
            return self.edited(shell);
        }
        (self.hint, self.red, self.pointed) = (self.game.hint(), CellSet::EMPTY, None);
        if let Some(step) = &self.hint {
            self.hint_needs_candidates = !step.affected().is_empty() || self.game.has_ruled_out();
            let lone = step
                .pattern()
                .iter()
                .next()
                .filter(|_| step.affected().is_empty());
            self.cursor = step.pivot().or(lone).map_or(self.cursor, spot_of);
        }
        shell.notice = Some(Notice::Hint);
        self.round.play(shell, self.ranking());
    }

    /// Enters or notes a digit in the selected cell; 0 erases.
    fn write(&mut self, shell: &mut Shell, digit: u8) {
        let Some(cell) = cell_at(self.cursor) else {
            return;
        };
        let step = match Digit::new(digit) {
            None => Move::Erase(cell),
            Some(digit) if self.notes_mode => Move::ToggleNote(cell, digit),
            Some(digit) => Move::Enter(cell, digit),
        };
        match self.game.play(step) {
            Ok(()) => self.edited(shell),
            Err(_) => shell.tell(Feedback::Refused),
        }
    }

    fn edited(&mut self, shell: &mut Shell) {
        (self.red, self.hint) = (CellSet::EMPTY, None);
        self.round.play(shell, self.ranking());
        shell.tell(Feedback::Move);
        match self.game.is_solved() {
            // In class, only verifying tells.
            _ if !shell.policy.may_help() => {}
            true => self.win(shell),
            false if self.game.is_full() => shell.announce(words::FULL_BUT_WRONG),
            false => {}
        }
    }

    fn win(&mut self, shell: &mut Shell) {
        let seconds = self.round.seconds();
        let points = self.game.score(seconds).total() as u16;
        let winner = Winner {
            ms: self.round.ms,
            points,
            ..Winner::NOBODY
        };
        self.round.win(shell, self.ranking(), winner, true);
        shell.view.focus = None;
        if shell.policy.reports() {
            shell.request(Request::ReportTime { seconds });
        }
    }
}
