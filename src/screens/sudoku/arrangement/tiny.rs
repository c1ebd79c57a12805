//! 128×64, in an edition that knows no other display: the board at the left, and beside it the clock,
//! nine keys, four tools and one aid.

use super::{Arrangement, Zones};
use crate::paint::Lattice;
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys;
use crate::screens::sudoku::pieces::{status, toolbox};
use crate::screens::sudoku::tools::aids;

/// With the line that closes the last cell, nine of these are 64 pixels.
const PITCH: i32 = 7;

pub(super) fn zones(metrics: &Metrics) -> Zones {
    let lattice = Lattice {
        area: Rect::new(0, 0, 9 * PITCH, 9 * PITCH),
        cell_w: PITCH,
        cell_h: PITCH,
        ..Lattice::EMPTY
    };
    let (page, x) = (metrics.page, 9 * PITCH + 1 + metrics.gap);
    let rest = Rect::new(x, 0, page.w - x, page.h);
    Zones {
        lattice,
        coverable: rest,
        ..Zones::in_all(Arrangement::Tiny, rest)
    }
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Room {
    let (row, gap, mut rest) = (scene.metrics.row, scene.metrics.gap, zones.rest);
    status::lay_out(board, shell, scene, &mut rest);
    let table = rest.cut_top(rest.h - 2 * (row + gap), gap);
    keys::lay_out(board, shell, scene, zones, table, 3);
    toolbox::icon_row(scene, rest.cut_top(row, gap), tools);
    if let Some(aid) = aids(tools).first() {
        let text = scene.tool_text(aid);
        scene.button(rest.cut_top(row, gap), aid.target, text, None, aid.emphasis);
    }
    zones.room_after(rest, |_| {})
}
