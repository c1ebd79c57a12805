//! The main menu as a list, for small displays.

use super::{TITLE, button_for};
use crate::edition::ANY_SIZE;
use crate::paint::{Align, Emphasis, Font, Ink};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, words};

pub(super) fn lay_out(shell: &Shell, games: &Games, scene: &mut Scene) {
    let metrics = scene.metrics;
    let mut column = Column::new(scene, Column::MENU_EMS, shell.view.top);
    if ANY_SIZE && metrics.page.h > 10 * metrics.row && metrics.page.w >= 12 * metrics.font.height()
    {
        let large = Font::up_to(2 * metrics.font.height()).bold(!metrics.is_narrow());
        column.line(TITLE, large, Ink::TEXT, Align::Center);
        let tagline = column.scene.say(words::TAGLINE);
        column.line(tagline, metrics.font, Ink::MUTED, Align::Center);
        column.skip(4 * (metrics.gap - 1).max(1));
    } else {
        column.heading(TITLE, false);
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
        if ANY_SIZE && area.w > 9 * area.h && area.h > 16 {
            area = area.inset(area.h / 6);
            (game.descriptor().emblem)(shell, column.scene, area.cut_left(3 * area.h, 0));
        }
    }
    #[cfg(feature = "full")]
    crate::screens::daily::strip::list(shell, &mut column);
    column.space();
    for &page in PageId::BUILT {
        if let Some((target, label)) = button_for(shell, page) {
            column.quiet_item(target, label);
        }
    }
    column.host_items(&shell.host);
    column.finish();
}
