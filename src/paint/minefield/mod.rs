//! How a minefield and its counters look, in five styles.

mod chance;
mod figures;
mod panel;
mod relief;
mod stroke;
mod tile;

pub(crate) use panel::{Gauge, Mood, Piece};
pub(crate) use tile::{Face, Light, TileLook};
