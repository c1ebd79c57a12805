//! Levels, cells and kinds of board as the command line spells them.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pixel_puzzles::journal::Date;
use pixel_puzzles::mines::{self, Cell, Spec};
use pixel_puzzles::sudoku;

const MINES_LEVELS: [(&str, mines::Level); 4] = [
    ("beginner", mines::Level::Beginner),
    ("intermediate", mines::Level::Intermediate),
    ("advanced", mines::Level::Advanced),
    ("expert", mines::Level::Expert),
];

/// Reads one of the core's enums, which know nothing of `clap`, by these names.
pub(crate) fn one_of<T>(table: &'static [(&'static str, T)]) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(table.iter().map(|&(name, _)| name)).try_map(|text| {
        let entry = table.iter().find(|&&(name, _)| name == text);
        entry.map(|&(_, value)| value).ok_or("no such value")
    })
}

pub(crate) fn sudoku_level_name(level: sudoku::Level) -> &'static str {
    match level {
        sudoku::Level::Easy => "easy",
        sudoku::Level::Medium => "medium",
        sudoku::Level::Hard => "hard",
        sudoku::Level::Expert => "expert",
    }
}

pub(crate) fn sudoku_level(text: &str) -> Result<sudoku::Level, String> {
    let named = |level: &sudoku::Level| text.eq_ignore_ascii_case(sudoku_level_name(*level));
    sudoku::Level::ALL
        .into_iter()
        .find(named)
        .ok_or_else(|| "Sudoku's levels are easy, medium, hard and expert".into())
}

/// A level that Sudoku is dealt at: one of the four, or with `None`, extreme.
pub(crate) type Dealt = Option<sudoku::Level>;

pub(crate) fn dealt_level(text: &str) -> Result<Dealt, String> {
    match sudoku_level(text) {
        Ok(level) => Ok(Some(level)),
        Err(_) if text.eq_ignore_ascii_case("extreme") => Ok(None),
        Err(_) => Err("Sudoku's levels are easy, medium, hard, expert and extreme".into()),
    }
}

/// A level's name, or `COLSxROWS/MINES`.
pub(crate) fn mines_level(text: &str) -> Result<Spec, String> {
    if let Some((_, level)) = MINES_LEVELS
        .iter()
        .find(|(name, _)| text.eq_ignore_ascii_case(name))
    {
        return Ok(level.spec());
    }
    let (columns, rows, mines) = custom_field(text).ok_or(
        "Minesweeper's levels are beginner, intermediate, advanced, expert \
         and COLSxROWS/MINES, such as 30x16/99",
    )?;
    // A number too large for its type is over the limit too, and gets the same message.
    let side = |cells: u64| u8::try_from(cells).unwrap_or(u8::MAX);
    Spec::new(
        side(columns),
        side(rows),
        u16::try_from(mines).unwrap_or(u16::MAX),
    )
    .map_err(|error| error.to_string())
}

fn custom_field(text: &str) -> Option<(u64, u64, u64)> {
    let (size, mines) = text.split_once('/')?;
    let (columns, rows) = size.split_once(['x', 'X', '×'])?;
    Some((
        columns.parse().ok()?,
        rows.parse().ok()?,
        mines.parse().ok()?,
    ))
}

/// How minefields are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldKind {
    NoGuess,
    Hard,
    Random,
}

pub(crate) fn field_kind(text: &str) -> Result<FieldKind, String> {
    match text {
        "no-guess" => Ok(FieldKind::NoGuess),
        "hard" => Ok(FieldKind::Hard),
        "random" => Ok(FieldKind::Random),
        _ => Err("the kinds of board are no-guess, hard and random".into()),
    }
}

/// `ROW,COL`, counting from 1.
pub(crate) fn cell(text: &str) -> Result<Cell, String> {
    let index = |number: &str| number.trim().parse::<u8>().ok()?.checked_sub(1);
    text.split_once(',')
        .and_then(|(row, column)| Some(Cell::new(index(row)?, index(column)?)))
        .ok_or_else(|| format!("a cell is ROW,COL, each from 1 to {}", Spec::MAX_SIDE))
}

/// A day's board is asked for by this.
pub(crate) fn day(text: &str) -> Result<Date, &'static str> {
    let date = crate::options::parse_date(text)?;
    let date = Date::new(date.year() as u16, date.month() as u8, date.day() as u8);
    date.ok_or("there is no such day")
}
