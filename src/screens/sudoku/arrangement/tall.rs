//! A phone: the clock is above the board, and all else below it, near the thumb.

use super::{Needs, Zones, board_within, lattice_in};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::parts::keys::Keys;
use crate::screens::sudoku::parts::{rulers, status, toolbox};
use crate::screens::sudoku::tools::aids;

pub(super) fn suits(metrics: &Metrics) -> bool {
    metrics.page.h - metrics.page.w >= 6 * (metrics.row + metrics.gap)
}

pub(super) fn zones(metrics: &Metrics, needs: Needs) -> Zones {
    let mut rest = metrics.page;
    let header = rest.cut_top(metrics.row, rulers::thickness(metrics));
    let board = rest.cut_top(board_within(rest.w).0, 2 * metrics.gap);
    Zones {
        header,
        ..Zones::new(lattice_in(metrics, board, needs.rulers), rest)
    }
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Rect {
    let (row, gap, mut rest) = (scene.metrics.row, scene.metrics.gap, zones.rest);
    status::lay_out(board, shell, scene, &mut { zones.header });
    let tall_row = row.max((rest.h / 7).min(row * 3 / 2));
    toolbox::icon_row(scene, rest.cut_bottom(tall_row, 2 * gap), tools);
    // A hint takes the place of the aids, and has its own button.
    let above_keys = match board.hint() {
        Some(_) => 15 * scene.metrics.font.height() / 2,
        None => 2 * (row + gap),
    };
    let (keys, room) = (Keys::of(board, shell, zones), rest.h - above_keys - gap);
    if room < 3 * (row + gap) {
        keys.lay_out(scene, rest.cut_bottom(tall_row, 2 * gap), 9);
    } else {
        keys.lay_out(scene, rest.cut_bottom(room.min(rest.w * 2 / 3), 2 * gap), 3);
    }
    if board.hint().is_none() {
        toolbox::aid_grid(scene, &mut { rest }, aids(tools), 2);
    }
    rest
}
