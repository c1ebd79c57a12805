//! The page that waits for a deal, or for a host's grid to be solved.

use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Default)]
pub(crate) struct Dealing;

impl Page for Dealing {
    fn lay_out(&self, _: &Shell, _: &Games, scene: &mut Scene) {
        let text = scene.say(words::DEALING);
        let mut column = Column::new(scene, 10, 0);
        column.heading(text, false);
        column.item(Target::Back, words::CANCEL);
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            // Or the new game's clock would start unseen.
            Action::Hidden if shell.policy.may_pause() => Next::Back,
            Action::Press(Target::Back, _) if !shell.policy.may_restart() => Next::MainMenu,
            _ => Next::Pass,
        }
    }

    fn work(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        games.sudoku.deal(shell)
    }

    fn due(&self) -> Option<u32> {
        Some(0)
    }
}
