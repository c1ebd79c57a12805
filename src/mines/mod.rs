//! The rules of Minesweeper.
