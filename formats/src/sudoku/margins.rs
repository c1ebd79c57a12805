//! What stands beside a row and is no part of it: comments, and words outside a frame.

use std::borrow::Cow;
use std::ops::Range;

use super::glyph::{self, count, tokens};
use super::row::Row;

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

/// `text` without the labels and words beside its frame. What is left stays in its columns.
pub(super) fn within_frame(text: &str) -> Cow<'_, str> {
    let is_spare = |side: &str| {
        count(side, glyph::is_cell) <= MOST_CELLS_BESIDE
            && count(side, |c| c != '!' && glyph::is_bar(c)) < 2
    };
    let is_remark = |side: &str| {
        let has_words = count(side, glyph::is_letter) > 1 || side.contains(':');
        has_words && count(side, glyph::is_cell) <= MOST_CELLS_BESIDE
    };
    let sides = |frame: &str| {
        let start = glyph::offset(text, frame);
        (&text[..start], &text[start + frame.len()..])
    };
    let indented = |left: &str, rest: &str| (" ".repeat(left.chars().count()) + rest).into();
    let is_apart = |right: &str| right.is_empty() || right.starts_with(glyph::is_space);

    // Whatever stands outside a whole frame is no cell.
    if let Some(frame) = three_boxes(text).or_else(|| rule(text))
        && let (left, right) = sides(frame)
        && is_spare(left)
        && is_spare(right)
        && (is_apart(right) || is_remark(right))
    {
        return indented(left, frame);
    }
    let Some(frame) = framed_row(text).or_else(|| unframed_row(text)) else {
        return text.into();
    };
    let (left, right) = sides(frame);
    // Beside a whole row, a date or a score is a remark too. A box's worth may be cells that spilled.
    let is_figure = count(frame, glyph::is_cell) >= 9
        && tokens(right).count() == 1
        && (4..=MOST_CELLS_BESIDE).contains(&count(right, glyph::is_cell));
    let is_aside = right.starts_with("  ")
        && right.trim().len() > 2
        && is_spare(right)
        && !tokens(right).all(|token| token.chars().count() == 1);
    let is_dropped = is_apart(right) && (is_remark(right) || is_figure || is_aside);
    let kept = &text[..text.len() - if is_dropped { right.len() } else { 0 }];
    match left {
        _ if is_remark(left) => indented(left, &kept[left.len()..]),
        // A row's label may stay, but with cells there the first bar is no frame.
        _ if count(left, |c| !glyph::is_space(c)) > 2 => text.into(),
        _ => kept.into(),
    }
}

/// Where the bars of a frame start and end. `!` may end a sentence beside a frame of other bars.
fn bars(text: &str) -> Vec<Range<usize>> {
    let has_others = text.contains(|c| glyph::is_bar(c) && c != '!');
    let bars = text.match_indices(|c| glyph::is_bar(c) && (c != '!' || !has_others));
    bars.map(|(at, bar)| at..at + bar.len()).collect()
}

/// The first four bars and what is between them, if that is three boxes of a row.
fn three_boxes(text: &str) -> Option<&str> {
    let bars = bars(text);
    let is_in_words = |bar: &Range<usize>| text[bars[3].end..bar.start].contains(glyph::is_letter);
    if bars.len() < 4 || !bars[4..].iter().all(is_in_words) {
        return None;
    }
    let boxes = [0, 1, 2].map(|at| &text[bars[at].end..bars[at + 1].start]);
    let width = |part: &str| part.chars().count();
    let is_even = boxes
        .iter()
        .all(|part| width(part) == width(boxes[0]) && width(part) >= 3);
    let has_threes = boxes.iter().all(|part| tokens(part).count() == 3);
    (is_even || has_threes).then(|| &text[bars[0].start..bars[3].end])
}

/// From the first bar to the last, if there are as many as stand around boxes or around cells.
fn framed_row(text: &str) -> Option<&str> {
    let bars = bars(text);
    matches!(bars.len(), 4 | 10..=14).then(|| &text[bars[0].start..bars[bars.len() - 1].end])
}

/// A row that has bars only between its boxes, as far as a third box like the second reaches.
fn unframed_row(text: &str) -> Option<&str> {
    let [first, second] = <[_; 2]>::try_from(bars(text)).ok()?;
    if Row::candidates(text).is_some_and(|row| row.is_plain()) {
        return None;
    }
    let middle = &text[first.end..second.start];
    let width = middle.chars().count();
    let (last, _) = text[second.end..].char_indices().nth(width)?;
    let row = text[..second.end + last].trim_end_matches(glyph::is_space);
    (width >= 3 && count(middle, |c| !glyph::is_space(c)) <= 3).then_some(row)
}

/// Whether `text` starts the member of a JSON backup that lists a player's notes.
pub(super) fn is_notes(text: &str) -> bool {
    let member = text
        .trim_start()
        .strip_prefix('"')
        .and_then(|rest| rest.split_once("\":"));
    member.is_some_and(|(key, value)| names_notes(key) && !value.contains(':'))
}

/// Whether a whole word of `key`, as in `pencilMarks` or `user_notes`, means notes.
fn names_notes(key: &str) -> bool {
    const WORDS: [&str; 7] = [
        "note",
        "notes",
        "marks",
        "pencil",
        "pencilmarks",
        "candidate",
        "candidates",
    ];
    let letters: Vec<char> = key.chars().collect();
    let in_word = |one: &char, next: &char| {
        one.is_alphabetic() && next.is_alphabetic() && (one.is_uppercase() || next.is_lowercase())
    };
    let mut words = letters.chunk_by(in_word).map(String::from_iter);
    words.any(|word| WORDS.contains(&&*word.to_lowercase()))
}

fn rule(text: &str) -> Option<&str> {
    let is_joint = |c| glyph::is_frame(c) || glyph::is_bar(c);
    text.split(glyph::is_space).find(|word| {
        word.chars().count() >= SHORTEST_RULE
            && word.chars().all(|c| is_joint(c) || glyph::is_stroke(c))
            && word.contains(is_joint)
            // `---|---|---` may be an empty row.
            && (word.contains(glyph::is_frame) || count(word, glyph::is_stroke) != 9)
    })
}
