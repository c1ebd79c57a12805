//! How a minefield and its counters look, in five styles.

mod chance;
mod figures;
mod panel;
mod relief;
mod stroke;
mod tile;

pub(crate) use panel::{Fixture, Gauge, Mood};
pub(crate) use tile::{Face, Light, TileLook};
