//! The pad, the knob and the keys on the field.

use super::Part;
use crate::edition::{FEW_BUTTONS, KEYBOARD, POINTER};
use crate::mines::Cell;
use crate::screens::mines::MinesScreen;
use crate::screens::mines::cells::is_open;
use crate::screens::mines::viewport::Viewport;
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::Action;

pub(super) const CURSOR: Part = Part {
    tools: |_, _, _| {},
    act,
};

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    let mut viewport = screen.viewport(shell);
    let (turned, size) = (viewport.turned, screen.framing(shell).size());
    let cursor = turned.spot_of(screen.cursor);
    let flags =
        matches!(action, Action::B) || KEYBOARD && matches!(action, Action::Text('f' | 'F'));
    let next = match action {
        Action::Step(direction) => cursor.stepped(direction, size.column, size.row),
        Action::Turn(by) if FEW_BUTTONS => {
            let seek = |wanted: &dyn Fn(_) -> _| cursor.seek(by, size.column, size.row, wanted);
            let useful = seek(&|spot| is_of_use(screen, turned.cell_at(spot)));
            useful.or_else(|| seek(&|_| true)).unwrap_or(cursor)
        }
        _ if !flags && !matches!(action, Action::A) => return Next::Pass,
        // B leads back from a button that Tab has reached.
        _ if KEYBOARD && shell.view.focus.take().is_some() => cursor,
        _ if let Some(cell) = marked_cell(screen, shell, &viewport) => {
            screen.put_cursor(&viewport, cell);
            let step = match flags {
                true => screen.flagging(shell, cell),
                false => screen.digging(cell),
            };
            screen.play(shell, step);
            return Next::Stay;
        }
        // A cursor that the player cannot see is shown before anything is done there.
        _ => cursor,
    };
    viewport.follow(turned.cell_at(next), 1);
    screen.put_cursor(&viewport, turned.cell_at(next));
    Next::Stay
}

/// The cell that a key acts on: the one under the mouse if that moved last, or else the cursor's.
fn marked_cell(screen: &MinesScreen, shell: &Shell, viewport: &Viewport) -> Option<Cell> {
    let is_seen = !(POINTER && screen.cursor_is_unseen) && viewport.shows(screen.cursor);
    let under_mouse = viewport.under_mouse(shell);
    under_mouse.or(is_seen.then_some(screen.cursor))
}

/// Whether a knob stops here: at a covered cell that touches an open one.
fn is_of_use(screen: &MinesScreen, cell: Cell) -> bool {
    !is_open(&screen.game, cell) && screen.game.touches_open(cell)
}
