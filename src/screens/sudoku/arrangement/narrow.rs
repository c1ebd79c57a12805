//! A square or upright panel: the digits are below the board, and all else is below them.

use super::{Needs, Zones, board_within, tally_width};
use crate::paint::Rect;
use crate::paint::square::SPELLED_NOTES;
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys;
use crate::screens::sudoku::pieces::{rulers, status, toolbox};
use crate::screens::sudoku::tools::editing;

pub(super) fn share(metrics: &Metrics, needs: Needs, zones: &mut Zones) -> Rect {
    let (page, row, gap) = (metrics.page, metrics.row, metrics.gap);
    let (em, tally_w, line) = (metrics.font.height(), tally_width(metrics), row + gap);
    // A card has room of its own if the notes can still be read then, and the tools too if they are large.
    let (with_card, with_both) = (2 * line + 4 * em, 3 * line + 6 * em);
    let below = match page.h {
        _ if needs.result => 7 * em + row,
        h if needs.card && h - with_both >= 18 * SPELLED_NOTES => with_both,
        h if needs.card && h - with_card >= 9 * (SPELLED_NOTES + 2) => with_card,
        _ => 2 * line,
    } + i32::from(needs.strip) * line;
    let beside = if needs.tally { tally_w + gap } else { 0 };
    let (side, pitch) = board_within((page.h - below).min(page.w - beside));
    let rest = &mut zones.rest;
    *rest = page.centered(page.w.min((side + tally_w + gap).max(19 * em)), page.h);
    // The board moves down for its rulers, as smaller cells would lose their notes' digits.
    let lacking = rulers::thickness(metrics) - page.y;
    if needs.rulers && rest.h - side > below + lacking {
        rest.cut_top(lacking, 0);
    }
    let mut board = rest.cut_top(side, gap);
    if needs.tally {
        board = board.centered(side + beside, side);
        zones.tally = board.cut_right(tally_w, gap);
    }
    zones.coverable = *rest;
    if !needs.result {
        zones.digits = rest.cut_top((rest.h - below + row).min(pitch).max(row), gap);
    }
    board
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Room {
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
    keys::lay_out(board, shell, scene, zones, zones.digits, 9);
    // On a large display a card takes the place of the aids, and has its own buttons.
    let tools = match board.advice.has_card() && scene.metrics.is_roomy() {
        true => editing(tools),
        false => tools,
    };
    zones.fill_with_tools(scene, rest, tools)
}
