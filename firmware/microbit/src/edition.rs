//! What differs between the editions' ports.

use pixel_puzzles::{Palette, snapshot_capacity};

/// Whether the core has every input, size, shade and language. If not, it is lean.
pub const STANDARD: bool = cfg!(feature = "standard");
/// Whether it has the coach too.
pub const COACH: bool = cfg!(feature = "coach");

/// The slots to lend: enough for every level, or none where there is no Minesweeper.
pub const SLOTS: usize = if cfg!(feature = "mines-lean") {
    32 * 32
} else {
    0
};

/// The bytes of the snapshot's buffer.
pub const SNAPSHOT: usize = snapshot_capacity(SLOTS);

/// The colour type of the display.
#[cfg(feature = "standard")]
pub type Color = embedded_graphics::pixelcolor::Rgb565;
/// The colour type of the display.
#[cfg(not(feature = "standard"))]
pub type Color = embedded_graphics::pixelcolor::BinaryColor;

/// The richest palette that the edition has.
#[cfg(feature = "standard")]
pub const PALETTE: Palette<Color> = Palette::shades();
/// The richest palette that the edition has.
#[cfg(not(feature = "standard"))]
pub const PALETTE: Palette<Color> = Palette::MONO;
