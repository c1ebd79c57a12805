//! Makes the cells larger or smaller, about the mouse or the cursor.

use super::Part;
use crate::input::Shortcut;
use crate::mines::Cell;
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::arrangement::viewport_of;
use crate::screens::mines::{MinesScreen, MinesTarget};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const ZOOM: Part = Part { tools, act };

fn tools(_: &MinesScreen, _: &Shell, tools: &mut Tools) {
    for (larger, label) in [(true, words::ZOOM_IN), (false, words::ZOOM_OUT)] {
        let tool = Tool::new(Target::Mines(MinesTarget::Zoom(larger)), label);
        tool.add_to(tools);
    }
}

fn act(screen: &mut MinesScreen, shell: &mut Shell, action: Action) -> Next {
    match action {
        Action::Press(Target::Mines(MinesTarget::Zoom(larger)), _) => {
            zoom(screen, shell, larger, screen.cursor);
        }
        Action::Shortcut(key @ (Shortcut::ZoomIn | Shortcut::ZoomOut)) => {
            let cell = screen.viewport(shell).under_mouse(shell);
            let cell = cell.unwrap_or(screen.cursor);
            zoom(screen, shell, key == Shortcut::ZoomIn, cell);
        }
        _ => return Next::Pass,
    }
    Next::Stay
}

/// Takes a step of zoom, and keeps `cell` where it is in the view.
fn zoom(screen: &mut MinesScreen, shell: &Shell, larger: bool, cell: Cell) {
    if let Some(zoom) = screen.framing(shell).next_zoom(larger, &viewport_of) {
        screen.camera = screen.viewport(shell).camera(cell);
        screen.camera.zoom = zoom;
    }
}
