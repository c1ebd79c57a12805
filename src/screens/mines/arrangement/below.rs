//! For a phone, or a wide field: a row of tools and the level below the framed field.

use super::framed::Framed;
use super::{Arrangement, Places, bar, beside};
use crate::paint::{Align, Rect};
use crate::screens::layout::{Metrics, Scene};
use crate::screens::mines::board::Board;
use crate::screens::mines::viewport::Framing;

pub(super) const BELOW: Arrangement = Arrangement {
    suits,
    viewport: |framing| plan(framing).0.viewport,
    lay_out,
};

/// The field's room, and the footer: a row, and some lines for a hint.
fn split(metrics: &Metrics) -> (Rect, Rect) {
    let (mut room, em) = (metrics.page, metrics.font.height());
    let lines = if room.w < 28 * em { 4 * em } else { 5 * em / 2 };
    let footer = room.cut_bottom(metrics.row + lines + metrics.gap, metrics.gap);
    (room, footer)
}

/// Where it costs the cells no more than a column would. A small display has the footer only where
/// it costs nothing.
fn suits(framing: &Framing) -> bool {
    let metrics = &framing.shell.metrics;
    let (room, _) = split(metrics);
    if !metrics.is_roomy() {
        return Framed::loses_nothing_in(framing, room) && !beside::suits(framing);
    }
    let by_a_column = Framed::fitting_cell(framing, beside::split(metrics).0);
    metrics.page.h >= 14 * metrics.font.height()
        && (Framed::fitting_cell(framing, room) >= by_a_column || !beside::suits(framing))
}

/// The field, and the footer close below it. For thumbs that reaches the foot of the display.
fn plan(framing: &Framing) -> (Framed, Rect) {
    let metrics = &framing.shell.metrics;
    let ((room, footer), em) = (split(metrics), metrics.font.height());
    let framed = Framed::new(framing, room);
    let y = framed.whole.bottom() + metrics.gap;
    let mut h = footer.bottom() - y;
    if !metrics.is_for_thumbs() {
        h = h.min(footer.h + 2 * em);
    }
    let footer = footer.centered(framed.whole.w.max(32 * em).min(footer.w), h);
    (framed, Rect { y, ..footer })
}

fn lay_out(board: &Board, scene: &mut Scene) -> Places {
    let (framed, footer) = plan(&board.framing);
    framed.lay_out(board, scene);
    let mut rest = footer;
    if !board.round.result {
        lay_out_footer(board, scene, &mut rest);
    }
    framed.places(scene, footer, rest)
}

fn lay_out_footer(board: &Board, scene: &mut Scene, rest: &mut Rect) {
    let metrics = scene.metrics;
    let (row, gap) = (metrics.row, metrics.gap);
    let mut line = match metrics.is_for_thumbs() {
        true => rest.cut_bottom(row * 5 / 4, gap),
        false => rest.cut_top(row, gap),
    };
    let all = board.tools_with_icons();
    let (switch, tools) = bar::split_off_switch(&all);
    let count = tools.len() as i32;
    if let Some(switch) = switch {
        let width = (line.w - count * (row + gap)).min(line.w * 2 / 5);
        scene.snug_tool(line.cut_right(width, gap), switch);
    }
    for (index, tool) in (0..).zip(tools) {
        scene.snug_tool(line.part(count, 1, index, gap), tool);
    }
    let text = board.standing(scene, b"%1   %2");
    let line = rest.centered(rest.w, metrics.small().height());
    scene.remark(line, text, Align::Center);
}
