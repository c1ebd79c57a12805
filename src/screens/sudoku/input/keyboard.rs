//! Typed digits and letters.

use crate::input::Shortcut;
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::board::{Board, Stamp};
use crate::screens::target::{Action, Target};

/// The letters that press a button.
const LETTERS: &[(u8, Target)] = &[
    (b'n', Target::Sudoku(SudokuTarget::Notes)),
    (b'h', Target::Hint),
    (b'v', Target::Sudoku(SudokuTarget::Verify)),
    #[cfg(feature = "coach")]
    (b'w', Target::Why),
];

impl Board {
    pub(super) fn key(&mut self, shell: &mut Shell, action: Action) -> Next {
        let (number, as_note) = match action {
            Action::Shortcut(Shortcut::Erase) => (0, false),
            Action::Text(key @ '0'..='9') => (key as u8 - b'0', self.notes_mode),
            Action::Note(digit @ 1..=9) => (digit, true),
            Action::Text(key) => {
                let key = key.to_ascii_lowercase();
                let found = LETTERS.iter().find(|one| char::from(one.0) == key);
                return found.map_or(Next::Pass, |&(_, target)| self.press(shell, target));
            }
            _ => return Next::Pass,
        };
        self.selection.settle();
        shell.view.focus = None;
        self.write(shell, Stamp::of(number), as_note);
        Next::Stay
    }
}
