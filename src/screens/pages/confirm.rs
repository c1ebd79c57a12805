//! Asks before doing what cannot be undone.

use crate::edition::COACH;
use crate::paint::Text;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, Phrase, words};

#[derive(Default)]
pub(crate) struct Confirm {
    /// Its blank, if it has one, is for the game at hand.
    pub question: Phrase,
    /// The button that led here.
    pub about: Target,
}

impl Confirm {
    /// The coach has room to tell the game's level and time too.
    fn naming(&self, game: &dyn Play, scene: &mut Scene) -> Text {
        let descriptor = game.descriptor();
        let name = Arg::Phrase(descriptor.name);
        if COACH && let (Some(tier), Some(round)) = (descriptor.tier(game.level()), game.round()) {
            let details = [
                name,
                Arg::Phrase(tier.name),
                Arg::Time(round.seconds().min(359_999)),
            ];
            return scene.fill(self.question, &[Arg::Filled(&words::GAME_SO_FAR, &details)]);
        }
        scene.fill(self.question, &[name])
    }
}

impl Page for Confirm {
    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let buttons = [(Target::Ok, words::YES), (Target::Back, words::CANCEL)];
        let text = match games.present(shell) {
            Some(game) => self.naming(game, scene),
            None => scene.say(self.question),
        };
        scene.dialog(text, &buttons);
    }

    fn act(&mut self, _: &mut Shell, _: &mut Games, action: Action) -> Next {
        match action {
            Action::Press(Target::Ok, _) => Next::Confirm(self.about),
            _ => Next::Pass,
        }
    }
}
