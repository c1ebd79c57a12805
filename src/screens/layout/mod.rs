//! The parts that screens are built of.

mod column;
#[cfg(feature = "full")]
mod fields;
mod focus;
mod metrics;
#[cfg(feature = "full")]
mod names;
mod narrow;
mod scene;
mod sheet;
mod stepper;
mod tools;
mod wrap;

pub(crate) use column::Column;
pub(crate) use focus::Neighbours;
pub(crate) use metrics::Metrics;
#[cfg(feature = "full")]
pub(crate) use names::Widget;
pub(crate) use scene::{Extent, Scene};
pub(crate) use sheet::Sheet;
pub(crate) use stepper::adjusted;
pub(crate) use tools::{InMenu, Tool, Tools};
