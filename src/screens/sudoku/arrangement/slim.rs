//! A panel less than 128 pixels wide: the board at the top, and below it the clock, the
//! digits, the tools and the aids that fit.

use super::{Needs, SMALLEST_BOARD, Zones, board_within};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys::Keys;
use crate::screens::sudoku::pieces::{keys, status};

pub(super) fn suits(metrics: &Metrics) -> bool {
    let (page, least) = (
        metrics.page,
        SMALLEST_BOARD + 2 * (metrics.row + metrics.gap),
    );
    metrics.is_narrow() && 4 * page.w < 5 * page.h && page.h >= least
}

pub(super) fn share(metrics: &Metrics, needs: Needs, zones: &mut Zones) -> Rect {
    let (page, lines) = (metrics.page, if needs.result || needs.card { 5 } else { 3 });
    let room = page.w.min(page.h - lines * (metrics.row + metrics.gap));
    let (side, _) = board_within(room.max(SMALLEST_BOARD));
    zones.rest.cut_top(side, metrics.gap)
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Room {
    let (gap, mut rest) = (scene.metrics.gap, zones.rest);
    let line = scene.metrics.row + gap;
    status::lay_out(board, shell, scene, &mut rest);
    let keys = Keys::of(board, shell, zones);
    // Three rows of keys, if that leaves the tools a line.
    match line.min((rest.h - line + gap) / 3) {
        pitch @ 12.. => keys.lay_out(scene, rest.cut_top(3 * pitch - gap, gap), 3),
        _ => keys::lay_out_slender(keys, scene, &mut rest, line - gap),
    }
    zones.fill_with_tools(scene, rest, tools)
}
