//! What is on show, for a host whose keys, address or storage depend on it.

use core::fmt;

use super::App;
use crate::GameKind;
use crate::paint::Picture;
use crate::screens::Role;
use crate::text::characters;

/// Where the player is. See [`App::situation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Situation {
    /// The game whose board is on show, if only behind its menu or a dialog.
    pub game: Option<GameKind>,
    /// The same, with no page over it.
    pub board: Option<GameKind>,
    /// That game has ended.
    pub is_over: bool,
    /// That game's clock, in milliseconds.
    pub ms: u32,
    /// A question or a message waits for the player.
    pub is_asking: bool,
    /// A name is being typed, so every key is a character.
    pub takes_text: bool,
    /// A win has taken a place that is not signed yet.
    pub awaits_name: bool,
}

impl App<'_> {
    /// Where the player is.
    pub fn situation(&self) -> Situation {
        let screens = &self.screens;
        let first = screens.way_back.first().unwrap_or(&screens.shell.view);
        let game = (first.page.role() == Role::Board).then_some(first.game);
        let round = game.and_then(|game| screens.games.get(game)?.round());
        let role = screens.role();
        Situation {
            game,
            board: game.filter(|_| role == Role::Board),
            is_over: round.is_some_and(|round| round.over),
            ms: round.map_or(0, |round| round.ms),
            is_asking: matches!(role, Role::Dialog | Role::FileQuestion),
            takes_text: role == Role::Typing,
            awaits_name: role == Role::Typing || round.is_some_and(|round| round.place.is_some()),
        }
    }

    /// Writes the notice, hint, result or dialog on show, if there is one, as for a screen reader.
    ///
    /// # Errors
    /// Only those of `out`.
    pub fn write_notice(&self, out: &mut dyn fmt::Write) -> fmt::Result {
        let picture = &mut Picture::new();
        let mut scene = self.screens.blank_scene(picture);
        self.screens.lay_out(&mut scene);
        scene.notice.map_or(Ok(()), |text| {
            characters(scene.picture.read(text)).try_for_each(|letter| out.write_char(letter))
        })
    }
}
