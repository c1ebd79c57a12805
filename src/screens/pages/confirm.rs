//! Asks before doing what cannot be undone.

use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Phrase, words};

#[derive(Default)]
pub(crate) struct Confirm {
    pub question: Phrase,
    /// The button that led here.
    pub about: Target,
}

impl Page for Confirm {
    fn lay_out(&self, _: &Shell, _: &Games, scene: &mut Scene) {
        let buttons = [(Target::Ok, words::YES), (Target::Back, words::CANCEL)];
        let text = scene.say(self.question);
        scene.dialog(text, &buttons);
    }

    fn act(&mut self, _: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Ok, _) => Next::Confirm(self.about),
            _ => Next::Pass,
        }
    }
}
