//! The subcommands, which print and never open a window.

mod check;
pub(crate) mod explain;
mod generate;
mod history;
mod output;
mod print;
pub(crate) mod review;

use std::fmt::Display;
use std::io::{self, Write};

pub(crate) use check::{Check, check};
pub(crate) use explain::{Explain, explain};
pub(crate) use generate::{Generate, generate};
pub(crate) use history::{History, history};
pub(crate) use print::{Print, print};
pub(crate) use review::{Review, review};

/// Bytes of output that are gathered for one write.
const BATCH: usize = 1 << 15;

/// The context of an error in printing.
const WRITING: &str = "cannot write the output";

/// Prints an error. Unlike `eprintln!`, it does not panic if standard error is closed.
pub(crate) fn complain(message: impl Display) {
    let line = format!("pixel-puzzles: {message}\n");
    io::stderr().write_all(line.as_bytes()).ok();
}
