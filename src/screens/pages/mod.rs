//! The pages that both games share.

mod menus;
mod name;
mod navigation;
mod settings;
mod winners;

pub(super) use menus::explain;
pub(super) use navigation::act;

use super::layout::{Scene, Sheet};
use super::{Page, Screens, Target};
use crate::GameKind;
use crate::text::{Arg, Phrase, words};

/// The names of the levels, in the order of the winners' tables.
pub(super) const LEVELS: [Phrase; 9] = [
    words::EASY,
    words::MEDIUM,
    words::HARD,
    words::EXPERT,
    words::BEGINNER,
    words::INTERMEDIATE,
    words::ADVANCED,
    words::EXPERT,
    words::CUSTOM,
];

fn game_name(kind: GameKind) -> Phrase {
    match kind {
        GameKind::Sudoku => words::SUDOKU,
        GameKind::Mines => words::MINES,
    }
}

pub(super) fn lay_out(screens: &Screens, scene: &mut Scene) {
    let shell = &screens.shell;
    match (shell.screen.page, screens.game()) {
        (Page::Home, _) => menus::home(screens, scene),
        (Page::Settings, _) => settings::lay_out(screens, scene),
        (Page::Winners(ranking, place), _) => winners::lay_out(shell, scene, ranking, place),
        (Page::Name(ranking, place), _) => name::lay_out(shell, scene, ranking, place),
        (Page::Collection, _) => menus::collection(shell, scene),
        (Page::Confirm(target), _) => {
            let question = if target == Target::Clear {
                words::ASK_CLEAR
            } else {
                words::ASK_REPLACE
            };
            let text = scene.say(question);
            dialog(
                scene,
                Sheet::new(
                    text,
                    &[(Target::Ok, words::YES), (Target::Back, words::CANCEL)],
                ),
            );
        }
        (Page::Alert, _) => {
            let text = scene.compose("%1", &[Arg::Str(shell.message())]);
            dialog(scene, Sheet::new(text, &[(Target::Ok, words::OK)]));
        }
        (Page::Levels | Page::AnswerKey, Some(game)) => menus::levels(shell, game, scene),
        (Page::Menu, Some(game)) => menus::game_menu(shell, game, scene),
        (Page::Help, Some(game)) => menus::help(shell, game, scene),
        (_, Some(game)) => game.lay_out(shell, scene),
        (_, None) => {}
    }
}

fn dialog(scene: &mut Scene, sheet: Sheet) {
    let page = scene.metrics.page;
    scene.sheet(
        &Sheet {
            centered: true,
            ..sheet
        },
        &[page.centered(page.w.min(20 * scene.metrics.font.height()), page.h)],
    );
}
