//! What "Show errors" adds in the full edition: notes that have lost their digit, and Rewind.

use crate::screens::layout::{Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::{self, Room};
use crate::screens::target::{Action, Target};
use crate::sudoku::{CellSet, Command};
use crate::text::{Arg, words};

const REWIND: Target = Target::Sudoku(SudokuTarget::Rewind);

impl Board {
    /// While errors show, the cells whose notes lack their digit.
    pub fn lost_notes(&self) -> CellSet {
        self.advice.lost_notes().unwrap_or(CellSet::EMPTY)
    }

    pub(super) fn rewind_tool(&self) -> Option<Tool> {
        let shown = self.advice.lost_notes();
        shown.map(|_| Tool::new(REWIND, words::REWIND))
    }

    pub(super) fn act_on_rewind(&mut self, shell: &mut Shell, action: Action) -> bool {
        let asked = matches!(action, Action::Press(REWIND, _) | Action::Text('r' | 'R'));
        if let Some(lost) = self.advice.lost_notes().filter(|_| asked) {
            self.edit(shell, Command::Rewind(self.red | lost));
            shell.view.focus = None;
        }
        asked
    }

    /// Says what the red marks mean, until the player goes on.
    pub(super) fn lay_out_mistakes(&self, shell: &Shell, scene: &mut Scene, room: &Room) {
        let Some(lost) = self.advice.lost_notes().filter(|_| cards::is_fresh(shell)) else {
            return;
        };
        let [digits, notes] = [words::RED_DIGITS, words::LOST_NOTES].map(Arg::Phrase);
        let text = match (self.red.is_empty(), lost.is_empty()) {
            (false, false) => scene.compose(b"%1 %2", &[digits, notes]),
            (false, true) => scene.compose(b"%1", &[digits]),
            (true, _) => scene.compose(b"%1", &[notes]),
        };
        let buttons = [(REWIND, words::REWIND)];
        cards::remark(shell, scene, room, (text, false), &buttons);
    }
}
