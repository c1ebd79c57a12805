//! The app, played through its public API.

#[cfg(feature = "full")]
mod described;
mod displays;
mod drawing;
mod layout;
mod monkey;
mod player;
mod snapshots;
#[cfg(feature = "full")]
mod veteran;

#[cfg(all(feature = "sudoku", feature = "mines"))]
mod both {
    #[cfg(feature = "coach")]
    pub mod coach;
    #[cfg(feature = "full")]
    mod daily;
    #[cfg(feature = "coach")]
    mod editor;
    mod few_buttons;
    #[cfg(feature = "full")]
    mod field;
    #[cfg(feature = "full")]
    mod history;
    mod input;
    #[cfg(feature = "coach")]
    mod lessons;
    mod mines;
    #[cfg(feature = "coach")]
    mod mines_lessons;
    mod mouse;
    mod notes;
    #[cfg(feature = "coach")]
    mod odds;
    mod results;
    #[cfg(feature = "full")]
    mod review;
    mod saves;
    mod sleep;
    mod slips;
    mod sudoku;
    mod sudoku_care;
    #[cfg(feature = "full")]
    mod sudoku_tools;
    mod versions;
}
