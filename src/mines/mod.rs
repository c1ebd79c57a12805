//! The rules of Minesweeper, with hints and fields that need no guess.
//!
//! A [`Game`] lives in [`Slot`]s that the host lends it, and knows no pixel, event or clock. The
//! two long jobs, dealing and flooding, are done in slices, so the caller sets their pace.
//!
//! ```
//! use pixel_puzzles::mines::{Cell, Game, Level, Move, Slot, Status};
//!
//! let mut slots = [Slot::EMPTY; 16 * 16];
//! let mut game = Game::new(&mut slots);
//! game.start(Level::Intermediate.spec(), 7)?;
//! game.play(Move::Dig(Cell::new(3, 4)))?;
//! while game.status() == Status::Dealing {
//!     game.deal();
//! }
//!
//! // The field needs no guess, so hints alone clear it.
//! while let Some(hint) = game.hint() {
//!     game.play(Move::Dig(hint.safe))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn core::error::Error>>(())
//! ```

mod area;
mod cell;
mod dealer;
mod error;
mod field;
mod flood;
mod game;
mod hint;
mod odds;
mod phase;
#[cfg(feature = "full")]
mod replay;
mod restart;
mod saved;
mod scan;
mod slot;
mod solver;
mod spec;
mod take_back;

pub use cell::Cell;
pub use dealer::Boards;
pub use error::{LayError, Refusal, TooLarge};
pub use game::{Game, Move, Status, Tile};
pub use hint::{Hint, Reason};
pub use odds::{Odds, Reckoning};
#[cfg(feature = "full")]
pub use replay::Event;
pub(crate) use saved::Saved;
pub use slot::Slot;
pub use spec::{Level, Spec, SpecError};
