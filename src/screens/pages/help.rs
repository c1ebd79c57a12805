//! A game's rules, and the controls that this host has.

use crate::edition::{KEYBOARD, POINTER};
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
        for (paragraph, applies) in [
            (help.rules, true),
            (help.mouse, POINTER && host.mouse),
            (help.keyboard, KEYBOARD && host.keyboard),
            (help.touch, POINTER && host.touch),
            (help.buttons, host.buttons),
            (help.scoring, shell.policy.keeps_score()),
            (words::CLASSROOM_SCORING, !shell.policy.keeps_score()),
        ] {
            if applies {
                column.paragraph(column.scene.say(paragraph), true);
            }
        }
        column.finish();
    }

    pub fn act(&mut self, _: &mut Shell, _: &mut Games, _: Action) -> Next {
        Next::Pass
    }
}
