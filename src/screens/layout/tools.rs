//! The buttons that go with a board. They stand wherever they find room.

use crate::paint::{Emphasis, Icon};
use crate::screens::target::Target;
use crate::text::Phrase;

pub(crate) type Tools = heapless::Vec<Tool, 13, u8>;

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
    /// It gives up the game, so the menu keeps it apart from the aids.
    pub ends_game: bool,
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
            ends_game: false,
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
            ends_game: true,
            ..self
        }
    }

    pub fn add_to(self, tools: &mut Tools) {
        let added = tools.push(self).is_ok();
        debug_assert!(added, "too many tools");
    }
}
