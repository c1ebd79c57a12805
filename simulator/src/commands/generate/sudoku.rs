//! `generate sudoku`.

use std::io::Write;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Args, ValueEnum};
use pixel_puzzles::daily;
use pixel_puzzles::journal::Date;
use pixel_puzzles::sudoku::{Grid, Method, Puzzle, Setter, Wish, deal, deal_extreme};

use super::{Series, WRITING};
use crate::values;

#[derive(Debug, Args)]
pub(crate) struct Puzzles {
    /// easy, medium, hard, expert or extreme
    #[arg(long, value_parser = values::dealt_level, required_unless_present_any = ["technique", "daily"])]
    level: Option<values::Dealt>,
    /// In place of a level: puzzles that need this technique, and none that is listed after it
    #[arg(long, value_name = "NAME", value_parser = technique(), conflicts_with_all = ["level", "symmetric"])]
    technique: Option<Method>,
    /// Givens that look the same turned upside down
    #[arg(long)]
    symmetric: bool,
    /// That day's puzzle, whatever the seed; with --count, those of the next days too
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::day, conflicts_with_all = ["level", "technique"])]
    daily: Option<Date>,
    #[command(flatten)]
    series: Series,
    /// How a puzzle is written
    #[arg(long, default_value = "line")]
    format: Format,
}

impl Puzzles {
    pub(super) fn print(&self, out: &mut dyn Write) -> Result<()> {
        if self.format == Format::Classroom && self.series.count != 1 {
            let why = "a classroom file holds one exercise, so it takes no --count\n";
            clap::Error::raw(ErrorKind::ArgumentConflict, why).exit();
        }
        let days = self
            .series
            .days(self.daily)
            .map(|date| daily::sudoku(date).finish());
        let seeds = self.series.seeds().take_while(|_| self.daily.is_none());
        for (index, puzzle) in days.chain(seeds.map(|seed| self.deal(seed))).enumerate() {
            let is_set_off = index > 0 && self.format == Format::Grid;
            let gap = if is_set_off { "\n" } else { "" };
            let puzzle = self.format.write(puzzle.givens());
            writeln!(out, "{gap}{puzzle}").context(WRITING)?;
        }
        Ok(())
    }

    fn deal(&self, seed: u64) -> Puzzle {
        match (self.technique, self.level.flatten()) {
            (Some(method), _) => Setter::new(Wish::Technique(method), seed).finish(),
            (None, level) if self.symmetric => {
                let wish = level.map_or(Wish::Extreme, Wish::Level);
                Setter::new(wish, seed).symmetric().finish()
            }
            (None, Some(level)) => deal(level, seed),
            (None, None) => deal_extreme(seed),
        }
    }
}

fn technique() -> impl TypedValueParser<Value = Method> {
    PossibleValuesParser::new(Method::all().map(Method::name)).try_map(|name| {
        Method::all()
            .find(|method| method.name() == name)
            .ok_or("no such technique")
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Format {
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
