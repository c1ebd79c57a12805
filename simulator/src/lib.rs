//! The desktop host of `pixel-puzzles`.
//!
//! This library is internal. It exists so that the `pixel-puzzles` program, its tests and its fuzz
//! targets share one body of code, and any release may change any of it.

pub mod cli;
mod commands;
pub mod files;
mod options;
mod panel;
mod play;
pub mod script;
mod session;
mod signals;
mod values;
mod window;
mod words;

use std::io;
use std::process::ExitCode;

use cli::{Cli, Command};

/// Does what the command line asks, and reports any failure on standard error.
pub fn run(cli: Cli) -> ExitCode {
    let outcome = match cli.command {
        Some(Command::Check(options)) => commands::check(&options),
        Some(Command::Explain(options)) => commands::explain(&options),
        Some(Command::Generate(game)) => commands::generate(&game).map(|()| ExitCode::SUCCESS),
        Some(Command::History(options)) => commands::history(&options).map(|()| ExitCode::SUCCESS),
        Some(Command::Print(options)) => commands::print(&options).map(|()| ExitCode::SUCCESS),
        Some(Command::Review(options)) => commands::review(&options).map(|()| ExitCode::SUCCESS),
        None => play::play(&cli.options),
    };
    outcome.unwrap_or_else(|error| {
        if is_closed_pipe(&error) {
            return ExitCode::SUCCESS;
        }
        commands::complain(format_args!("{error:#}"));
        ExitCode::FAILURE
    })
}

/// Whether the reader of our output has had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
