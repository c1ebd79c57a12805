//! Every screen and style, compared with a stored picture that somebody has looked at.
//!
//! `scripts/pictures` renews the stored ones. Boards are given rather than dealt, so that a change to a
//! dealer changes no picture.

mod album;
mod menus;
mod mines;
#[path = "../app/player.rs"]
mod player;
mod sentences;
mod sudoku;
