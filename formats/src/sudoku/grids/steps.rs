//! What may start at a line, and at what cost.

use super::{Makeup, Pending, TALLEST};
use crate::sudoku::cells::Suspicion;
use crate::sudoku::columns::align;
use crate::sudoku::line::Line;
use crate::sudoku::row::Role;

/// The most lines between two bands where an empty row could be one of them.
const WIDEST_GAP: usize = 3;

/// Costs. Any doubt is cheaper than a malformed grid.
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

/// One way to account for the lines from some place up to `end`.
pub(super) struct Step {
    pub end: usize,
    pub cost: usize,
    pub kind: Makeup,
}

impl Pending {
    /// Every way to go on from the line at `at`.
    pub(super) fn steps(&self, at: usize) -> Vec<Step> {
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
            kind: Makeup::Gap,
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
                .any(|step| matches!(step.kind, Makeup::Grid(other) if other == rows));
            if !known && let Some(cost) = self.grid_cost(rows) {
                steps.push(Step {
                    end: rows[8] + 1,
                    cost,
                    kind: Makeup::Grid(rows),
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
            Suspicion::of_reading(&align(self.rows(rows)))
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
                    kind: Makeup::Malformed,
                });
                if rows > TALLEST {
                    break;
                }
            }
        }
    }
}
