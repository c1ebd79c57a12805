//! The port that runs both on the PC and on an emulated micro:bit.
//!
//! The PC plays the games through it and records each call on a [`tape`]. The chip plays the tape
//! back, so it carries none of the code that finds buttons or chooses moves, and what it measures
//! is the core alone.
#![no_std]

mod edition;
#[cfg(target_os = "none")]
pub mod meter;
mod panel;
mod port;
pub mod tape;
#[cfg(target_os = "none")]
pub mod words;

pub use edition::{COACH, Color, PALETTE, SLOTS, SNAPSHOT, STANDARD};
pub use port::{Device, Port, Storage};
