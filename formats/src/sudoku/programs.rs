//! The encodings of particular programs.

use std::iter::repeat_n;

use pixel_puzzles::sudoku::{Digit, Grid};

use super::cells::grid_of;
use super::glyph::{self, count};
use crate::cause::Cause;

/// The givens of a game that OpenSudoku exported, if `field` is one.
///
/// After `version: N` and a line end, each cell has three to five values with a bar after each.
/// The first is its digit, and the last is 0 for a given.
pub(super) fn open_sudoku(field: &str) -> Option<Result<Grid, Cause>> {
    let (cells, is_named) = match field.strip_prefix("version: ") {
        Some(rest) => {
            let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let line_ends = ["&#10;", "&#xA;", "&#xa;", "&#13;&#10;", "\\n", " "];
            (
                line_ends.iter().find_map(|end| rest.strip_prefix(end))?,
                true,
            )
        }
        // The line end was a real one.
        None => (field.trim_start(), false),
    };
    if !cells.get(1..).is_some_and(|rest| rest.starts_with('|')) {
        return None;
    }
    let values: Vec<&str> = cells.split('|').filter(|value| !value.is_empty()).collect();
    let given = |cell: &[&str]| match (cell.first()?.as_bytes(), *cell.last()?) {
        (&[digit @ b'0'..=b'9'], "0") => Some(Digit::new(digit - b'0')),
        ([b'0'..=b'9'], "1") => Some(None),
        _ => None,
    };
    let givens = match values.len() {
        243 | 324 | 405 => values.chunks(values.len() / 81).map(given).collect(),
        _ => None::<Vec<_>>,
    };
    (is_named || givens.is_some()).then(|| givens.map(grid_of).ok_or(Cause::DamagedExport))
}

/// The game IDs of Simon Tatham's Solo in `field`, such as `3x3:3f6c2i5_9a…`.
pub(super) fn solo(field: &str) -> Vec<Result<Grid, Cause>> {
    if !field.contains([':', '%', '#']) {
        return Vec::new();
    }
    let is_seed = |word: &str| {
        let mut parts = word.rsplit('#');
        let is_number = |seed: &str| seed.len() > 9 && seed.chars().all(glyph::is_digit);
        parts.next().is_some_and(is_number)
            && parts.next().is_some_and(|kind| kind.starts_with("3x3"))
    };
    if field
        .replace("%23", "#")
        .split(glyph::is_separator)
        .any(is_seed)
    {
        return vec![Err(Cause::Seed)];
    }
    let field = field.replace("%3A", ":").replace("%3a", ":");
    let is_part = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | ':');
    let read = |id: &str| {
        let mut parts = id.rsplit(':');
        let (cells, kind) = (parts.next()?, parts.next()?);
        let rules = match kind.as_bytes() {
            [b'2'..=b'9', b'x', b'2'..=b'9', rules @ ..] => rules,
            [b'2'..=b'9', rules @ ..] if rules.starts_with(b"j") => rules,
            _ => return None,
        };
        // 81 characters after `9x9:` are the cells themselves.
        if cells.len() == 81
            || cells.len() < 4
            || !cells.contains(glyph::is_digit) && !rules.contains(&b'k')
        {
            return None;
        }
        // Diagonals, jigsaw boxes and killer cages are rules that the game does not know.
        let is_plain =
            kind.starts_with("3x3") && !matches!(rules.first(), Some(b'x' | b'j' | b'k'));
        cells
            .contains(|c: char| c.is_ascii_lowercase() || c == '_')
            .then(|| {
                if is_plain {
                    solo_cells(cells)
                } else {
                    Err(Cause::Variant)
                }
            })
    };
    field.split(|c| !is_part(c)).filter_map(read).collect()
}

/// A letter is a run of blanks, `a` for one, and `_` parts two digits.
fn solo_cells(text: &str) -> Result<Grid, Cause> {
    let mut cells = Vec::new();
    for c in text.chars() {
        match c {
            '_' => {}
            'a'..='z' => cells.extend(repeat_n(None, usize::from(c as u8 - b'a') + 1)),
            '1'..='9' => cells.push(Digit::new(c as u8 - b'0')),
            _ => return Err(Cause::Stray(c.into())),
        }
    }
    match cells.len() {
        81 => Ok(grid_of(cells)),
        found => Err(Cause::GridLength(found)),
    }
}

/// `text`, which has so many `cells`, with a blank for each digit that HoDoKu marks with `+` as
/// the player's.
pub(super) fn without_placed(text: &str, cells: usize) -> Option<String> {
    let (first, rest) = text.split_once('+')?;
    let is_place = |c| c != '+' && !glyph::is_separator(c);
    if count(text, glyph::is_cell) != cells && count(text, is_place) != cells {
        return None;
    }
    let blank = text.chars().find(|&c| is_place(c) && !glyph::is_cell(c));
    let blank = blank.filter(|_| count(text, is_place) == cells);
    let (mut unmarked, mut places) = (first.to_owned(), Vec::new());
    for piece in rest.split('+') {
        places.push(count(&unmarked, is_place));
        unmarked.push(blank.unwrap_or('.'));
        unmarked += piece.strip_prefix(|c| matches!(c, '1'..='9'))?;
    }
    // A plus between every two boxes or rows is a separator, as a space becomes in an address.
    let separates = |width| places.iter().copied().eq((width..cells).step_by(width));
    let has_separators = text.trim().contains(glyph::is_separator);
    (has_separators || !separates(3) && !separates(9)).then_some(unmarked)
}
