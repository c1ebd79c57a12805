//! Which games the history lists.

use core::iter::once;

use crate::GameKind;
use crate::journal::{Ending, Outcome};
use crate::screens::games::Games;
use crate::screens::history::{say, turned};
use crate::text::{Phrase, words};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Results {
    #[default]
    All,
    Won,
    NotWon,
    /// Those that took a place among the winners.
    Placed,
    Daily,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    game: Option<GameKind>,
    /// Only with a game.
    tier: Option<u8>,
    results: Results,
}

impl Filter {
    pub fn admits(self, outcome: &Outcome) -> bool {
        self.game.is_none_or(|game| game == outcome.game)
            && self.tier.is_none_or(|tier| tier == outcome.level)
            && match self.results {
                Results::All => true,
                Results::Won => outcome.ending == Ending::Won,
                Results::NotWon => outcome.ending != Ending::Won,
                Results::Placed => outcome.placed,
                Results::Daily => outcome.daily.is_some(),
            }
    }

    pub fn turn_game(&mut self, forward: bool) {
        let games = once(None).chain(GameKind::ALL.map(Some));
        (self.game, self.tier) = (turned(games, self.game, forward), None);
    }

    /// Goes through the levels of the chosen game, or else of both.
    pub fn turn_level(&mut self, games: &Games, forward: bool) {
        let levels = games.all().flat_map(|game| {
            let game = game.descriptor();
            let tiers = (0..game.tiers.len() as u8).filter(|&tier| game.ranking(tier).is_some());
            tiers
                .map(Some)
                .chain([None])
                .map(|tier| (Some(game.kind), tier))
        });
        let levels = levels.filter(|&(game, tier)| match self.game {
            Some(_) => game == self.game,
            None => tier.is_some(),
        });
        let unchosen = self.game.is_none().then_some((None, None));
        (self.game, self.tier) = turned(levels.chain(unchosen), (self.game, self.tier), forward);
    }

    pub fn turn_results(&mut self, forward: bool) {
        use Results::{All, Daily, NotWon, Placed, Won};
        self.results = turned(
            [All, Won, NotWon, Placed, Daily].into_iter(),
            self.results,
            forward,
        );
    }

    /// What the buttons for the game, the level and the results say, and whether each leaves any
    /// game out.
    pub fn labels(self, games: &Games) -> [(Phrase, bool); 3] {
        let game = self
            .game
            .and_then(|game| games.get(game))
            .map(|game| game.descriptor().name);
        let tier = self
            .game
            .zip(self.tier)
            .map(|(game, tier)| say::tier_name(games, game, tier));
        let results = match self.results {
            Results::All => words::HISTORY_ANY_RESULT,
            Results::Won => words::HISTORY_ONLY_WON,
            Results::NotWon => words::HISTORY_NOT_WON,
            Results::Placed => words::WINNERS,
            Results::Daily => words::HISTORY_ONLY_DAILY,
        };
        [
            (game.unwrap_or(words::HISTORY_BOTH_GAMES), game.is_some()),
            (tier.unwrap_or(words::HISTORY_ANY_LEVEL), tier.is_some()),
            (results, self.results != Results::All),
        ]
    }
}
