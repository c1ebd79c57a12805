//! Starts a game: at a level, on a board of the player's own, or from a file.

use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Default)]
pub(crate) struct Levels;

impl Page for Levels {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let Some(game) = games.present(shell) else {
            return;
        };
        let mut column = Column::new(scene, 20, shell.view.top);
        column.heading(column.scene.say(game.descriptor().name), true);
        if game.is_unfinished() {
            column.main_item(Target::Resume, words::CONTINUE);
            column.space();
        } else if game.descriptor().remembers_level {
            column.scene.first_focus = Some(Target::Level(game.level()));
        }
        game.list_levels(shell, &mut column, game.descriptor().tiers.len() as u8);
        if shell.takes_files() {
            column.space();
            column.quiet_item(Target::File, words::OPEN_FILE);
        }
        #[cfg(feature = "full")]
        if shell.host.text_fields {
            column.link_field();
        }
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        let Some(game) = games.get_mut(shell.view.game) else {
            return Next::Pass;
        };
        match action {
            Action::Press(target @ Target::Level(level), _) => {
                let form = game.descriptor().tier(level).and_then(|tier| tier.form);
                form.map_or(Next::AskToReplace(target), Next::Open)
            }
            Action::Confirmed(Target::Level(level)) => game.start(shell, level),
            _ => Next::Pass,
        }
    }
}
