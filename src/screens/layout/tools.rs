//! The buttons that go with a board. They stand wherever they find room.

use crate::paint::{Emphasis, Icon};
use crate::screens::target::Target;
use crate::text::Phrase;

pub(crate) type Tools = heapless::Vec<Tool, { if crate::edition::FULL { 20 } else { 13 } }, u8>;

#[derive(Clone, Copy)]
pub(crate) struct Tool {
    pub target: Target,
    pub label: Phrase,
    pub icon: Option<Icon>,
    /// In points; 0 if it is free.
    pub price: u8,
    /// The present choice, if the tool is a setting.
    pub choice: Option<&'static Phrase>,
    pub emphasis: Emphasis,
    pub in_menu: InMenu,
    /// Its label says that it ends the ranking.
    #[cfg(feature = "coach")]
    pub ends_ranking: bool,
}

/// How the game menu treats a tool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum InMenu {
    /// It closes, and the tool is pressed on the board.
    Closes,
    /// The same, but it gives up the game, so the menu keeps it apart from the aids.
    EndsGame,
    /// It is pressed again and again, so the menu stays, and shows how many steps it has taken.
    #[cfg(feature = "coach")]
    Repeats(u8),
}

impl Tool {
    /// A plain, free tool.
    pub const fn new(target: Target, label: Phrase) -> Self {
        Self {
            target,
            label,
            icon: None,
            price: 0,
            choice: None,
            emphasis: Emphasis::Plain,
            in_menu: InMenu::Closes,
            #[cfg(feature = "coach")]
            ends_ranking: false,
        }
    }

    pub const fn with(self, icon: Icon) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub const fn priced(self, price: u32) -> Self {
        let price = price as u8;
        Self { price, ..self }
    }

    pub const fn looking(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    pub const fn ending_game(self) -> Self {
        Self {
            in_menu: InMenu::EndsGame,
            ..self
        }
    }

    #[cfg(feature = "coach")]
    pub const fn repeated(self, steps: u8) -> Self {
        Self {
            in_menu: InMenu::Repeats(steps),
            ..self
        }
    }

    /// With a `label` that says so, while the game `is_ranked`.
    #[cfg(feature = "coach")]
    pub const fn ending_ranking(self, is_ranked: bool, label: Phrase) -> Self {
        Self {
            label: if is_ranked { label } else { self.label },
            ends_ranking: is_ranked,
            ..self
        }
    }

    pub fn add_to(self, tools: &mut Tools) {
        let added = tools.push(self).is_ok();
        debug_assert!(added, "too many tools");
    }
}
