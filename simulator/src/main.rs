//! The desktop program.

use std::process::ExitCode;

use clap::Parser;
use pixel_puzzles_simulator::cli::Cli;

fn main() -> ExitCode {
    pixel_puzzles_simulator::run(Cli::parse())
}
