//! Turns what the player does on the board into moves: a file for each kind of input.

mod buttons;
mod keyboard;
mod pad;
mod pointer;

pub(super) use pointer::Mouse;

use super::board::Board;
use crate::edition::{COMFORTS, KEYBOARD, POINTER};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};

impl Board {
    pub(super) fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        match action {
            Action::Press(Target::Ok, _) | Action::B
                if self.round.result && shell.policy.keeps_score() =>
            {
                self.round.close_result(shell)
            }
            _ if self.round.over => Next::Pass,
            #[cfg(feature = "full")]
            _ if self.act_as_expert(shell, action) => Next::Stay,
            _ if POINTER && self.point(shell, action) => Next::Stay,
            Action::Press(target, _) => self.press(shell, target),
            Action::Confirmed(target) if COMFORTS => self.confirm(shell, target),
            Action::Text(_) | Action::Note(_) | Action::Shortcut(_) if KEYBOARD => {
                self.key(shell, action)
            }
            _ => self.pad(shell, action),
        }
    }
}
