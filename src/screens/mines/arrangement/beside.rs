//! For a desktop: the level and a column of tools beside the framed field.

use super::framed::Framed;
use super::{Arrangement, Places};
use crate::paint::{Align, Ink, Rect};
use crate::screens::layout::{Metrics, Scene};
use crate::screens::mines::pieces::Pieces;
use crate::screens::mines::viewport::Framing;

pub(super) const BESIDE: Arrangement = Arrangement {
    suits,
    viewport: |framing| plan(framing).0.viewport,
    lay_out,
};

/// The field's room, and the column.
pub(super) fn split(metrics: &Metrics) -> (Rect, Rect) {
    let ems = if metrics.is_roomy() { 10 } else { 8 };
    let mut room = metrics.page;
    let column = room.cut_right(ems * metrics.font.height(), 2 * metrics.gap);
    (room, column)
}

/// A small display has the column only where it costs nothing.
pub(super) fn suits(framing: &Framing) -> bool {
    let metrics = &framing.shell.metrics;
    let (room, _) = split(metrics);
    match metrics.is_roomy() {
        true => {
            metrics.page.w >= 22 * metrics.font.height() && Framed::has_enough_in(framing, room)
        }
        false => Framed::loses_nothing_in(framing, room) && room.w >= 7 * metrics.row,
    }
}

/// The field, and the column close beside it.
fn plan(framing: &Framing) -> (Framed, Rect) {
    let metrics = &framing.shell.metrics;
    let ((room, column), gap) = (split(metrics), 2 * metrics.gap);
    let mut framed = Framed::new(framing, room);
    let Rect { w, h, .. } = framed.whole;
    // The field is in the middle of the display if it can be, or else the pair is.
    let alone = metrics.page.centered(w, h);
    let pair = metrics.page.centered(w + gap + column.w, h);
    framed.move_to(if alone.right() <= room.right() {
        alone.x
    } else {
        pair.x
    });
    let height = h.max(20 * metrics.font.height()).min(column.h);
    let x = framed.whole.right() + gap;
    let column = column.centered(column.w, height);
    (framed, Rect { x, ..column })
}

fn lay_out(pieces: &Pieces, scene: &mut Scene) -> Places {
    let (framed, column) = plan(&pieces.framing);
    framed.lay_out(pieces, scene);
    let mut rest = column;
    if !pieces.round.result {
        lay_out_column(pieces, scene, &mut rest);
    }
    framed.places(scene, column, rest)
}

fn lay_out_column(pieces: &Pieces, scene: &mut Scene, rest: &mut Rect) {
    let metrics = scene.metrics;
    let (row, gap, heading) = (metrics.row, metrics.gap, metrics.heading());
    let level = pieces.level(scene);
    let line = rest.cut_top(heading.height(), 0);
    scene.label(line, level, heading, Ink::TEXT, Align::Left);
    let standing = pieces.standing(scene);
    let line = rest.cut_top(metrics.small().height(), 2 * gap);
    scene.remark(line, standing, Align::Left);

    // A hint needs three rows. To leave it them, a large display has its tools two abreast, and a
    // small one leaves the last to the menu.
    let rows = (rest.h + gap) / (row + gap);
    let tools = pieces.tools_with_icons(if metrics.is_roomy() {
        2 * rows
    } else {
        rows - 3
    });
    let is_low = tools.len() as i32 > rows - 3;
    for abreast in tools.chunks(if is_low { 2 } else { 1 }) {
        let line = rest.cut_top(row, gap);
        for (index, tool) in (0..).zip(abreast) {
            pieces.tool(scene, line.part(abreast.len() as i32, 1, index, gap), tool);
        }
    }
}
