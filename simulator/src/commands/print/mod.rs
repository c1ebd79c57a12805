//! `print`: a booklet of Sudoku, as a PDF.

mod booklet;
mod pdf;
mod rules;

use std::io::{self, Read};
use std::iter;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use pixel_puzzles::Language;
use pixel_puzzles::sudoku::{self, Dealer, Grid, Verdict, assess};
use pixel_puzzles_formats::{Boards, Puzzles};
use unicode_normalization::UnicodeNormalization;

use super::{complain, output};
use crate::files::{FileError, Found, Source};
use crate::values::{self, one_of};
use crate::words;
use booklet::{Booklet, Exercise, Paper, PerPage};

/// More would be a mistake, such as a research collection, and would fill the memory.
const MOST_PUZZLES: usize = 10_000;

/// A longer title would have to be set too small to read.
const LONGEST_TITLE: usize = 100;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  pixel-puzzles print week.sdm --output week.pdf --answers --title 'Class 5B'
  pixel-puzzles generate sudoku --level easy --count 12 | pixel-puzzles print - --output easy.pdf")]
pub(crate) struct Print {
    /// A Sudoku file; - reads standard input
    file: PathBuf,
    /// The file to write; - is standard output
    #[arg(long, short, value_name = "PDF")]
    output: PathBuf,
    /// Puzzles on a page [default: 4, or fewer if the file has only one or two]
    #[arg(long, value_name = "N")]
    per_page: Option<PerPage>,
    /// Add the solutions, on pages of their own at the back
    #[arg(long)]
    answers: bool,
    /// Explain the rules on every page of puzzles
    #[arg(long)]
    rules: bool,
    /// The heading of every page
    #[arg(long, value_name = "TEXT", default_value = "Sudoku", value_parser = title)]
    title: String,
    /// The size of a page
    #[arg(long, default_value = "a4", ignore_case = true)]
    paper: Paper,
    /// The level of the puzzle that a solved grid is made into, the same as in the classroom
    #[arg(long, default_value = "medium", value_parser = values::sudoku_level)]
    level: sudoku::Level,
    /// The language of the labels [default: the locale's]
    #[arg(long, value_parser = one_of(&[("en", Language::English), ("es", Language::Spanish)]))]
    lang: Option<Language>,
}

fn title(text: &str) -> Result<String, String> {
    // macOS and some keyboards write an accent as a character of its own.
    let text: String = text.nfc().collect();
    if let Some(stray) = text.chars().find(|&c| pdf::encode(c).is_none()) {
        return Err(format!(
            "the booklet's font has only Western European letters, and no {stray:?}"
        ));
    }
    if text.chars().count() > LONGEST_TITLE {
        return Err(format!("a title has at most {LONGEST_TITLE} characters"));
    }
    Ok(text)
}

pub(crate) fn print(options: &Print) -> Result<()> {
    let source = Source::of_argument(&options.file);
    let name = source.name();
    let text = source.open().context(name.clone())?;
    let exercises = read(text, &name, options.level)?;
    let booklet = Booklet {
        title: &options.title,
        language: options.lang.unwrap_or_else(words::locale_language),
        paper: options.paper,
        per_page: options
            .per_page
            .unwrap_or(PerPage::to_suit(exercises.len())),
        has_answers: options.answers,
        has_rules: options.rules,
    };
    let pdf = booklet.typeset(&exercises);
    output::write(&options.output, &pdf, "a PDF", |old| {
        old.starts_with(b"%PDF-")
    })
}

/// Reports every fault before it fails, so that a file is mended in one go.
fn read(source: impl Read, name: &str, key_level: sudoku::Level) -> Result<Vec<Exercise>> {
    let mut puzzles = match Boards::new(source, name).context(name.to_owned())? {
        Boards::Sudoku(puzzles) => *puzzles,
        Boards::Exercise(grid) => Puzzles::new(io::Cursor::new(grid.to_string())),
        Boards::Field(_) => bail!("{name}: a minefield cannot be played on paper"),
    };
    let mut exercises = Vec::new();
    let mut is_sound = true;
    for (found, number) in puzzles.by_ref().zip(1..) {
        if number > MOST_PUZZLES {
            bail!("{name}: a booklet holds at most {MOST_PUZZLES} puzzles");
        }
        match found.and_then(|found| exercise(&found, key_level)) {
            Ok(exercise) => exercises.push(exercise),
            Err(error) if error.ends_reading() => bail!("{name}: {error}"),
            Err(error) => {
                complain(format_args!("{name}: puzzle {number}: {error}"));
                is_sound = false;
            }
        }
    }
    for sentence in puzzles.passed_over(Language::English) {
        complain(format_args!("{name}: {sentence}"));
    }
    if !is_sound {
        bail!("no booklet was written");
    }
    Ok(exercises)
}

fn exercise(found: &Found, key_level: sudoku::Level) -> Result<Exercise, FileError> {
    let givens = hide_cells(&found.grid, key_level).unwrap_or(found.grid);
    let (verdict, level) = assess(&givens);
    if let Some(objection) = found.objection(&verdict) {
        return Err(objection);
    }
    let solution = match verdict {
        Verdict::Unique(solution) | Verdict::Multiple(solution) => solution,
        _ => givens,
    };
    Ok(Exercise {
        givens,
        solution,
        level,
        is_unique: !matches!(verdict, Verdict::Multiple(_)),
    })
}

/// The puzzle that the classroom makes of `key`, if that is a solved grid.
fn hide_cells(key: &Grid, level: sudoku::Level) -> Option<Grid> {
    let mut dealer = Dealer::from_key(key, level, 0)?;
    let puzzle = iter::repeat_with(|| dealer.step()).flatten().next()?;
    Some(*puzzle.givens())
}
