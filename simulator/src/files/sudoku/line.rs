//! What one line is, as far as the line alone can tell.

use pixel_puzzles::sudoku::Grid;

use super::glyph::{self, Value, count, tokens};
use super::grid_of;
use super::row::{Role, Row};
use crate::files::error::Cause;

/// Fewer cells than this are a number in a title, not the remains of a row.
const FEWEST_IN_ROW: usize = 4;

/// More cells than this are an attempt at a whole puzzle, not at a row.
const MOST_IN_ROW: usize = 26;

/// So many cells on a line are a puzzle, whatever else is among them.
const MOST_OF_PUZZLE: usize = 60;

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
    if text.len() == 81 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return vec![unbroken(text)];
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
    tokens.dedup_by(|next, first| next == first && !has_blank(first));
    tokens.into_iter().map(unbroken).collect()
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
    if let Some(row) = Row::delimited(text) {
        return classify_delimited(row);
    }
    if tokens(text).next().is_none() {
        let framed = text.contains(glyph::is_bar)
            || text.contains(glyph::is_opening)
            || text.contains(glyph::is_closing);
        return if framed { Line::Rule } else { Line::Blank };
    }

    let body = without_words(text);
    let row = Row::written(body);
    let (cells, strays) = (count(body, glyph::is_cell), row.words().count());
    let has_words = body.len() < text.len();
    if row.values.len() > MOST_IN_ROW && count(body, glyph::is_digit) > 0 && cells > 4 * strays
        || row.cells().count() == 81
    {
        return Line::Puzzle(row.whole_grid());
    }
    if has_words {
        let (cells, letters) = (count(text, glyph::is_cell), count(text, glyph::is_letter));
        return if cells >= MOST_OF_PUZZLE
            && cells > 4 * letters
            && count(text, glyph::is_digit) > 16
        {
            Line::Puzzle(Row::written(text).whole_grid())
        } else if row.is_plain() && row.role != Role::Hollow {
            Line::Row(row.with_role(Role::Doubtful))
        } else {
            Line::Text
        };
    }
    if cells < FEWEST_IN_ROW + 2 * usize::from(strays > 0) && row.cells().count() < 9
        || cells <= strays
    {
        Line::Text
    } else if could_be_title(text, &row) {
        Line::Row(row.with_role(Role::Doubtful))
    } else {
        Line::Row(row)
    }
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
    let is_number = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let date = match text
        .split(['-', '/', '.', ':', ' ', 'T'])
        .take(3)
        .collect::<Vec<_>>()[..]
    {
        [a, b, c] => {
            [a, b, c].into_iter().all(is_number) && b.len() <= 2 && a.len().max(c.len()) % 2 == 0
        }
        _ => false,
    };
    let serial = is_number(text) && text.len() <= 6;
    let decorated = tokens(text).count() == 3
        && text.starts_with(glyph::is_stroke)
        && text.ends_with(glyph::is_stroke);
    let lettered = text.starts_with(glyph::is_letter) && row.cells().count() != 9;
    date || serial || lettered || decorated && !row.is_plain()
}
