//! The rules of Sudoku: solving, grading, dealing, playing and hinting.
//!
//! Nothing here knows of pixels, input or clocks, and nothing allocates.
//!
//! ```
//! use pixel_puzzles::sudoku::{Game, Level, deal};
//!
//! let mut game = Game::new(&deal(Level::Expert, 7));
//! while let Some(step) = game.hint() {
//!     println!("{}", step.technique().name());
//!     game.apply(&step);
//! }
//! assert!(game.is_solved());
//! ```

// Where a small function is marked `inline(never)`, its copies cost flash on a Cortex-M0, which
// takes many instructions over a three-word set. Those on a hot path are marked for bare metal only.

mod assessor;
mod band;
mod candidates;
mod cell;
mod cell_set;
mod coach;
mod dealer;
mod digit;
mod extreme;
mod game;
mod grid;
mod house;
mod level;
mod marks;
mod puzzle;
#[cfg(feature = "full")]
pub(crate) mod review;
mod score;
mod search;
#[cfg(feature = "full")]
mod setter;
mod sight;
mod solver;
mod step;
#[cfg(feature = "full")]
mod stock;
mod symmetry;
mod techniques;
mod trial;
mod unplayable;

pub use assessor::Assessor;
pub use cell::Cell;
pub use cell_set::CellSet;
pub(crate) use coach::{Argument, Escape, Link, MOST_LINES, Passage, Picture, Rectangle, Subject};
#[cfg(feature = "full")]
pub(crate) use coach::{Bond, Group, Stride};
pub use coach::{Candidate, CandidateSet, Method, Path, Position, Proof, Prover, Rater, Rating};
pub use dealer::{Dealer, deal};
pub use digit::{Digit, DigitSet};
pub use extreme::{ExtremeDealer, deal_extreme};
#[cfg(feature = "full")]
pub(crate) use game::Colour;
pub(crate) use game::{Audit, Command};
pub use game::{Game, Move, Refusal};
pub use grid::{Grid, ParseGridError};
pub use house::House;
pub use level::Level;
pub use puzzle::Puzzle;
pub use score::Score;
#[cfg(feature = "full")]
pub(crate) use setter::clearest_use;
#[cfg(feature = "full")]
pub use setter::{Setter, Wish};
pub use solver::{Verdict, assess, grade, solve};
pub use step::{Step, Technique};
#[cfg(feature = "coach")]
pub(crate) use symmetry::Symmetry;
pub use unplayable::Unplayable;
