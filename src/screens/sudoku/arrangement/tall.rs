//! A phone: the clock is above the board, and all else below it, near the thumb.

use super::{Zones, board_within};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys::Keys;
use crate::screens::sudoku::pieces::{rulers, status, toolbox};
use crate::screens::sudoku::tools::aids;

pub(super) fn suits(metrics: &Metrics) -> bool {
    metrics.page.h - metrics.page.w >= 6 * (metrics.row + metrics.gap)
}

pub(super) fn share(metrics: &Metrics, zones: &mut Zones) -> Rect {
    zones.header = zones.rest.cut_top(metrics.row, rulers::thickness(metrics));
    let (side, _) = board_within(zones.rest.w);
    zones.rest.cut_top(side, 2 * metrics.gap)
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Room {
    let (row, gap, mut rest) = (scene.metrics.row, scene.metrics.gap, zones.rest);
    status::lay_out(board, shell, scene, &mut { zones.header });
    let em = scene.metrics.font.height();
    let tall_row = row.max((rest.h / 7).min(row * 3 / 2));
    toolbox::icon_row(scene, rest.cut_bottom(tall_row, 2 * gap), tools);
    // A card takes the place of the aids, and has its own buttons.
    let above_keys = match board.hint() {
        Some(_) => 5 * em + row + 3 * gap,
        None if board.advice.has_card() => 3 * em + row + 2 * gap,
        None => 2 * (row + gap),
    };
    let (keys, room) = (Keys::of(board, shell, zones), rest.h - above_keys - gap);
    if room < 3 * row {
        keys.lay_out(scene, rest.cut_bottom(tall_row, 2 * gap), 9);
    } else {
        keys.lay_out(scene, rest.cut_bottom(room.min(rest.w * 2 / 3), 2 * gap), 3);
    }
    let lines = if board.advice.has_card() { 0 } else { 2 };
    zones.room_after(rest, |rest| {
        toolbox::aid_grid(scene, rest, aids(tools), lines)
    })
}
