//! For a small panel: the counters, the face and the tools in one bar above the field.

use super::{Arrangement, Places};
use crate::paint::{Icon, Rect, Text};
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::mines::MinesTarget;
use crate::screens::mines::pieces::{Dashboard, Pieces};
use crate::screens::mines::viewport::{Framing, Viewport};
use crate::screens::target::Target;

pub(super) const BAR: Arrangement = Arrangement {
    suits: |_| true,
    viewport,
    lay_out,
};

pub(super) fn height(metrics: &Metrics) -> i32 {
    metrics.row + metrics.font.height() / 10 * metrics.gap / 2
}

pub(super) fn viewport(framing: &Framing) -> Viewport {
    let metrics = &framing.shell.metrics;
    let mut room = metrics.page;
    room.cut_top(height(metrics), metrics.gap);
    Viewport::hanging(framing, room)
}

/// The flag switch if there is one, and the other tools.
pub(super) fn split_off_switch(tools: &[Tool]) -> (Option<&Tool>, &[Tool]) {
    match tools {
        [first, rest @ ..] if first.target == Target::Mines(MinesTarget::FlagMode) => {
            (Some(first), rest)
        }
        _ => (None, tools),
    }
}

fn lay_out(pieces: &Pieces, scene: &mut Scene) -> Places {
    let viewport = viewport(&pieces.framing);
    pieces.field(scene, &viewport, 0);

    let metrics = scene.metrics;
    let (mut page, side, gap) = (metrics.page, height(&metrics), metrics.gap);
    let width = viewport.lattice.area.w.max(32 * metrics.font.height());
    let mut bar = page.cut_top(side, 0).centered(page.w.min(width), side);
    scene.icon_button(bar.cut_right(side, gap), Target::Menu, Icon::Menu);

    // The counters give way a little, to leave room for four more buttons.
    let for_counters = bar.w - 4 * (side + gap);
    let counter = (for_counters / 2)
        .clamp(side * 5 / 4, 2 * side)
        .min(bar.w / 4);
    let spare = for_counters - 2 * counter;
    // What stands in the other corner balances the menu's button, so the face is in the middle.
    let (switch, tools) = split_off_switch(pieces.first_tools());
    if let Some(switch) = switch {
        // It is used most, and takes what room there is.
        let width = (spare - 2 * gap).clamp(side, 2 * side);
        scene.tool(bar.cut_left(width, gap), switch, Text::NONE);
    } else if spare >= side + gap {
        bar.cut_left(side, gap);
    }

    let (mines, clock) = (bar.cut_left(counter, gap), bar.cut_right(counter, gap));
    let face = bar.centered(side.min(bar.w), side);
    let w = side.min(face.x - bar.x - gap);
    if 4 * w >= 3 * side {
        for (tool, x) in tools.iter().zip([face.x - gap - w, face.right() + gap]) {
            scene.tool(Rect { x, w, ..face }, tool, Text::NONE);
        }
    }
    pieces.dashboard(scene, &Dashboard { mines, face, clock });
    Places::over(viewport)
}
