//! The command line.

use clap::{Parser, Subcommand};

use crate::commands::{Check, Generate};

/// Sudoku and Minesweeper for any pixel display.
#[derive(Debug, Parser)]
#[command(name = "pixel-puzzles", version)]
pub struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Solve and grade every puzzle in a file
    Check(Check),
    /// Print new boards
    #[command(subcommand)]
    Generate(Generate),
}
