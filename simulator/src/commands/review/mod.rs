//! `review`: what mattered in a replay of Minesweeper.

mod prose;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use pixel_puzzles::Language;
use pixel_puzzles::mines::{self, Cell, Game, Moment, MomentKind, Odds, Slot, Status};
use pixel_puzzles_formats::Replay;
use serde_json::{Value, json};

use super::WRITING;
use crate::files::Source;
use crate::values::one_of;
use crate::words;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  pixel-puzzles review expert.avf
  pixel-puzzles history --export 12 --output - | pixel-puzzles review - --json")]
pub(crate) struct Review {
    /// An AVF, RMV or EVF file; - reads standard input
    replay: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// The language of the sentences [default: the locale's]
    #[arg(long, value_parser = one_of(&[("en", Language::English), ("es", Language::Spanish)]))]
    lang: Option<Language>,
}

pub(crate) fn review(options: &Review) -> Result<()> {
    let source = Source::of_argument(&options.replay);
    let name = source.name();
    let replay = source.open().and_then(|bytes| Replay::read(bytes, &name));
    let replay = replay.context(name)?;

    let (log, field) = (replay.log(), replay.field());
    let mut slots = vec![Slot::EMPTY; usize::from(field.columns) * usize::from(field.rows)];
    let (mut game, mut odds) = (Game::new(&mut slots), Box::new(Odds::new()));
    let mut review = mines::Review::new();
    while !review.step(log, &mut game, &mut odds) {}

    let text = if options.json {
        format!("{}\n", mines_json(&review, log.end_ms()))
    } else {
        let language = options.lang.unwrap_or_else(words::locale_language);
        prose::told(&review, field, log.end_ms(), language)
    };
    io::stdout().write_all(text.as_bytes()).context(WRITING)
}

/// A finished review of a game that took `ms`.
pub(crate) fn mines_json(review: &mines::Review, ms: u32) -> Value {
    json!({
        "result": match review.status() {
            Status::Won => "won",
            Status::Lost => "lost",
            _ => "left",
        },
        "ms": ms,
        "3bv": review.three_bv(),
        "clicks": review.clicks(),
        "wasted": review.wasted_clicks(),
        "luck": review.luck(),
        "complete": review.is_complete(),
        "moments": review.moments().iter().map(moment_json).collect::<Value>(),
    })
}

fn moment_json(moment: &Moment) -> Value {
    let place = |cell: Cell| [cell.row + 1, cell.column + 1];
    let ms = moment.ms;
    let mut value = match moment.kind {
        MomentKind::Guess {
            cell,
            odds,
            forced,
            fatal,
            ..
        } => json!({
            "kind": "guess", "ms": ms, "cell": place(cell), "odds": odds, "forced": forced, "fatal": fatal,
        }),
        MomentKind::Stall { for_ms, .. } => json!({"kind": "stall", "ms": ms, "for": for_ms}),
        _ => json!({"kind": "hint", "ms": ms}),
    };
    value["safe"] = json!(moment.way_on.map(|(cell, _)| place(cell)));
    value["technique"] = json!(moment.way_on.map(|(_, technique)| technique.name()));
    value
}
