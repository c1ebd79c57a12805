//! The level, the clock, the score and the menu's button.

use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Align, Font, Icon, Ink, Rect};
use crate::screens::layout::Scene;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::descriptor::SUDOKU;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// 99:59:59. A clock that has run for days shows no more, as it would not fit.
const LONGEST_SHOWN: u32 = 100 * 3600 - 1;

pub(super) fn time(board: &Board) -> Arg<'static> {
    Arg::Time(board.round.seconds().min(LONGEST_SHOWN))
}

/// Off the top of `rest`: on two lines, on one, or on one with no title.
pub(crate) fn lay_out(board: &Board, shell: &Shell, scene: &mut Scene, rest: &mut Rect) {
    let metrics = scene.metrics;
    let (gap, em) = (metrics.gap, metrics.font.height());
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
    if !board.round.result {
        figures(board, shell, scene, line, titled);
    }
}

/// The level, and the puzzle's place in its collection or that it is a day's. Where only one has room,
/// that is the place.
fn title(board: &Board, shell: &Shell, scene: &mut Scene, mut area: Rect) {
    let (mut text, font) = (scene.say(name(board, shell)), scene.metrics.heading());
    let from_file = board.round.standing == Standing::File;
    let place = shell.say_place_in_file(scene).filter(|_| from_file);
    #[cfg(feature = "full")]
    let place = place.or_else(|| {
        shell
            .say_daily(scene)
            .filter(|_| !shell.policy.is_classroom())
    });
    if let Some(place) = place {
        let (small, gap) = (scene.metrics.small(), scene.metrics.gap);
        let width = scene.width(place, small);
        if scene.width(text, scene.metrics.font.bold(true)) + gap + width <= area.w {
            scene.label(
                area.cut_right(width, gap),
                place,
                small,
                Ink::MUTED,
                Align::Right,
            );
        } else if scene.width(place, Font::up_to(font.height() / 2)) <= area.w {
            text = place;
        }
    }
    scene.label(area, text, font, Ink::TEXT, Align::Left);
}

fn name(board: &Board, shell: &Shell) -> Phrase {
    // What a file has beyond the four levels may be beyond Extreme too.
    let graded = board.game.level().is_some() || board.round.standing != Standing::File;
    #[cfg(feature = "full")]
    let graded = graded || board.needs_no_net();
    match SUDOKU.tier(board.tier()) {
        _ if shell.policy.is_classroom() => words::CLASSROOM,
        Some(tier) if graded => tier.name,
        _ => SUDOKU.name,
    }
}

/// The clock, and the score if it has room: `in_full` with its unit.
pub(crate) fn figures(
    board: &Board,
    shell: &Shell,
    scene: &mut Scene,
    mut line: Rect,
    in_full: bool,
) {
    if !board.shows_clock(shell) {
        return;
    }
    let (font, time) = (scene.metrics.font, scene.compose(b"%1", &[time(board)]));
    let points = [Arg::Number(board.game.score(board.round.seconds()).total())];
    let score = match in_full {
        true => scene.fill(words::POINTS, &points),
        false => scene.compose(b"%1", &points),
    };
    let small = match in_full || font.height() < 13 || scene.metrics.is_roomy() {
        true => font,
        false => font.smaller().unwrap_or(font),
    };
    let (scored, width) = (
        shell.policy.keeps_score() && !board.is_given_up(),
        scene.width(score, small),
    );
    if scored && scene.width(time, font) + width + 3 <= line.w {
        scene.label(
            line.cut_right(width, 1),
            score,
            small,
            Ink::MUTED,
            Align::Right,
        );
    }
    line.w = line.w.min(4 * font.height() + 8);
    // Beside the board of a narrow panel, hours have no room.
    if !ANY_SIZE || scene.width(time, Font::SMALLEST) <= line.w + 1 {
        scene.label(line, time, font, Ink::TEXT, Align::Left);
    }
}
