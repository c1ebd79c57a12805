//! All that the shared pages know of a game without playing it.

use super::PageId;
use super::layout::{Column, Scene};
use super::shell::Shell;
use super::slug::Slug;
use crate::GameKind;
use crate::edition::COACH;
use crate::paint::Rect;
use crate::profile::Ranking;
use crate::text::Phrase;

pub(crate) struct Descriptor {
    pub kind: GameKind,
    pub slug: Slug,
    pub name: Phrase,
    /// For where `name` is too long.
    pub short_name: Phrase,
    /// A few words for its card, which only the coach has.
    pub pitch: Phrase,
    /// In the order that they are offered. A level is known by its place here, which is not saved.
    pub tiers: &'static [Tier],
    pub help: Help,
    /// The tag of the unfinished game's section. The game's other sections have the next tags.
    pub save_tag: u8,
    /// How many sections it reads, at most 16.
    pub sections: u8,
    /// Whether the d-pad can leave the board for the buttons beside it.
    pub pad_reaches_tools: bool,
    /// Whether the list of levels opens on the last one played.
    pub remembers_level: bool,
    /// Draws a little sign of the game, three squares wide.
    pub emblem: fn(&Shell, &mut Scene, Rect),
}

/// A line of the page that starts a game: a level, or a way to a board of the player's own.
pub(crate) struct Tier {
    pub slug: Slug,
    pub name: Phrase,
    /// `None` if it has no winners.
    pub ranking: Option<Ranking>,
    /// A page to fill in before the game can start.
    pub form: Option<PageId>,
    /// Whether this edition offers it.
    pub built: bool,
    /// What it means. Only the coach has room for that.
    pub about: Option<&'static Phrase>,
}

impl Tier {
    pub const fn ranked(slug: &'static str, name: Phrase, ranking: Ranking) -> Self {
        Self {
            slug: Slug::new(slug),
            name,
            ranking: Some(ranking),
            form: None,
            built: true,
            about: None,
        }
    }

    pub const fn meaning(self, about: &'static Phrase) -> Self {
        let about = if COACH { Some(about) } else { None };
        Self { about, ..self }
    }
}

/// The paragraphs of a game's help. The first line of each is its heading.
pub(crate) struct Help {
    /// Adds whatever comes before the paragraphs.
    pub legend: Option<fn(&Shell, &mut Column)>,
    pub rules: Phrase,
    pub mouse: Phrase,
    /// What the classroom lacks of that, with no heading.
    pub free_mouse: Option<&'static Phrase>,
    /// What the coach adds to that.
    pub coach_mouse: Option<&'static Phrase>,
    pub keyboard: Phrase,
    /// The keys that the classroom lacks. It goes on from `keyboard`, with no heading.
    pub free_keys: Phrase,
    /// Likewise, those that only the coach has.
    pub coach_keys: Phrase,
    pub touch: Phrase,
    /// With no heading.
    pub buttons: Phrase,
    /// What the coach adds to that.
    pub coach_buttons: Phrase,
    pub scoring: Phrase,
    /// The paragraphs that the full edition ends with, outside the classroom.
    #[cfg(feature = "full")]
    pub expert: &'static [Phrase],
    /// The keys for those.
    #[cfg(feature = "full")]
    pub expert_keys: Option<Phrase>,
}

impl Descriptor {
    /// Whether this is one of the game's sections of a snapshot.
    pub fn reads(&self, tag: u8) -> bool {
        tag.wrapping_sub(self.save_tag) < self.sections
    }

    pub fn tier(&self, level: u8) -> Option<&'static Tier> {
        self.tiers.get(usize::from(level))
    }

    pub fn ranking(&self, level: u8) -> Option<Ranking> {
        self.tier(level)?.ranking
    }
}
