//! A game's rules, and the controls that this host has.

use crate::edition::{COACH, FEW_BUTTONS, FILES, SHARING};
use crate::host::Pad;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::text::words;

#[derive(Default)]
pub(crate) struct HelpPage;

impl Page for HelpPage {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let Some(game) = games.present(shell) else {
            return;
        };
        let (help, host) = (&game.descriptor().help, &shell.host);
        let mut column = Column::new(scene, 32, shell.view.top);
        column.heading(column.scene.say(words::HELP), true);
        if let Some(legend) = help.legend {
            legend(shell, &mut column);
        }
        let (keys, free) = (host.has_keyboard(), shell.policy.may_help());
        let mut say = |applies: bool, paragraph| {
            if applies {
                column.paragraph(column.scene.say(paragraph));
            }
        };
        say(true, help.rules);
        say(host.has_mouse(), help.mouse);
        if let Some(&more) = help.free_mouse {
            say(host.has_mouse() && free, more);
        }
        if let Some(&more) = help.coach_mouse.filter(|_| COACH) {
            say(host.has_mouse(), more);
        }
        say(keys, help.keyboard);
        say(keys && free, help.free_keys);
        say(keys && free && COACH, help.coach_keys);
        say(
            keys && free && shell.takes_files(),
            words::FILE_KEY.only_if(FILES),
        );
        say(
            keys && free && SHARING && host.clipboard,
            words::CLIPBOARD_KEYS.only_if(SHARING),
        );
        say(host.has_touch(), help.touch);
        say(
            host.has_pad(),
            if host.has_one_button() {
                words::ONE_BUTTON
            } else {
                words::SIX_BUTTONS
            },
        );
        say(host.has_pad(), help.buttons);
        say(host.has_pad() && free && COACH, help.coach_buttons);
        say(
            FEW_BUTTONS && host.pad == Pad::Encoder,
            words::KNOB.only_if(FEW_BUTTONS),
        );
        say(
            true,
            if shell.policy.keeps_score() {
                help.scoring
            } else {
                words::CLASSROOM_SCORING
            },
        );
        #[cfg(feature = "full")]
        for &paragraph in help
            .expert
            .iter()
            .chain(help.expert_keys.iter().filter(|_| keys))
        {
            say(free, paragraph);
        }
        column.finish();
    }
}
