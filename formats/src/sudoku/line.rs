//! What one line is, as far as the line alone can tell.

use pixel_puzzles::sudoku::{Digit, Grid};

use super::glyph::{self, Value, count, tokens};
use super::grid_of;
use super::row::{Role, Row};
use crate::cause::Cause;

/// Fewer cells than this are a number in a title, not the remains of a row.
const FEWEST_IN_ROW: usize = 4;

/// More cells than this are an attempt at a whole puzzle, not at a row.
const MOST_IN_ROW: usize = 26;

/// So many cells on a line are a puzzle, whatever else is among them.
const MOST_OF_PUZZLE: usize = 60;

/// No Sudoku with fewer givens has a single solution.
const FEWEST_GIVENS: usize = 17;

pub(super) enum Line {
    Blank,
    /// A horizontal line of a frame.
    Rule,
    /// A title, a header, or any other words.
    Text,
    Row(Row),
    /// A whole puzzle, or an attempt at one.
    Puzzle(Result<Grid, Cause>),
}

/// The puzzles written as 81 characters together, among any other fields or markup.
pub(super) fn unbroken_puzzles(text: &str) -> Vec<Result<Grid, Cause>> {
    if text.len() < MOST_OF_PUZZLE {
        return Vec::new();
    }
    // Large collections come in this form, so it gets a short cut.
    if text.len() == 81 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        let digits = text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0')));
        return vec![Ok(grid_of(digits))];
    }
    let is_puzzle = |token: &&str| {
        let (cells, length) = (count(token, glyph::is_cell), token.chars().count());
        let drawn =
            !token.contains(glyph::is_digit) && (length != 81 || count(token, |c| c == '.') < 81);
        cells >= MOST_OF_PUZZLE && cells * 10 >= length * 9 && !drawn
    };
    let ends_token = |c| glyph::is_separator(c) || matches!(c, '=' | '<' | '>' | '&' | '#');
    let mut tokens: Vec<&str> = text.split(ends_token).filter(is_puzzle).collect();
    // A full grid beside a puzzle is the column of solutions.
    let has_blank = |token: &&str| token.chars().any(|c| Value::of_char(c).digit().is_none());
    if tokens.iter().any(has_blank) {
        tokens.retain(has_blank);
    }
    let mut puzzles: Vec<_> = tokens.into_iter().map(unbroken).collect();
    // A puzzle and its solution are one entry, also when the first is full or both are spoilt.
    if matches!(&puzzles[..], [one, other] if one == other || one.is_err() && other.is_err()) {
        puzzles.pop();
    }
    puzzles
}

fn unbroken(token: &str) -> Result<Grid, Cause> {
    if let Some(stray) = token.chars().find(|&c| !glyph::is_cell(c)) {
        return Err(Cause::Stray(stray.into()));
    }
    match token.chars().count() {
        81 => Ok(grid_of(token.chars().map(|c| Value::of_char(c).digit()))),
        found => Err(Cause::GridLength(found)),
    }
}

pub(super) fn classify(text: &str) -> Line {
    if is_rule(text) {
        return Line::Rule;
    }
    let line = Row::delimited(text).map_or_else(|| classify_written(text), classify_delimited);
    match line {
        Line::Text if is_spoilt_puzzle(text) => Line::Puzzle(Row::written(text).whole_grid()),
        line => line,
    }
}

/// A line on which every cell is written out, or which has none.
fn classify_written(text: &str) -> Line {
    if tokens(text).next().is_none() {
        let is_framing = |c| glyph::is_bar(c) || glyph::is_opening(c) || glyph::is_closing(c);
        return if text.contains(is_framing) {
            Line::Rule
        } else {
            Line::Blank
        };
    }
    let body = without_words(text);
    let row = Row::written(body);
    let (cells, strays) = (row.cells().count(), row.words().count());
    if cells == 81 || cells > MOST_IN_ROW.max(4 * strays) && body.contains(glyph::is_digit) {
        return Line::Puzzle(row.whole_grid());
    }

    let has_words = body.len() < text.len();
    let marks = count(body, glyph::is_cell);
    let too_few = marks <= strays || marks < FEWEST_IN_ROW + 2 * strays.min(1);
    if !row.is_plain() && (has_words || too_few) {
        return Line::Text;
    }
    // `Seed: 123456789` is as likely as `Row 1: 123456789`.
    let captioned_number = has_words && tokens(body).all(is_number) && tokens(body).count() == 1;
    if captioned_number || could_be_title(text, &row) {
        return Line::Row(row.with_role(Role::Doubtful));
    }
    Line::Row(row)
}

/// A spreadsheet's line, where a title or a header is padded to look like a row.
fn classify_delimited(row: Row) -> Line {
    let (cells, words) = (row.cells().count(), row.words().count());
    match (cells, words) {
        (0, 0) if row.values.len() < 9 => Line::Blank,
        _ if words > cells.max(1) => Line::Text,
        _ if row.span() > MOST_IN_ROW || row.values.len() == 81 && cells > 0 => {
            Line::Puzzle(row.whole_grid())
        }
        (0..=1, 1) => Line::Row(row.with_role(Role::Doubtful)),
        _ => Line::Row(row),
    }
}

/// Whether `text` is drawn of strokes and cannot be a row of blanks.
fn is_rule(text: &str) -> bool {
    let drawn = |c| glyph::is_frame(c) || glyph::is_separator(c) || glyph::is_stroke(c) || c == '.';
    if !text.chars().all(drawn) {
        return false;
    }
    let (strokes, dots) = (count(text, glyph::is_stroke), count(text, |c| c == '.'));
    let blanks = match strokes {
        0 => matches!(dots, 0 | 7..=10 | 81),
        _ => strokes + dots == 9,
    };
    text.contains(glyph::is_frame) || !blanks
}

/// `text` without a label before the cells, such as `Row 1:`, or a remark after them.
fn without_words(text: &str) -> &str {
    let is_word =
        |token: &&str| count(token, glyph::is_letter) >= 3 && !Value::of_token(token).is_cell();
    let offset = |token: &str| token.as_ptr().addr() - text.as_ptr().addr();
    let label = text
        .split_once([':', '='])
        .map(|(label, _)| label)
        .filter(|label| label.contains(glyph::is_letter) && count(label, glyph::is_cell) < 9);
    let rest = &text[label.map_or(0, |label| label.len() + 1)..];
    let start = tokens(rest)
        .take_while(is_word)
        .last()
        .map_or(offset(rest), |word| offset(word) + word.len());
    let end = tokens(&text[start..])
        .find(is_word)
        .map_or(text.len(), offset);
    &text[start..end]
}

/// Whether a line made of cells is also what people write above a grid.
fn could_be_title(text: &str, row: &Row) -> bool {
    let text = text.trim_matches(glyph::is_separator);
    let serial = is_number(text) && text.len() <= 6;
    let lettered = text.starts_with(glyph::is_letter) && row.cells().count() < 9;
    let decorated = tokens(text).count() == 3
        && text.starts_with(glyph::is_stroke)
        && text.ends_with(glyph::is_stroke)
        && !row.is_plain();
    is_date(text) || serial || lettered || decorated
}

/// Whether `text` is a date in figures, perhaps with a time after it.
fn is_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '/', '.', ' ', 'T']).take(3).collect();
    let lengths: Vec<usize> = parts.iter().map(|part| part.len()).collect();
    matches!(lengths[..], [4, 1..=2, 1..=2] | [1..=2, 1..=2, 2 | 4])
        && parts.into_iter().all(is_number)
        && tokens(text).count() <= 6
}

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line that reads as words has about a puzzle's cells, and so must not be passed over.
fn is_spoilt_puzzle(text: &str) -> bool {
    let cells = count(text, glyph::is_cell);
    (MOST_OF_PUZZLE..2 * MOST_OF_PUZZLE).contains(&cells)
        && cells > 4 * count(text, glyph::is_letter)
        && count(text, glyph::is_digit) >= FEWEST_GIVENS
}
