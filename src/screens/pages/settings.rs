//! The settings page: a button for each, which goes through its choices.

use crate::Request;
use crate::edition::{COACH, SHARING};
use crate::paint::{Align, Emphasis, Ink};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::setting::Setting;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

#[derive(Default)]
pub(crate) struct SettingsPage;

impl Page for SettingsPage {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let font = scene.metrics.font;
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(words::SETTINGS), true);
        let mut group = None;
        for &setting in Setting::ALL {
            let built = setting.game().is_none_or(|game| games.get(game).is_some());
            let ([name, choices @ ..], true) = (setting.words(&shell.host), built) else {
                continue;
            };
            let Some(&value) = choices.get(usize::from(setting.choice(shell.settings()))) else {
                continue;
            };
            let game = setting.game().and_then(|game| games.get(game));
            match group.replace(setting.game()) == Some(setting.game()) {
                true => {}
                false if COACH => {
                    column.group(game.map_or(words::GENERAL, |game| game.descriptor().name))
                }
                false => column.space(),
            }
            // By its longest choice, so that the button does not move as it is pressed.
            let small = font.smaller().unwrap_or(font);
            let width = |&phrase| column.scene.width(column.scene.say(phrase), small);
            let longest = choices.iter().map(width).max().unwrap_or(0);
            let needed = width(name) + small.advance(b'\t') + longest + 2 * small.padding();
            let text = if needed > column.width() {
                column.line(column.scene.say(*name), font, Ink::MUTED, Align::Center);
                column.scene.say(value)
            } else {
                column
                    .scene
                    .compose(b"%1\t%2", &[Arg::Phrase(*name), Arg::Phrase(value)])
            };
            let area = column.button(Target::Field(setting as u8), text, Emphasis::Plain);
            // Its name may stand on a line of its own.
            #[cfg(feature = "full")]
            if needed > column.width() && !area.is_empty() {
                let both = column
                    .scene
                    .compose(b"%1\t%2", &[Arg::Phrase(*name), Arg::Phrase(value)]);
                column.scene.name(Target::Field(setting as u8), both);
            }
            // The emblem is drawn in the style, so it is a sample of it.
            if let Some(game) = game.filter(|_| COACH && setting == Setting::Style) {
                let side = area.h * 3 / 4;
                if !area.is_empty() && area.w >= 3 * side + 10 * font.height() {
                    (game.descriptor().emblem)(shell, column.scene, area.centered(3 * side, side));
                }
            }
        }
        if SHARING && shell.host.save_files {
            column.space();
            column.item(Target::Export, words::EXPORT_SAVE);
            column.item(Target::Import, words::IMPORT_SAVE);
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Field(tag), _) => change(shell, tag, true),
            Action::Press(Target::Adjust(tag, steps), _) => change(shell, tag, steps > 0),
            Action::Press(Target::Export, _) if SHARING => {
                return Next::Request(Request::ExportSave);
            }
            Action::Press(Target::Import, _) if SHARING => {
                return Next::Ask(words::ASK_IMPORT, Target::Import);
            }
            Action::Confirmed(Target::Import) if SHARING => {
                return Next::Request(Request::ImportSave);
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }
}

/// Takes a setting to its next choice or the one before, going round.
fn change(shell: &mut Shell, tag: u8, forward: bool) {
    let Some(setting) = Setting::with_tag(tag) else {
        return;
    };
    let mut settings = *shell.settings();
    let last = (setting.words(&shell.host).len() as u8).saturating_sub(2);
    let choice = match (forward, setting.choice(&settings)) {
        (true, choice) if choice >= last => 0,
        (true, choice) => choice + 1,
        (false, choice) => choice.checked_sub(1).unwrap_or(last),
    };
    setting.choose(&mut settings, choice);
    shell.set_settings(settings);
}
