//! Sudoku and Minesweeper for any pixel display: no `std`, no heap, no framebuffer.
//!
//! The crate holds the whole product: rules, menus and drawing. A host supplies a
//! [`DrawTarget`](embedded_graphics::draw_target::DrawTarget), input, a clock and somewhere to keep
//! a few bytes. This is a complete port:
//!
//! ```
//! use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
//! use pixel_puzzles::{App, Event, Host, Palette, Slot, snapshot_capacity};
//!
//! /// What the board's own drivers provide.
//! trait Drivers {
//!     fn millis(&self) -> u32;
//!     fn poll_input(&mut self) -> Option<Event>;
//!     fn sleep_until_input_or(&mut self, ms: Option<u32>);
//!     fn load(&mut self) -> Option<&[u8]>;
//!     fn store(&mut self, bytes: &[u8]) -> bool;
//! }
//!
//! fn run<D: DrawTarget<Color = Rgb565>>(board: &mut impl Drivers, display: &mut D) -> D::Error {
//!     let mut slots = [Slot::EMPTY; 32 * 32]; // the largest minefield
//!     let host = Host::new(display.bounding_box().size).with_buttons();
//!     let mut app = App::new(&mut slots, host, 0); // the timing of input is mixed into the seed
//!     if let Some(bytes) = board.load() {
//!         app.restore(bytes).ok(); // on an error the player sees a notice
//!     }
//!     loop {
//!         while let Some(event) = board.poll_input() {
//!             app.handle(event, board.millis());
//!         }
//!         let delay = app.tick(board.millis());
//!         if let Err(error) = app.draw(display, &Palette::shades()) {
//!             return error;
//!         }
//!         if app.wants_saving() {
//!             save(&mut app, board);
//!         } else {
//!             board.sleep_until_input_or(delay);
//!         }
//!     }
//! }
//!
//! #[inline(never)] // so that the buffer is on the stack only now
//! fn save(app: &mut App, board: &mut impl Drivers) {
//!     let mut buffer = [0; snapshot_capacity(32 * 32)];
//!     let stored = app.snapshot(&mut buffer).is_ok_and(|bytes| board.store(bytes));
//!     app.saved(stored); // a failure is shown, and tried again later
//! }
//! ```
//!
//! A [`Debouncer`] makes events of buttons on pins. The modules `sudoku` and `mines` are the rules alone, and need none of the rest.
//!
//! # Features
//! - `sudoku` and `mines`, both on by default: the standard edition. Without one, its code, RAM and
//!   menu entries go.
//! - `sudoku-lean` and `mines-lean`, in their place: one fits a 64 KiB chip, and both a 96 KiB one.
//!   They have English, 128×64, two tones and buttons. To those can be added `pointer`, `keyboard`,
//!   `few-buttons`, `files`, `shades`, `any-size`, `comforts` and `spanish`.
//! - `coach`: chains, mine odds, lessons, the editor, zoom, and layouts for large displays. It has
//!   `sharing`: the clipboard, links, save files and collections.
//! - `long-undo` and `large-odds`, for hosts with RAM to spare.
//! - `full`: all of the above, and what only a desktop or a browser has room for.
//! - `defmt`: `defmt::Format` for events, requests and errors.
//! - `inspect`: a read-only view of the app for simulators and tests.
//!
//! # Stability
//! What is public keeps working in later releases, and their [`App::restore`] takes this one's
//! snapshots. Two things are outside that promise: the `inspect` feature, and which board a seed
//! deals.
#![cfg_attr(not(test), no_std)]
// What an edition leaves out, and `inspect`, may be the only user of something shared.
#![cfg_attr(not(all(feature = "full", feature = "inspect")), allow(dead_code))]
#![cfg_attr(
    not(all(feature = "sudoku-lean", feature = "mines-lean")),
    allow(unused)
)]

mod app;
mod bytes;
mod chance;
#[cfg(feature = "full")]
pub mod daily;
#[cfg(feature = "full")]
pub mod describe;
mod edition;
mod game_kind;
mod host;
mod input;
#[cfg(feature = "inspect")]
pub mod inspect;
#[cfg(feature = "full")]
pub mod journal;
#[cfg(feature = "mines-lean")]
pub mod mines;
#[cfg(feature = "sudoku-lean")]
mod narration;
mod paint;
mod profile;
mod screens;
#[cfg(feature = "sudoku-lean")]
pub mod sudoku;
mod text;
mod timer;
#[cfg(feature = "full")]
mod wishes;

#[cfg(feature = "full")]
pub use app::Situation;
pub use app::{App, AppMemory, Bookmark, Strips, snapshot_capacity};
pub use game_kind::GameKind;
pub use host::{Feedback, Host, Request};
pub use input::{Button, Debouncer, Event, Modifiers, MouseButton, Shortcut};
#[cfg(feature = "mines-lean")]
pub use mines::Slot;
pub use paint::{Ink, Palette, StripPixel, Style, Theme};
pub use profile::{BufferTooSmall, Entry, Flood, Hold, RestoreError, Scaling, Settings};
pub use text::Language;
#[cfg(feature = "full")]
pub use wishes::Wishes;

/// The memory for one cell of a minefield: none, as the `mines` feature is off.
#[cfg(not(feature = "mines-lean"))]
#[derive(Clone, Copy, Debug)]
pub struct Slot(());

#[cfg(not(feature = "mines-lean"))]
impl Slot {
    /// A slot to fill an array with.
    pub const EMPTY: Self = Self(());
}
