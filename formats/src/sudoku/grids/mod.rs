//! Which rows belong together.
//!
//! A line cannot always be judged alone: nine dashes are a rule or an empty row, and a blank line
//! parts two bands or two puzzles. So a stretch of lines is divided as a whole into grids, gaps and
//! malformed remains. Each has a cost, the cheapest division wins, and wherever two divisions tie
//! the rows are reported instead of read.

mod faults;
mod steps;

use std::collections::{BTreeSet, VecDeque};
use std::ops::Range;

use super::columns::align;
use super::glyph::Value;
use super::line::Line;
use super::row::{Role, Row};
use super::{Entry, Form, Found};
use steps::Step;

/// More lines than a grid takes with all its rules and gaps.
const TALLEST: usize = 32;

/// Numbered lines that have not yet been divided into grids.
#[derive(Default)]
pub(super) struct Pending {
    lines: Vec<(u64, Line)>,
}

/// A grid or a malformed one, and its lines.
struct Part {
    span: Range<usize>,
    kind: Makeup,
}

#[derive(Clone, Copy)]
enum Makeup {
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
                Makeup::Grid(rows) => out.push_back(self.grid(rows)),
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
                        kind: Makeup::Gap, ..
                    },
                ] => {}
                [Step { kind, .. }] => parts.push(Part { span, kind }),
                _ => parts.push(Part {
                    span,
                    kind: Makeup::Malformed,
                }),
            }
        }
        (parts, at)
    }

    fn grid(&self, rows: [usize; 9]) -> Entry {
        let number = |row: usize| self.lines[rows[row]].0;
        let mut values = self.rows(rows).into_iter().flat_map(|row| &row.values);
        let form = if values.any(|value| matches!(value, Value::Candidates(_))) {
            Form::Candidates
        } else {
            Form::Givens
        };
        match align(self.rows(rows)) {
            Ok(grid) => Ok(Found {
                grid,
                line: number(0),
                form,
            }),
            Err((row, cause)) => Err(cause.at(number(row))),
        }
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
