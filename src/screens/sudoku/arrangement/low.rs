//! A low, wide display: the board has all the height, and the digits are beside it, with all else.

use super::{Needs, Zones, aisle, board_within, lattice_in, tally_beside};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::parts::keys::Keys;
use crate::screens::sudoku::parts::{keys, status, toolbox};

pub(super) fn suits(metrics: &Metrics) -> bool {
    let display = metrics.display;
    let low = display.h < 560 || metrics.is_for_thumbs() && metrics.page.h < 12 * metrics.row;
    low && 4 * display.w >= 5 * display.h
}

pub(super) fn zones(metrics: &Metrics, needs: Needs) -> Zones {
    let (page, aisle) = (metrics.page, aisle(metrics));
    // At least the clock and the menu's button.
    let controls = (page.w * 3 / 10).max(37 + metrics.gap + metrics.row);
    let (side, _) = board_within(page.h.min(page.w - aisle - controls));
    let widest = side + aisle + 16 * metrics.font.height();
    let mut rest = page.centered(page.w.min(widest), page.h);
    let board = rest.cut_left(side, aisle);
    let tally = needs.tally.then(|| tally_beside(metrics, board, &mut rest));
    Zones {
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
    let (gap, mut rest) = (scene.metrics.gap, zones.rest);
    let line = scene.metrics.row + gap;
    status::lay_out(board, shell, scene, &mut rest);
    keys::lay_out_tally(board, scene, zones.tally);
    // Square, if that leaves seven lines for the tools. They get two at the least.
    let height = (rest.h - 7 * line).max(3 * line);
    let height = height.min(rest.w).min(rest.h - 2 * line);
    Keys::of(board, shell, zones).lay_out(scene, rest.cut_top(height, gap), 3);
    toolbox::lay_out(scene, &mut rest, tools);
    rest
}
