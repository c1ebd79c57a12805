//! Minesweeper, as the shared pages know it.

use crate::GameKind;
use crate::edition::{COACH, KEYBOARD, POINTER};
use crate::mines::{Level, Spec};
use crate::profile::{Order, Ranking, tag};
use crate::screens::PageId;
use crate::screens::descriptor::{Descriptor, Help, Tier};
use crate::screens::slug::Slug;
use crate::text::words;

pub(super) const KIND: GameKind = GameKind::Mines;
/// The section of the unfinished game.
pub(super) const GAME_TAG: u8 = tag::of_game(1);
/// That of the last size played, and the custom one.
pub(super) const SIZES_TAG: u8 = GAME_TAG + 1;
/// That of the unfinished game's clicks.
pub(super) const CLICKS_TAG: u8 = GAME_TAG + 2;
/// The tier of the fields that are no level.
pub(super) const CUSTOM: u8 = SIZES.len() as u8;
/// The fields of the tiers before it.
pub(super) static SIZES: [Spec; 6] = [
    Level::Beginner.spec(),
    Level::Intermediate.spec(),
    Level::Advanced.spec(),
    Level::Expert.spec(),
    Spec::WINDOWS_BEGINNER,
    Spec::WINDOWS_EXPERT,
];

/// The tier that a field is ranked in.
pub(super) fn tier_of(spec: Spec) -> u8 {
    let place = SIZES.iter().position(|&size| size == spec);
    place.map_or(CUSTOM, |place| place as u8)
}

pub(super) static MINES: Descriptor = Descriptor {
    kind: KIND,
    slug: Slug::new("mines"),
    name: words::MINES,
    short_name: words::MINE_COUNT,
    pitch: words::MINES_PITCH.only_if(COACH),
    tiers: &[
        Tier::ranked("beginner", words::BEGINNER, Ranking::new(4, Order::Time))
            .meaning(&words::ABOUT_BEGINNER),
        Tier::ranked(
            "intermediate",
            words::INTERMEDIATE,
            Ranking::new(5, Order::Time),
        )
        .meaning(&words::ABOUT_INTERMEDIATE),
        Tier::ranked("advanced", words::ADVANCED, Ranking::new(6, Order::Time))
            .meaning(&words::ABOUT_ADVANCED),
        Tier::ranked("expert", words::EXPERT, Ranking::new(7, Order::Time))
            .meaning(&words::ABOUT_EXPERT_FIELD),
        Tier::ranked(
            "9x9/10",
            words::WINDOWS_BEGINNER,
            Ranking::new(9, Order::Time),
        )
        .meaning(&words::ABOUT_WINDOWS_BEGINNER),
        Tier::ranked(
            "30x16/99",
            words::WINDOWS_EXPERT,
            Ranking::new(10, Order::Time),
        )
        .meaning(&words::ABOUT_WINDOWS_EXPERT),
        Tier {
            form: Some(PageId::CustomField),
            ..Tier::ranked("custom", words::CUSTOM, Ranking::new(8, Order::Pace))
                .meaning(&words::ABOUT_CUSTOM)
        },
    ],
    help: Help {
        legend: Some(super::legend::legend),
        rules: words::MINES_RULES,
        mouse: words::MINES_MOUSE.only_if(POINTER),
        free_mouse: None,
        coach_mouse: None,
        keyboard: words::MINES_KEYS.only_if(KEYBOARD),
        free_keys: words::MINES_FREE_KEYS.only_if(KEYBOARD),
        coach_keys: words::MINES_MORE.only_if(COACH),
        touch: words::MINES_TOUCH.only_if(POINTER),
        buttons: words::MINES_BUTTONS,
        coach_buttons: words::MINES_MORE_BUTTONS.only_if(COACH),
        scoring: words::MINES_SCORING,
        #[cfg(feature = "full")]
        expert: &[],
        #[cfg(feature = "full")]
        expert_keys: None,
    },
    save_tag: GAME_TAG,
    sections: 3,
    // Its four directions never leave the field.
    pad_reaches_tools: false,
    remembers_level: true,
    emblem: super::preview::emblem,
};
