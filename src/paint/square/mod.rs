//! How Sudoku looks.

mod board;
mod piece;
#[cfg(feature = "full")]
mod reading;

pub(crate) use board::{
    SPELLED_NOTES, Square, Wash, inside, line_widths, note_place, outline, paint_board,
};
pub(crate) use piece::{Piece, Thread};
#[cfg(feature = "full")]
pub(crate) use reading::Reading;
