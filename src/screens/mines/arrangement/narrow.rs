//! For an upright panel under 128 pixels wide: the counters and the face above the field, and the
//! tools at the foot. What a low field leaves between them is for hints.

use super::{Arrangement, Places};
use crate::paint::{Icon, Rect, Text};
use crate::screens::layout::{Metrics, Scene};
use crate::screens::mines::pieces::{Dashboard, Pieces};
use crate::screens::mines::viewport::{Framing, Viewport};
use crate::screens::target::Target;

pub(super) const NARROW: Arrangement = Arrangement {
    suits,
    viewport,
    lay_out,
};

/// A squarer one has room for all in one [bar](super::bar).
fn suits(framing: &Framing) -> bool {
    let metrics = &framing.shell.metrics;
    let display = metrics.display;
    metrics.is_narrow() && (display.w < 96 || 4 * display.h >= 5 * display.w)
}

/// The counters' line, the field's room, and the tools' line.
fn split(metrics: &Metrics) -> (Rect, Rect, Rect) {
    let mut room = metrics.page;
    let top = room.cut_top(metrics.row, metrics.gap);
    let foot = room.cut_bottom(metrics.row, metrics.gap);
    (top, room, foot)
}

fn viewport(framing: &Framing) -> Viewport {
    Viewport::hanging(framing, split(&framing.shell.metrics).1)
}

fn lay_out(pieces: &Pieces, scene: &mut Scene) -> Places {
    let (gap, (mut top, mut free, foot)) = (scene.metrics.gap, split(&scene.metrics));
    let viewport = viewport(&pieces.framing);
    pieces.field(scene, &viewport, 0);

    let counter = (top.w - top.h) / 2 - gap;
    let (mines, clock) = (top.cut_left(counter, gap), top.cut_right(counter, gap));
    let face = top;
    pieces.dashboard(scene, &Dashboard { mines, face, clock });

    let tools = pieces.first_tools();
    let count = tools.len() as i32 + 1;
    for (index, tool) in (0..).zip(tools) {
        scene.tool(foot.part(count, 1, index, gap), tool, Text::NONE);
    }
    let last = foot.part(count, 1, count - 1, gap);
    scene.icon_button(last, Target::Menu, Icon::Menu);

    free.cut_top(viewport.outline().h, gap);
    Places {
        free,
        aside: free.envelope(&foot),
        hint_bounds: scene.metrics.page,
        ..Places::over(viewport)
    }
}
