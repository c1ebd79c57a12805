//! What buttons are called that show no words of their own, and which of them are switches.

use crate::GameKind;
use crate::paint::replay::Key;
use crate::screens::mines::MinesTarget;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::{PageId, Target};
use crate::text::{Phrase, words};

pub(super) fn game_name(game: GameKind) -> Phrase {
    match game {
        GameKind::Sudoku => words::SUDOKU,
        GameKind::Mines => words::MINES,
    }
}

/// For a target that means the same on every page.
pub(super) fn usual_name(target: Target) -> Option<Phrase> {
    Some(match target {
        Target::Ok => words::OK,
        Target::Back => words::PREVIOUS,
        Target::Menu => words::MENU,
        Target::Erase => words::ERASE,
        Target::Sudoku(SudokuTarget::Notes) => words::NOTES,
        Target::Undo => words::UNDO,
        Target::Clear => words::WIPE,
        Target::Hint => words::HINT,
        Target::Why => words::WHY,
        Target::Try => words::TRY_IT,
        Target::Show => words::SHOW_ME,
        Target::Previous => words::ONE_BEFORE,
        Target::Next => words::ONE_AFTER,
        Target::Open(PageId::Help) => words::HELP,
        Target::Open(page) => page.menu_label()?,
        Target::Mines(MinesTarget::Face) => words::NEW_GAME,
        _ => return None,
    })
}

pub(super) fn replay_key_name(key: Key) -> Phrase {
    match key {
        Key::MomentBefore => words::MOMENT_BEFORE,
        Key::MoveBefore => words::MOVE_BEFORE,
        Key::Play => words::RUN_REPLAY,
        Key::Pause => words::PAUSE_REPLAY,
        Key::MoveAfter => words::MOVE_AFTER,
        Key::MomentAfter => words::MOMENT_AFTER,
    }
}

/// Whether it is a switch even while it is off.
pub(super) fn is_switch(target: Target) -> bool {
    matches!(
        target,
        Target::Sudoku(SudokuTarget::Notes | SudokuTarget::Missing)
            | Target::Mines(MinesTarget::Odds)
    )
}
