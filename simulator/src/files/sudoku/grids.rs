//! Which rows belong together.
//!
//! A line cannot always be judged alone: nine dashes are a rule or an empty row, and a blank line
//! parts two bands or two puzzles. So a stretch of lines is divided as a whole into grids, gaps and
//! malformed remains. Each has a cost, the cheapest division wins, and wherever two divisions tie
//! the rows are reported instead of read.

use std::collections::{BTreeSet, VecDeque};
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
            self.divide(0, out);
        }
    }

    /// Hands over all but the last few grids, which lines to come may still change.
    pub fn settle(&mut self, out: &mut VecDeque<Entry>) {
        self.divide(TALLEST, out);
    }

    /// Finds the cheapest ways to reach the last `margin` lines, and follows them most of the way.
    fn divide(&mut self, margin: usize, out: &mut VecDeque<Entry>) {
        let goal = self.lines.len().saturating_sub(margin);
        let mut cheapest = vec![0; self.lines.len() + 1];
        let mut steps = Vec::new();
        for at in (0..goal).rev() {
            self.list_steps(at, &mut steps);
            let totals = steps
                .iter()
                .map(|step| step.cost.saturating_add(cheapest[step.end]));
            cheapest[at] = totals.min().unwrap_or(usize::MAX);
        }

        let best_steps = |at: usize, steps: &mut Vec<Step>| {
            self.list_steps(at, steps);
            steps.retain(|step| step.cost.saturating_add(cheapest[step.end]) == cheapest[at]);
        };
        let mut at = 0;
        while at + margin < goal {
            best_steps(at, &mut steps);
            if let [step] = steps.as_slice() {
                match step.kind {
                    Kind::Gap => {}
                    Kind::Grid(rows) => out.push_back(self.grid(rows)),
                    Kind::Malformed => self.report(at..step.end, self.diagnose(at..step.end), out),
                }
                at = step.end;
                continue;
            }
            // Follow every tied division until they all meet again.
            let mut ends: BTreeSet<usize> = steps.iter().map(|step| step.end).collect();
            while ends.len() > 1
                && let Some(next) = ends.pop_first()
            {
                if next < goal {
                    best_steps(next, &mut steps);
                    ends.extend(steps.iter().map(|step| step.end));
                }
            }
            let end = ends.pop_first().unwrap_or(goal);
            self.report(at..end, Cause::UnclearRows.at(self.lines[at].0), out);
            at = end;
        }
        self.lines.drain(..at);
    }

    fn list_steps(&self, at: usize, steps: &mut Vec<Step>) {
        steps.clear();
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
            return;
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
        self.list_malformed(at, steps);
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
                (together, parted) = (0, true);
                titled |= matches!(self.lines[at].1, Line::Text);
            }
            // Nine rows by themselves are a grid of their own.
            let overgrown = parted && (together >= 9 || at - start > TALLEST) || titled && rows > 9;
            if overgrown || together == 0 && rows >= 9 && !self.is_drawn(at) {
                break;
            }
            if together > 0 && !is_sure(at + 1) {
                let cost = cost::MALFORMED + cost::WRONG_ROW * rows.abs_diff(9);
                steps.push(Step {
                    end: at + 1,
                    cost,
                    kind: Kind::Malformed,
                });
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

    /// Reports `error` once for each puzzle that `span` seems to hold, so that numbers keep.
    fn report(&self, span: Range<usize>, error: FileError, out: &mut VecDeque<Entry>) {
        let rows = span.clone().filter(|&at| self.is_filled(at)).count();
        let puzzles = if self.side(span).is_some() {
            1
        } else {
            (rows + 4) / 9
        };
        out.extend(std::iter::repeat_n(Err(error), puzzles.max(1)));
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
                    let placed = row.is_plain() || row.is_delimited && row.values.len() >= 9;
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
        match rows {
            9 => intruder.unwrap_or(Cause::UnclearRows.at(number(span.start))),
            _ => Cause::RowCount(rows).at(number(span.start)),
        }
    }

    /// The side of a square grid of another size than nine.
    fn side(&self, span: Range<usize>) -> Option<usize> {
        let widths: Vec<usize> = span
            .filter(|&at| self.is_filled(at))
            .filter_map(|at| self.row(at))
            .map(|row| row.values.len())
            .collect();
        let side = widths.len();
        (matches!(side, 4 | 6 | 12 | 16 | 25) && widths.iter().all(|&width| width == side))
            .then_some(side)
    }

    /// Whether the hollow line at `at` spells its blanks as the filled rows in `span` do.
    fn is_spelled_like(&self, at: usize, span: Range<usize>) -> bool {
        let own: Option<&Value> = self.row(at).and_then(|row| row.blanks().next());
        let filled = span
            .filter(|&at| self.is_filled(at))
            .filter_map(|at| self.row(at));
        let mut theirs = filled.flat_map(Row::blanks).peekable();
        theirs.peek().is_none() || theirs.any(|blank| Some(blank) == own)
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
