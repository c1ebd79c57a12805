//! A square panel less than 128 pixels wide: the board in the top left corner, the tools down its
//! right side, and the digits and the clock below.

use super::{Needs, SMALLEST_BOARD, Zones, board_within};
use crate::paint::Rect;
use crate::paint::{Icon, Text};
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::pieces::cards::Room;
use crate::screens::sudoku::pieces::keys::Keys;
use crate::screens::sudoku::pieces::{keys, status, toolbox};
use crate::screens::sudoku::tools::{aids, editing};
use crate::screens::target::Target;

pub(super) fn suits(metrics: &Metrics) -> bool {
    let (page, least) = (metrics.page, SMALLEST_BOARD + 2 * metrics.font.height());
    metrics.is_narrow() && 3 * page.h < 4 * page.w && page.h > least
}

pub(super) fn share(metrics: &Metrics, needs: Needs, zones: &mut Zones) -> Rect {
    let (page, row, gap) = (metrics.page, metrics.row, metrics.gap);
    let em = metrics.font.height();
    let below = match () {
        () if needs.result => 5 * em + row,
        () if needs.card => 4 * em + 4,
        () => row + em + 2 * gap,
    };
    let room = (page.w - row - gap).min(page.h - below);
    let (side, _) = board_within(room.max(SMALLEST_BOARD));
    zones.beside = zones.rest.cut_top(side, gap);
    if needs.result {
        return zones.beside;
    }
    let board = zones.beside.cut_left(side, gap);
    // Six buttons of one height.
    zones.beside.h -= (side + gap) % 6;
    board
}

pub(super) fn lay_out(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    zones: &Zones,
    tools: &[Tool],
) -> Room {
    let (em, gap, mut rest) = (scene.metrics.font.height(), scene.metrics.gap, zones.rest);
    let place = |index| zones.beside.part(1, 6, index, gap);
    scene.icon_button(place(0), Target::Menu, Icon::Menu);
    if let Some(aid) = aids(tools).first() {
        toolbox::priced_icon(scene, place(1), aid);
    }
    for (index, tool) in (2..).zip(editing(tools)) {
        scene.tool(place(index), tool, Text::NONE);
    }
    let height = (rest.h - em - gap).min(scene.metrics.row * 4 / 3);
    let keys = Keys::of(board, shell, zones);
    keys::lay_out_slender(keys, scene, &mut rest, height.max(em));
    zones.room_after(rest, |rest| {
        if rest.h >= em {
            status::figures(board, shell, scene, rest.cut_top(em, gap), true);
        }
    })
}
