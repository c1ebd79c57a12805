//! How far a malformed grid reaches, and what is wrong with it.

use std::collections::VecDeque;
use std::iter::repeat_n;
use std::ops::Range;

use super::{Makeup, Part, Pending};
use crate::cause::Cause;
use crate::error::FileError;
use crate::sudoku::Entry;
use crate::sudoku::line::Line;
use crate::sudoku::row::Role;

impl Pending {
    /// Merges into malformed parts the grids that may have traded rows with them.
    pub(super) fn spread_doubt(&self, parts: Vec<Part>) -> Vec<Part> {
        let mut merged: Vec<Part> = Vec::with_capacity(parts.len());
        for mut part in parts {
            while let Some(before) = merged.pop_if(|before| self.may_have_traded(before, &part)) {
                part = Part {
                    span: before.span.start..part.span.end,
                    kind: Makeup::Malformed,
                };
            }
            merged.push(part);
        }
        merged
    }

    /// Whether one part is malformed, and the other a grid no better parted from it than in itself.
    fn may_have_traded(&self, before: &Part, after: &Part) -> bool {
        let (rows, malformed) = match (before.kind, after.kind) {
            (Makeup::Grid(rows), Makeup::Malformed) => (rows, after),
            (Makeup::Malformed, Makeup::Grid(rows)) => (rows, before),
            _ => return false,
        };
        let gap_before = |row: usize| self.strength(rows[row - 1] + 1..rows[row]);
        // Whole bands beside a grid that is out by one row are where they belong.
        let near_miss = self.filled(malformed.span.clone()).count().abs_diff(9) <= 1;
        let joint = self.strength(before.span.end..after.span.start);
        (1..9).any(|row| {
            let exempt = near_miss && row % 3 == 0;
            joint < gap_before(row) || joint == gap_before(row) && !exempt
        })
    }

    /// How firmly these lines part two rows: words beat blank lines, which beat rules.
    fn strength(&self, gap: Range<usize>) -> (bool, usize, usize) {
        let lines = || self.lines[gap.clone()].iter().map(|(_, line)| line);
        let titled = lines().any(|line| matches!(line, Line::Text));
        (
            titled,
            lines().filter(|line| matches!(line, Line::Blank)).count(),
            gap.len(),
        )
    }

    /// Reports its fault once for each puzzle that `span` seems to hold, so that numbers keep.
    pub(super) fn report(&self, span: Range<usize>, out: &mut VecDeque<Entry>) {
        let error = self.diagnose(span.clone());
        let rows = self.filled(span.clone()).count();
        let puzzles = if self.side(span).is_some() {
            1
        } else {
            (rows + 4) / 9
        };
        out.extend(repeat_n(Err(error), puzzles.max(1)));
    }

    /// The most telling fault of a malformed grid.
    fn diagnose(&self, span: Range<usize>) -> FileError {
        let number = |at: usize| self.lines[at].0;
        if let Some(side) = self.side(span.clone()) {
            return Cause::Size(side).at(number(span.start));
        }
        // Short rows of a CSV may be sound, so a single stray word among them says more.
        let mut strays = span.clone().filter_map(|at| {
            let row = self
                .row(at)
                .filter(|row| row.is_delimited && row.values.len() <= 9)?;
            Some(Cause::Stray(row.words().next()?.clone()).at(number(at)))
        });
        if let (Some(stray), None) = (strays.next(), strays.next()) {
            return stray;
        }
        let mut rows = 0;
        let mut intruder = None;
        for at in span.clone() {
            match &self.lines[at].1 {
                Line::Row(row) if row.role != Role::Hollow => {
                    let placed = row.is_plain() || row.is_delimited && row.values.len() > 9;
                    if !placed && let Some(cause) = row.fault(9) {
                        return cause.at(number(at));
                    }
                    rows += 1;
                }
                Line::Text => return Cause::Interrupted.at(number(at)),
                _ if rows % 3 == 0 => {}
                Line::Row(_) if self.is_spelled_like(at, span.clone()) => rows += 1,
                Line::Blank => intruder = intruder.or(Some(Cause::BlankLine.at(number(at)))),
                _ => intruder = intruder.or(Some(Cause::Interrupted.at(number(at)))),
            }
        }
        let hollow = span
            .clone()
            .filter(|&at| self.role(at) == Some(Role::Hollow));
        let could_be_rows = hollow
            .filter(|&at| self.is_spelled_like(at, span.clone()))
            .count();
        let filled = self.filled(span.clone()).count();
        match intruder {
            Some(intruder) if rows == 9 => intruder,
            _ if (filled..=filled + could_be_rows).contains(&9) => {
                Cause::UnclearRows.at(number(span.start))
            }
            _ => Cause::RowCount(rows).at(number(span.start)),
        }
    }

    /// The side of a square grid of another size than nine.
    pub(super) fn side(&self, span: Range<usize>) -> Option<usize> {
        let side = self.row(span.start)?.values.len();
        let widths = self.filled(span).map(|row| row.values.len());
        (matches!(side, 4 | 6 | 12 | 16 | 25) && widths.eq(repeat_n(side, side))).then_some(side)
    }
}
