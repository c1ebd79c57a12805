//! The command line.

use clap::{Parser, Subcommand};

use crate::commands::{Check, Explain, Generate, History, Print, Review};
use crate::options::Options;

const EXAMPLES: &str = "\
Examples:
  pixel-puzzles                                    Open the menu
  pixel-puzzles --game mines --level 30x16/99      Start a game at once
  pixel-puzzles hard.sdm --puzzle 3                Play a puzzle from a collection
  pixel-puzzles --classroom exercise.txt           Run a timed exercise
  pixel-puzzles --display 128x64 --colors mono --input buttons
                                                   Try the games as on an OLED
  echo 'shot menu.png' | pixel-puzzles --script -  Take a picture with no display
  pixel-puzzles check hard.sdm                     Solve and grade a file";

/// Sudoku and Minesweeper for any pixel display.
#[derive(Debug, Parser)]
#[command(name = "pixel-puzzles", version, after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) options: Options,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Solve and grade every puzzle in a file
    Check(Check),
    /// Solve Sudoku step by step, as hints would
    Explain(Explain),
    /// Write new boards as text
    #[command(subcommand)]
    Generate(Generate),
    /// List your finished games as CSV, or export one as a replay
    History(History),
    /// Make a PDF booklet of Sudoku, for paper
    Print(Print),
    /// Find the guesses and stalls in a Minesweeper replay
    Review(Review),
}
