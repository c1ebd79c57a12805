//! The app, played through its public API.

mod displays;
mod drawing;
mod layout;
mod monkey;
mod player;

#[cfg(all(feature = "sudoku", feature = "mines"))]
mod both {
    mod input;
    mod mines;
    mod saves;
    mod sudoku;
    mod versions;
}
