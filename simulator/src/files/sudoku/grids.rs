//! Which rows belong together.
//!
//! A line cannot always be judged alone: nine dashes are a rule or an empty row, and a blank line
//! parts two bands or two puzzles. So a stretch of lines is divided as a whole into grids, gaps and
//! malformed remains. Each has a cost, the cheapest division wins, and wherever two divisions tie
//! the rows are reported instead of read.

use std::collections::{BTreeSet, VecDeque};
use std::iter::repeat_n;
use std::ops::Range;

use super::columns::{Suspicion, align};
use super::glyph::Value;
use super::line::Line;
use super::row::{Role, Row};
use super::{Entry, Found};
use crate::files::error::{Cause, FileError};

/// More lines than a grid takes with all its rules and gaps.
const TALLEST: usize = 32;

/// The most lines between two bands where an empty row could be one of them.
const WIDEST_GAP: usize = 3;

/// Costs. Only their order matters: any doubt is cheaper than a malformed grid.
mod cost {
    /// Leaving out a line that could be a row.
    pub const HEADING: usize = 1;
    /// The same when the next line is like it: many headings together are more likely rows.
    pub const REPEATED_HEADING: usize = 4;
    /// A grid whose two gaps between bands differ.
    pub const UNEQUAL_GAPS: usize = 1;
    /// Each degree of suspicion in a grid made with a line that need not be a row.
    pub const SUSPICION: usize = 2;
    pub const MALFORMED: usize = 16;
    /// Each row that a malformed grid has too many or too few.
    pub const WRONG_ROW: usize = 4;
}

/// Numbered lines that have not yet been divided into grids.
#[derive(Default)]
pub(super) struct Pending {
    lines: Vec<(u64, Line)>,
}

/// One way to account for the lines from some place up to `end`.
struct Step {
    end: usize,
    cost: usize,
    kind: Kind,
}

/// A grid or a malformed one, and its lines.
struct Part {
    span: Range<usize>,
    kind: Kind,
}

#[derive(Clone, Copy)]
enum Kind {
    Gap,
    /// The places of its rows.
    Grid([usize; 9]),
    Malformed,
}

impl Pending {
    pub fn push(&mut self, number: u64, line: Line) {
        if !self.lines.is_empty() || matches!(line, Line::Row(_)) {
            self.lines.push((number, line));
        }
    }

    /// Hands over everything, as no further row can belong with these.
    pub fn finish(&mut self, out: &mut VecDeque<Entry>) {
        if !self.lines.is_empty() {
            self.hand_over(0, out);
        }
    }

    /// Hands over all but the last few grids, which lines to come may still change.
    pub fn settle(&mut self, out: &mut VecDeque<Entry>) {
        self.hand_over(TALLEST, out);
    }

    /// Hands over the grids that end at least two margins before the last line.
    fn hand_over(&mut self, margin: usize, out: &mut VecDeque<Entry>) {
        let (parts, end) = self.divide(margin);
        for Part { span, kind } in self.spread_doubt(parts) {
            match kind {
                Kind::Grid(rows) => out.push_back(self.grid(rows)),
                _ => self.report(span, out),
            }
        }
        self.lines.drain(..end);
    }

    /// The grids and malformed remains of the cheapest division, and the place where they end.
    fn divide(&self, margin: usize) -> (Vec<Part>, usize) {
        let goal = self.lines.len().saturating_sub(margin);
        let mut cheapest = vec![0; self.lines.len() + 1];
        let total = |step: &Step, cheapest: &[usize]| step.cost.saturating_add(cheapest[step.end]);
        for at in (0..goal).rev() {
            let totals = self
                .steps(at)
                .into_iter()
                .map(|step| total(&step, &cheapest));
            cheapest[at] = totals.min().unwrap_or(usize::MAX);
        }
        let best_steps = |at: usize| {
            let mut steps = if at < goal {
                self.steps(at)
            } else {
                Vec::new()
            };
            steps.retain(|step| total(step, &cheapest) == cheapest[at]);
            steps
        };

        let (mut parts, mut at) = (Vec::new(), 0);
        while at + margin < goal {
            let steps = best_steps(at);
            // Tied divisions are followed until they all meet again.
            let mut ends: BTreeSet<usize> = steps.iter().map(|step| step.end).collect();
            while ends.len() > 1
                && let Some(next) = ends.pop_first()
            {
                ends.extend(best_steps(next).iter().map(|step| step.end));
            }
            let span = at..ends.pop_first().unwrap_or(goal);
            at = span.end;
            match steps[..] {
                [
                    Step {
                        kind: Kind::Gap, ..
                    },
                ] => {}
                [Step { kind, .. }] => parts.push(Part { span, kind }),
                _ => parts.push(Part {
                    span,
                    kind: Kind::Malformed,
                }),
            }
        }
        (parts, at)
    }

    /// Merges into malformed parts the grids that may have traded rows with them.
    fn spread_doubt(&self, parts: Vec<Part>) -> Vec<Part> {
        let mut merged: Vec<Part> = Vec::with_capacity(parts.len());
        for mut part in parts {
            while let Some(before) = merged.pop_if(|before| self.may_have_traded(before, &part)) {
                part = Part {
                    span: before.span.start..part.span.end,
                    kind: Kind::Malformed,
                };
            }
            merged.push(part);
        }
        merged
    }

    /// Whether one part is malformed, and the other a grid no better parted from it than in itself.
    fn may_have_traded(&self, before: &Part, after: &Part) -> bool {
        let (rows, malformed) = match (before.kind, after.kind) {
            (Kind::Grid(rows), Kind::Malformed) => (rows, after),
            (Kind::Malformed, Kind::Grid(rows)) => (rows, before),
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

    /// Every way to go on from the line at `at`.
    fn steps(&self, at: usize) -> Vec<Step> {
        let mut steps = Vec::new();
        let skip = match self.role(at) {
            None | Some(Role::Hollow) => Some(0),
            Some(Role::Doubtful) if self.role(at + 1) == Some(Role::Doubtful) => {
                Some(cost::REPEATED_HEADING)
            }
            Some(Role::Doubtful) => Some(cost::HEADING),
            Some(Role::Certain) => None,
        };
        steps.extend(skip.map(|cost| Step {
            end: at + 1,
            cost,
            kind: Kind::Gap,
        }));
        if self.role(at).is_none() {
            return steps;
        }

        let near_hollow = (at..at + TALLEST).any(|at| self.role(at) == Some(Role::Hollow));
        let gaps = (0..=WIDEST_GAP)
            .filter(|_| near_hollow)
            .map(Some)
            .chain([None]);
        for rows in gaps.filter_map(|gap| self.rows_from(at, gap)) {
            let known = steps
                .iter()
                .any(|step| matches!(step.kind, Kind::Grid(other) if other == rows));
            if !known && let Some(cost) = self.grid_cost(rows) {
                steps.push(Step {
                    end: rows[8] + 1,
                    cost,
                    kind: Kind::Grid(rows),
                });
            }
        }
        self.list_malformed(at, &mut steps);
        steps
    }

    /// The places of nine rows, the first at `at`.
    ///
    /// With a `gap`, that many lines part the bands and all other hollow lines are rows. Without,
    /// no hollow line is.
    fn rows_from(&self, mut at: usize, gap: Option<usize>) -> Option<[usize; 9]> {
        let is_row = |at| {
            self.role(at)
                .is_some_and(|role| role != Role::Hollow || gap.is_some())
        };
        let mut rows = [0; 9];
        for (index, place) in rows.iter_mut().enumerate() {
            let spacers = match (index, gap) {
                (0, _) => 0,
                (3 | 6, Some(gap)) => gap,
                (3 | 6, None) => (at..).take_while(|&at| self.is_spacer(at)).count(),
                _ => usize::from(!is_row(at) && self.is_drawn(at)),
            };
            if !(at..at + spacers).all(|at| self.is_spacer(at)) || !is_row(at + spacers) {
                return None;
            }
            *place = at + spacers;
            at = *place + 1;
        }
        Some(rows)
    }

    /// The cost of reading these rows as a grid, unless that would make up a row or drop one.
    fn grid_cost(&self, rows: [usize; 9]) -> Option<usize> {
        let equal_gaps = rows[3] - rows[2] == rows[6] - rows[5];
        let span = rows[0]..rows[8] + 1;
        for at in span
            .clone()
            .filter(|&at| self.role(at) == Some(Role::Hollow))
        {
            let between_bands =
                (rows[2]..rows[3]).contains(&at) || (rows[5]..rows[6]).contains(&at);
            let sound = match (rows.contains(&at), self.is_spelled_like(at, span.clone())) {
                (true, could_be_row) => could_be_row && equal_gaps,
                (false, could_be_row) => !could_be_row || between_bands && equal_gaps,
            };
            if !sound {
                return None;
            }
        }
        let suspicion = if rows.iter().all(|&at| self.role(at) == Some(Role::Certain)) {
            Suspicion::Proper
        } else if rows.iter().all(|&at| self.role(at) == Some(Role::Hollow)) {
            return None;
        } else {
            Suspicion::of(&align(self.rows(rows)))
        };
        Some(suspicion as usize * cost::SUSPICION + usize::from(!equal_gaps) * cost::UNEQUAL_GAPS)
    }

    /// Adds each stretch from `start` that could be one malformed grid.
    ///
    /// It never starts or ends between two sure rows: nothing would say which of them it owns.
    fn list_malformed(&self, start: usize, steps: &mut Vec<Step>) {
        let is_sure = |at| self.role(at) == Some(Role::Certain);
        if !self.is_filled(start) || start > 0 && is_sure(start - 1) {
            return;
        }
        let (mut rows, mut together, mut parted, mut titled) = (0usize, 0, false, false);
        for at in start..self.lines.len() {
            if self.is_filled(at) {
                rows += 1;
                together += 1;
            } else {
                together = 0;
                parted |= !self.is_drawn(at);
                titled |= matches!(self.lines[at].1, Line::Text);
            }
            // Nine rows by themselves are a grid of their own.
            let overgrown = parted && together >= 9
                || together == 0 && at - start > TALLEST
                || titled && rows > 9;
            if overgrown || together == 0 && rows >= 9 && !self.is_drawn(at) {
                break;
            }
            if together > 0 && !is_sure(at + 1) {
                let side = self.side(start..at + 1).unwrap_or(9);
                let cost = cost::MALFORMED + cost::WRONG_ROW * rows.abs_diff(side);
                steps.push(Step {
                    end: at + 1,
                    cost,
                    kind: Kind::Malformed,
                });
                if rows > TALLEST {
                    break;
                }
            }
        }
    }

    fn grid(&self, rows: [usize; 9]) -> Entry {
        let number = |row: usize| self.lines[rows[row]].0;
        match align(self.rows(rows)) {
            Ok(grid) => Ok(Found {
                grid,
                line: number(0),
            }),
            Err((row, cause)) => Err(cause.at(number(row))),
        }
    }

    /// Reports its fault once for each puzzle that `span` seems to hold, so that numbers keep.
    fn report(&self, span: Range<usize>, out: &mut VecDeque<Entry>) {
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
                Line::Row(_) if rows % 3 != 0 && self.is_spelled_like(at, span.clone()) => {
                    rows += 1
                }
                Line::Text => return Cause::Interrupted.at(number(at)),
                Line::Blank if rows % 3 != 0 => {
                    intruder = intruder.or(Some(Cause::BlankLine.at(number(at))))
                }
                _ if rows % 3 != 0 => {
                    intruder = intruder.or(Some(Cause::Interrupted.at(number(at))))
                }
                _ => {}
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
    fn side(&self, span: Range<usize>) -> Option<usize> {
        let side = self.row(span.start)?.values.len();
        let widths = self.filled(span).map(|row| row.values.len());
        (matches!(side, 4 | 6 | 12 | 16 | 25) && widths.eq(repeat_n(side, side))).then_some(side)
    }

    /// Whether the hollow line at `at` spells its blanks as the filled rows in `span` do.
    fn is_spelled_like(&self, at: usize, span: Range<usize>) -> bool {
        let own: Option<&Value> = self.row(at).and_then(|row| row.blanks().next());
        let mut theirs = self.filled(span).flat_map(Row::blanks).peekable();
        theirs.peek().is_none() || theirs.any(|blank| Some(blank) == own)
    }

    /// The rows in `span` that have something in them.
    fn filled(&self, span: Range<usize>) -> impl Iterator<Item = &Row> {
        span.filter_map(|at| self.row(at))
            .filter(|row| row.role != Role::Hollow)
    }

    fn row(&self, at: usize) -> Option<&Row> {
        match self.lines.get(at) {
            Some((_, Line::Row(row))) => Some(row),
            _ => None,
        }
    }

    fn rows(&self, places: [usize; 9]) -> [&Row; 9] {
        places.map(|at| self.row(at).expect("`rows_from` gives the places of rows"))
    }

    fn role(&self, at: usize) -> Option<Role> {
        self.row(at).map(|row| row.role)
    }

    fn is_filled(&self, at: usize) -> bool {
        matches!(self.role(at), Some(Role::Certain | Role::Doubtful))
    }

    /// Whether the line may stand between two bands.
    fn is_spacer(&self, at: usize) -> bool {
        matches!(self.lines.get(at), Some((_, Line::Blank | Line::Rule)))
            || self.role(at) == Some(Role::Hollow)
    }

    /// Whether the line may stand between any two rows.
    fn is_drawn(&self, at: usize) -> bool {
        match self.lines.get(at) {
            Some((_, Line::Row(row))) => row.role == Role::Hollow && row.cells().next().is_some(),
            other => matches!(other, Some((_, Line::Rule))),
        }
    }
}
