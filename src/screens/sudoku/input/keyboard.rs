//! Typed digits and letters.

use crate::input::Shortcut;
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::board::{Board, Stamp};
use crate::screens::target::{Action, Target};

impl Board {
    pub(super) fn key(&mut self, shell: &mut Shell, action: Action) -> Next {
        let (number, as_note) = match action {
            Action::Shortcut(Shortcut::Erase) => (0, false),
            Action::Text(key @ '0'..='9') => (key as u8 - b'0', self.notes_mode),
            Action::Note(digit @ 1..=9) => (digit, true),
            Action::Text('n' | 'N') => {
                return self.press(shell, Target::Sudoku(SudokuTarget::Notes));
            }
            Action::Text('v' | 'V') => {
                return self.press(shell, Target::Sudoku(SudokuTarget::Verify));
            }
            Action::Text('h' | 'H') => return self.press(shell, Target::Hint),
            #[cfg(feature = "coach")]
            Action::Text('w' | 'W') => return self.press(shell, Target::Why),
            _ => return Next::Pass,
        };
        self.selection.settle();
        shell.view.focus = None;
        self.write(shell, Stamp::of(number), as_note);
        Next::Stay
    }
}
