//! Asks before doing what cannot be undone.

use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, Phrase, words};

#[derive(Default)]
pub(crate) struct Confirm {
    /// Its blanks, if it has any, are for the game at hand: its name, level and time.
    pub question: Phrase,
    /// The button that led here.
    pub about: Target,
}

impl Page for Confirm {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let buttons = [(Target::Ok, words::YES), (Target::Back, words::CANCEL)];
        let game = games.present(shell).and_then(|game| {
            let (descriptor, seconds) = (game.descriptor(), game.round()?.seconds());
            let level = descriptor.tier(game.level())?.name;
            Some([
                Arg::Phrase(descriptor.name),
                Arg::Phrase(level),
                Arg::Time(seconds.min(359_999)),
            ])
        });
        let text = scene.fill(self.question, game.as_ref().map_or(&[], |game| game));
        scene.dialog(text, &buttons);
    }

    fn act(&mut self, _: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Ok, _) => Next::Confirm(self.about),
            _ => Next::Pass,
        }
    }
}
