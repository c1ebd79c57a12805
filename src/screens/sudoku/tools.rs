//! Sudoku's tools and aids, as they stand. The game menu takes those that find no room.

use super::board::{Board, Stamp, picks_digit_first};
use crate::edition::{COACH, COMFORTS};
use crate::paint::{Emphasis, Icon};
use crate::profile::Entry;
use crate::screens::layout::{Tool, Tools};
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::target::Target;
use crate::sudoku::Score;
use crate::text::words;

const NOTES: Tool = Tool::new(Target::Sudoku(SudokuTarget::Notes), words::NOTES).with(Icon::Pencil);
const ERASE: Tool = Tool::new(Target::Erase, words::ERASE).with(Icon::Erase);
const UNDO: Tool = Tool::new(Target::Undo, words::UNDO).with(Icon::Undo);
const REDO: Tool = Tool::new(Target::Redo, words::REDO).with(Icon::Redo);
const HINT: Tool = Tool::new(Target::Hint, words::HINT).with(Icon::Bulb);
const APPLY: Tool = Tool::new(Target::Hint, words::APPLY_HINT).with(Icon::Bulb);
const VERIFY: Tool =
    Tool::new(Target::Sudoku(SudokuTarget::Verify), words::VERIFY).with(Icon::Tick);
const ERRORS: Tool =
    Tool::new(Target::Sudoku(SudokuTarget::Errors), words::SHOW_ERRORS).with(Icon::Eye);
const MISSING: Tool =
    Tool::new(Target::Sudoku(SudokuTarget::Missing), words::MISSING).with(Icon::Tally);
const FILL: Tool = Tool::new(Target::Sudoku(SudokuTarget::Fill), words::FILL).with(Icon::Dots);

/// How many tools are for editing. They come first, and need no more than their icons.
const EDITING: usize = 4;

pub(super) fn editing(tools: &[Tool]) -> &[Tool] {
    tools.get(..EDITING).unwrap_or_default()
}

/// The aids and Verify, with the most needed first. Tools with no icon come after them.
pub(super) fn aids(tools: &[Tool]) -> &[Tool] {
    let others = tools.get(EDITING..).unwrap_or_default();
    let count = others.iter().take_while(|tool| tool.icon.is_some()).count();
    others.get(..count).unwrap_or_default()
}

fn unless(paid: bool, price: u32) -> u32 {
    if paid { 0 } else { price }
}

impl Board {
    pub(super) fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if self.round.over {
            return;
        }
        let (game, on, dim) = (&self.game, Emphasis::On, Emphasis::Dim);
        let mut add = |tool: &Tool, emphasis, price| {
            tool.looking(emphasis).priced(price).add_to(tools);
        };
        let plain = Emphasis::Plain;
        add(&NOTES, on.when(self.notes_mode), 0);
        add(&ERASE, self.look_of_erase(shell), 0);
        add(&UNDO, dim.when(!game.can_undo()), 0);
        add(&REDO, dim.when(!game.can_redo()), 0);
        if !shell.policy.may_help() {
            return add(&VERIFY, plain, 0);
        }
        match self.hint() {
            Some(_) => add(&APPLY, Emphasis::Main, 0),
            None => add(&HINT, plain, game.hint_price()),
        }
        add(&VERIFY, plain, 0);
        add(&ERRORS, plain, unless(self.errors_paid, Score::ERRORS));
        let price = unless(game.has_missing(), Score::MISSING);
        add(&MISSING, on.when(self.missing_shown), price);
        if COMFORTS {
            add(
                &FILL,
                dim.when(COACH && self.notes_filled),
                unless(game.has_fill(), Score::FILL),
            );
        }
        #[cfg(feature = "full")]
        self.add_expert_tools(shell, tools);
        self.add_listed_tools(shell, tools);
    }

    fn look_of_erase(&self, shell: &Shell) -> Emphasis {
        let cells = self.selection.cells_for_buttons();
        match () {
            () if picks_digit_first(shell) => {
                Emphasis::On.when(self.picked_up == Some(Stamp::Eraser))
            }
            #[cfg(feature = "full")]
            () if self.paintbox.has_colour() => {
                Emphasis::Dim.when(cells.iter().all(|cell| self.game.colour(cell).is_none()))
            }
            () => Emphasis::Dim.when(COACH && !cells.iter().any(|cell| self.game.can_erase(cell))),
        }
    }

    /// Those that only a list has room for.
    fn add_listed_tools(&self, shell: &Shell, tools: &mut Tools) {
        if (self.advice.walk()).is_some_and(|walk| walk.has_more() || walk.page > 0) {
            Tool::new(Target::Why, words::WHY).add_to(tools);
        }
        if shell.host.has_mouse() {
            let choice = Some(match shell.settings().entry {
                Entry::Pad => &words::PAD,
                Entry::Picker => &words::PICKER,
            });
            let entry = Tool::new(Target::Sudoku(SudokuTarget::Entry), words::ENTRY);
            Tool { choice, ..entry }.add_to(tools);
        }
        if COMFORTS {
            Tool::new(Target::Sudoku(SudokuTarget::Restart), words::RESTART)
                .ending_game()
                .add_to(tools);
            Tool::new(Target::Sudoku(SudokuTarget::Solution), words::SOLUTION)
                .ending_game()
                .add_to(tools);
        }
    }
}
