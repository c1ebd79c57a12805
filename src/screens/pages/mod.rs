//! The one list of pages, and those that all games share, a file each.

mod alert;
mod board;
mod collection;
mod confirm;
mod help;
#[cfg(feature = "coach")]
mod learn;
mod levels;
mod list;
mod main_menu;
mod name;
mod pause;
mod primer;
mod progress;
mod settings;
mod winners;

pub(super) use confirm::Confirm;
pub(super) use name::NameEntry;
pub(super) use winners::Winners;

#[cfg(feature = "mines-lean")]
use super::mines::pages as mines;
#[cfg(feature = "sudoku-lean")]
use super::sudoku::pages as sudoku;

// Each row has a page's `PageId`, its field of `Pages`, its `Role` and what scripts call it. With
// `menu`, the main menu has a button for it, in this order. An edition leaves out whole rows.
list::pages! {
    MainMenu, main_menu: main_menu::MainMenu, List, "menu";
    Levels, levels: levels::Levels, List, "levels";
    Board, board: board::BoardPage, Board, "board";
    Pause, pause: pause::Pause, List, "pause";
    Help, help: help::HelpPage, Reading, "help";
    NameEntry, name_entry: NameEntry, Typing, "name";
    Confirm, confirm: Confirm, Dialog, "dialog";

    #[cfg(feature = "coach")]
    Learn, learn: learn::Learn, List, "learn", menu LEARN;
    #[cfg(all(feature = "sudoku-lean", feature = "files"))]
    Classroom, lobby: sudoku::Lobby, List, "classroom", menu CLASSROOM;
    #[cfg(feature = "full")]
    History, history: super::history::History, List, "history", menu HISTORY;
    Winners, winners: Winners, List, "winners", menu WINNERS;
    Settings, settings: settings::SettingsPage, List, "settings", menu SETTINGS;

    #[cfg(feature = "full")]
    Statistics, statistics: super::history::Statistics, Reading, "statistics";
    #[cfg(feature = "coach")]
    Primer, primer: primer::Primer, Reading, "primer";
    #[cfg(feature = "full")]
    Practise, practise: learn::Practise, List, "practise";
    #[cfg(feature = "files")]
    Collection, collection: collection::Collection, FileQuestion, "collection";
    #[cfg(feature = "files")]
    Alert, alert: alert::Alert, Dialog, "dialog";
    #[cfg(feature = "sharing")]
    Progress, progress: progress::Progress, FileQuestion, "progress";

    #[cfg(feature = "full")]
    Review, review: super::review::ReviewPage, List, "review";

    #[cfg(feature = "full")]
    Daily, daily: super::daily::DailyPage, List, "daily";
    #[cfg(feature = "full")]
    SetExercise, set_exercise: sudoku::SetExercise, List, "set-exercise";

    #[cfg(feature = "sudoku-lean")]
    Dealing, dealing: sudoku::Dealing, List, "dealing";
    #[cfg(all(feature = "sudoku-lean", feature = "files"))]
    AnswerKey, answer_key: sudoku::AnswerKey, FileQuestion, "levels";
    #[cfg(all(feature = "sudoku-lean", feature = "coach"))]
    Editor, editor: sudoku::Editor, Typing, "own";
    #[cfg(all(feature = "sudoku-lean", feature = "coach"))]
    SudokuLesson, sudoku_lesson: sudoku::LessonPage, List, "lesson";

    #[cfg(feature = "mines-lean")]
    CustomField, custom_field: mines::CustomForm, List, "custom";
    #[cfg(all(feature = "mines-lean", feature = "coach"))]
    MinesLesson, mines_lesson: mines::LessonPage, List, "lesson";
}
