//! Sudoku and Minesweeper for any pixel display.
#![cfg_attr(not(test), no_std)]

mod bytes;
mod chance;
#[cfg(feature = "mines")]
pub mod mines;
#[cfg(feature = "sudoku")]
pub mod sudoku;
mod text;

pub use text::Language;
