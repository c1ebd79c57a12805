//! Makes the cells larger or smaller, about the fingers, the mouse or the cursor.

use embedded_graphics::geometry::Point;

use super::Part;
use crate::input::Shortcut;
use crate::mines::Cell;
use crate::paint::Emphasis;
use crate::screens::layout::{Tool, Tools};
use crate::screens::mines::arrangement::viewport_of;
use crate::screens::mines::{MinesScreen, MinesTarget};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const ZOOM: Part = Part { tools, act };

fn tools(screen: &MinesScreen, shell: &Shell, tools: &mut Tools) {
    let (framing, zoom) = (screen.framing(shell), screen.camera.zoom);
    for (larger, label, steps) in [
        (true, words::ZOOM_IN, zoom),
        (false, words::ZOOM_OUT, -zoom),
    ] {
        let is_idle = framing.next_zoom(larger, &viewport_of).is_none();
        let tool = Tool::new(Target::Mines(MinesTarget::Zoom(larger)), label);
        let tool = tool.repeated(steps.max(0) as u8);
        tool.looking(Emphasis::Dim.when(is_idle)).add_to(tools);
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
        Action::Zoom(point, steps) => {
            for _ in 0..steps.unsigned_abs() {
                zoom(screen, shell, steps > 0, nearest_cell(screen, shell, point));
            }
        }
        _ => return Next::Pass,
    }
    Next::Stay
}

/// The cell in view that is nearest to `point`.
fn nearest_cell(screen: &MinesScreen, shell: &Shell, point: Point) -> Cell {
    let viewport = screen.viewport(shell);
    let area = viewport.lattice.area;
    let x = point.x.min(area.right() - 1).max(area.x);
    let y = point.y.min(area.bottom() - 1).max(area.y);
    let spot = viewport.lattice.spot_at(Point::new(x, y));
    spot.map_or(screen.cursor, |spot| viewport.turned.cell_at(spot))
}

/// Takes a step of zoom, and keeps `cell` where it is in the view.
fn zoom(screen: &mut MinesScreen, shell: &Shell, larger: bool, cell: Cell) {
    if let Some(zoom) = screen.framing(shell).next_zoom(larger, &viewport_of) {
        screen.camera = screen.viewport(shell).camera(cell);
        screen.camera.zoom = zoom;
    }
}
