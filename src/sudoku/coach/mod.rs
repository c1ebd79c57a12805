//! The coach: the simplest next step of any puzzle, with its proof.
//!
//! One idea underlies every proof. A [`Need`] is a cell, or a digit in a house: exactly one of its
//! candidates is true. Two candidates that share a need are *rivals*. A proof is a list of needs
//! that cannot all be met if what it removes were true.
//!
//! A [`Position`] holds no solution, so no step can lean on one.

mod basic;
mod candidate;
mod chains;
mod escape;
mod hunt;
mod method;
mod need;
mod nets;
mod path;
mod patterns;
mod position;
mod proof;
mod prover;
mod rectangles;
mod walk;

pub use candidate::{Candidate, CandidateSet};
pub(crate) use escape::{Escape, Rectangle};
pub use method::Method;
pub(crate) use need::{Need, Subject};
pub use path::Path;
pub(super) use path::reveal;
pub use position::Position;
pub use proof::Proof;
pub(crate) use proof::{Argument, Link};
pub use prover::Prover;
pub(crate) use walk::Passage;
