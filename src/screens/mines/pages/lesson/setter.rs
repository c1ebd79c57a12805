//! Deals an exercise: it plays small random fields, the simplest step first, until that is the skill's.

use super::drawing::{Drawing, Sign, at_mut};
use super::patterns::Skill;
use crate::chance::Chance;

const COLUMNS: u8 = 7;
const ROWS: u8 = 6;
/// Far more than the rarest skill takes to turn up.
const MOST_FIELDS: u32 = 50_000;
/// The most cells that an exercise asks for.
const MOST_ASKED: u32 = 6;
/// With fewer open cells, positions would repeat themselves.
const LEAST_OPEN: u32 = 14;

/// A set of cells: a byte for each row, whose last bit is spare so that no shift goes round.
type Cells = u64;
const ALL: Cells = 0x7f7f_7f7f_7f7f;

/// Each of `cells`, as a set of one.
fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    core::iter::from_fn(move || {
        let cell = cells & cells.wrapping_neg();
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// `cells` and their neighbours.
fn around(cells: Cells) -> Cells {
    let rows = (cells | cells << 1 | cells >> 1) & ALL;
    (rows | rows << 8 | rows >> 8) & ALL
}

/// Some cells that are certain, and the numbers that make them so.
#[derive(Clone, Copy, Default)]
struct Finding {
    cells: Cells,
    numbers: Cells,
}

impl FromIterator<Finding> for Finding {
    /// All of them together. The numbers of one that adds no cell are left out.
    fn from_iter<I: IntoIterator<Item = Self>>(findings: I) -> Self {
        let add = |all: Self, next: Self| match next.cells & !all.cells {
            0 => all,
            _ => Self {
                cells: all.cells | next.cells,
                numbers: all.numbers | next.numbers,
            },
        };
        findings.into_iter().fold(Self::default(), add)
    }
}

/// A game under way, whose flags are all proved.
struct Field {
    mines: Cells,
    open: Cells,
    flags: Cells,
}

/// A position in which `skill` is the simplest step that there is.
pub(super) fn deal(skill: Skill, seed: u64) -> Option<Drawing> {
    let chance = &mut Chance::new(seed);
    (0..MOST_FIELDS).find_map(|_| Field::random(chance).play_until(skill))
}

impl Field {
    fn random(chance: &mut Chance) -> Self {
        let count = 7 + chance.below(5);
        let mut any = || 1 << (8 * chance.below(ROWS.into()) + chance.below(COLUMNS.into()));
        let first: Cells = any();
        let mines = (0..count).fold(0, |mines, _| mines | any()) & !around(first);
        let mut field = Self {
            mines,
            open: 0,
            flags: 0,
        };
        field.settle(first);
        field
    }

    fn play_until(mut self, skill: Skill) -> Option<Drawing> {
        loop {
            let (simplest, wanted) = self.simplest_step(skill)?;
            if let Some(asked) = wanted
                && asked.cells.count_ones() <= MOST_ASKED
                && self.open.count_ones() >= LEAST_OPEN
            {
                return Some(self.drawing(asked, skill));
            }
            self.settle(simplest.cells);
        }
    }

    /// All that the simplest kind of step proves, and the same as an exercise if it is `skill`'s.
    fn simplest_step(&self, skill: Skill) -> Option<(Finding, Option<Finding>)> {
        let live = self.open & around(self.unknown());
        let by = |numbers| self.certain(numbers, false);
        let near = |numbers: Cells, after: Cells| {
            each(live & around(around(numbers) & self.unknown()) & !numbers & !(after - 1))
        };
        let found = |finding: Finding, wanted: Option<Finding>| {
            (finding.cells != 0).then_some((finding, wanted))
        };
        let several = |finding: Finding, of: Skill| {
            found(
                finding,
                Some(finding).filter(|_| skill == of && finding.cells.count_ones() > 1),
            )
        };
        let singles = |are_mines: bool| {
            let findings = each(live).map(by);
            Finding::from_iter(findings.filter(|one| (one.cells & self.mines != 0) == are_mines))
        };
        let pairs = || each(live).flat_map(|a| near(a, a).map(move |b| a | b));
        several(singles(false), Skill::Met)
            .or_else(|| several(singles(true), Skill::Full))
            .or_else(|| {
                let all = Finding::from_iter(pairs().map(by));
                // No other pair may prove a cell that the pattern does not.
                let runs = self.runs(skill, live);
                found(all, (all.cells & !runs.cells == 0).then_some(runs))
            })
            .or_else(|| {
                let triples = pairs().flat_map(|pair| near(pair, 1).map(move |c| pair | c));
                let all = Finding::from_iter(triples.map(by));
                found(all, (skill == Skill::ThreeNumbers).then_some(all))
            })
            .or_else(|| found(by(live), None))
            .or_else(|| {
                let all = self.certain(live, true);
                // With no mine left, or no number, there is nothing to count.
                let is_worthy = live != 0 && self.mines != self.flags;
                found(all, (skill == Skill::Counting && is_worthy).then_some(all))
            })
    }

    /// What the runs of `skill`'s numbers prove. No flag touches them, so they read as they are named.
    fn runs(&self, skill: Skill, live: Cells) -> Finding {
        let Skill::Run(digits, mines) = skill else {
            return Finding::default();
        };
        let plain = live & !around(self.flags);
        let run = |start: Cells, step: u32| {
            let mut cells = (0..).map(|nth| start.rotate_left(step * nth));
            digits.iter().try_fold(0, |run, &digit| {
                let cell = cells.next().filter(|&cell| cell & plain != 0)?;
                (self.number(cell) == digit).then_some(run | cell)
            })
        };
        // Right, down, left and up. The spare bits and rows end a run at the edge.
        let runs = each(plain).flat_map(|start| [1, 8, 63, 56].map(|step| run(start, step)));
        let findings = runs.flatten().map(|numbers| self.certain(numbers, false));
        let is_whole = |one: &Finding| {
            (one.cells & self.mines).count_ones() == mines && one.cells & !self.mines != 0
        };
        findings.filter(is_whole).collect()
    }

    fn unknown(&self) -> Cells {
        ALL & !self.open & !self.flags
    }

    fn number(&self, cell: Cells) -> u8 {
        (around(cell) & self.mines).count_ones() as u8
    }

    /// Flags those of `cells` that are mines, and digs the rest.
    fn settle(&mut self, cells: Cells) {
        self.flags |= cells & self.mines;
        let mut fresh = cells & !self.mines;
        while fresh != 0 {
            self.open |= fresh;
            fresh = around(fresh & !around(self.mines)) & !self.open;
        }
    }

    /// The cells on which all layouts agree that meet these `numbers`, and perhaps the `counter`.
    fn certain(&self, numbers: Cells, counter: bool) -> Finding {
        let touched = around(numbers) & self.unknown();
        let loose = if counter {
            self.unknown() & !touched
        } else {
            0
        };
        // The true layout is one of them, so a cell is certain if none differs from that.
        let mut doubtful = 0;
        self.each_layout(numbers, touched, self.flags, &mut |laid| {
            let rest = self.mines.count_ones().checked_sub(laid.count_ones());
            if !counter || rest.is_some_and(|rest| rest <= loose.count_ones()) {
                doubtful |= (laid ^ self.mines) & touched;
                if rest > Some(0) {
                    doubtful |= loose & !self.mines;
                }
                if rest < Some(loose.count_ones()) {
                    doubtful |= loose & self.mines;
                }
            }
        });
        let cells = (touched | loose) & !doubtful;
        Finding { cells, numbers }
    }

    /// Visits each way to add mines in `free` cells to those `laid` that meets the `numbers`.
    fn each_layout(&self, numbers: Cells, free: Cells, laid: Cells, visit: &mut dyn FnMut(Cells)) {
        let Some(cell) = each(free).next() else {
            return visit(laid);
        };
        let free = free ^ cell;
        for laid in [laid, laid | cell] {
            let can_be_met = |number| {
                let count = |cells: Cells| (around(number) & cells).count_ones() as u8;
                (count(laid)..=count(laid | free)).contains(&self.number(number))
            };
            if each(numbers & around(cell)).all(can_be_met) {
                self.each_layout(numbers, free, laid, visit);
            }
        }
    }

    fn drawing(&self, asked: Finding, skill: Skill) -> Drawing {
        let counter = skill == Skill::Counting;
        let implied = self.certain(self.open, counter).cells;
        let mut drawing = Drawing {
            columns: COLUMNS,
            rows: ROWS,
            mines_left: counter.then(|| (self.mines ^ self.flags).count_ones() as u8),
            ..Drawing::default()
        };
        for spot in drawing.spots() {
            let cell = 1 << (8 * spot.row + spot.column);
            let is_mine = cell & self.mines != 0;
            *at_mut(&mut drawing.signs, spot) = match cell {
                _ if cell & asked.numbers != 0 => Sign::Clue(self.number(cell)),
                _ if cell & self.open != 0 => Sign::Open(self.number(cell)),
                _ if cell & self.flags != 0 => Sign::Flag,
                _ if cell & asked.cells != 0 => Sign::Asked { is_mine },
                _ if cell & implied != 0 => Sign::Implied { is_mine },
                _ => Sign::Unknown,
            };
        }
        drawing
    }
}
