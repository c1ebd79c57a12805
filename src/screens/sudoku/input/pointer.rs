//! A mouse or a finger, on the cells and on the digits.

use crate::edition::COACH;
use crate::input::Click;
use crate::paint::Spot;
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::board::{Board, Stamp};
use crate::screens::sudoku::cell_at;
use crate::screens::target::{Action, Target};
use crate::sudoku::Command;

#[derive(Clone, Copy, Default)]
pub(crate) struct Mouse {
    /// The cell that it was last seen on.
    over: Option<Spot>,
    /// The cell where its left button went down.
    pressed_on: Option<Spot>,
    /// It has left that cell since.
    dragged: bool,
}

impl Mouse {
    pub fn has_dragged(self) -> bool {
        self.dragged
    }
}

fn spot_under(target: Target) -> Option<Spot> {
    match target {
        Target::Cell(spot) | Target::Pick(spot, _) => Some(spot),
        _ => None,
    }
}

impl Board {
    /// False if the action is not one that only a pointer has.
    pub(super) fn point(&mut self, shell: &mut Shell, action: Action) -> bool {
        match action {
            _ if COACH && self.select_several(shell, action) => {}
            Action::Hover(target) => self.hover(shell, spot_under(target)),
            Action::Press(Target::Cell(spot), click) => self.click(shell, spot, None, click),
            Action::Press(Target::Pick(spot, digit), click) => {
                self.click(shell, spot, Some(Stamp::of(digit)), click);
            }
            Action::Press(
                Target::Sudoku(SudokuTarget::Digit(digit)),
                Click::Right | Click::Hold,
            ) => {
                self.write(shell, Stamp::of(digit), true);
            }
            Action::Press(Target::Sudoku(SudokuTarget::Digit(_)), Click::Middle) => {}
            // A second finger has made a pinch of the hold that wrote a note.
            Action::HoldCancelled(target) => {
                let wrote = spot_under(target).is_none() || self.in_hand(shell).is_some();
                if wrote && !self.refused {
                    self.edit(shell, Command::Undo);
                }
            }
            _ => return false,
        }
        true
    }

    /// A drag and Ctrl+click. False if the action is neither.
    fn select_several(&mut self, shell: &mut Shell, action: Action) -> bool {
        let (mouse, selection) = (&mut self.mouse, &mut self.selection);
        match action {
            Action::Down(target, click) => {
                mouse.pressed_on = spot_under(target).filter(|_| click == Click::Left);
                (mouse.over, mouse.dragged) = (mouse.pressed_on.or(mouse.over), false);
            }
            Action::Hover(target)
                if let Some((_, Click::Left)) = shell.pointer.press()
                    && let (Some(start), Some(spot)) = (mouse.pressed_on, spot_under(target)) =>
            {
                if let Some(cell) = cell_at(spot).filter(|_| mouse.over != Some(spot)) {
                    // The first step of a drag starts a new selection.
                    if !mouse.dragged {
                        selection.go_to(start);
                    }
                    selection.add(cell);
                    (mouse.over, mouse.dragged, shell.view.focus) = (Some(spot), true, None);
                }
            }
            // A drag that has come back to where it began is no click.
            Action::Press(Target::Cell(_), Click::Left) if mouse.dragged => mouse.dragged = false,
            Action::Press(target, Click::Middle)
                if let Some(cell) = spot_under(target).and_then(cell_at) =>
            {
                match selection.several().contains(cell) {
                    true => selection.remove(cell),
                    false => selection.add(cell),
                }
            }
            _ => return false,
        }
        true
    }

    /// Only its entering a cell counts, so a tremble changes nothing.
    fn hover(&mut self, shell: &mut Shell, spot: Option<Spot>) {
        if core::mem::replace(&mut self.mouse.over, spot) == spot {
            return;
        }
        match spot {
            None => self.selection.leave_board(),
            Some(spot) if self.wants_picker(shell) && self.selection.several().is_empty() => {
                self.selection.pass_over(spot);
                shell.view.focus = None;
            }
            Some(_) => {}
        }
    }

    /// A click on a cell, or on a digit of its picker.
    fn click(&mut self, shell: &mut Shell, spot: Spot, picked: Option<Stamp>, click: Click) {
        let chosen = cell_at(spot).is_some_and(|cell| self.selection.several().contains(cell));
        // A right click on one of several cells is meant for them all.
        if click != Click::Right || !chosen {
            self.selection.go_to(spot);
            shell.view.focus = None;
        }
        // The picker gets out of the way of the digit that it has entered.
        self.selection.picker_open = picked.is_none() || self.is_noting() || click == Click::Right;
        match (click, picked, self.in_hand(shell)) {
            (Click::Middle, ..) => {}
            (Click::Right, _, None) => self.write(shell, Stamp::Eraser, false),
            (Click::Right | Click::Hold, _, Some(stamp)) => self.write(shell, stamp, true),
            (_, Some(stamp), _) => self.write(shell, stamp, self.notes_mode),
            (_, None, Some(stamp)) => self.stamp(shell, stamp),
            (_, None, None) => {}
        }
    }
}
