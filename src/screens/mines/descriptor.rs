//! Minesweeper, as the shared pages know it.

use crate::GameKind;
use crate::mines::Level;
use crate::profile::{Order, Ranking, tag};
use crate::screens::descriptor::{Descriptor, Help, Tier};
use crate::screens::slug::Slug;
use crate::text::words;

pub(super) const KIND: GameKind = GameKind::Mines;
/// The section of the unfinished game.
pub(super) const GAME_TAG: u8 = tag::of_game(1);
/// The tier of the fields that are no level.
pub(super) const CUSTOM: u8 = Level::ALL.len() as u8;

pub(super) static MINES: Descriptor = Descriptor {
    kind: KIND,
    slug: Slug::new("mines"),
    name: words::MINES,
    short_name: words::MINE_COUNT,
    // The first four are `Level::ALL`.
    tiers: &[
        Tier::ranked("beginner", words::BEGINNER, Ranking::new(4, Order::Time)),
        Tier::ranked(
            "intermediate",
            words::INTERMEDIATE,
            Ranking::new(5, Order::Time),
        ),
        Tier::ranked("advanced", words::ADVANCED, Ranking::new(6, Order::Time)),
        Tier::ranked("expert", words::EXPERT, Ranking::new(7, Order::Time)),
        Tier {
            form: Some(super::custom::PAGE),
            ..Tier::ranked("custom", words::CUSTOM, Ranking::new(8, Order::Pace))
        },
    ],
    help: Help {
        rules: words::MINES_RULES,
        mouse: words::MINES_MOUSE,
        keyboard: words::MINES_KEYS,
        touch: words::MINES_TOUCH,
        buttons: words::MINES_BUTTONS,
        scoring: words::MINES_SCORING,
    },
    save_tag: GAME_TAG,
    sections: 1,
    // Its four directions never leave the field.
    pad_reaches_tools: false,
    classroom: None,
};
