//! A desktop: the digits are below the board, and all else is beside it.

use super::{Needs, Zones, aisle, board_within, lattice_in, tally_beside};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::parts::keys::Keys;
use crate::screens::sudoku::parts::{keys, status, toolbox};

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

pub(super) fn zones(metrics: &Metrics, needs: Needs) -> Zones {
    let (page, gap, aisle) = (metrics.page, metrics.gap, aisle(metrics));
    let (above_digits, beside_tools) = room(metrics);
    let (side, pitch) = board_within(above_digits.min(beside_tools));
    let widest = side + aisle + 16 * metrics.font.height();
    let highest = side + 2 * gap + (pitch * 4 / 5).max(metrics.row);
    let mut rest = page.centered(page.w.min(widest), page.h.min(highest));
    let mut board = rest.cut_left(side, aisle);
    let digits = board.cut_bottom(board.h - side - 2 * gap, 2 * gap);
    let tally = needs.tally.then(|| tally_beside(metrics, board, &mut rest));
    Zones {
        digits,
        tally: tally.unwrap_or_default(),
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
    let mut rest = zones.rest;
    status::lay_out(board, shell, scene, &mut rest);
    keys::lay_out_tally(board, scene, zones.tally);
    Keys::of(board, shell, zones).lay_out(scene, zones.digits, 9);
    toolbox::lay_out(scene, &mut rest, tools);
    rest
}
