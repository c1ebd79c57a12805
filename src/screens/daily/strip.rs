//! Today's pair and the streak, as one button of the main menu.

use super::{labels, today};
use crate::paint::{Emphasis, Ink, Rect, Text};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Metrics, Scene};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, words};

const OPEN: Target = Target::Open(PageId::Daily);

/// The room that it takes, with the air below it: none without a journal.
pub(crate) fn height(shell: &Shell, metrics: &Metrics) -> i32 {
    let lines = metrics.font.height() + metrics.small().height() + 3 * metrics.gap;
    (lines.max(metrics.row) + 2 * metrics.gap) * i32::from(shell.journal.is_kept())
}

/// As a row of a plain list.
pub(crate) fn list(shell: &Shell, column: &mut Column) {
    if shell.journal.is_kept() {
        let title = title(shell, column.scene);
        column.button(OPEN, title, Emphasis::Plain);
    }
}

/// Under the games' cards.
pub(crate) fn lay_out(shell: &Shell, games: &Games, scene: &mut Scene, mut area: Rect) {
    if area.is_empty() {
        return;
    }
    let (metrics, date) = (scene.metrics, today(shell));
    let (first, second) = (metrics.font.bold(true), metrics.small());
    area.cut_bottom(2 * metrics.gap, 0);
    scene.button(area, OPEN, Text::NONE, None, Emphasis::Row);
    let mut lines = area.centered(area.w - 4 * metrics.gap, first.height() + second.height());
    let title = title(shell, scene);
    scene.caption(lines.cut_top(first.height(), 0), title, first, Ink::TEXT);
    for game in games.all().map(|game| game.descriptor()) {
        let mut blanks = [Arg::Number(0); 2];
        let (about, ink) = match shell.days.record.attempt(date, game.kind).win {
            Some(win) => (Arg::Time(win.ms / 1000), Ink::ACCENT),
            None => (labels::level(date, game.kind, &mut blanks), Ink::MUTED),
        };
        let text = scene.compose(b"%1: %2", &[Arg::Phrase(game.name), about]);
        let width = (scene.width(text, second) + 1).min(lines.w);
        scene.caption(lines.cut_left(width, second.height()), text, second, ink);
    }
}

/// A player with no streak is not told so.
fn title(shell: &Shell, scene: &mut Scene) -> Text {
    let streak = shell.days.record.streak;
    let count = [Arg::Number(streak.into())];
    let days = [labels::days(&count)];
    let days = match scene.metrics.is_roomy() {
        true => Arg::Filled(&words::DAILY_STREAK, &days),
        false => days[0],
    };
    match streak {
        0 => scene.say(words::DAILY),
        _ => scene.compose(b"%1\t%2", &[Arg::Phrase(words::DAILY), days]),
    }
}
