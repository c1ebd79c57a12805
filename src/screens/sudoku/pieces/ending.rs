//! What stands beside a game that is over: its result, and then the ways on.

use super::status;
use crate::edition::COACH;
use crate::paint::{Emphasis, Rect};
use crate::screens::layout::{Scene, Sheet};
use crate::screens::shell::Shell;
use crate::screens::sudoku::arrangement::Zones;
use crate::screens::sudoku::board::Board;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

pub(crate) fn lay_out(board: &Board, shell: &Shell, scene: &mut Scene, zones: &Zones) {
    let (row, gap, mut rest) = (scene.metrics.row, scene.metrics.gap, zones.rest);
    if !zones.header.is_empty() {
        status::lay_out(board, shell, scene, &mut { zones.header });
    } else if !board.round.result || rest.h > 12 * row {
        status::lay_out(board, shell, scene, &mut rest);
    }
    if board.round.result {
        return result(board, shell, scene, rest);
    }
    let ways_on = ways_on(shell, rest).into_iter();
    #[cfg(feature = "full")]
    let ways_on = ways_on.chain([shell.review_button()]);
    for (target, label) in ways_on.flatten() {
        if rest.h >= row {
            let first = *scene.first_focus.get_or_insert(target);
            let (area, text) = (rest.cut_top(row, gap), scene.say(label));
            scene.button(
                area,
                target,
                text,
                None,
                Emphasis::Main.when(first == target),
            );
        }
    }
    if let Some(text) = shell.notice_on_board(scene) {
        scene.sheet(&Sheet::new(text, &[]), &[rest, zones.coverable]);
    }
}

/// The next puzzle of a collection, and a new game.
fn ways_on(shell: &Shell, zone: Rect) -> [Option<(Target, Phrase)>; 2] {
    let (next, new) = match zone.w > 9 * shell.metrics.font.height() {
        true => (words::NEXT_PUZZLE, words::NEW_GAME),
        false => (words::NEXT, words::NEW),
    };
    let has_next = shell.next_board().is_some();
    [
        has_next.then_some((Target::Next, next)),
        Some((Target::New, new)),
    ]
}

#[inline(never)] // Measured: it takes less flash.
fn minus<'a>(cost: &'a [Arg<'a>; 1]) -> Arg<'a> {
    match cost {
        [Arg::Number(0)] => cost[0],
        _ => Arg::Filled(&words::LESS, cost),
    }
}

#[inline(never)] // Or its arguments would lie on the stack under the controls.
fn result(board: &Board, shell: &Shell, scene: &mut Scene, zone: Rect) {
    let (round, em) = (&board.round, scene.metrics.font.height());
    let (time, nothing) = (status::time(board), Arg::Latin1(b""));
    let (score, mut blank) = (board.game.score(round.seconds()), [Arg::Number(0)]);
    let [time_cost, aid_cost] =
        [score.time, score.aids].map(|cost| [Arg::Number(cost.min(99_999))]);
    let total = [Arg::Number(score.total())];
    let (large, scored) = (COACH && zone.h > 14 * em, shell.policy.keeps_score());
    // On a narrow card the time has a line of its own.
    let time_apart = large && zone.w < 8 * em;
    let verdict = round.verdict(true, &mut blank);
    #[cfg(feature = "full")]
    let rating = (board.appraisal.rating().filter(|_| large))
        .map(|rating| [Arg::Decimal(rating.tenths().into(), 1), verdict]);
    #[cfg(feature = "full")]
    let verdict = (rating.as_ref()).map_or(verdict, |both| Arg::Filled(&words::RATING_LINE, both));
    let breakdown = [
        Arg::Number(score.base),
        minus(&time_cost),
        minus(&aid_cost),
        total[0],
        verdict,
        if time_apart { nothing } else { time },
    ];
    let (figure, details) = match (scored, large) {
        (false, _) => (time, nothing),
        (true, true) => (
            Arg::Filled(&words::POINTS, &total),
            Arg::Filled(&words::BREAKDOWN, &breakdown),
        ),
        (true, false) => (total[0], Arg::Filled(&words::BREAKDOWN, &breakdown)),
    };
    let template: &[u8] = match large {
        true if time_apart && scored => b"%1\n%2\n%4%3",
        true => b"%1\n%2%3",
        false => b"%1\t%2%3",
    };
    let headline = Arg::Phrase(round.headline(words::SOLVED));
    let text = scene.compose(template, &[headline, figure, details, time]);
    let ([next, new], ok) = (ways_on(shell, zone), round.ok_button());
    let buttons = [ok, next.or(new).unwrap_or(ok)];
    let buttons = &buttons[..1 + usize::from(scored)];
    #[cfg(feature = "full")]
    let buttons = &shell.with_review(buttons);
    let sheet = Sheet {
        centered: true,
        ..Sheet::new(text, buttons).headed(1 + u8::from(large))
    };
    scene.sheet(&sheet, &[zone]);
}
