//! A month of days. One that counts for a streak is filled in, and each win is a dot: Sudoku's on
//! the left, and the minefield's on the right.

use super::labels::{self, Name};
use super::{shown, today};
use crate::GameKind;
use crate::journal::Date;
use crate::paint::{Align, Emphasis, Icon, Ink, Look, Rect, Text};
use crate::screens::layout::{Column, Scene};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, words};

/// What scripts call a day of the month.
const DAY: &str = "day";

pub(super) fn lay_out(shell: &Shell, column: &mut Column) {
    let (metrics, first) = (column.scene.metrics, shown(shell).first_of_month());
    let mut line = column.row(metrics.row, metrics.gap);
    let shown_width = if line.is_empty() { 0 } else { metrics.row };
    for (area, target, icon, name) in [
        (
            line.cut_left(shown_width, 0),
            Target::Previous,
            Icon::Back,
            words::MONTH_BEFORE,
        ),
        (
            line.cut_right(shown_width, 0),
            Target::Next,
            Icon::Next,
            words::MONTH_AFTER,
        ),
    ] {
        if chosen_by(shell, target).is_some() {
            column
                .scene
                .button(area, target, Text::NONE, Some(icon), Emphasis::Quiet);
            column.scene.name(target, column.scene.say(name));
        }
    }
    let (month, font) = (labels::month(column.scene, first), metrics.font.bold(true));
    column
        .scene
        .label(line, month, font, Ink::TEXT, Align::Center);

    let (small, line) = (
        metrics.small(),
        column.row(metrics.small().height(), metrics.gap),
    );
    for weekday in (0..7).filter(|_| !line.is_empty()) {
        let initial = Name::nth(column.scene, words::DAILY_INITIALS, weekday);
        let text = column.scene.compose(b"%1", &[initial.arg()]);
        let area = line.part(7, 1, weekday.into(), metrics.gap);
        column
            .scene
            .label(area, text, small, Ink::MUTED, Align::Center);
    }
    // Always six weeks, so that the month's arrows stay where they are.
    for week in 0..6 {
        let line = column.row(metrics.row, metrics.gap);
        for weekday in 0..7 {
            let offset = 7 * week + weekday - i32::from(first.weekday());
            let area = match line.is_empty() {
                true => line,
                false => line.part(7, 1, weekday, metrics.gap),
            };
            if offset >= 0 && first.plus(offset).first_of_month() == first {
                day(shell, column.scene, first.plus(offset), area);
            }
        }
    }
}

fn day(shell: &Shell, scene: &mut Scene, date: Date, area: Rect) {
    let (number, font) = (date.year_month_day().2.into(), scene.metrics.small());
    let text = scene.compose(b"%1", &[Arg::Number(number)]);
    if date > today(shell) {
        return scene.label(area, text, font, Ink::LINE, Align::Center);
    }
    let attempts = GameKind::ALL.map(|game| shell.days.record.attempt(date, game));
    let (emphasis, ink) = match attempts.iter().any(|attempt| attempt.counts) {
        _ if date == shown(shell) => (Emphasis::On, Ink::ON_ACCENT),
        true => (Emphasis::Row, Ink::ACCENT),
        false => (Emphasis::Quiet, Ink::MUTED),
    };
    scene.button_in(font, area, Target::Nth(DAY, number), text, None, emphasis);
    let day = Arg::Number(number);
    let name = match attempts.map(|attempt| attempt.win.is_some()) {
        [true, true] => scene.fill(words::DAY_BOTH_WON, &[day]),
        [true, false] => scene.fill(words::DAY_WON, &[day, Arg::Phrase(words::SUDOKU)]),
        [false, true] => scene.fill(words::DAY_WON, &[day, Arg::Phrase(words::MINES)]),
        [false, false] => text,
    };
    scene.name(Target::Nth(DAY, number), name);
    let side = (area.h - font.height()).min(font.height()) / 3;
    for (index, attempt) in (0..).zip(attempts) {
        if attempt.win.is_some() && side > 0 {
            let x = area.x + area.w / 2 + (3 * index - 2) * side;
            let dot = Rect::new(
                x,
                area.y + (3 * area.h + font.height()) / 4 - side * 2 / 3,
                side,
                side,
            );
            scene.put(dot, Look::Card(ink), None);
        }
    }
}

/// The day that a button of the calendar leads to.
pub(super) fn chosen_by(shell: &Shell, target: Target) -> Option<Date> {
    let first = shown(shell).first_of_month();
    let next = first.plus(31).first_of_month();
    match target {
        Target::Nth(DAY, number) => Some(first.plus(number as i32 - 1)),
        Target::Previous => Some(first.plus(-1)).filter(|&date| date < first),
        Target::Next if first < next && next <= today(shell) => {
            let last = next.plus(31).first_of_month().plus(-1);
            Some(last.max(next).min(today(shell)))
        }
        _ => None,
    }
}
