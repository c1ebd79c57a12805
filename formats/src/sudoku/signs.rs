//! Signs that are blanks only because a whole grid uses them so, such as `e`, `?` or `-1`.
//!
//! A line's sign is rewritten as [`SIGN`], which the rest of the reader takes for any other blank.
//! Whether all of a grid's rows agree on it is for `cells` to say.

use std::collections::BTreeMap;

use super::glyph::{self, SIGN, Value, count, tokens};
use crate::cause::Excerpt;

/// A line with fewer cells than this, signs included, is no row.
const FEWEST_CELLS: usize = 8;

pub(super) struct Respelled {
    pub text: String,
    pub sign: Excerpt,
}

/// `text` with a sign that it repeats among its digits rewritten.
pub(super) fn repeated(text: &str) -> Option<Respelled> {
    repeated_word(text).or_else(|| repeated_character(text))
}

/// `text` with a sign rewritten that otherwise draws a frame or starts a comment.
///
/// Nothing but making exactly a row or a grid can show that it stands for blanks.
pub(super) fn borrowed(text: &str) -> Option<Respelled> {
    let is_given = |c| Value::of_char(c).digit().is_some();
    let is_borrowed = |c| glyph::is_frame(c) || matches!(c, '#' | '%' | '!' | '/');
    let mut marks = text
        .chars()
        .filter(|&c| !is_given(c) && !glyph::is_separator(c));
    let sign = marks
        .next()
        .or_else(|| ['/', '!'].into_iter().find(|&c| text.contains(c)))?;
    let cells = || count(text, |c| c == sign || is_given(c));
    let fits = is_borrowed(sign)
        && marks.all(|c| c == sign)
        && match cells() {
            81 => text.contains(is_given),
            cells => cells == 9,
        };
    fits.then(|| Respelled {
        text: text.replace(sign, SIGN.encode_utf8(&mut [0; 4])),
        sign: sign.into(),
    })
}

/// The one character of `token` that is not a cell, however often it is there.
pub(super) fn only_stranger(token: &str) -> Option<char> {
    let mut strangers = token.chars().filter(|&c| !glyph::is_cell(c));
    let first = strangers.next()?;
    strangers.all(|c| c == first).then_some(first)
}

/// A sign of several characters, which needs every cell set apart from the next.
fn repeated_word(text: &str) -> Option<Respelled> {
    // The slash is a part of `N/A`.
    let words = || text.split(|c| glyph::is_separator(c) && c != '/');
    let is_cell = |word: &str| Value::of_token(word).is_cell();
    let could_be_sign = |word: &&str| {
        let length = word.chars().count();
        let is_cells = length > 2 && word.chars().all(glyph::is_cell);
        // Other numbers may be a cell's candidates.
        let is_number =
            word.starts_with(|c| matches!(c, '1'..='9')) && !matches!(*word, "10" | "99");
        length > 1 && !is_cell(word) && !is_number && !is_cells
    };
    let (sign, times) = commonest(words().filter(could_be_sign).map(|word| (word, 1)))?;
    let cells = times + words().filter(|word| is_cell(word)).count();
    let all = words().filter(|word| !word.is_empty()).count();
    // Other words are judged with the whole grid, but this one would fall apart before that.
    let is_sign = times > 1 || sign.eq_ignore_ascii_case("n/a");
    (is_sign && cells >= FEWEST_CELLS && cells * 3 >= all * 2).then(|| Respelled {
        text: rewrite(text, words().filter(|&word| word == sign), |_| SIGN.into()),
        sign: Excerpt::new(sign),
    })
}

fn repeated_character(text: &str) -> Option<Respelled> {
    // Cells come singly or in boxes, so a pair such as `c1` is a label.
    let groups = || tokens(text).filter(|token| token.chars().count() != 2);
    let strangers = groups().filter_map(|token| {
        let stranger = only_stranger(token).filter(|&c| !glyph::is_frame(c))?;
        Some((stranger, count(token, |c| c == stranger)))
    });
    let (sign, times) = commonest(strangers)?;
    let is_cells = |token: &&str| token.chars().all(|c| c == sign || glyph::is_cell(c));
    let cells: usize = groups()
        .filter(is_cells)
        .map(|token| token.chars().count())
        .sum();
    let is_lone = |token: Option<&str>| token.is_some_and(|token| token.chars().eq([sign]));
    let labels_both_ends = times == 2 && is_lone(groups().next()) && is_lone(groups().last());
    let is_sign = times > 1 && !labels_both_ends && cells >= FEWEST_CELLS;
    is_sign.then(|| Respelled {
        text: rewrite(text, groups().filter(is_cells), |token| {
            token.replace(sign, SIGN.encode_utf8(&mut [0; 4]))
        }),
        sign: sign.into(),
    })
}

/// The item whose weights add up to the most, and that sum.
fn commonest<T: Ord>(items: impl Iterator<Item = (T, usize)>) -> Option<(T, usize)> {
    let mut sums = BTreeMap::new();
    for (item, weight) in items {
        *sums.entry(item).or_default() += weight;
    }
    sums.into_iter().max_by_key(|&(_, sum)| sum)
}

/// `text` with each of these `parts` of it changed.
fn rewrite<'t>(
    text: &'t str,
    parts: impl Iterator<Item = &'t str>,
    change: impl Fn(&str) -> String,
) -> String {
    let (mut rewritten, mut done) = (String::new(), 0);
    for part in parts {
        let start = glyph::offset(text, part);
        rewritten += &text[done..start];
        rewritten += &change(part);
        done = start + part.len();
    }
    rewritten + &text[done..]
}
