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
#[cfg(feature = "full")]
mod easy;
mod error;
mod field;
mod flood;
mod game;
#[cfg(feature = "full")]
mod hard;
mod hint;
#[cfg(feature = "full")]
mod kept;
mod odds;
#[cfg(feature = "coach")]
mod opening;
mod phase;
mod proof;
#[cfg(feature = "full")]
mod replay;
mod restart;
#[cfg(feature = "full")]
mod review;
mod saved;
mod scan;
#[cfg(feature = "full")]
mod setter;
mod slot;
mod solver;
mod spec;
mod take_back;

pub use cell::Cell;
pub use dealer::Boards;
pub use error::{LayError, Refusal, TooLarge};
pub use game::{Game, Move, Status, Tile};
#[cfg(feature = "full")]
pub use hard::HardDealer;
pub use hint::{Hint, Reason};
#[cfg(feature = "full")]
pub(crate) use kept::KeptGame;
pub use odds::{Odds, Reckoning};
pub use proof::{Bound, Proof, Prover, Role, Step};
#[cfg(feature = "full")]
pub use replay::Event;
#[cfg(feature = "full")]
pub use review::{Moment, MomentKind, Review, Technique};
pub(crate) use saved::Saved;
#[cfg(feature = "full")]
pub use setter::Setter;
pub use slot::Slot;
pub use spec::{Level, Spec, SpecError};
