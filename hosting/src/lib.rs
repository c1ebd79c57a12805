//! All that the desktop and the browser have in common: offers, collections, exercises, links, saves,
//! the journal, the core's requests, and the words for those. It knows neither SDL nor JavaScript.
//!
//! A host implements [`Platform`] and [`Storage`], starts a [`Session`], and sends it input.
//!
//! **Internal.** This crate is outside the promise of stability: any release may change any of it.

mod board;
mod clock;
mod collection;
mod daily;
mod exercise;
mod journal;
mod links;
mod offer;
mod platform;
mod reading;
mod saver;
mod session;
pub mod sound;
mod storage;
pub mod words;

pub use offer::Terms;
pub use platform::Platform;
pub use reading::{Opened, Wanted, read};
pub use session::Session;
pub use storage::{Fault, Item, Storage};

#[cfg(test)]
mod tests;
