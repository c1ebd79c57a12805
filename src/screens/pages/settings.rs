//! The settings page: a button for each, which goes through its choices.

use crate::GameKind;
use crate::bytes::Reader;
use crate::paint::{Align, Emphasis, Ink};
use crate::profile::Settings;
use crate::screens::layout::{Column, Scene};
use crate::screens::{Screens, Shell, Target};
use crate::text::words::*;
use crate::text::{Arg, Phrase};

const ENTRY_ROW: u8 = 2;
const FLOOD_ROW: u8 = 5;

/// In the order of [`Settings::choices`]: the name, then the choices.
const ROWS: [&[Phrase]; Settings::SAVED_LEN] = [
    &[LANGUAGE, ENGLISH, SPANISH],
    &[THEME, LIGHT, DARK],
    &[ENTRY, PICKER, PAD],
    &[STYLE, CLASSIC, SMILEYS, GEOMETRIC, ROMAN, MODERN],
    &[SCALING, PROPORTIONAL, ORIGINAL, STRETCHED],
    &[FLOOD, ANIMATED, INSTANT],
    &[FIELDS, RANDOM, NO_GUESS],
    &[QUESTION_MARKS, NO, YES],
];

#[inline(never)]
pub(super) fn lay_out(screens: &Screens, scene: &mut Scene) {
    let (shell, font) = (&screens.shell, scene.metrics.font);
    let mut column = Column::new(scene, 20, shell.screen.top);
    column.heading(column.scene.say(SETTINGS), true);
    for (field, (row, choice)) in (0..).zip(ROWS.iter().zip(shell.settings().choices())) {
        let applies = match field {
            ..ENTRY_ROW => true,
            ENTRY_ROW => shell.host.mouse && screens.games.get(GameKind::Sudoku).is_some(),
            FLOOD_ROW if shell.host.slow_panel => false,
            _ => screens.games.get(GameKind::Mines).is_some(),
        };
        let (Some(&name), Some(&value), true) =
            (row.first(), row.get(usize::from(choice) + 1), applies)
        else {
            continue;
        };
        // Minesweeper's settings stand apart.
        if field == ENTRY_ROW + 1 {
            column.space();
        }
        let mut text = column
            .scene
            .compose("%1\t%2", &[Arg::Phrase(name), Arg::Phrase(value)]);
        if column
            .scene
            .button_width(text, font.smaller().unwrap_or(font), false)
            > column.width()
        {
            column.line(column.scene.say(name), font, Ink::MUTED, Align::Center);
            text = column.scene.say(value);
        }
        column.button(Target::Field(field), text, Emphasis::Plain);
    }
    column.finish();
}

pub(super) fn change(shell: &mut Shell, field: u8, forward: bool) {
    let mut choices = shell.settings().choices();
    let (Some(choice), Some(row)) = (
        choices.get_mut(usize::from(field)),
        ROWS.get(usize::from(field)),
    ) else {
        return;
    };
    let last = row.len() as u8 - 2;
    *choice = match (forward, *choice) {
        (true, choice) if choice == last => 0,
        (true, choice) => choice + 1,
        (false, choice) => choice.checked_sub(1).unwrap_or(last),
    };
    if let Some(settings) = Settings::read(&mut Reader::new(&choices)) {
        shell.set_settings(settings);
    }
}
