//! A desktop: the digits are below the board, and all else is beside it.

use super::{Needs, Zones, aisle, board_within, tally_beside};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys;
use crate::screens::sudoku::pieces::status;

/// The board's room above the digits, and its room beside the tools.
fn room(metrics: &Metrics) -> (i32, i32) {
    let page = metrics.page;
    (
        (page.h - 2 * metrics.gap) * 45 / 49,
        page.w - 12 * metrics.font.height() - aisle(metrics),
    )
}

pub(super) fn suits(metrics: &Metrics) -> bool {
    let (above_digits, beside_tools) = room(metrics);
    beside_tools * 5 >= above_digits * 4
}

pub(super) fn share(metrics: &Metrics, needs: Needs, zones: &mut Zones) -> Rect {
    let (page, gap, aisle) = (metrics.page, metrics.gap, aisle(metrics));
    let (above_digits, beside_tools) = room(metrics);
    let (side, pitch) = board_within(above_digits.min(beside_tools));
    let widest = side + aisle + 16 * metrics.font.height();
    let highest = side + 2 * gap + (pitch * 4 / 5).max(metrics.row);
    zones.rest = page.centered(page.w.min(widest), page.h.min(highest));
    let mut board = zones.rest.cut_left(side, aisle);
    zones.digits = board.cut_bottom(board.h - side - 2 * gap, 2 * gap);
    tally_beside(metrics, needs, board, zones);
    board
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Room {
    let mut rest = zones.rest;
    status::lay_out(board, shell, scene, &mut rest);
    keys::lay_out(board, shell, scene, zones, zones.digits, 9);
    zones.fill_with_tools(scene, rest, tools)
}
