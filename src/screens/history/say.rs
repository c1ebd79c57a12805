//! How the journal's levels and times are written.

use crate::GameKind;
use crate::paint::Text;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::text::{Arg, Phrase, words};

/// A level, or one size of the custom fields.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Level {
    pub game: GameKind,
    pub tier: u8,
    /// Columns, rows and mines, if the tier does not tell them.
    pub size: Option<(u8, u8, u16)>,
}

impl Level {
    pub fn of(outcome: &crate::journal::Outcome) -> Self {
        Self {
            game: outcome.game,
            tier: outcome.level,
            size: (outcome.level_name() == "custom").then_some(outcome.size),
        }
    }

    /// As `Sudoku: Hard`, with the game's short name unless the line `is_wide`.
    pub fn title(self, games: &Games, scene: &mut Scene, is_wide: bool) -> Text {
        let Some(game) = games.get(self.game).map(|game| game.descriptor()) else {
            return Text::NONE;
        };
        let name = Arg::Phrase(if is_wide { game.name } else { game.short_name });
        match self.size {
            Some((columns, rows, mines)) => {
                let [columns, rows] = [columns, rows].map(|side| Arg::Number(side.into()));
                scene.compose(
                    b"%1: %2\xd7%3/%4",
                    &[name, columns, rows, Arg::Number(mines.into())],
                )
            }
            None => scene.compose(
                b"%1: %2",
                &[name, Arg::Phrase(tier_name(games, self.game, self.tier))],
            ),
        }
    }
}

pub(super) fn tier_name(games: &Games, game: GameKind, tier: u8) -> Phrase {
    let tier = games
        .get(game)
        .and_then(|game| game.descriptor().tier(tier));
    // A Sudoku has no table only if it has no single solution.
    let ranked = tier.filter(|tier| tier.ranking.is_some());
    ranked.map_or(words::HISTORY_UNGRADED, |tier| tier.name)
}

/// A game's time, as its winners have it.
pub(super) fn time(game: GameKind, ms: u32) -> Arg<'static> {
    match game {
        GameKind::Mines if ms < 1_000_000 => Arg::Measure(ms / 10, &words::SECONDS),
        _ => Arg::Time((ms / 1000).min(359_999)),
    }
}

/// 3BV a second, in hundredths. A field cleared in no time has no meaningful pace.
pub(super) fn pace(three_bv: u64, ms: u64) -> u32 {
    (three_bv * 100_000 / ms.max(1)).min(9999) as u32
}
