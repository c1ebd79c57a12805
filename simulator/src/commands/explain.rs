//! `explain`: the steps that hints would give, from a puzzle's givens to its solution.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use clap::Args;
use clap::value_parser;
use pixel_puzzles::Language;
use pixel_puzzles::sudoku::{Candidate, CandidateSet, Grid, Proof, Puzzle, Rating, Verdict};
use pixel_puzzles_formats::{Boards, Puzzles};

use super::{BATCH, WRITING, complain};
use crate::files::{FileError, Found, Source};
use crate::values::one_of;
use crate::words;

#[derive(Debug, Args)]
#[command(after_help = "\
A cell is called by its row and column: r4c5. Boxes count from 1, row by row.
Exits with 1 if any puzzle is malformed or cannot be played.

Examples:
  pixel-puzzles explain hard.sdm --puzzle 3 --why
  pixel-puzzles generate sudoku --level extreme | pixel-puzzles explain -")]
pub(crate) struct Explain {
    /// A Sudoku file, or a puzzle of 81 cells; - reads standard input
    file: PathBuf,
    /// Only this puzzle of a collection, counting from 1
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    puzzle: Option<u64>,
    /// Go through each step's proof, a link at a time
    #[arg(long)]
    why: bool,
    /// Print a line of JSON a puzzle, with the candidates of each proof
    #[arg(long)]
    json: bool,
    /// The language of the sentences [default: the locale's]
    #[arg(long, value_parser = one_of(&[("en", Language::English), ("es", Language::Spanish)]))]
    lang: Option<Language>,
}

pub(crate) fn explain(options: &Explain) -> Result<ExitCode> {
    let source = Source::of_argument(&options.file);
    let name = source.name();
    let text = source.open().context(name.clone())?;
    let mut puzzles = match Boards::new(text, &name).context(name.clone())? {
        Boards::Sudoku(puzzles) => *puzzles,
        Boards::Exercise(grid) => Puzzles::new(io::Cursor::new(grid.to_string())),
        Boards::Field(_) => bail!("{name}: a minefield has no path to explain"),
    };
    let mut printer = Printer {
        out: BufWriter::with_capacity(BATCH, io::stdout().lock()),
        language: options.lang.unwrap_or_else(words::locale_language),
        why: options.why,
    };
    let (mut outcome, mut count) = (ExitCode::SUCCESS, 0);
    for found in puzzles.by_ref() {
        count += 1;
        let is_wanted = options.puzzle.is_none_or(|wanted| wanted == count);
        match found {
            Err(error) if error.ends_reading() => bail!("{name}: {error}"),
            _ if !is_wanted => continue,
            found => match found.and_then(|found| playable(&found)) {
                Ok((grid, puzzle)) if options.json => printer.json(&grid, puzzle),
                Ok((grid, puzzle)) => printer.prose(count, &grid, puzzle),
                Err(error) => {
                    outcome = ExitCode::FAILURE;
                    let flushed = printer.out.flush();
                    complain(format_args!("{name}: puzzle {count}: {error}"));
                    flushed
                }
            },
        }
        .context(WRITING)?;
        if options.puzzle.is_some() {
            break;
        }
    }
    if let Some(wanted) = options.puzzle.filter(|&wanted| wanted > count) {
        bail!("{name}: there is no puzzle {wanted}; the last is {count}");
    }
    printer.out.flush().context(WRITING)?;
    for sentence in puzzles.passed_over(Language::English) {
        complain(format_args!("{name}: {sentence}"));
    }
    Ok(outcome)
}

/// A solved grid is no puzzle, and no fault either: its path is empty.
fn playable(found: &Found) -> Result<(Grid, Option<Puzzle>), FileError> {
    match Puzzle::new(&found.grid) {
        Ok(puzzle) => Ok((found.grid, Some(puzzle))),
        Err(Verdict::Solved) => Ok((found.grid, None)),
        Err(verdict) => found
            .objection(&verdict)
            .map_or(Ok((found.grid, None)), Err),
    }
}

/// The rating of the steps so far, which saves solving a puzzle twice.
#[derive(Default)]
struct Hardest(Option<Rating>);

impl Hardest {
    fn add(&mut self, proof: &Proof) {
        let rating = proof.rating();
        self.0 = Some(self.0.unwrap_or(rating).max(rating));
    }

    /// A grid with several solutions has no rating.
    fn of(self, puzzle: Option<&Puzzle>) -> Option<Rating> {
        self.0.filter(|_| puzzle.is_some_and(Puzzle::is_unique))
    }
}

struct Printer<W> {
    out: W,
    language: Language,
    why: bool,
}

impl<W: Write> Printer<W> {
    fn prose(&mut self, number: u64, grid: &Grid, puzzle: Option<Puzzle>) -> io::Result<()> {
        let Self { out, language, .. } = self;
        writeln!(out, "#{number} {grid}")?;
        let mut hardest = Hardest::default();
        for (proof, step) in puzzle.iter().flat_map(Puzzle::path).zip(1..) {
            hardest.add(&proof);
            let (title, summary) = (proof.method().title(*language), proof.text(0, *language));
            writeln!(out, "{step:4}. {title}: {summary}")?;
            for page in (1..=proof.pages()).filter(|_| self.why) {
                writeln!(out, "        {}", proof.text(page, *language))?;
            }
        }
        if let Some(rating) = hardest.of(puzzle.as_ref()) {
            let step = rating.method().title(*language);
            match language {
                Language::Spanish => writeln!(out, "Dificultad {rating} ({step})")?,
                _ => writeln!(out, "Rating {rating} ({step})")?,
            }
        }
        writeln!(out)
    }

    // Written as it goes: building a `serde_json::Value` takes longer than finding the steps.
    fn json(&mut self, grid: &Grid, puzzle: Option<Puzzle>) -> io::Result<()> {
        write!(self.out, r#"{{"puzzle":"{grid}","steps":["#)?;
        let mut hardest = Hardest::default();
        for (index, proof) in puzzle.iter().flat_map(Puzzle::path).enumerate() {
            hardest.add(&proof);
            self.comma(index)?;
            self.step(&proof)?;
        }
        match hardest.of(puzzle.as_ref()) {
            Some(rating) => writeln!(self.out, r#"],"rating":{rating}}}"#),
            None => writeln!(self.out, r#"],"rating":null}}"#),
        }
    }

    fn step(&mut self, proof: &Proof) -> io::Result<()> {
        write!(
            self.out,
            r#"{{"technique":"{}","text":"#,
            proof.method().name()
        )?;
        self.page(proof, 0)?;
        if self.why {
            write!(self.out, r#","why":["#)?;
            for index in 0..proof.pages() {
                self.comma(index)?;
                self.page(proof, index + 1)?;
            }
            write!(self.out, "]")?;
        }
        self.candidates(r#","proof":["#, &proof.premises())?;
        self.candidates(r#","removes":["#, proof.removes())?;
        write!(self.out, r#","places":"#)?;
        serde_json::to_writer(&mut self.out, &proof.places().map(numbers))?;
        write!(self.out, "}}")
    }

    fn page(&mut self, proof: &Proof, page: usize) -> io::Result<()> {
        let text = proof.text(page, self.language);
        Ok(serde_json::to_writer(
            &mut self.out,
            &format_args!("{text}"),
        )?)
    }

    fn candidates(&mut self, opening: &str, candidates: &CandidateSet) -> io::Result<()> {
        self.out.write_all(opening.as_bytes())?;
        for (index, candidate) in candidates.iter().enumerate() {
            self.comma(index)?;
            serde_json::to_writer(&mut self.out, &numbers(candidate))?;
        }
        self.out.write_all(b"]")
    }

    fn comma(&mut self, index: usize) -> io::Result<()> {
        self.out.write_all(if index > 0 { b"," } else { b"" })
    }
}

/// Row, column and digit, from 1.
pub(crate) fn numbers(Candidate { cell, digit, .. }: Candidate) -> [u8; 3] {
    [cell.row() + 1, cell.column() + 1, digit.get()]
}
