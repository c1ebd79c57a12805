//! Turns what the player does on the Sudoku screen into moves.

use super::SudokuTarget;
use super::aids::Aid;
use super::{Sitting, cell_at, spot_of};
use crate::edition::{COACH, COMFORTS, FEW_BUTTONS, FILES, KEYBOARD, POINTER};
use crate::input::{Click, Shortcut};
use crate::paint::Spot;
use crate::profile::{Entry, Winner};
use crate::screens::next::Next;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::sudoku::{CellSet, Digit, Move, Refusal};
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
            Action::Hover(target) if POINTER => self.hover(shell, target),
            Action::Down(Target::Cell(spot) | Target::Pick(spot, _), Click::Left) if COACH => {
                (self.hovered, self.anchor, self.dragged) = (Some(spot), Some(spot), false);
            }
            Action::Down(..) if COACH => self.anchor = None,
            // A drag that has come back to where it began is no click.
            Action::Press(Target::Cell(_), Click::Left) if COACH && self.dragged => {
                self.dragged = false
            }
            Action::Press(Target::Cell(spot), click) if POINTER => {
                self.click(shell, spot, 0, click)
            }
            Action::Press(Target::Pick(spot, digit), click) if POINTER => {
                self.click(shell, spot, digit, click);
            }
            Action::Step(direction) => self.walk_to(shell, self.cursor.stepped(direction, 9, 9)),
            Action::Turn(by) if FEW_BUTTONS => {
                let free = |spot| cell_at(spot).is_some_and(|cell| !self.game.is_given(cell));
                self.walk_to(
                    shell,
                    self.cursor.seek(by, 9, 9, &free).unwrap_or(self.cursor),
                );
            }
            // With a pad, A goes through the coach's proof, and then carries it out.
            Action::A if let Some(walk) = self.walk() => match walk.has_more() {
                true => self.ask_why(shell, true),
                false => self.apply_hint(shell),
            },
            Action::B if on_panel => shell.view.focus = None,
            Action::B if self.walk().is_some_and(|walk| walk.page > 0) => {
                self.ask_why(shell, false)
            }
            Action::B if FILES && self.awaited.is_some() || self.walk().is_some() => {
                self.drop_aids()
            }
            Action::A if let Some(digit) = self.armed(shell) => self.stamp(shell, digit),
            Action::B if self.armed(shell).is_some() => self.go_to_panel(shell),
            Action::A => self.go_to_panel(shell),
            Action::B => self.write(shell, 0, false),
            Action::Press(
                Target::Sudoku(SudokuTarget::Digit(digit)),
                Click::Right | Click::Hold,
            ) if POINTER => {
                self.write(shell, digit, true);
            }
            Action::Press(Target::Sudoku(SudokuTarget::Digit(_)), Click::Middle) if POINTER => {}
            Action::Press(target, _) => return self.press(shell, target),
            Action::Confirmed(
                target @ (Target::Sudoku(SudokuTarget::Restart)
                | Target::Sudoku(SudokuTarget::Solution)),
            ) if COMFORTS => {
                self.give_up(shell, target);
            }
            _ if KEYBOARD => return self.key(shell, action),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn key(&mut self, shell: &mut Shell, action: Action) -> Next {
        let (digit, noting) = match action {
            Action::Shortcut(Shortcut::Erase) => (0, false),
            Action::Text(key @ '0'..='9') => (key as u8 - b'0', self.notes_mode),
            Action::Note(digit @ 1..=9) => (digit, true),
            Action::Text('n' | 'N') => {
                return self.press(shell, Target::Sudoku(SudokuTarget::Notes));
            }
            Action::Text('h' | 'H') => return self.press(shell, Target::Hint),
            Action::Text('v' | 'V') => {
                return self.press(shell, Target::Sudoku(SudokuTarget::Verify));
            }
            Action::Text('w' | 'W') => return self.press(shell, Target::Why),
            _ => return Next::Pass,
        };
        (self.picking, self.meant, shell.view.focus) = (false, Some(self.cursor), None);
        self.write(shell, digit, noting);
        Next::Stay
    }

    /// The mouse has moved. Only its entering a cell counts, so a nudge changes nothing.
    fn hover(&mut self, shell: &mut Shell, target: Target) {
        let spot = match target {
            Target::Cell(spot) | Target::Pick(spot, _) => Some(spot),
            _ => None,
        };
        let before = core::mem::replace(&mut self.hovered, spot);
        if spot == before {
            return;
        }
        let Some(spot) = spot else {
            // The cells that it crossed on its way to a button are not what the button is meant for.
            self.cursor = self.meant.filter(|_| self.picking).unwrap_or(self.cursor);
            return;
        };
        let dragging = matches!(shell.pointer.press(), Some((_, Click::Left)));
        if COACH && dragging && self.anchor.is_some() {
            // The first step of a drag starts a new selection.
            if let Some(anchor) = self.anchor.filter(|_| !self.dragged) {
                self.select(shell, anchor);
            }
            self.dragged = true;
            self.choose(spot, true);
        } else if self.wants_picker(shell) && (!COACH || self.chosen.is_empty()) {
            self.select(shell, spot);
            self.picking = true;
        }
    }

    /// A click on a cell, or on `digit` of its picker.
    fn click(&mut self, shell: &mut Shell, spot: Spot, digit: u8, click: Click) {
        let chosen = COACH && cell_at(spot).is_some_and(|cell| self.chosen.contains(cell));
        if COACH && click == Click::Middle {
            return self.choose(spot, !chosen);
        } else if click != Click::Right || !chosen {
            self.select(shell, spot);
        }
        self.meant = Some(spot);
        // The picker gets out of the way of the digit that it has entered.
        self.picking = digit == 0 || self.notes_mode || click == Click::Right;
        match (click, self.armed(shell)) {
            (Click::Right, Some(digit)) => self.write(shell, digit, true),
            (Click::Right, _) => self.write(shell, 0, false),
            (Click::Middle, _) => {}
            _ if digit > 0 => self.write(shell, digit, self.notes_mode),
            (Click::Hold, Some(digit)) => self.write(shell, digit, true),
            (_, Some(digit)) => self.stamp(shell, digit),
            _ => {}
        }
    }

    fn select(&mut self, shell: &mut Shell, spot: Spot) {
        (self.cursor, self.chosen, shell.view.focus) = (spot, CellSet::EMPTY, None);
    }

    fn walk_to(&mut self, shell: &mut Shell, spot: Spot) {
        self.select(shell, spot);
        (self.picking, self.meant) = (false, Some(spot));
    }

    /// Adds a cell to those that are selected, or takes it from them.
    fn choose(&mut self, spot: Spot, chosen: bool) {
        let Some(cell) = cell_at(spot) else { return };
        let (all, one) = (self.selection(), CellSet::of(cell));
        self.chosen = if chosen { all | one } else { all - one };
        let cursor = if chosen {
            Some(cell)
        } else {
            self.chosen.first()
        };
        (self.cursor, self.picking) = (cursor.map_or(spot, spot_of), false);
    }

    /// The cells that a note or an erase goes to.
    fn selection(&self) -> CellSet {
        let cursor = cell_at(self.cursor).map_or(CellSet::EMPTY, CellSet::of);
        if COACH { cursor | self.chosen } else { cursor }
    }

    fn go_to_panel(&mut self, shell: &mut Shell) {
        let digit = cell_at(self.cursor).and_then(|cell| self.game.cells().get(cell));
        // From the middle, no digit is far.
        let digit = self
            .armed(shell)
            .filter(|&digit| digit > 0)
            .or(digit.map(Digit::get));
        (self.picking, shell.view.focus) = (
            false,
            Some(Target::Sudoku(SudokuTarget::Digit(digit.unwrap_or(5)))),
        );
    }

    fn press(&mut self, shell: &mut Shell, target: Target) -> Next {
        // Several cells were picked first, whatever the setting.
        let digit_first = COACH && shell.settings().digit_first && self.chosen.is_empty();
        match target {
            Target::Sudoku(SudokuTarget::Digit(digit)) if digit_first => self.arm(shell, digit),
            Target::Erase if digit_first => self.arm(shell, 0),
            Target::Sudoku(SudokuTarget::Digit(digit)) => {
                self.write(shell, digit, self.notes_mode);
                // Notes come several at a time, so the cursor stays on the panel for them.
                if !self.notes_mode {
                    shell.view.focus = None;
                }
            }
            Target::Erase => {
                shell.view.focus = None;
                self.write(shell, 0, false);
            }
            Target::Sudoku(SudokuTarget::Notes) => self.notes_mode = !self.notes_mode,
            Target::Undo | Target::Redo => {
                let cells = match target {
                    Target::Undo => self.game.undo_stroke(),
                    _ => self.game.redo_stroke(),
                };
                // Or "Fill notes" would leave out what has just come back.
                if COMFORTS {
                    self.game.forget_eliminations(cells);
                }
                // The cursor shows where the change was.
                if let Some(cell) = cells.only() {
                    (self.cursor, self.chosen, self.picking) =
                        (spot_of(cell), CellSet::EMPTY, false);
                }
                if !cells.is_empty() {
                    self.edited(shell);
                }
            }
            Target::Sudoku(SudokuTarget::Verify) if self.game.is_solved() => self.win(shell),
            Target::Sudoku(SudokuTarget::Verify) => {
                self.drop_aids();
                self.red = self.game.faults();
            }
            _ if shell.policy.may_help() => return self.press_aid(shell, target),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// The buttons that the classroom lacks.
    fn press_aid(&mut self, shell: &mut Shell, target: Target) -> Next {
        match target {
            Target::Sudoku(SudokuTarget::Entry) if POINTER => {
                let mut settings = *shell.settings();
                settings.entry = match settings.entry {
                    Entry::Pad => Entry::Picker,
                    Entry::Picker => Entry::Pad,
                };
                shell.set_settings(settings);
            }
            Target::Sudoku(SudokuTarget::Errors) => self.ask_for(Aid::Errors),
            Target::Sudoku(SudokuTarget::Missing) => {
                self.game.buy_missing();
                self.missing_shown = !self.missing_shown;
                self.round.play(shell, self.ranking());
            }
            Target::Sudoku(SudokuTarget::Fill) if COMFORTS => {
                let outcome = self.game.fill_notes();
                self.conclude(shell, outcome);
            }
            Target::Hint if self.has_hint() => self.apply_hint(shell),
            Target::Hint => self.ask_for(Aid::Hint),
            Target::Why | Target::Previous if COACH => self.ask_why(shell, target == Target::Why),
            Target::Stop if COACH => self.drop_aids(),
            // Where a hint's card does not hide the tools, it would not go by itself.
            Target::Notice if shell.metrics.is_roomy() => self.drop_aids(),
            Target::Sudoku(SudokuTarget::Restart) if COMFORTS => {
                return Next::Ask(words::ASK_RESTART, target);
            }
            Target::Sudoku(SudokuTarget::Solution) if COMFORTS => {
                return Next::Ask(words::ASK_SOLUTION, target);
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    /// Restarts, or shows the solution.
    fn give_up(&mut self, shell: &mut Shell, target: Target) {
        self.round.forfeit(shell, Standing::Retry);
        self.drop_aids();
        (self.red, self.missing_shown, shell.view.focus) = (CellSet::EMPTY, false, None);
        if target == Target::Sudoku(SudokuTarget::Restart) {
            self.game.restart();
            (self.round.ms, self.chosen) = (0, CellSet::EMPTY);
            shell.saver.on_move();
        } else {
            self.ask_for(Aid::Solution);
        }
    }

    /// The digit that was picked first, or 0 for erasing.
    pub(super) fn armed(&self, shell: &Shell) -> Option<u8> {
        self.armed.filter(|_| COACH && shell.settings().digit_first)
    }

    fn arm(&mut self, shell: &mut Shell, digit: u8) {
        // A second click puts it down again, but a pad has come to the panel to choose.
        self.armed = (self.armed != Some(digit) || shell.by_keys).then_some(digit);
        shell.view.focus = None;
    }

    /// Puts the digit that was picked first in the selected cell, or takes it out again.
    fn stamp(&mut self, shell: &mut Shell, digit: u8) {
        let held = cell_at(self.cursor).and_then(|cell| self.game.cells().get(cell));
        let again = held.map(Digit::get) == Some(digit);
        self.write(shell, if again { 0 } else { digit }, self.notes_mode);
    }

    /// Enters or notes a digit in the selected cells; 0 erases. Several cells take only a note.
    fn write(&mut self, shell: &mut Shell, digit: u8, noting: bool) {
        let cells = self.selection();
        let outcome = match (Digit::new(digit), cells.only()) {
            (None, _) => self.game.erase(cells),
            (Some(digit), Some(cell)) if !noting => self.game.play(Move::Enter(cell, digit)),
            (Some(digit), _) => self.game.toggle_notes(cells, digit),
        };
        self.conclude(shell, outcome);
    }

    fn conclude(&mut self, shell: &mut Shell, outcome: Result<(), Refusal>) {
        match outcome {
            Ok(()) => self.edited(shell),
            Err(_) => shell.tell(Feedback::Refused),
        }
    }

    pub(super) fn edited(&mut self, shell: &mut Shell) {
        self.red = CellSet::EMPTY;
        self.drop_aids();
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
        (shell.view.focus, self.chosen) = (None, CellSet::EMPTY);
        if shell.policy.reports() {
            shell.request(Request::ReportTime { seconds });
        }
    }
}
