//! How Sudoku looks.

mod board;
#[cfg(feature = "full")]
mod markup;
mod piece;
#[cfg(feature = "full")]
mod reading;

pub(crate) use board::{
    SPELLED_NOTES, Square, Wash, inside, line_widths, note_place, outline, paint_board,
};
#[cfg(feature = "full")]
pub(crate) use markup::Markup;
pub(crate) use piece::{Piece, Thread};
#[cfg(feature = "full")]
pub(crate) use reading::Reading;
