//! Every screen and style, compared with a stored picture that somebody has looked at.
//!
//! `scripts/pictures` renews the stored ones. Boards are given rather than dealt, so that a change to a
//! dealer changes no picture.

mod album;
#[path = "../app/player.rs"]
mod player;
#[cfg(feature = "full")]
#[path = "../app/veteran.rs"]
mod veteran;

#[cfg(feature = "full")]
mod daily;
#[cfg(feature = "full")]
mod history;
#[cfg(feature = "full")]
mod menus;
#[cfg(feature = "full")]
mod mines;
#[cfg(feature = "full")]
mod review;
#[cfg(feature = "full")]
mod sentences;
#[cfg(feature = "full")]
mod sudoku;

#[cfg(not(feature = "full"))]
mod chips;
