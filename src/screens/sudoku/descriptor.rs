//! Sudoku, as the shared pages know it.

use crate::GameKind;
use crate::edition::{COACH, KEYBOARD, POINTER};
use crate::profile::{Order, Ranking, tag};
use crate::screens::PageId;
use crate::screens::descriptor::{Descriptor, Help, Tier};
use crate::screens::slug::Slug;
use crate::text::words;

pub(super) const KIND: GameKind = GameKind::Sudoku;
/// The section of the unfinished game.
pub(super) const GAME_TAG: u8 = tag::of_game(0);
/// That of the notes that its digits cover.
pub(super) const COVERED_TAG: u8 = GAME_TAG + 1;
/// That of the editor's grid. An edition with no editor passes over it.
pub(super) const TYPED_TAG: u8 = GAME_TAG + 2;
/// The tier beyond the four levels.
pub(super) const EXTREME: u8 = 4;

pub(super) static SUDOKU: Descriptor = Descriptor {
    kind: KIND,
    slug: Slug::new("sudoku"),
    name: words::SUDOKU,
    short_name: words::SUDOKU,
    pitch: words::SUDOKU_PITCH.only_if(COACH),
    // The first four are `Level::ALL`.
    tiers: &[
        Tier::ranked("easy", words::EASY, Ranking::new(0, Order::Score))
            .meaning(&words::ABOUT_EASY),
        Tier::ranked("medium", words::MEDIUM, Ranking::new(1, Order::Score))
            .meaning(&words::ABOUT_MEDIUM),
        Tier::ranked("hard", words::HARD, Ranking::new(2, Order::Score))
            .meaning(&words::ABOUT_HARD),
        Tier::ranked("expert", words::EXPERT, Ranking::new(3, Order::Score))
            .meaning(&words::ABOUT_EXPERT),
        Tier {
            built: COACH,
            ..Tier::ranked("extreme", words::BEYOND, Ranking::new(11, Order::Score))
                .meaning(&words::ABOUT_EXTREME)
        },
        Tier {
            slug: Slug::new("own"),
            name: words::OWN_PUZZLE.only_if(COACH),
            ranking: None,
            form: Some(PageId::Editor),
            built: COACH,
            about: None,
        }
        .meaning(&words::ABOUT_OWN),
    ],
    help: Help {
        legend: None,
        rules: words::SUDOKU_RULES,
        mouse: words::SUDOKU_MOUSE.only_if(POINTER),
        free_mouse: if POINTER {
            Some(&words::SUDOKU_PICKER)
        } else {
            None
        },
        coach_mouse: if COACH {
            Some(&words::SUDOKU_MORE_MOUSE)
        } else {
            None
        },
        keyboard: words::SUDOKU_KEYS.only_if(KEYBOARD),
        free_keys: words::SUDOKU_FREE_KEYS.only_if(KEYBOARD),
        coach_keys: words::SUDOKU_MORE.only_if(COACH),
        touch: words::SUDOKU_TOUCH.only_if(POINTER),
        buttons: words::SUDOKU_BUTTONS,
        coach_buttons: words::SUDOKU_MORE_BUTTONS.only_if(COACH),
        scoring: words::SUDOKU_SCORING,
        #[cfg(feature = "full")]
        expert: &[words::SUDOKU_EXPERT_AIDS, words::SUDOKU_COLOURS],
        #[cfg(feature = "full")]
        expert_keys: Some(words::SUDOKU_EXPERT_KEYS),
    },
    save_tag: GAME_TAG,
    sections: 3,
    pad_reaches_tools: true,
    remembers_level: false,
    emblem: super::preview::emblem,
};
