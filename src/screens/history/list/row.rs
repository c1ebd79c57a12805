//! One game of the history, as a button.

use crate::GameKind;
use crate::journal::{Date, Ending, Outcome, Standing};
use crate::paint::{Align, Emphasis, Ink, Text};
use crate::screens::daily::labels;
use crate::screens::games::Games;
use crate::screens::history::say::{self, Level};
use crate::screens::layout::{Column, Scene};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// The heading over a day's first game.
#[derive(Clone, Copy)]
pub(super) struct Day {
    pub date: Date,
    pub today: Date,
}

impl Day {
    fn name(self, scene: &mut Scene) -> Text {
        if self.date == self.today {
            return scene.say(words::HISTORY_TODAY);
        } else if self.date.plus(1) == self.today {
            return scene.say(words::HISTORY_YESTERDAY);
        }
        let (year, month, day) = self.date.year_month_day();
        if scene.metrics.is_roomy() && year == self.today.year_month_day().0 {
            return labels::day(scene, self.date, false);
        }
        let [month, day] = [month, day].map(two_digits);
        scene.compose(
            b"%1-%2-%3",
            &[
                Arg::Number(year.into()),
                Arg::Latin1(&month),
                Arg::Latin1(&day),
            ],
        )
    }
}

fn two_digits(number: u8) -> [u8; 2] {
    [b'0' + number / 10, b'0' + number % 10]
}

pub(super) fn lay_out(
    column: &mut Column,
    games: &Games,
    day: Option<Day>,
    outcome: &Outcome,
    target: Target,
) {
    let metrics = column.scene.metrics;
    let (font, small) = (metrics.font, metrics.small());
    let (ending, ink) = ending(outcome.ending);
    let (ending, time) = (Arg::Phrase(ending), say::time(outcome.game, outcome.ms));
    if metrics.is_narrow() {
        if let Some(day) = day {
            let name = day.name(column.scene);
            column.line(name, font, Ink::MUTED, Align::Left);
        }
        let level = Arg::Phrase(say::tier_name(games, outcome.game, outcome.level));
        let figure = if outcome.ending == Ending::Won {
            time
        } else {
            ending
        };
        let text = column.scene.compose(b"%1\t%2", &[level, figure]);
        column.button(target, text, Emphasis::Plain);
        return;
    }

    let lines = font.height() + small.height();
    // A heading shares its game's row, so that neither shows without the other.
    let above = day.map_or(0, |_| small.height() + 2 * metrics.gap);
    let mut area = column.row(above + lines + 2 * metrics.gap, metrics.gap);
    let scene = &mut *column.scene;
    if let Some(day) = day.filter(|_| !area.is_empty()) {
        let (mut heading, name) = (area.cut_top(above, 0), day.name(scene));
        heading.cut_left(font.padding(), 0);
        scene.label(heading, name, small.bold(true), Ink::MUTED, Align::Left);
    }
    scene.button(area, target, Text::NONE, None, Emphasis::Row);
    if area.is_empty() {
        return;
    }
    let mut second = area.centered(area.w - 2 * font.padding(), lines);
    let mut first = second.cut_top(font.height(), 0);
    let title = Level::of(outcome).title(games, scene, area.w >= 24 * font.height());
    if !metrics.is_roomy() {
        scene.caption(first, title, font, Ink::TEXT);
        let text = scene.compose(b"%1\t%2", &[ending, time]);
        return scene.caption(second, text, small, ink);
    }
    let (time, ending) = (
        scene.compose(b"%1", &[time]),
        scene.compose(b"%1", &[ending]),
    );
    let time_area = first.cut_right(scene.width(time, font), metrics.gap);
    let ending_area = second.cut_right(scene.width(ending, small), metrics.gap);
    scene.caption(first, title, font, Ink::TEXT);
    scene.caption(ending_area, ending, small, ink);
    scene.caption(time_area, time, font, Ink::TEXT);
    let details = details(scene, outcome, second.w);
    scene.caption(second, details, small, Ink::MUTED);
}

fn ending(ending: Ending) -> (Phrase, Ink) {
    match ending {
        Ending::Won => (words::HISTORY_WON, Ink::ACCENT),
        Ending::Lost => (words::HISTORY_LOST, Ink::ALERT),
        Ending::GivenUp => (words::HISTORY_GIVEN_UP, Ink::MUTED),
        Ending::Left => (words::HISTORY_LEFT, Ink::MUTED),
    }
}

/// The hour, and as much else of note as fits `width`.
fn details(scene: &mut Scene, outcome: &Outcome, width: i32) -> Text {
    let (is_mines, is_won) = (
        outcome.game == GameKind::Mines,
        outcome.ending == Ending::Won,
    );
    let counted = |count: u16, one, many| match count {
        0 => None,
        1 => Some((one, Arg::Number(1))),
        _ => Some((many, Arg::Number(count.into()))),
    };
    let findings = outcome.findings.clone().unwrap_or_default();
    let pace = Arg::Decimal(say::pace(outcome.points.into(), outcome.ms.into()), 2);
    let notes = [
        outcome
            .daily
            .map(|_| (words::HISTORY_DAILY, Arg::Number(0))),
        match outcome.standing {
            Standing::Retry => Some((words::HISTORY_RETRY, Arg::Number(0))),
            Standing::Hinted => Some((words::HISTORY_UNRANKED, Arg::Number(0))),
            _ => None,
        },
        (is_won && is_mines).then_some((words::HISTORY_PACE, pace)),
        (is_won && !is_mines)
            .then_some((words::HISTORY_POINTS, Arg::Number(outcome.points.into()))),
        counted(
            findings.mistakes,
            words::HISTORY_MISTAKE,
            words::HISTORY_MISTAKES,
        )
        .filter(|_| !is_mines),
        counted(
            findings.guesses,
            words::HISTORY_GUESS,
            words::HISTORY_GUESSES,
        ),
        counted(outcome.hints, words::HISTORY_HINT, words::HISTORY_HINTS),
    ];

    let [hour, minute] = <[u8; 2]>::from(outcome.id.time().hour_minute()).map(two_digits);
    let start = scene.picture.composed.len() as u16;
    let mut text = scene.compose(b"%1:%2", &[Arg::Latin1(&hour), Arg::Latin1(&minute)]);
    for (phrase, figure) in notes.into_iter().flatten() {
        let mut note = scene.fill(phrase, &[figure]);
        let end = scene.picture.composed.len() as u16;
        let longer = Text::Composed { start, end };
        if scene.width(longer, scene.metrics.small()) > width {
            scene.picture.forget(&mut note);
            break;
        }
        text = longer;
    }
    text
}
