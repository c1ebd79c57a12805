//! A month of days. One that counts for a streak has a tile, and each win is a dot: Sudoku's on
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

/// The days in a row where there is no room for a week.
const FEW_DAYS: i32 = 4;

pub(super) fn lay_out(shell: &Shell, column: &mut Column) {
    let (metrics, first) = (column.scene.metrics, shown(shell).first_of_month());
    let (month, font) = (labels::month(column.scene, first), metrics.font.bold(true));
    if metrics.is_narrow() {
        column.line(month, metrics.font, Ink::TEXT, Align::Center);
        arrows(shell, column);
        days(shell, column, FEW_DAYS, 0);
    } else {
        let between = arrows(shell, column);
        column
            .scene
            .label(between, month, font, Ink::TEXT, Align::Center);
        initials(column);
        days(shell, column, 7, first.weekday().into());
    }
}

/// A row with the ways to other months. Returns the room between them.
fn arrows(shell: &Shell, column: &mut Column) -> Rect {
    let metrics = column.scene.metrics;
    let mut line = column.row(metrics.row, metrics.gap);
    let width = if line.is_empty() { 0 } else { metrics.row };
    let (left, right) = (line.cut_left(width, 0), line.cut_right(width, 0));
    for (area, target, icon, name) in [
        (left, Target::Previous, Icon::Back, words::MONTH_BEFORE),
        (right, Target::Next, Icon::Next, words::MONTH_AFTER),
    ] {
        if chosen_by(shell, target).is_some() {
            let scene = &mut *column.scene;
            scene.button(area, target, Text::NONE, Some(icon), Emphasis::Quiet);
            scene.name(target, scene.say(name));
        }
    }
    line
}

fn initials(column: &mut Column) {
    let (font, gap) = (column.scene.metrics.small(), column.scene.metrics.gap);
    let (line, scene) = (column.row(font.height(), gap), &mut *column.scene);
    for weekday in (0..7).filter(|_| !line.is_empty()) {
        let initial = Name::nth(scene, words::DAILY_INITIALS, weekday);
        let text = scene.compose(b"%1", &[initial.arg()]);
        let area = line.part(7, 1, weekday.into(), gap);
        scene.label(area, text, font, Ink::MUTED, Align::Center);
    }
}

/// The month's days, so many `across`, after so many `blanks`.
fn days(shell: &Shell, column: &mut Column, across: i32, blanks: i32) {
    let (metrics, first) = (column.scene.metrics, shown(shell).first_of_month());
    // The rows of the longest month, so that the arrows stay where they are.
    for row in 0..(31 + 2 * (across - 1)) / across {
        let line = column.row(metrics.row, metrics.gap);
        for place in 0..across {
            let offset = across * row + place - blanks;
            let area = match line.is_empty() {
                true => line,
                false => line.part(across, 1, place, metrics.gap),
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
