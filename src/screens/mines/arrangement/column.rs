//! For a low, wide panel: the counters, the face and the tools in a column beside the field.

use super::{Arrangement, Places};
use crate::paint::{Icon, Rect, Text};
use crate::screens::layout::{Metrics, Scene};
use crate::screens::mines::pieces::{Dashboard, Pieces};
use crate::screens::mines::viewport::{Framing, Viewport};
use crate::screens::target::Target;

pub(super) const COLUMN: Arrangement = Arrangement {
    suits,
    viewport,
    lay_out,
};

fn suits(framing: &Framing) -> bool {
    let page = framing.shell.metrics.page;
    page.h < 200 && 3 * page.w >= 5 * page.h
}

/// The field's room, and the column.
fn split(metrics: &Metrics) -> (Rect, Rect) {
    let width = (2 * metrics.row + metrics.gap).max(3 * metrics.font.height() + 3);
    let mut room = metrics.page;
    let column = room.cut_right(width, metrics.gap);
    (room, column)
}

fn viewport(framing: &Framing) -> Viewport {
    Viewport::new(framing, split(&framing.shell.metrics).0)
}

fn lay_out(pieces: &Pieces, scene: &mut Scene) -> Places {
    let (gap, (_, mut column)) = (scene.metrics.gap, split(&scene.metrics));
    let viewport = viewport(&pieces.framing);
    pieces.field(scene, &viewport, 0);

    let height = ((column.h - 4 * gap) / 5).min(column.w * 2 / 3);
    let dashboard = Dashboard {
        mines: column.cut_top(height - 1, gap),
        face: column.cut_top(height + 2, gap),
        clock: column.cut_top(height - 1, gap),
    };
    let table = column.cut_bottom(2 * height + gap, 0);
    for (index, tool) in (0..).zip(pieces.first_tools()) {
        scene.tool(table.part(2, 2, index, gap), tool, Text::NONE);
    }
    scene.icon_button(table.part(2, 2, 3, gap), Target::Menu, Icon::Menu);
    pieces.dashboard(scene, &dashboard);

    Places {
        // A hint needs all the width that it can get.
        hint_bounds: scene.metrics.page,
        ..Places::over(viewport)
    }
}
