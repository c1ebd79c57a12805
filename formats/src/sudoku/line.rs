//! What one line is, as far as the line alone can tell.

use super::glyph::{self, Value, count, tokens};
use super::programs::without_placed;
use super::row::{Role, Row};
use super::signs::{self, Respelled};
use super::unbroken::{FEWEST_GIVENS, MOST_OF_PUZZLE, Reading};
use crate::cause::{Cause, Excerpt};

/// Fewer cells than this are a number in a title, not the remains of a row.
const FEWEST_IN_ROW: usize = 4;

/// More cells than this are an attempt at a whole puzzle, not at a row.
const MOST_IN_ROW: usize = 26;

pub(super) enum Line {
    Blank,
    /// A horizontal line of a frame.
    Rule,
    /// A title, a header, or any other words.
    Text,
    Row(Row),
    /// A whole puzzle, or an attempt at one.
    Puzzle(Reading),
}

pub(super) fn classify(text: &str) -> Line {
    if let Some(line) = with_borrowed_sign(text) {
        return line;
    }
    if is_rule(text) {
        return Line::Rule;
    }
    if let Some(unmarked) = without_placed(text, 9).or_else(|| without_placed(text, 81)) {
        return classify_cells(&unmarked, None);
    }
    if let Some(row) = Row::candidates(text) {
        return Line::Row(row);
    }
    match signs::repeated(text) {
        Some(Respelled { text, sign }) => classify_cells(&text, Some(&sign)),
        None => classify_cells(text, None),
    }
}

/// The row or puzzle that `text` is if a sign such as `#` or `=` stands for its blanks.
pub(super) fn with_borrowed_sign(text: &str) -> Option<Line> {
    let Respelled { text, sign } = signs::borrowed(text)?;
    Some(match classify_cells(&text, Some(&sign)) {
        // It may as well be a comment or a decorated title.
        Line::Row(row) if row.role == Role::Certain => Line::Row(row.with_role(Role::Doubtful)),
        line => line,
    })
}

/// `sign` is what was rewritten in `text`, if anything.
fn classify_cells(text: &str, sign: Option<&Excerpt>) -> Line {
    let signed = |row: Row| match sign {
        Some(sign) => row.with_sign(sign),
        None => row,
    };
    let shape = Row::delimited(text).map_or_else(|| shape_of_written(text), shape_of_delimited);
    match shape {
        Shape::Other(Line::Text) if is_spoilt_puzzle(text) => {
            Line::Puzzle(signed(Row::written(text)).whole_grid())
        }
        Shape::Other(Line::Text) if is_illegible(text) => Line::Puzzle(Err(Cause::Illegible)),
        Shape::Other(Line::Text) if is_spoilt_row(text) => {
            Line::Row(signed(Row::written(text)).with_role(Role::Doubtful))
        }
        Shape::Other(line) => line,
        Shape::Row(row) => Line::Row(signed(row)),
        Shape::Puzzle(row) => Line::Puzzle(signed(row).whole_grid()),
    }
}

/// What the values on a line amount to.
enum Shape {
    Row(Row),
    Puzzle(Row),
    Other(Line),
}

/// A line on which every cell is written out, or which has none.
fn shape_of_written(text: &str) -> Shape {
    if tokens(text).next().is_none() {
        let is_framing = |c| glyph::is_bar(c) || glyph::is_opening(c) || glyph::is_closing(c);
        return if text.contains(is_framing) {
            Shape::Other(Line::Rule)
        } else {
            Shape::Other(Line::Blank)
        };
    }
    let body = without_words(text);
    let row = Row::written(body);
    let (cells, strays) = (row.cells().count(), row.words().count());
    if cells == 81 || cells > MOST_IN_ROW.max(4 * strays) && body.contains(glyph::is_digit) {
        return Shape::Puzzle(row);
    }

    let has_words = body.len() < text.len();
    let marks = count(body, glyph::is_cell);
    let too_few = marks <= strays || marks < FEWEST_IN_ROW + 2 * strays.min(1);
    if !row.is_plain() && (has_words || too_few) {
        return Shape::Other(Line::Text);
    }
    // However spoilt, so long a line is a puzzle of its own and must not merge with the next.
    if row.values.len() >= MOST_OF_PUZZLE && body.contains(glyph::is_digit) {
        return Shape::Puzzle(row);
    }
    // `Seed: 123456789` is as likely as `Row 1: 123456789`.
    let captioned_number = has_words && tokens(body).all(is_number) && tokens(body).count() == 1;
    if captioned_number || could_be_title(text, &row) {
        return Shape::Row(row.with_role(Role::Doubtful));
    }
    Shape::Row(row)
}

/// A spreadsheet's line, where a title or a header is padded to look like a row.
fn shape_of_delimited(row: Row) -> Shape {
    let (cells, words) = (row.cells().count(), row.words().count());
    match (cells, words) {
        (0, 0) if row.values.len() < 9 => Shape::Other(Line::Blank),
        _ if words > cells.max(1) => Shape::Other(Line::Text),
        _ if row.span() > MOST_IN_ROW || row.values.len() == 81 && cells > 0 => Shape::Puzzle(row),
        (0..=1, 1) => Shape::Row(row.with_role(Role::Doubtful)),
        _ => Shape::Row(row),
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
    let offset = |token: &str| glyph::offset(text, token);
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
    let is_mostly_cells = (MOST_OF_PUZZLE..2 * MOST_OF_PUZZLE).contains(&cells)
        && cells > 4 * count(text, glyph::is_letter);
    let has_lone_signs = lone_signs(text).abs_diff(81) <= 2;
    (is_mostly_cells || has_lone_signs) && count(text, glyph::is_digit) >= FEWEST_GIVENS
}

/// Whether a line that reads as words is a puzzle's worth of digits, with one word among them.
fn is_illegible(text: &str) -> bool {
    let mut words = tokens(text)
        .flat_map(|token| token.split(glyph::is_digit))
        .filter(|word| !word.is_empty())
        .map(|word| glyph::distinct(word, |_| true));
    text.len() >= 81
        && glyph::givens(text) >= FEWEST_GIVENS
        && words
            .next()
            .is_none_or(|first| words.all(|word| word == first))
}

/// Whether a line that reads as words has a row's shape: nine signs, with digits among them.
fn is_spoilt_row(text: &str) -> bool {
    let signs: String = tokens(text).collect();
    let is_even = matches!(tokens(text).count(), 1 | 3 | 9)
        && tokens(text).all(|token| matches!(token.chars().count(), 1 | 3 | 9));
    // Digits at the end alone are a title's: `Sudoku001`.
    let has_digits = signs
        .trim_end_matches(glyph::is_digit)
        .contains(glyph::is_digit)
        || lone_signs(text) == 9 && signs.contains(glyph::is_digit);
    is_even && signs.chars().count() == 9 && has_digits
}

fn lone_signs(text: &str) -> usize {
    tokens(text)
        .filter(|token| token.chars().count() == 1)
        .count()
}
