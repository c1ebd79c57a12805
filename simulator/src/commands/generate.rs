//! `generate`: boards for consecutive seeds.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{Args, Subcommand, ValueEnum};
use pixel_puzzles::mines::{Boards, Cell, Game, Move, Slot, Spec, Status};
use pixel_puzzles::sudoku::{Grid, deal, deal_extreme};

use super::{BATCH, WRITING};
use crate::files::Field;
use crate::values;

#[derive(Debug, Subcommand)]
pub(crate) enum Generate {
    /// Print Sudoku puzzles
    #[command(
        after_help = "Example:\n  pixel-puzzles generate sudoku --level hard --count 20 > hard.sdm"
    )]
    Sudoku {
        /// easy, medium, hard, expert or extreme
        #[arg(long, value_parser = values::dealt_level)]
        level: values::Dealt,
        #[command(flatten)]
        series: Series,
        /// How a puzzle is written
        #[arg(long, default_value = "line")]
        format: Format,
    },
    /// Print Minesweeper fields: * is a mine, . a safe cell, S the cell dug first
    #[command(
        after_help = "Example:\n  pixel-puzzles generate mines --level 30x16/99 > wide.mines"
    )]
    Mines {
        /// beginner, intermediate, advanced, expert or COLSxROWS/MINES
        #[arg(long, value_parser = values::mines_level)]
        level: Spec,
        #[command(flatten)]
        series: Series,
        /// The cell dug first, counting from 1 [default: the centre]
        #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
        first: Option<Cell>,
        /// no-guess or random
        #[arg(long, value_name = "KIND", default_value = "no-guess", value_parser = values::boards)]
        boards: Boards,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Format {
    /// 81 characters, with . for a blank
    Line,
    /// Nine rows with their boxes drawn, for people to read
    Grid,
    /// One exercise for --classroom, to be saved as a .txt file
    Classroom,
}

impl Format {
    fn write(self, grid: &Grid) -> String {
        let line = grid.to_string();
        let cells = || -> Vec<String> { line.chars().map(String::from).collect() };
        let join = |parts: &[String], count, between| -> Vec<String> {
            parts.chunks(count).map(|run| run.join(between)).collect()
        };
        match self {
            Self::Line => line,
            Self::Grid => {
                let rows = join(&join(&cells(), 3, " "), 3, " | ");
                join(&rows, 3, "\n").join("\n------+-------+------\n")
            }
            Self::Classroom => join(&cells(), 9, " ").join("\n").replace('.', "0"),
        }
    }
}

#[derive(Debug, Args)]
pub(crate) struct Series {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The first board's seed; the next ones take S+1, S+2, ... [default: random]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Series {
    fn seeds(&self) -> impl Iterator<Item = u64> {
        let first = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        (0..self.count).map(move |offset| first.wrapping_add(offset))
    }
}

pub(crate) fn generate(game: &Generate) -> Result<()> {
    let mut out = BufWriter::with_capacity(BATCH, io::stdout().lock());
    match *game {
        Generate::Sudoku {
            level,
            ref series,
            format,
        } => {
            if format == Format::Classroom && series.count != 1 {
                let why = "a classroom file holds one exercise, so it takes no --count\n";
                clap::Error::raw(ErrorKind::ArgumentConflict, why).exit();
            }
            for (index, seed) in series.seeds().enumerate() {
                let is_set_off = index > 0 && format == Format::Grid;
                let gap = if is_set_off { "\n" } else { "" };
                let puzzle = level.map_or_else(|| deal_extreme(seed), |level| deal(level, seed));
                let puzzle = format.write(puzzle.givens());
                writeln!(out, "{gap}{puzzle}").context(WRITING)?;
            }
        }
        Generate::Mines {
            level,
            ref series,
            first,
            boards,
        } => {
            let first = first_cell(level, first).unwrap_or_else(|usage| usage.exit());
            let mut slots = vec![Slot::EMPTY; level.cells()];
            let mut game = Game::new(&mut slots);
            game.set_boards(boards);
            for (index, seed) in series.seeds().enumerate() {
                let field = deal_field(&mut game, level, seed, first)?;
                let gap = if index > 0 { "\n" } else { "" };
                let gave_up = boards == Boards::NoGuess && game.may_need_guess();
                let warning = if gave_up { "; may need a guess\n" } else { "" };
                write!(out, "{gap}{warning}{field}").context(WRITING)?;
            }
        }
    }
    out.flush().context(WRITING)
}

fn first_cell(spec: Spec, chosen: Option<Cell>) -> Result<Cell, clap::Error> {
    let (rows, columns) = (spec.rows(), spec.columns());
    match chosen {
        None => Ok(Cell::new(rows / 2, columns / 2)),
        Some(cell) if cell.row < rows && cell.column < columns => Ok(cell),
        Some(_) => Err(clap::Error::raw(
            ErrorKind::ValueValidation,
            format!("--first is outside the field, whose last cell is {rows},{columns}\n"),
        )),
    }
}

fn deal_field(game: &mut Game, spec: Spec, seed: u64, first: Cell) -> Result<Field> {
    game.start(spec, seed)?;
    game.play(Move::Dig(first))?;
    while game.status() == Status::Dealing {
        game.deal();
    }
    Ok(Field::new(spec, Some(first), |cell| game.is_mine(cell)))
}
