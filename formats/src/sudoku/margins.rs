//! What stands beside a row and is no part of it: comments, and words outside a frame.

use std::borrow::Cow;

use super::glyph::{self, count, tokens};

/// A line with more cells than this beside its frame has something else there than words.
const MOST_CELLS_BESIDE: usize = 16;

/// The shortest rule across a grid: `---+---+---`.
const SHORTEST_RULE: usize = 11;

pub(super) fn is_comment(text: &str) -> bool {
    // A spreadsheet's row starts with `;` too, when its first cell is empty.
    let remark = || count(text, glyph::is_comma) < 6 && count(text, glyph::is_letter) > 0;
    text.starts_with(['#', '%']) && !is_formula_error(text, text)
        || text.starts_with("//")
        || text.starts_with(';') && remark()
}

pub(super) fn before_comment(text: &str) -> &str {
    let starts_comment = |&at: &usize| {
        text[..at].ends_with(glyph::is_separator) && !is_formula_error(&text[at..], text)
    };
    let first = |marker| {
        text.match_indices(marker)
            .map(|(at, _)| at)
            .find(starts_comment)
    };
    let hash = first("#").filter(|&at| !is_blank_sign(text.split_at(at)));
    &text[..hash
        .into_iter()
        .chain(first("//"))
        .min()
        .unwrap_or(text.len())]
}

/// Whether the `#` between these halves of a line is a blank: the row is not whole without it.
fn is_blank_sign((before, after): (&str, &str)) -> bool {
    let is_cell = |c| matches!(c, '1'..='9' | '#');
    let is_whole = count(before, glyph::is_cell) >= 9 || count(before, glyph::is_comma) >= 8;
    !is_whole
        && after.chars().all(|c| is_cell(c) || glyph::is_separator(c))
        && count(before, is_cell) + count(after, is_cell) >= 9
}

/// Whether `rest` of `line` starts with what a spreadsheet shows for a broken formula: `#DIV/0!`.
fn is_formula_error(rest: &str, line: &str) -> bool {
    let is_delimiter = |c| glyph::is_comma(c) || c == '\t';
    let Some(name) = rest.strip_prefix('#') else {
        return false;
    };
    let is_part = |c: char| c.is_uppercase() || "/0!?¡¿#_".contains(c);
    let (name, after) = name.split_at(name.find(|c| !is_part(c)).unwrap_or(name.len()));
    let is_whole = after
        .chars()
        .next()
        .is_none_or(|c| is_delimiter(c) || glyph::is_padding(c));
    let is_named = name.len() > 2 && name.contains(['/', '!', '?']);
    is_whole
        && (is_named
            && (count(line, is_delimiter) >= 6
                || tokens(line).count() >= 9 && count(line, glyph::is_cell) >= 8)
            || name.len() > 1 && count(line, is_delimiter) >= 6)
}

/// `text` without the words beside its frame. What is left stays in its columns.
pub(super) fn within_frame(text: &str) -> Cow<'_, str> {
    let Some(frame) = framed_row(text).or_else(|| rule(text)) else {
        return text.into();
    };
    let start = glyph::offset(text, frame);
    let (left, right) = (&text[..start], &text[start + frame.len()..]);
    let is_remark = |side: &str| {
        let has_words = count(side, glyph::is_letter) > 1 || side.contains(':');
        has_words && count(side, glyph::is_cell) <= MOST_CELLS_BESIDE
    };
    let left = match left {
        _ if is_remark(left) => " ".repeat(left.chars().count()),
        // A row's label may stay, but with cells there the first bar is no frame.
        _ if count(left, |c| !glyph::is_space(c)) > 2 => return text.into(),
        _ => left.to_owned(),
    };
    let is_apart = right.starts_with(glyph::is_space);
    // Beside a whole row, a date or a score is a remark too. A box's worth may be cells that spilled.
    let is_spare = count(frame, glyph::is_cell) >= 9
        && tokens(right).count() == 1
        && (4..=MOST_CELLS_BESIDE).contains(&count(right, glyph::is_cell));
    let is_dropped = is_apart && (is_remark(right) || is_spare);
    (left + frame + if is_dropped { "" } else { right }).into()
}

/// Whether `text` is the member of a JSON backup that lists a player's notes.
pub(super) fn is_notes(text: &str) -> bool {
    let member = text
        .trim_start()
        .strip_prefix('"')
        .and_then(|rest| rest.split_once("\":"));
    member.is_some_and(|(key, value)| {
        let key = key.to_ascii_lowercase();
        ["note", "mark", "candidate"]
            .iter()
            .any(|word| key.contains(word))
            && !value.contains(':')
    })
}

/// From the first bar to the last, if there are as many as stand around boxes or around cells.
fn framed_row(text: &str) -> Option<&str> {
    // `!` may end a sentence beside a frame of other bars.
    let has_others = text.contains(|c| glyph::is_bar(c) && c != '!');
    let is_bar = |c| glyph::is_bar(c) && (c != '!' || !has_others);
    let (last, bar) = text.rmatch_indices(is_bar).next()?;
    let frame = &text[text.find(is_bar)?..last + bar.len()];
    matches!(count(frame, is_bar), 4 | 10..=14).then_some(frame)
}

fn rule(text: &str) -> Option<&str> {
    let is_joint = |c| glyph::is_frame(c) || glyph::is_bar(c);
    text.split(glyph::is_space).find(|word| {
        word.chars().count() >= SHORTEST_RULE
            && word.chars().all(|c| is_joint(c) || glyph::is_stroke(c))
            && word.contains(is_joint)
    })
}
