//! The button for one of a day's boards, and the one that copies its result.

use super::{is_tried, is_under_way, labels, shown};
use crate::GameKind;
use crate::paint::{Align, Emphasis, Ink, Text};
use crate::screens::games::Games;
use crate::screens::layout::Column;
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, words};

pub(super) struct Entry {
    pub game: GameKind,
    pub play: Target,
    pub copy: Target,
}

pub(super) const ENTRIES: [Entry; 2] = [
    Entry {
        game: GameKind::Sudoku,
        play: Target::Own("daily:sudoku"),
        copy: Target::Own("copy:sudoku"),
    },
    Entry {
        game: GameKind::Mines,
        play: Target::Own("daily:mines"),
        copy: Target::Own("copy:mines"),
    },
];

impl Entry {
    pub fn lay_out(&self, shell: &Shell, games: &Games, column: &mut Column, is_dealing: bool) {
        let Some(game) = games.get(self.game) else {
            return;
        };
        let (date, is_roomy) = (shown(shell), column.scene.metrics.is_roomy());
        let attempt = shell.days.record.attempt(date, self.game);
        let time = [Arg::Time(attempt.win.map_or(0, |win| win.ms / 1000))];
        let state = match attempt.win {
            _ if is_dealing => Arg::Phrase(words::DEALING),
            _ if is_under_way(shell, games, date, self.game) => Arg::Phrase(words::CONTINUE),
            Some(_) if is_roomy => Arg::Filled(&words::DAILY_WON, &time),
            Some(_) => time[0],
            None if is_tried(shell, date, self.game) => Arg::Phrase(words::DAILY_AGAIN),
            None => Arg::Phrase(words::PLAY),
        };
        if attempt.win.is_none() {
            column.scene.first_focus.get_or_insert(self.play);
        }
        let (name, mut blanks) = (Arg::Phrase(game.descriptor().name), [Arg::Number(0); 2]);
        let title = column.scene.compose(b"%1\t%2", &[name, state]);
        let level = [labels::level(date, self.game, &mut blanks)];
        let level = column.scene.compose(b"%1", &level);
        let may_copy = attempt.win.is_some() && shell.host.links;
        match column.scene.metrics.is_narrow() {
            true => self.as_rows(column, title, level, may_copy),
            false => self.as_card(column, title, level, may_copy),
        }
    }

    fn as_card(&self, column: &mut Column, title: Text, level: Text, may_copy: bool) {
        let metrics = column.scene.metrics;
        let (first, second) = (metrics.font.bold(true), metrics.small());
        let (height, pad) = (first.height() + second.height(), metrics.font.padding());
        let mut area = column.row(metrics.row.max(height + 2 * metrics.gap + 2), metrics.gap);
        let (label, scene) = (column.scene.say(words::DAILY_COPY), &mut *column.scene);
        let side = match may_copy && !area.is_empty() {
            true => area.cut_right(scene.button_width(label, second, false), metrics.gap),
            false => area,
        };
        scene.button(area, self.play, Text::NONE, None, Emphasis::Row);
        if !area.is_empty() {
            let mut lines = area.centered(area.w - 3 * pad, height);
            scene.caption(lines.cut_top(first.height(), 0), title, first, Ink::TEXT);
            scene.caption(lines, level, second, Ink::MUTED);
        }
        if may_copy {
            scene.button_in(second, side, self.copy, label, None, Emphasis::Plain);
        }
    }

    fn as_rows(&self, column: &mut Column, title: Text, level: Text, may_copy: bool) {
        column.button(self.play, title, Emphasis::Plain);
        match may_copy {
            true => column.quiet_item(self.copy, words::DAILY_COPY),
            false => column.line(level, column.scene.metrics.font, Ink::MUTED, Align::Center),
        }
    }
}
