//! The level, the clock, the score and the menu's button.

use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Align, Font, Icon, Ink, Rect, Text};
use crate::screens::layout::Scene;
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::descriptor::SUDOKU;
use crate::screens::target::Target;
use crate::text::{Arg, words};

/// 99:59:59. A clock that has run for days shows no more, as it would not fit.
const LONGEST_SHOWN: u32 = 100 * 3600 - 1;

pub(super) fn time(board: &Board) -> Arg<'static> {
    Arg::Time(board.round.seconds().min(LONGEST_SHOWN))
}

/// Off the top of `rest`: on two lines, on one, or on one with no title.
pub(crate) fn lay_out(board: &Board, shell: &Shell, scene: &mut Scene, rest: &mut Rect) {
    let metrics = scene.metrics;
    let (font, gap, em) = (metrics.font, metrics.gap, metrics.font.height());
    let two_lines = ANY_SIZE && rest.h > 12 * metrics.row;
    let mut line = rest.cut_top(metrics.row, gap);
    scene.icon_button(line.cut_right(metrics.row, gap), Target::Menu, Icon::Menu);
    let titled = two_lines || COACH && line.w >= 15 * em;
    if two_lines {
        title(board, shell, scene, line);
        line = rest.cut_top(em, 2 * gap);
    } else if titled {
        title(board, shell, scene, line.cut_left(line.w - 9 * em, gap));
        line.w -= gap;
    }
    if board.round.result || !board.shows_clock(shell) {
        return;
    }
    let points = [Arg::Number(board.game.score(board.round.seconds()).total())];
    let score = match titled {
        true => scene.fill(words::POINTS, &points),
        false => scene.compose(b"%1", &points),
    };
    let score_font = match titled || em < 13 || metrics.is_roomy() {
        true => font,
        false => font.smaller().unwrap_or(font),
    };
    let scored = shell.policy.keeps_score() && !board.is_given_up();
    figures(board, scene, line, scored.then_some((score, score_font)));
}

fn title(board: &Board, shell: &Shell, scene: &mut Scene, area: Rect) {
    let text = scene.say(match SUDOKU.tier(board.tier()) {
        _ if shell.policy.is_classroom() => words::CLASSROOM,
        Some(tier) if board.game.is_unique() => tier.name,
        _ => SUDOKU.name,
    });
    scene.label(area, text, scene.metrics.heading(), Ink::TEXT, Align::Left);
}

/// The clock, and the score if it has room.
fn figures(board: &Board, scene: &mut Scene, mut line: Rect, score: Option<(Text, Font)>) {
    let (font, time) = (scene.metrics.font, scene.compose(b"%1", &[time(board)]));
    if let Some((score, small)) = score {
        let width = scene.width(score, small);
        if scene.width(time, font) + width + 3 <= line.w {
            let area = line.cut_right(width, 1);
            scene.label(area, score, small, Ink::MUTED, Align::Right);
        }
    }
    line.w = line.w.min(4 * font.height() + 8);
    scene.label(line, time, font, Ink::TEXT, Align::Left);
}
