//! Puzzles that are written in one piece, among any other fields or markup.

use pixel_puzzles::sudoku::{Digit, Grid};

use super::cells::{Suspicion, grid_of};
use super::glyph::{self, Value, count};
use super::programs;
use super::signs::only_stranger;
use crate::cause::Cause;
use crate::link;
use crate::passed::{Passed, Tally};

/// So many cells on a line are a puzzle, whatever else is among them.
pub(super) const MOST_OF_PUZZLE: usize = 60;

/// No Sudoku with fewer givens has a single solution.
pub(crate) const FEWEST_GIVENS: usize = 17;

pub(super) type Reading = Result<Grid, Cause>;

/// The puzzles on a line, in order.
pub(super) fn puzzles(text: &str, passed: &mut Tally) -> Vec<Reading> {
    // Large collections come in this form, so it gets a short cut.
    if text.len() == 81 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        let digits = text.bytes().map(|byte| Digit::new(byte.wrapping_sub(b'0')));
        return vec![Ok(grid_of(digits))];
    }
    // Each with whether it has a blank.
    let mut found: Vec<(Reading, bool)> = Vec::new();
    for field in text.split(glyph::is_quote) {
        let encoded =
            programs::open_sudoku(field).map_or_else(|| programs::solo(field), |one| vec![one]);
        if encoded.is_empty() && field.contains("E+") {
            let rounded = field
                .split(glyph::is_separator)
                .filter(|token| is_rounded(token));
            found.extend(rounded.map(|_| (Err(Cause::Rounded), true)));
        }
        if encoded.is_empty() && field.len() >= MOST_OF_PUZZLE {
            let has_blank =
                |token: &str| token.chars().any(|c| Value::of_char(c).digit().is_none());
            let tokens = tokens(field).filter(|token| is_puzzle(token));
            found.extend(tokens.map(|token| (read(token), has_blank(token))));
        }
        found.extend(encoded.into_iter().map(|reading| (reading, true)));
    }
    // A full grid beside a puzzle is the column of solutions.
    if found.iter().any(|&(_, has_blank)| has_blank) {
        let solutions = found.extract_if(.., |(_, has_blank)| !*has_blank);
        solutions.for_each(|_| passed.add(Passed::Solution));
    }
    let mut puzzles: Vec<_> = found.into_iter().map(|(reading, _)| reading).collect();
    // A puzzle and its solution are one entry, also when the first is full or both are spoilt.
    if matches!(&puzzles[..], [one, other] if one == other || one.is_err() && other.is_err()) {
        if puzzles[0].is_ok() {
            passed.add(Passed::Repeat);
        }
        puzzles.pop();
    }
    puzzles
}

/// `text` with dots for blanks, if it starts with a puzzle whose blanks are a sign that otherwise
/// parts cells or starts a comment. Only having one solution can show that.
pub(super) fn with_borrowed_sign(text: &str) -> Option<String> {
    let is_given = |c| matches!(c, '1'..='9');
    let sign = text.chars().find(|&c| !is_given(c))?;
    if glyph::is_cell(sign) || !sign.is_ascii() {
        return None;
    }
    let (cells, rest) = text.split_at_checked(81)?;
    let is_whole = cells.chars().all(|c| c == sign || is_given(c))
        && !rest.starts_with(|c| c == sign || !glyph::is_separator(c));
    let cells = is_whole.then(|| cells.replace(sign, "."))?;
    (Suspicion::of(&read(&cells).ok()?) == Suspicion::Proper).then(|| cells + rest)
}

/// What else is on a line whose `puzzles` are all full, if that may be the puzzle that they solve.
pub(super) fn beside_solutions(text: &str, puzzles: &[Reading]) -> Option<String> {
    let mut rest = text.to_owned();
    for puzzle in puzzles {
        let full = puzzle.as_ref().ok().filter(|grid| grid.filled() == 81)?;
        rest = rest.replace(&full.to_string(), "");
    }
    let is_cut_short = |token: &str| count(token, glyph::is_cell) >= MOST_OF_PUZZLE / 2;
    let is_puzzle = rest.len() >= MOST_OF_PUZZLE && glyph::givens(&rest) >= FEWEST_GIVENS
        || tokens(&rest).any(is_cut_short);
    (is_puzzle && rest.len() < text.len()).then_some(rest)
}

/// Whether `token` ends a number of about 81 digits as a spreadsheet shows it: `4.00801E+80`.
fn is_rounded(token: &str) -> bool {
    token.split_once("E+").is_some_and(|(digits, power)| {
        digits.ends_with(glyph::is_digit) && matches!(power.parse(), Ok(MOST_OF_PUZZLE..=81))
    })
}

/// The pieces of `field` between separators and markup.
fn tokens(field: &str) -> impl Iterator<Item = &str> {
    let has_link = link::fragments(field).next().is_some();
    field
        .split(|c| glyph::is_separator(c) || matches!(c, '=' | '<' | '>' | '&'))
        .flat_map(|token| {
            // `#` starts a remark or a link's fragment, unless it is the sign for a blank.
            let is_sign = token.len() == 81 && only_stranger(token) == Some('#');
            token.split(move |c| c == '#' && !is_sign)
        })
        .map(move |token| match token.strip_suffix('.') {
            // The full stop of a sentence that ends with the link.
            Some(cells) if has_link && cells.len() == 81 => cells,
            _ => token,
        })
}

fn is_puzzle(token: &str) -> bool {
    if token.len() < MOST_OF_PUZZLE {
        return false;
    }
    let unmarked = programs::without_placed(token, 81);
    let token = unmarked.as_deref().unwrap_or(token);
    let length = token.chars().count();
    let (cells, digits) = (count(token, glyph::is_cell), count(token, glyph::is_digit));
    let is_drawn = digits == 0 && (length != 81 || count(token, |c| c == '.') < 81);
    let is_mostly_cells = cells >= MOST_OF_PUZZLE && cells * 10 >= length * 9;
    let has_sign =
        length >= MOST_OF_PUZZLE && digits >= FEWEST_GIVENS / 2 && only_stranger(token).is_some();
    let is_garbled = length.abs_diff(81) <= 2 && digits >= FEWEST_GIVENS;
    // Larger grids, and some programs, have letters for digits.
    let is_lettered = length >= 81
        && count(token, |c| c == '.') * 3 > length
        && count(token, glyph::is_letter) >= FEWEST_GIVENS;
    is_lettered || !is_drawn && (is_mostly_cells || has_sign || is_garbled)
}

fn read(token: &str) -> Reading {
    let unmarked = programs::without_placed(token, 81);
    let token = unmarked.as_deref().unwrap_or(token);
    let is_sign = |&sign: &char| {
        let mut blanks = token
            .chars()
            .filter(|&c| Value::of_char(c).digit().is_none());
        blanks.clone().count() > 1 && blanks.all(|c| c == sign)
    };
    if let Some(stray) = token
        .chars()
        .find(|&c| !glyph::is_cell(c))
        .filter(|c| !is_sign(c))
    {
        return Err(Cause::Stray(stray.into()));
    }
    match token.chars().count() {
        81 => Ok(grid_of(token.chars().map(|c| Value::of_char(c).digit()))),
        found => Err(Cause::GridLength(found)),
    }
}
