//! How a minefield and its counters look, in five styles.

mod figures;
mod panel;
mod tile;

pub(crate) use panel::{Mood, Piece};
pub(crate) use tile::{Face, Light, TileLook};
