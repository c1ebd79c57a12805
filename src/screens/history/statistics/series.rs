//! The sets of games that can be compared with each other.

use heapless::Vec;

use crate::GameKind;
use crate::journal::{Fields, Journal, Outcome, Standing};
use crate::screens::history::say::Level;
use crate::screens::history::turned;
use crate::text::{Phrase, words};

/// Every level with every kind of field, and some thirty custom ones.
const MOST: usize = 64;

/// The games of one level, on one kind of field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Series {
    pub level: Level,
    fields: Fields,
}

impl Series {
    /// `None` for a second try, which says little of the player.
    pub fn of(outcome: &Outcome) -> Option<Self> {
        (outcome.standing != Standing::Retry).then_some(Self {
            level: Level::of(outcome),
            fields: outcome.fields,
        })
    }

    /// `None` for Sudoku.
    pub fn fields_name(self) -> Option<Phrase> {
        (self.level.game == GameKind::Mines).then_some(match self.fields {
            Fields::NoGuess => words::NO_GUESS,
            Fields::Random => words::RANDOM,
            Fields::Hard => words::STATISTICS_HARD_FIELDS,
            Fields::Unknown => words::STATISTICS_OTHER_FIELDS,
        })
    }
}

/// The series that have a game.
#[derive(Default)]
pub(super) struct Played {
    /// The one last played is last.
    by_recency: Vec<Series, MOST>,
}

impl Played {
    pub fn read(&mut self, journal: Journal) {
        let known = &mut self.by_recency;
        known.clear();
        for series in journal
            .outcomes()
            .filter_map(|outcome| Series::of(&outcome))
        {
            let stalest_custom = || known.iter().position(|other| other.level.size.is_some());
            let place = known.iter().rposition(|&other| other == series);
            if let Some(place) = place.or_else(|| known.is_full().then(stalest_custom).flatten()) {
                known.remove(place);
            }
            known.push(series).ok();
        }
    }

    pub fn last(&self) -> Option<Series> {
        self.by_recency.last().copied()
    }

    /// The next level in the order of the menus, on the kind of field last played there.
    pub fn next_level(&self, from: Series, forward: bool) -> Series {
        let mut levels: Vec<Level, MOST> = Vec::new();
        for series in &self.by_recency {
            if !levels.contains(&series.level) {
                levels.push(series.level).ok();
            }
        }
        levels.sort_unstable_by_key(|level| (level.game as u8, level.tier, level.size));
        let level = turned(levels.into_iter(), from.level, forward);
        let latest = self.by_recency.iter().rfind(|series| series.level == level);
        latest.copied().unwrap_or(from)
    }

    /// Those of one level, each with its place among the kinds of field.
    pub fn at(&self, level: Level) -> impl Iterator<Item = (u32, Series)> {
        let kinds = [
            Fields::NoGuess,
            Fields::Hard,
            Fields::Random,
            Fields::Unknown,
        ];
        let all = (1..).zip(kinds.map(|fields| Series { level, fields }));
        all.filter(|(_, series)| self.by_recency.contains(series))
    }
}
