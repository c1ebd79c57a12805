//! A d-pad or a knob, with A and B.

use crate::edition::FEW_BUTTONS;
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::board::{Board, Stamp};
use crate::screens::sudoku::cell_at;
use crate::screens::target::{Action, Target};
use crate::sudoku::Digit;

impl Board {
    pub(super) fn pad(&mut self, shell: &mut Shell, action: Action) -> Next {
        let cursor = self.selection.cursor;
        match action {
            Action::Step(direction) => self.selection.go_to(cursor.stepped(direction, 9, 9)),
            Action::Turn(by) if FEW_BUTTONS => {
                let free = |spot| cell_at(spot).is_some_and(|cell| !self.game.is_given(cell));
                let next = cursor.seek(by, 9, 9, &free);
                self.selection.go_to(next.unwrap_or(cursor));
            }
            Action::A => self.press_a(shell),
            Action::B => self.press_b(shell),
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn press_a(&mut self, shell: &mut Shell) {
        match (self.advice.walk(), self.in_hand(shell)) {
            // It goes through a proof, and then carries it out.
            (Some(walk), _) if walk.has_more() => self.turn_page(shell, true),
            (Some(_), _) => self.apply_hint(shell),
            (None, Some(stamp)) => self.stamp(shell, stamp),
            (None, None) => self.go_to_panel(shell),
        }
    }

    fn press_b(&mut self, shell: &mut Shell) {
        match self.advice.walk() {
            _ if shell.view.focus.is_some() => shell.view.focus = None,
            Some(walk) if walk.page > 0 => self.turn_page(shell, false),
            Some(_) => self.advice.dismiss(),
            None if self.advice.is_awaited() || self.advice.has_nudge() => self.advice.dismiss(),
            None if self.in_hand(shell).is_some() => self.go_to_panel(shell),
            None => self.write(shell, Stamp::Eraser, false),
        }
    }

    fn go_to_panel(&mut self, shell: &mut Shell) {
        let digit = self.in_hand(shell).and_then(Stamp::digit);
        // From the middle, no digit is far.
        let digit = digit.or(self.digit_at_cursor()).map_or(5, Digit::get);
        self.selection.settle();
        shell.view.focus = Some(Target::Sudoku(SudokuTarget::Digit(digit)));
    }
}
