//! The first page.

use crate::paint::{Align, Emphasis, Font, Ink, Text};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Clone, Copy)]
pub(crate) struct MainMenu;

impl MainMenu {
    pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let metrics = scene.metrics;
        let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
        let title = Text::Fixed("pixel puzzles");
        if metrics.page.h > 10 * metrics.row {
            let large = Font::up_to(2 * metrics.font.height()).bold(true);
            column.line(title, large, Ink::TEXT, Align::Center);
            let tagline = column.scene.say(words::TAGLINE);
            column.line(tagline, metrics.font, Ink::MUTED, Align::Center);
            column.space();
            column.space();
        } else {
            column.heading(title, false);
        }
        for game in games.all().filter(|game| game.is_unfinished()) {
            let game = game.descriptor();
            let text = column
                .scene
                .fill(words::CONTINUE_GAME, &[Arg::Phrase(game.name)]);
            column.button(Target::Continue(game.kind), text, Emphasis::Main);
        }
        for game in games.all() {
            let (kind, name) = (
                game.descriptor().kind,
                column.scene.say(game.descriptor().name),
            );
            let mut area = column.button(Target::Play(kind), name, Emphasis::Plain);
            if area.w > 9 * area.h && area.h > 16 {
                area = area.inset(area.h / 6);
                game.emblem(shell, column.scene, area.cut_left(3 * area.h, 0));
            }
        }
        if shell.takes_files() && games.with_classroom().is_some() {
            column.item(Target::Classroom, words::CLASSROOM);
        }
        column.space();
        column.item(Target::Winners, words::WINNERS);
        column.item(Target::Settings, words::SETTINGS);
        column.host_items(&shell.host);
        column.finish();
    }

    pub fn act(&mut self, _: &mut Shell, _: &mut Games, _: Action) -> Next {
        Next::Pass
    }
}
