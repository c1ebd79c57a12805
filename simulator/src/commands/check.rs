//! `check`: a verdict, a level and a solution for every puzzle in a file.

use std::fmt::Display;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pixel_puzzles::Language;
use pixel_puzzles::sudoku::{Grid, Verdict, assess};
use pixel_puzzles_formats::{Document, Fields, read_exercise};

use super::{BATCH, WRITING, complain};
use crate::files::{Field, FileError, Found, Puzzles, Source};
use crate::values::sudoku_level_name;

#[derive(Debug, Args)]
#[command(after_help = "\
Prints a line a puzzle, with tabs between: grid, verdict, level, solution.
The verdict is unique, multiple, solved, none or conflict.
Exits with 1 if any puzzle is malformed or cannot be played.

Examples:
  pixel-puzzles check collection.sdm
  pixel-puzzles generate sudoku --level hard | pixel-puzzles check -")]
pub(crate) struct Check {
    /// A Sudoku file, a minefield, a replay, a link or a puzzle of 81 cells; - reads standard input
    file: PathBuf,
    /// Hold the file to the classroom's rules
    #[arg(long)]
    classroom: bool,
}

pub(crate) fn check(options: &Check) -> Result<ExitCode> {
    let source = Source::of_argument(&options.file);
    let mut report = Report {
        name: source.name(),
        lines: Vec::new(),
        progress: ProgressBar::hidden(),
        failed: false,
    };
    match source.open() {
        Ok(text) if options.classroom => {
            let name = source.path().map(|_| report.name.as_str());
            report.puzzle(read_exercise(text, name), None)?;
        }
        Ok(text) => report.boards(text, source.length())?,
        Err(error) => report.fault(error)?,
    }
    report.flush()?;
    Ok(if report.failed {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

/// Results and errors in the file's order, kept clear of the progress bar.
struct Report {
    name: String,
    /// Results that are not yet written.
    lines: Vec<u8>,
    progress: ProgressBar,
    failed: bool,
}

impl Report {
    fn boards(&mut self, source: impl Read, length: Option<u64>) -> Result<()> {
        self.progress = progress_bar(length)?;
        match Document::new(self.progress.wrap_read(source), &self.name) {
            Ok(Document::Sudoku(puzzles)) => self.collection(*puzzles),
            Ok(Document::Exercise(grid)) => Ok(self.judge(&grid).map(drop)?),
            Ok(Document::Fields(fields)) => self.fields(fields),
            Ok(Document::Replay(replay)) => self.field(replay.field()),
            Ok(_) => self.fault("this kind of file cannot be checked"),
            Err(error) => self.fault(error),
        }
    }

    fn collection(&mut self, mut puzzles: Puzzles) -> Result<()> {
        for (number, puzzle) in numbered(&mut puzzles) {
            self.puzzle(puzzle, number)?;
        }
        for sentence in puzzles.passed_over(Language::English) {
            self.remark(sentence)?;
        }
        Ok(())
    }

    fn fields(&mut self, fields: Fields) -> Result<()> {
        for (number, field) in numbered(fields) {
            if let Ok(field) = &field {
                self.field(field)?;
            }
            self.conclude(field.err(), number)?;
        }
        Ok(())
    }

    fn puzzle(&mut self, puzzle: Result<Found, FileError>, number: Option<u64>) -> Result<()> {
        let fault = match puzzle {
            Ok(found) => found.objection(&self.judge(&found.grid)?),
            Err(error) => Some(error),
        };
        self.conclude(fault, number)
    }

    fn conclude(&mut self, fault: Option<FileError>, number: Option<u64>) -> Result<()> {
        match (fault, number) {
            (None, _) if self.lines.len() < BATCH => Ok(()),
            (None, _) => self.flush(),
            (Some(error), Some(number)) if !error.ends_reading() => {
                self.fault(format_args!("puzzle {number}: {error}"))
            }
            (Some(error), _) => self.fault(error),
        }
    }

    fn judge(&mut self, grid: &Grid) -> io::Result<Verdict> {
        let (verdict, level) = assess(grid);
        let out = &mut self.lines;
        match &verdict {
            Verdict::Unique(solution) => {
                let level = level.map_or("beyond", sudoku_level_name);
                writeln!(out, "{grid}\tunique\t{level}\t{solution}")
            }
            Verdict::Solved => writeln!(out, "{grid}\tsolved\t-\t{grid}"),
            Verdict::Multiple(_) => writeln!(out, "{grid}\tmultiple\t-\t-"),
            Verdict::NoSolution => writeln!(out, "{grid}\tnone\t-\t-"),
            Verdict::Conflict(..) => writeln!(out, "{grid}\tconflict\t-\t-"),
        }?;
        Ok(verdict)
    }

    fn field(&mut self, field: &Field) -> Result<()> {
        let board = field.to_string().trim_end().replace('\n', "/");
        let (columns, rows, mines) = (field.columns, field.rows, field.mine_count());
        Ok(writeln!(self.lines, "{board}\t{columns}x{rows}/{mines}")?)
    }

    fn fault(&mut self, message: impl Display) -> Result<()> {
        self.failed = true;
        self.remark(message)
    }

    fn remark(&mut self, message: impl Display) -> Result<()> {
        self.flush()?;
        self.progress
            .suspend(|| complain(format_args!("{}: {message}", self.name)));
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let written = self
            .progress
            .suspend(|| io::stdout().write_all(&self.lines));
        self.lines.clear();
        written.context(WRITING)
    }
}

/// Each of `boards` with its number, unless it is the only one.
fn numbered<T>(boards: impl Iterator<Item = T>) -> impl Iterator<Item = (Option<u64>, T)> {
    let mut boards = (1..).zip(boards).peekable();
    std::iter::from_fn(move || {
        let (number, board) = boards.next()?;
        let is_alone = number == 1 && boards.peek().is_none();
        Some(((!is_alone).then_some(number), board))
    })
}

/// A bar of bytes read, which shows only if standard error is a terminal.
fn progress_bar(length: Option<u64>) -> Result<ProgressBar> {
    let (bar, template) = match length {
        Some(length) => (
            ProgressBar::new(length),
            "{wide_bar} {percent:>3}%, {eta} left",
        ),
        None => (ProgressBar::no_length(), "{spinner} {bytes} read"),
    };
    Ok(bar
        .with_style(ProgressStyle::with_template(template)?)
        .with_finish(ProgressFinish::AndClear))
}
