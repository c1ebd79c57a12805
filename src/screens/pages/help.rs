//! A game's rules, and the controls that this host has.

use crate::edition::{COACH, FILES};
use crate::host::Pad;
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::shell::Shell;
use crate::screens::target::Action;
use crate::text::words;

#[derive(Clone, Copy)]
pub(crate) struct HelpPage;

impl HelpPage {
    pub fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let Some(game) = games.present(shell) else {
            return;
        };
        let (help, host) = (&game.descriptor().help, &shell.host);
        let mut column = Column::new(scene, 32, shell.view.top);
        column.heading(column.scene.say(words::HELP), true);
        game.legend(shell, &mut column);
        let (keys, free) = (host.has_keyboard(), shell.policy.may_help());
        let pad = if host.has_one_button() {
            words::ONE_BUTTON
        } else {
            words::SIX_BUTTONS
        };
        for (paragraph, applies) in [
            (help.rules, true),
            (help.mouse, host.has_mouse()),
            (help.keyboard, keys),
            (help.free_keys, keys && free),
            (words::COACH_KEYS.only_if(COACH), keys && free && COACH),
            (
                words::FILE_KEY.only_if(FILES),
                keys && free && shell.takes_files(),
            ),
            (
                words::CLIPBOARD_KEYS.only_if(FILES),
                keys && free && FILES && host.clipboard,
            ),
            (help.touch, host.has_touch()),
            (pad, host.has_pad()),
            (help.buttons, host.has_pad()),
            (words::KNOB, host.pad == Pad::Encoder),
            (help.scoring, shell.policy.keeps_score()),
            (
                words::CLASSROOM_SCORING.only_if(FILES),
                !shell.policy.keeps_score(),
            ),
        ] {
            if applies {
                column.paragraph(column.scene.say(paragraph));
            }
        }
        column.finish();
    }

    pub fn act(&mut self, _: &mut Shell, _: &mut Games, _: Action) -> Next {
        Next::Pass
    }
}
