//! `generate`: boards for consecutive seeds.

mod mines;
mod sudoku;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use pixel_puzzles::journal::Date;

use super::{BATCH, WRITING};

#[derive(Debug, Subcommand)]
pub(crate) enum Generate {
    /// Print Sudoku puzzles
    #[command(
        after_help = "Example:\n  pixel-puzzles generate sudoku --level hard --count 20 > hard.sdm"
    )]
    Sudoku(sudoku::Puzzles),
    /// Print Minesweeper fields: * is a mine, . a safe cell, S the cell dug first
    #[command(
        after_help = "Example:\n  pixel-puzzles generate mines --level 30x16/99 > wide.mines"
    )]
    Mines(mines::Fields),
}

#[derive(Debug, Args)]
struct Series {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The first board's seed; the next ones take S+1, S+2, ... [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Series {
    /// None without a `first`. They end with the calendar.
    fn days(&self, first: Option<Date>) -> impl Iterator<Item = Date> {
        let next = |&day: &Date| Some(day.plus(1)).filter(|&next| next > day);
        std::iter::successors(first, next).take(self.count as usize)
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        let first = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        (0..self.count).map(move |offset| first.wrapping_add(offset))
    }
}

pub(crate) fn generate(game: &Generate) -> Result<()> {
    let mut out = BufWriter::with_capacity(BATCH, io::stdout().lock());
    match game {
        Generate::Sudoku(puzzles) => puzzles.print(&mut out)?,
        Generate::Mines(fields) => fields.print(&mut out)?,
    }
    out.flush().context(WRITING)
}
