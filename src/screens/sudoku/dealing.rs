//! The page that waits for a deal, or for a host's grid to be solved.

use crate::screens::layout::{Column, Scene};
use crate::screens::next::{GamePage, Next, Role};
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::words;

pub(super) const PAGE: GamePage = GamePage::new(1, Role::List, "dealing");

pub(super) fn lay_out(scene: &mut Scene) {
    let text = scene.say(words::DEALING);
    let mut column = Column::new(scene, 10, 0);
    column.heading(text, false);
    column.item(Target::Back, words::CANCEL);
    column.finish();
}

pub(super) fn act(shell: &Shell, action: Action) -> Next {
    match action {
        // Or the new game's clock would start unseen.
        Action::Hidden if shell.policy.may_pause() => Next::Back,
        Action::Press(Target::Back, _) if !shell.policy.may_restart() => Next::MainMenu,
        _ => Next::Pass,
    }
}
