//! Rows that a program or a spreadsheet has kept as numbers, which have no leading zeros.

use crate::cause::Cause;
use crate::sudoku::cells::Suspicion;
use crate::sudoku::glyph;
use crate::sudoku::unbroken::Reading;

/// So many digits are most of a row.
const LONG: usize = 6;

/// The letters of the line's label, and the number that it ends with.
pub(super) fn of(text: &str) -> Option<(String, &str)> {
    let text = text.trim_end_matches(glyph::is_separator);
    let (label, number) = text.split_at(text.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let letters: String = label.chars().filter(|&c| glyph::is_letter(c)).collect();
    let is_apart = label.is_empty() || label.ends_with(|c| glyph::is_separator(c) || c == '=');
    let is_label = glyph::count(label, glyph::is_cell) <= 2 * usize::from(!letters.is_empty());
    let is_number = number == "0" || (1..=9).contains(&number.len()) && !number.starts_with('0');
    (is_number && is_apart && is_label).then_some((letters, number))
}

/// The puzzles of `lines`, each with its first line. Only having one solution shows that the zeros
/// were put back where they belong.
pub(super) fn read(lines: &[(u64, String)]) -> Vec<(u64, Reading)> {
    let numbers: Vec<&str> = lines
        .iter()
        .filter_map(|(_, text)| Some(of(text)?.1))
        .collect();
    let count = |test: fn(&str) -> bool| numbers.iter().filter(|number| test(number)).count();
    let has_lost_zeros = count(|number| number.len() < 9) > 1
        && count(|number| number.len() >= LONG && number.contains('0')) >= 5;
    if !has_lost_zeros {
        return Vec::new();
    }
    if !lines.len().is_multiple_of(9) {
        return vec![(lines[0].0, Err(Cause::LostZeros))];
    }
    let puzzle = |(rows, lines): (&[&str], &[(u64, String)])| {
        let cells: String = rows.iter().map(|row| format!("{row:0>9}")).collect();
        let grid = cells
            .parse()
            .ok()
            .filter(|grid| Suspicion::of(grid) == Suspicion::Proper);
        (lines[0].0, grid.ok_or(Cause::LostZeros))
    };
    numbers.chunks(9).zip(lines.chunks(9)).map(puzzle).collect()
}
