//! A low, wide display: the board has all the height, and the digits are beside it, with all else.

use super::{Needs, SMALLEST_BOARD, Zones, aisle, board_within, tally_beside};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys;
use crate::screens::sudoku::pieces::status;

pub(super) fn suits(metrics: &Metrics) -> bool {
    let display = metrics.display;
    let low = display.h < 560 || metrics.is_for_thumbs() && metrics.page.h < 12 * metrics.row;
    low && 4 * display.w >= 5 * display.h || metrics.is_narrow()
}

pub(super) fn share(metrics: &Metrics, needs: Needs, zones: &mut Zones) -> Rect {
    let (page, aisle) = (metrics.page, aisle(metrics));
    // At least the clock and the menu's button.
    let controls = (page.w * 3 / 10).max(37 + metrics.gap + metrics.row);
    let (side, _) = board_within(page.h.min(page.w - aisle - controls).max(SMALLEST_BOARD));
    let widest = side + aisle + 16 * metrics.font.height();
    zones.rest = page.centered(page.w.min(widest), page.h);
    let board = zones.rest.cut_left(side, aisle);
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
    let (gap, mut rest) = (scene.metrics.gap, zones.rest);
    let line = scene.metrics.row + gap;
    status::lay_out(board, shell, scene, &mut rest);
    // Square, if that leaves seven lines for the tools. They get two at the least.
    let height = (rest.h - 7 * line).max(3 * line);
    let height = height.min(rest.w).min(rest.h - 2 * line);
    let em = scene.metrics.font.height();
    // They shrink for a card that would have to hide them.
    let make_way = board.advice.has_card() && em >= 13 && rest.h - height < 2 * line + 6 * em;
    let (height, columns) = match rest.w >= 6 * line {
        true if make_way || height < 2 * line => (line - gap, 9),
        false if make_way => (height.min(3 * (em + gap)), 3),
        _ => (height, 3),
    };
    keys::lay_out(
        board,
        shell,
        scene,
        zones,
        rest.cut_top(height, gap),
        columns,
    );
    zones.fill_with_tools(scene, rest, tools)
}
