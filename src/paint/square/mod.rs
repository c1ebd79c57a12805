//! How Sudoku looks.

mod board;
mod piece;

pub(crate) use board::{
    SPELLED_NOTES, Square, Wash, inside, line_widths, note_place, outline, paint_board,
};
pub(crate) use piece::{Piece, Thread};
