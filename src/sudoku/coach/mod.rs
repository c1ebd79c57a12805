//! The coach: the simplest next step of any puzzle, with its proof.
//!
//! One idea underlies every proof. A [`Need`] is a cell, or a digit in a house: exactly one of its
//! candidates is true. Two candidates that share a need are *rivals*. A proof is a list of needs
//! that cannot all be met if what it removes were true.
//!
//! A [`Position`] holds no solution, so no step can lean on one.

#[cfg(feature = "coach")]
mod answers;
mod basic;
mod candidate;
mod chains;
mod escape;
mod fins;
mod grave;
#[cfg(feature = "full")]
mod groups;
mod hunt;
mod method;
mod need;
mod nets;
mod path;
mod patterns;
mod picture;
mod position;
mod proof;
mod prover;
mod rating;
mod rectangles;
mod tighten;
mod walk;

pub use candidate::{Candidate, CandidateSet};
pub(crate) use escape::{Escape, Rectangle};
#[cfg(feature = "full")]
pub(crate) use groups::{Bond, Group, Stride};
pub use method::Method;
pub(crate) use need::{Need, Subject};
pub use path::Path;
pub(super) use path::reveal;
pub(crate) use picture::{MOST_LINES, Picture};
pub use position::Position;
pub use proof::Proof;
pub(crate) use proof::{Argument, Link};
pub use prover::Prover;
pub use rating::{Rater, Rating};
pub(crate) use walk::Passage;
