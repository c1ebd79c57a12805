//! The mouse and the finger on the field, and the switch that swaps a tap and a hold.

use super::Part;
use crate::input::Click;
use crate::mines::{Cell, Move};
use crate::paint::{Emphasis, Icon, Spot};
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::cells::is_open;
use crate::screens::mines::{MinesScreen, MinesTarget};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const POINTER: Part = Part { tools, act };

const SWITCH: Target = Target::Mines(MinesTarget::FlagMode);

fn tools(screen: &MinesScreen, shell: &Shell, tools: &mut Tools) {
    if shell.host.has_touch() {
        let label = match screen.flag_mode {
            false if crate::edition::COACH => words::TAP_DIGS,
            _ => words::TAP_FLAGS,
        };
        let switch = Tool::new(SWITCH, label).with(Icon::Flag);
        let switch = switch.looking(Emphasis::On.when(screen.flag_mode));
        switch.add_to(tools);
    }
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    match action {
        // The right button flags as it goes down.
        Action::Down(Target::Cell(spot), Click::Right) => {
            let cell = screen.point_at(shell, spot);
            screen.play(shell, screen.flagging(shell, cell));
        }
        // On a number that was not the start of a chord after all, but a wasted click.
        Action::Press(Target::Cell(spot), Click::Right) => {
            let cell = screen.point_at(shell, spot);
            if is_open(&screen.game, cell) {
                screen.play(shell, Move::Dig(cell));
            }
        }
        Action::Slid(_, Click::Right) => {}
        Action::Press(Target::Cell(spot), click) | Action::Slid(spot, click) => {
            let cell = screen.point_at(shell, spot);
            screen.play(shell, move_of(screen, shell, cell, click));
        }
        Action::Scroll(scroll) => {
            let mut viewport = screen.viewport(shell);
            viewport.scroll(shell, scroll);
            screen.camera = viewport.camera(screen.cursor);
        }
        Action::Press(SWITCH, _) => screen.flag_mode = !screen.flag_mode,
        _ => return Next::Pass,
    }
    Next::Stay
}

fn move_of(screen: &MinesScreen, shell: &Shell, cell: Cell, click: Click) -> Move {
    match (click, screen.flag_mode) {
        (Click::Middle, _) => Move::Chord(cell),
        // A finger on a number chords in either mode.
        (Click::Hold, false) | (Click::Tap, true) if !is_open(&screen.game, cell) => {
            screen.flagging(shell, cell)
        }
        _ => screen.digging(cell),
    }
}

impl MinesScreen<'_> {
    /// Takes the cursor, unseen, to the cell that shows at `spot`.
    fn point_at(&mut self, shell: &mut Shell, spot: Spot) -> Cell {
        let viewport = self.viewport(shell);
        self.put_cursor(&viewport, viewport.turned.cell_at(spot));
        (self.cursor_is_unseen, shell.by_keys) = (true, false);
        self.cursor
    }
}
