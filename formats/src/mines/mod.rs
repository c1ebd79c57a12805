//! Minesweeper boards: as text, and in the Minesweeper Board Format (MBF).

pub(crate) mod mbf;
pub(crate) mod text;
