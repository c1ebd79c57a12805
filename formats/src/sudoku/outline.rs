//! The structure above rows: comments, sections, and lists that do not keep to a row a line.

use std::borrow::Cow;

use super::glyph::{self, count, tokens};
use super::line::{self, Line};
use super::margins::{before_comment, is_comment, is_notes, within_frame};
use super::row::Row;
use super::sizes;
use super::unbroken::{self, FEWEST_GIVENS};
use super::unwritten::Sketch;
use crate::cause::Cause;
use crate::error::FileError;
use crate::link;
use crate::passed::{Passed, Tally};

/// Sections in which programs save a game's progress. Their grids are not puzzles.
const PROGRESS: [&str; 5] = ["state", "pencilmarks", "colours", "colors", "solution"];

/// What earlier lines have opened.
#[derive(Default)]
pub(super) struct Outline {
    in_xml_comment: bool,
    has_puzzle_section: bool,
    /// The section is not a puzzle's.
    skipping: bool,
    /// The digits in that section so far.
    skipped_givens: usize,
    /// The brackets that are open in a list of the player's notes.
    notes_depth: usize,
    list: List,
    pub passed: Tally,
}

/// A list printed with one value a line, as indented JSON is.
#[derive(Default)]
enum List {
    #[default]
    Closed,
    Opened,
    /// The first value's line, and the values so far.
    Filling(u64, String),
}

impl Outline {
    /// Passes on the rows, puzzles and other lines that this line of text completes.
    pub fn feed(
        &mut self,
        number: u64,
        text: &str,
        emit: &mut impl FnMut(u64, Line, Option<Sketch>),
    ) {
        let Some(text) = self.outside_xml_comments(text) else {
            return;
        };
        let text = glyph::retyped(text);
        let text = unbroken::with_borrowed_sign(&text).map_or(text, Cow::Owned);
        let trimmed = text.trim_matches(glyph::is_space);
        if let Some(name) = section(trimmed) {
            let name = name.to_lowercase();
            let is_puzzle = name.starts_with("puzzle");
            self.has_puzzle_section |= is_puzzle;
            self.skipping = !is_puzzle && (self.has_puzzle_section || PROGRESS.contains(&&*name));
            self.skipped_givens = 0;
            return emit(number, Line::Text, None);
        }
        if self.skipping {
            let before = self.skipped_givens;
            self.skipped_givens += glyph::givens(trimmed);
            if (before + 1..=self.skipped_givens).contains(&FEWEST_GIVENS) {
                self.passed.add(Passed::Section);
            }
            return;
        }
        if self.notes_depth > 0 || is_notes(trimmed) && trimmed.ends_with('[') {
            if self.notes_depth == 0 {
                self.passed.add(Passed::Notes);
            }
            let opened = self.notes_depth + count(trimmed, |c| c == '[');
            self.notes_depth = opened.saturating_sub(count(trimmed, |c| c == ']'));
            return emit(number, Line::Text, None);
        }
        if is_comment(trimmed) {
            // `#` may be the sign for a blank, and it also starts the fragment of a link.
            let is_link = (trimmed.split_inclusive('=').next())
                .is_some_and(|start| !start.contains(' ') && link::fragments(start).count() > 0);
            match line::with_borrowed_sign(trimmed) {
                Some(line @ (Line::Row(_) | Line::Puzzle(..))) => return emit(number, line, None),
                _ if is_link => {}
                _ => return self.pass_comment(trimmed),
            }
        }

        match std::mem::take(&mut self.list) {
            List::Opened if is_list_item(trimmed) => {
                self.list = List::Filling(number, trimmed.to_owned());
                return;
            }
            List::Filling(first, values) if is_list_item(trimmed) => {
                self.list = List::Filling(first, values + " " + trimmed);
                return;
            }
            List::Filling(first, values) => {
                emit(first, line::classify(&values), None);
                if matches!(trimmed, "]" | "],") {
                    return;
                }
            }
            _ => {}
        }
        if trimmed.ends_with(glyph::is_opening) {
            self.list = List::Opened;
        }

        split(&text, &mut self.passed, &mut |line, sketch| {
            emit(number, line, sketch)
        });
    }

    fn pass_comment(&mut self, comment: &str) {
        let puzzles = unbroken::puzzles(comment, &mut Tally::default());
        for _ in puzzles.iter().flatten() {
            self.passed.add(Passed::Comment);
        }
    }

    /// The fault of a file that ends in the middle of a list.
    pub fn unfinished(&self) -> Option<FileError> {
        match &self.list {
            List::Filling(first, _) => Some(Cause::Unclosed.at(*first)),
            _ => None,
        }
    }

    /// What is left of `text` without `<!-- -->` comments, unless it was all comment.
    fn outside_xml_comments<'t>(&mut self, mut text: &'t str) -> Option<Cow<'t, str>> {
        if !self.in_xml_comment && !text.contains('<') {
            return Some(text.into());
        }
        let mut kept = String::new();
        loop {
            let marker = if self.in_xml_comment { "-->" } else { "<!--" };
            let (before, after) = text.split_once(marker).unzip();
            if self.in_xml_comment {
                self.pass_comment(before.unwrap_or(text));
            } else {
                kept += before.unwrap_or(text);
            }
            let Some(after) = after else {
                return (!kept.trim().is_empty()).then_some(kept.into());
            };
            self.in_xml_comment = !self.in_xml_comment;
            text = after;
        }
    }
}

/// Passes on what a line outside any comment, list or skipped section holds.
fn split(text: &str, passed: &mut Tally, emit: &mut impl FnMut(Line, Option<Sketch>)) {
    let puzzles = unbroken::puzzles(text, passed);
    if !puzzles.iter().any(Result::is_ok)
        && let Some(side) = sizes::other_side(text)
    {
        return emit(Line::Puzzle(Err(Cause::Size(side))), None);
    }
    if !puzzles.is_empty() {
        if let Some(rest) = unbroken::beside_solutions(text, &puzzles) {
            split(&rest, passed, emit);
        }
        return puzzles
            .into_iter()
            .for_each(|grid| emit(Line::Puzzle(grid), None));
    }
    if is_notes(text) {
        if glyph::givens(text) > 0 {
            passed.add(Passed::Notes);
        }
        return emit(Line::Text, None);
    }
    let text = within_frame(text);
    // A `#` or `/` among the cells is then a blank or a mark, not the start of a remark.
    let is_all_cells = text.contains(['#', '/'])
        && (line::with_borrowed_sign(&text).is_some() || Row::candidates(&text).is_some());
    let text = if is_all_cells {
        &text
    } else {
        before_comment(&text)
    };
    if let Some(rows) = bracketed_rows(text) {
        return rows
            .into_iter()
            .for_each(|row| emit(line::classify(row), Sketch::of(row)));
    }
    let sketch = Sketch::of(text);
    match sketch.as_ref().and_then(Sketch::whole_grid) {
        Some(grid) => emit(Line::Puzzle(Ok(grid)), None),
        None => emit(line::classify(text), sketch),
    }
}

/// The name in a heading such as `[Puzzle]`.
fn section(text: &str) -> Option<&str> {
    let name = text.strip_prefix('[')?.strip_suffix(']')?;
    let plain = name.chars().all(|c| c.is_alphanumeric() || c == ' ');
    (plain && name.starts_with(glyph::is_letter) && tokens(name).count() < 4).then_some(name)
}

/// Whether `text` is a single cell, or a mistyped one, and perhaps a comma.
fn is_list_item(text: &str) -> bool {
    let item = text.strip_suffix(',').unwrap_or(text);
    let value = item.trim_matches(|c| glyph::is_quote(c) || glyph::is_space(c));
    let is_structure =
        |c| glyph::is_opening(c) || glyph::is_closing(c) || glyph::is_comma(c) || c == ':';
    !item.is_empty() && value.chars().count() < 9 && !value.contains(is_structure)
}

/// The innermost brackets' contents, if they hold rows rather than boxes, cells or an aside.
fn bracketed_rows(text: &str) -> Option<Vec<&str>> {
    let pieces = text.split(glyph::is_opening).skip(1);
    let groups: Vec<&str> = pieces
        .filter_map(|piece| Some(piece.split_once(glyph::is_closing)?.0))
        .collect();
    let listed = |group: &&str| count(group, glyph::is_comma) >= 6 || tokens(group).count() >= 7;
    let packed = groups
        .iter()
        .filter(|group| count(group, glyph::is_cell) >= 8)
        .count();
    (groups.iter().any(listed) || packed > 1).then_some(groups)
}
