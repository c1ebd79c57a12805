//! The values on a line that may be a row.

use pixel_puzzles::sudoku::Grid;

use super::cells::agreed_grid;
use super::glyph::{self, SIGN, Value, count, tokens};
use crate::cause::{Cause, Excerpt};

/// A line with fewer delimiters than this is not from a spreadsheet or a table.
const FEWEST_DELIMITERS: usize = 6;

/// How surely a line is part of a grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Certain,
    /// A row, or else a heading: a date, a label, the columns' numbers.
    Doubtful,
    /// A row with no givens, or else a rule or a gap: nine dashes, eight tabs.
    Hollow,
}

pub(super) struct Row {
    pub values: Vec<Value>,
    pub role: Role,
    /// Delimiters place the values, so there may be empty ones and padding.
    pub is_delimited: bool,
    /// A separator cuts through a box, as when one box lacks a cell and another has four.
    is_uneven: bool,
}

impl Row {
    /// Reads a line whose fields hold a cell or nothing each, as in CSV or a Markdown table.
    pub fn delimited(text: &str) -> Option<Self> {
        let fields = fields(text)?;
        let is_cells = |token: &str| token.chars().all(glyph::is_cell);
        let holds_several = |field: &&str| {
            tokens(field).nth(1).is_some()
                && tokens(field).all(is_cells)
                && !field.contains(['/', ':'])
        };
        let is_boxes = |token: &&str| {
            is_cells(token) && is_whole_boxes(token) && !Value::of_token(token).is_cell()
        };
        let in_boxes = tokens(text).filter(is_boxes).count() * 2 > tokens(text).count();
        if in_boxes || fields.iter().any(holds_several) {
            return None;
        }
        let values = fields.into_iter().map(|field| {
            match field.trim_matches(|c| glyph::is_padding(c) || glyph::is_bar(c) && c != '!') {
                "" => Value::Empty,
                token => Value::of_token(token),
            }
        });
        Some(Self::new(values.collect(), true, false))
    }

    /// Reads a line on which every cell is written out, alone or in groups.
    pub fn written(text: &str) -> Self {
        let tokens: Vec<&str> = tokens(text).collect();
        let is_group = |token: &&&str| {
            token.chars().nth(2).is_some()
                && (tokens.len() < 9 || !Value::of_token(token).is_cell())
        };
        if tokens.iter().filter(is_group).count() * 2 < tokens.len() {
            let values = tokens.iter().map(|token| Value::of_token(token)).collect();
            return Self::new(values, false, !is_evenly_separated(text));
        }
        // A lone character at either end may be the row's number.
        let is_label = |at: usize, token: &str| {
            (at == 0 || at + 1 == tokens.len()) && token.chars().count() == 1
        };
        let values: Vec<Value> = tokens
            .iter()
            .flat_map(|token| token.chars())
            .map(Value::of_char)
            .collect();
        let labelled = |at, token| !values.len().is_multiple_of(3) && is_label(at, token);
        let even = tokens
            .iter()
            .enumerate()
            .all(|(at, token)| is_whole_boxes(token) || labelled(at, token));
        Self::new(values, false, !even)
    }

    /// Reads a row of a candidate grid, where forums add a letter or a star to cells of interest.
    pub fn candidates(text: &str) -> Option<Self> {
        // Brackets may part cells, or mark a candidate among its cell's others: `12(3)`.
        let is_bracket = |c| glyph::is_opening(c) || glyph::is_closing(c);
        match Self::candidates_apart(text) {
            Some(row) if row.values.len() == 9 => Some(row),
            row if text.contains(is_bracket) => {
                Self::candidates_apart(&text.replace(is_bracket, "")).or(row)
            }
            row => row,
        }
    }

    fn candidates_apart(text: &str) -> Option<Self> {
        let value = |token: &str| {
            let digits: Vec<_> = token
                .chars()
                .filter_map(|c| Value::of_char(c).digit())
                .collect();
            let is_marked_lightly =
                token.chars().count() <= digits.len() + 3 && !token.contains(['0', '.']);
            let repeats = (1..digits.len()).any(|at| digits[..at].contains(&digits[at]));
            match digits[..] {
                _ if !is_marked_lightly || repeats => None,
                [] => token
                    .starts_with(glyph::is_letter)
                    .then(|| Value::of_token(token)),
                [digit] => Some(Value::Given(digit)),
                _ => Some(Value::Candidates(Excerpt::new(token))),
            }
        };
        let values = tokens(text)
            .take(12)
            .map(value)
            .collect::<Option<Vec<_>>>()?;
        let row = Self::new(values, false, false);
        let is_undecided = |value: &Value| matches!(value, Value::Candidates(_));
        // Nine times nine digits are a full grid on one line.
        let is_row =
            row.values.len() <= 11 && row.span() >= 9 && count(text, glyph::is_digit) != 81;
        (is_row && row.values.iter().any(is_undecided)).then_some(row)
    }

    /// The row with the `sign` that was rewritten in its line.
    pub fn with_sign(mut self, sign: &Excerpt) -> Self {
        for value in &mut self.values {
            if *value == Value::Blank(SIGN) {
                *value = Value::Sign(sign.clone());
            }
        }
        self
    }

    fn new(values: Vec<Value>, is_delimited: bool, is_uneven: bool) -> Self {
        let row = Self {
            values,
            role: Role::Certain,
            is_delimited,
            is_uneven,
        };
        let is_void = |value: &Value| match *value {
            Value::Blank(c) => glyph::is_stroke(c) || c == SIGN,
            ref other => *other == Value::Empty,
        };
        if row.values.iter().all(is_void) {
            row.with_role(Role::Hollow)
        } else if counts_up(row.cells()) {
            row.with_role(Role::Doubtful)
        } else {
            row
        }
    }

    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The cells that are written out.
    pub fn cells(&self) -> impl Iterator<Item = &Value> + Clone {
        self.values.iter().filter(|value| value.is_cell())
    }

    pub fn words(&self) -> impl Iterator<Item = &Excerpt> {
        self.values.iter().filter_map(Value::word)
    }

    /// The number of values from the first written cell to the last.
    pub fn span(&self) -> usize {
        let first = self.values.iter().position(Value::is_cell);
        let last = self.values.iter().rposition(Value::is_cell);
        first.zip(last).map_or(0, |(first, last)| last - first + 1)
    }

    /// Whether the row is nine written cells, which need no other row to place them.
    pub fn is_plain(&self) -> bool {
        if self.is_uneven || self.cells().count() != 9 || self.words().next().is_some() {
            return false;
        }
        let places: Vec<usize> = (0..self.values.len())
            .filter(|&at| self.values[at].is_cell())
            .collect();
        let step = places[1] - places[0];
        places
            .chunks(3)
            .all(|in_box| in_box[1] - in_box[0] == step && in_box[2] - in_box[1] == step)
    }

    /// How the row spells its blank cells.
    pub fn blanks(&self) -> impl Iterator<Item = &Value> {
        let written = self
            .values
            .iter()
            .filter(|value| value.is_cell() && value.digit().is_none());
        written.chain((self.is_delimited && self.cells().count() < 9).then_some(&Value::Empty))
    }

    /// What is wrong with the row if it ought to have `wanted` values.
    pub fn fault(&self, wanted: usize) -> Option<Cause> {
        let found = self.values.len();
        match self.words().next() {
            Some(word) if found.abs_diff(wanted) <= 1 => Some(Cause::Stray(word.clone())),
            _ if found != wanted => Some(Cause::RowLength { found, wanted }),
            _ => self.unevenness(),
        }
    }

    pub fn unevenness(&self) -> Option<Cause> {
        self.is_uneven.then_some(Cause::Uneven)
    }

    /// Reads the line as all 81 cells.
    pub fn whole_grid(&self) -> Result<Grid, Cause> {
        let mut values = self.values.as_slice();
        // A name or a remark may flank the cells, and padding may if they are all written out.
        let written = self.span() == 81;
        let flanks = |value: &Value| value.word().is_some() || written && !value.is_cell();
        while values.len() > 81 {
            values = match values {
                [first, rest @ ..] if flanks(first) => rest,
                [rest @ .., last] if flanks(last) => rest,
                _ => break,
            };
        }
        match values.iter().find_map(Value::word) {
            Some(word) if values.len() <= 2 * 81 => Err(Cause::Stray(word.clone())),
            _ if values.len() != 81 => Err(Cause::GridLength(values.len())),
            _ if self.is_uneven => Err(Cause::Uneven),
            _ => agreed_grid(values.iter()).map_err(|(_, cause)| cause),
        }
    }
}

/// Whether `values` are 1 to 9 or 0 to 8, as the numbers of rows and columns are.
pub(super) fn counts_up<'v>(values: impl Iterator<Item = &'v Value>) -> bool {
    let mut numbers = values.map(|value| match value {
        Value::Given(digit) => Some(digit.get()),
        Value::Blank('0') => Some(0),
        _ => None,
    });
    let Some(Some(first)) = numbers.next() else {
        return false;
    };
    numbers.eq((first + 1..first + 9).map(Some))
}

fn is_whole_boxes(token: &str) -> bool {
    token.chars().count().is_multiple_of(3)
}

/// Splits a line at its commas and semicolons, or else its tabs, brackets or bars.
fn fields(text: &str) -> Option<Vec<&str>> {
    if count(text, glyph::is_comma) >= FEWEST_DELIMITERS {
        return Some(text.split(glyph::is_comma).collect());
    }
    if count(text, |c| c == '\t') >= FEWEST_DELIMITERS && count(text, glyph::is_bar) < 8 {
        return Some(text.split('\t').collect());
    }
    if count(text, glyph::is_closing) >= 8 {
        let cells = text
            .trim_end_matches(glyph::is_space)
            .split_terminator(glyph::is_closing);
        return Some(cells.collect());
    }
    if count(text, glyph::is_bar) < 8 {
        return None;
    }
    let mut fields: Vec<&str> = text
        .trim_matches(glyph::is_space)
        .split(glyph::is_bar)
        .collect();
    if let ["", inner @ .., ""] = fields.as_slice()
        && inner.len() >= 9
    {
        fields = inner.to_vec();
    }
    // Where cells are padded, `||` is a thick line and not an empty cell.
    if fields.len() > 9
        && fields.iter().any(|field| field.contains(glyph::is_space))
        && text.trim().starts_with(glyph::is_bar)
    {
        fields.retain(|field| !field.is_empty());
    }
    Some(fields)
}

/// Whether the same separator stands between the cells inside every box of a row or a grid.
fn is_evenly_separated(text: &str) -> bool {
    let is_token = |c| !glyph::is_separator(c);
    let gaps: Vec<Option<char>> = text
        .trim_matches(glyph::is_separator)
        .split(is_token)
        .filter(|gap| !gap.is_empty())
        .map(|gap| gap.chars().find(|&c| !glyph::is_padding(c)))
        .collect();
    let whole = matches!(gaps.len() + 1, 9 | 81);
    !whole || gaps.chunks(3).all(|in_box| in_box[..2] == [gaps[0]; 2])
}
