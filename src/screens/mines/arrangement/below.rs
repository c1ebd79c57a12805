//! For a phone, or a wide field: a row of tools and the level below the framed field.

use super::framed::Framed;
use super::{Arrangement, Places, bar, beside};
use crate::paint::{Align, Rect};
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::mines::pieces::Pieces;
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
        && Framed::has_enough_in(framing, room)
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

fn lay_out(pieces: &Pieces, scene: &mut Scene) -> Places {
    let (framed, footer) = plan(&pieces.framing);
    framed.lay_out(pieces, scene);
    let mut rest = footer;
    if !pieces.round.result {
        lay_out_footer(pieces, scene, &mut rest);
    }
    framed.places(scene, footer, rest)
}

fn lay_out_footer(pieces: &Pieces, scene: &mut Scene, rest: &mut Rect) {
    let metrics = scene.metrics;
    let (row, gap) = (metrics.row, metrics.gap);
    let mut line = match metrics.is_for_thumbs() {
        true => rest.cut_bottom(row * 5 / 4, gap),
        false => rest.cut_top(row, gap),
    };
    let all = pieces.tools_with_icons((line.w + gap) / (row + gap));
    let (switch, mut tools) = bar::split_off_switch(&all);
    // One tool has room for its label: the hint while it has pages to turn, or else the switch.
    let wide = (line.w - (all.len() as i32 - 1) * (row + gap)).min(line.w * 2 / 5);
    let hint = pieces.screen.hint.as_ref();
    let has_pages = hint.is_some_and(|hint| hint.has_pages(&pieces.screen.game));
    if let Some(switch) = switch {
        let width = if has_pages { row } else { wide };
        pieces.tool(scene, line.cut_right(width, gap), switch);
        if has_pages && let Some(hint) = tools.split_off_first() {
            pieces.tool(scene, line.cut_left(wide, gap), hint);
        }
    }
    share_line(pieces, scene, line, tools);

    let (level, standing, small) = (pieces.level(scene), pieces.standing(scene), metrics.small());
    let (first, second) = (scene.width(level, small), scene.width(standing, small));
    let space = if second > 0 { small.height() } else { 0 };
    let mut line = rest.centered((first + space + second).min(rest.w), small.height());
    scene.remark(line.cut_left(first.min(line.w), space), level, Align::Left);
    scene.remark(line, standing, Align::Left);
}

/// Where all their labels fit, each tool is as wide as it needs, and else all are alike. The first
/// has an even share whatever it says, as the hint's label changes under the mouse.
fn share_line(pieces: &Pieces, scene: &mut Scene, mut line: Rect, tools: &[Tool]) {
    let (font, gap) = (scene.metrics.small(), scene.metrics.gap);
    let need = |scene: &Scene, tool: &Tool| scene.button_width(scene.say(tool.label), font, true);
    let count = tools.len() as i32;
    let Some((hint, others)) = tools.split_first() else {
        return;
    };
    let share = line.part(count, 1, 0, gap).w;
    pieces.tool(scene, line.cut_left(share, gap), hint);
    let needed: i32 = others.iter().map(|tool| need(scene, tool) + gap).sum();
    let spare = (line.w + gap - needed).div_euclid((count - 1).max(1));
    let whole = line;
    for (index, tool) in (0..).zip(others) {
        let area = match spare {
            0.. => line.cut_left(need(scene, tool) + spare, gap),
            _ => whole.part(count - 1, 1, index, gap),
        };
        pieces.tool(scene, area, tool);
    }
}
