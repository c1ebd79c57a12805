//! Turns a [`Picture`] into pixels without a framebuffer, and without flicker.
//!
//! The [`Painter`] finds what differs from the last frame, paints every layer that crosses it into
//! a small [`Strip`], and sends each strip once. Nothing here knows a rule of either game.

mod bitmap;
mod cells;
#[cfg(feature = "full")]
mod contrast;
mod digits;
mod dirty;
mod divide;
mod font;
mod icon;
mod ink;
mod lattice;
mod letters;
mod look;
#[cfg(feature = "mines-lean")]
pub(crate) mod minefield;
mod painter;
mod palette;
mod picture;
#[cfg(feature = "full")]
pub(crate) mod plot;
mod rect;
#[cfg(feature = "full")]
pub(crate) mod replay;
mod route;
mod shapes;
mod sprite;
#[cfg(feature = "sudoku-lean")]
pub(crate) mod square;
mod strip;
mod style;
mod widget;

pub(crate) use cells::CellPainter;
pub(crate) use font::Font;
pub(crate) use icon::Icon;
pub use ink::{Ink, Theme};
pub(crate) use lattice::{Lattice, Spot};
pub(crate) use look::Look;
pub(crate) use painter::{Frame, Painter, Sweep};
pub(crate) use palette::Mixer;
pub use palette::Palette;
pub(crate) use picture::{Picture, Text, WIDGETS};
pub(crate) use rect::Rect;
pub(crate) use strip::Strip;
pub use strip::StripPixel;
pub use style::Style;
pub(crate) use widget::{Align, Attention, Emphasis};
