//! A square or upright panel: the digits are below the board, and all else is below them.

use super::{Needs, Zones, board_within, lattice_in, tally_width};
use crate::paint::Rect;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::parts::keys::Keys;
use crate::screens::sudoku::parts::{keys, rulers, status, toolbox};

pub(super) fn zones(metrics: &Metrics, needs: Needs) -> Zones {
    let (page, row, gap) = (metrics.page, metrics.row, metrics.gap);
    let (em, tally_w) = (metrics.font.height(), tally_width(metrics));
    let below = match needs.result {
        true => 7 * em + row,
        false => 2 * (row + gap),
    };
    let beside = if needs.tally { tally_w + gap } else { 0 };
    let (side, pitch) = board_within((page.h - below).min(page.w - beside));
    let mut rest = page.centered(page.w.min((side + tally_w + gap).max(19 * em)), page.h);
    // The board moves down for its rulers, as smaller cells would lose their notes' digits.
    let lacking = rulers::thickness(metrics) - page.y;
    if needs.rulers && rest.h - side > below + lacking {
        rest.cut_top(lacking, 0);
    }
    let mut board = rest.cut_top(side, gap);
    let [mut tally, mut digits] = [Rect::default(); 2];
    if needs.tally {
        board = board.centered(side + beside, side);
        tally = board.cut_right(tally_w, gap);
    }
    let coverable = rest;
    if !needs.result {
        digits = rest.cut_top((rest.h - row - gap).min(pitch).max(row), gap);
    }
    Zones {
        digits,
        tally,
        coverable,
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
    if rest.h < 2 * row + gap {
        // One line is all there is, so the tools share it with the clock.
        let mut clock = rest.cut_left(row + gap + 4 * scene.metrics.font.height(), gap);
        toolbox::hint_and_icons(scene, Rect { h: row, ..rest }, tools);
        status::lay_out(board, shell, scene, &mut clock);
        rest.h = 0;
    } else {
        status::lay_out(board, shell, scene, &mut rest);
    }
    keys::lay_out_tally(board, scene, zones.tally);
    Keys::of(board, shell, zones).lay_out(scene, zones.digits, 9);
    toolbox::lay_out(scene, &mut rest, tools);
    rest
}
