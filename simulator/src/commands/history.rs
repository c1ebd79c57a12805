//! `history`: the journal's games as CSV, or one of them as a replay.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use pixel_puzzles::GameKind;
use pixel_puzzles::journal::{Ending, Fields, Findings, Journal, Outcome, Standing};
use pixel_puzzles_formats::{Replay, write_evf};

use super::{WRITING, complain, output};
use crate::session::folder::{JOURNAL, default_folder};

const COLUMNS: [&str; 18] = [
    "number",
    "date",
    "time",
    "game",
    "level",
    "result",
    "ms",
    "score",
    "3bv",
    "clicks",
    "hints",
    "mistakes",
    "guesses",
    "needless_guesses",
    "size",
    "fields",
    "standing",
    "daily",
];

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  pixel-puzzles history > games.csv
  pixel-puzzles history --export 12 --output game.evf")]
pub(crate) struct History {
    /// Where the journal lives [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Write this game of Minesweeper as a replay in EVF
    #[arg(long, value_name = "NUMBER", requires = "output")]
    export: Option<u32>,
    /// The replay's file; - is standard output
    #[arg(long, short, value_name = "FILE", requires = "export")]
    output: Option<PathBuf>,
}

pub(crate) fn history(options: &History) -> Result<()> {
    let bytes = read_journal(options.data_dir.as_deref())?;
    let journal = Journal::new(&bytes);
    if let Some((number, path)) = options.export.zip(options.output.as_deref()) {
        return export(journal, number, path);
    }
    write_table(journal).context(WRITING)?;
    if journal.is_damaged() {
        complain("a part of the journal is damaged, so some games may be missing");
    }
    Ok(())
}

fn read_journal(named: Option<&Path>) -> Result<Vec<u8>> {
    let folder = named.map(Path::to_owned).or_else(default_folder);
    let folder = folder.context("there is no data folder; name one with --data-dir")?;
    match fs::read(folder.join(JOURNAL)) {
        // No game has ended yet. A folder that is named and is not there is rather a slip.
        Err(error) if error.kind() == ErrorKind::NotFound && named.is_none_or(Path::is_dir) => {
            Ok(Vec::new())
        }
        read => read.with_context(|| format!("cannot read the journal in {folder:?}")),
    }
}

fn write_table(journal: Journal) -> io::Result<()> {
    // The library's error would hide a closed pipe.
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    };
    let mut table = csv::Writer::from_writer(io::stdout().lock());
    table.write_record(COLUMNS).map_err(unwrapped)?;
    for (number, outcome) in (1..).zip(journal.outcomes()) {
        table
            .write_record(row(number, &outcome))
            .map_err(unwrapped)?;
    }
    table.flush()
}

/// What a game does not have is empty.
fn row(number: u32, game: &Outcome) -> [String; COLUMNS.len()] {
    fn cell(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let is_mines = game.game == GameKind::Mines;
    let found = |count: fn(&Findings) -> u16| game.findings.as_ref().map(count);
    let ((hour, minute), (columns, rows, mines)) = (game.id.time().hour_minute(), game.size);
    [
        number.to_string(),
        game.id.time().date().to_string(),
        format!("{hour:02}:{minute:02}"),
        if is_mines { "mines" } else { "sudoku" }.into(),
        game.level_name().into(),
        game.ending.name().into(),
        game.ms.to_string(),
        cell((!is_mines && game.ending == Ending::Won).then_some(game.points)),
        cell((is_mines && game.points > 0).then_some(game.points)),
        cell(game.clicks),
        game.hints.to_string(),
        cell(found(|found| found.mistakes)),
        cell(found(|found| found.guesses).filter(|_| is_mines)),
        cell(found(|found| found.needless_guesses).filter(|_| is_mines)),
        cell(is_mines.then(|| format!("{columns}x{rows}/{mines}"))),
        cell(match game.fields {
            Fields::NoGuess => Some("no-guess"),
            Fields::Random => Some("random"),
            Fields::Hard => Some("hard"),
            _ => None,
        }),
        cell(match game.standing {
            Standing::Ranked => Some("ranked"),
            Standing::Hinted => Some("hinted"),
            Standing::File => Some("file"),
            Standing::Retry => Some("retry"),
            _ => None,
        }),
        cell(game.daily),
    ]
}

fn export(journal: Journal, number: u32, path: &Path) -> Result<()> {
    let Some(game) = journal.outcomes().nth((number as usize).wrapping_sub(1)) else {
        bail!(
            "there is no game {number}: the journal has {}",
            journal.outcomes().count()
        );
    };
    if game.game != GameKind::Mines {
        bail!("game {number} is a Sudoku; only Minesweeper has a format for replays");
    }
    let evf = journal
        .log(game.id)
        .and_then(|log| write_evf(log, game.id.time()));
    let evf = evf.with_context(|| format!("the moves of game {number} are no longer kept"))?;
    output::write(path, &evf, "a replay", |old| Replay::read(old, "").is_ok())
}
