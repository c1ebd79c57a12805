//! Sudoku, as the shared pages know it.

use crate::GameKind;
use crate::profile::{Order, Ranking, tag};
use crate::screens::descriptor::{Descriptor, Help, Tier};
use crate::screens::slug::Slug;
use crate::text::words;

pub(super) const KIND: GameKind = GameKind::Sudoku;
/// The section of the unfinished game.
pub(super) const GAME_TAG: u8 = tag::of_game(0);

pub(super) static SUDOKU: Descriptor = Descriptor {
    kind: KIND,
    slug: Slug::new("sudoku"),
    name: words::SUDOKU,
    short_name: words::SUDOKU,
    // The first four are `Level::ALL`.
    tiers: &[
        Tier::ranked("easy", words::EASY, Ranking::new(0, Order::Score)),
        Tier::ranked("medium", words::MEDIUM, Ranking::new(1, Order::Score)),
        Tier::ranked("hard", words::HARD, Ranking::new(2, Order::Score)),
        Tier::ranked("expert", words::EXPERT, Ranking::new(3, Order::Score)),
    ],
    help: Help {
        rules: words::SUDOKU_RULES,
        mouse: words::SUDOKU_MOUSE,
        keyboard: words::SUDOKU_KEYS,
        touch: words::SUDOKU_TOUCH,
        buttons: words::SUDOKU_BUTTONS,
        scoring: words::SUDOKU_SCORING,
    },
    save_tag: GAME_TAG,
    sections: 1,
    pad_reaches_tools: true,
    classroom: Some(super::lobby::PAGE),
};
