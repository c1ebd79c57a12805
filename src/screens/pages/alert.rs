//! Shows the host's message until the player dismisses it.

use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

#[derive(Default)]
pub(crate) struct Alert;

impl Page for Alert {
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let text = shell.message(scene);
        scene.dialog(text, &[(Target::Ok, words::OK)]);
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Ok | Target::Back, _) if shell.policy.may_restart() => Next::Back,
            Action::Press(Target::Ok | Target::Back, _) => Next::MainMenu,
            _ => Next::Pass,
        }
    }
}
