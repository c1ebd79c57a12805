//! Puts a hint into one sentence, in an edition without the coach.

use crate::paint::Text;
use crate::screens::layout::Scene;
use crate::sudoku::{Cell, House, Step, Technique};
use crate::text::{Arg, words};

/// The lines of a fish, a bit for each.
pub(super) struct FishLines {
    /// Whether the digit is confined in rows, to columns; or the reverse.
    in_rows: bool,
    rows: u16,
    columns: u16,
}

impl FishLines {
    /// Whether `cell` is in one of the lines that the digit is confined in.
    pub fn covers(&self, cell: Cell) -> bool {
        let lines = if self.in_rows {
            self.rows >> cell.row()
        } else {
            self.columns >> cell.column()
        };
        lines & 1 != 0
    }
}

pub(super) fn fish_lines(step: &Step) -> FishLines {
    let mut lines = FishLines {
        in_rows: matches!(step.house(), Some(House::Row(_))),
        rows: 0,
        columns: 0,
    };
    for cell in step.pattern().iter() {
        lines.rows |= 1 << cell.row();
        lines.columns |= 1 << cell.column();
    }
    lines
}

fn from_one(index: u8) -> Arg<'static> {
    Arg::Number(u32::from(index) + 1)
}

pub(super) fn sentence(scene: &mut Scene, step: &Step) -> Text {
    let digits = Arg::List(step.digits().bits());
    let [house, crossing] = [step.house(), step.crossing()].map(|house| match house {
        Some(House::Row(row)) => (&words::ROW, [from_one(row)]),
        Some(House::Column(column)) => (&words::COLUMN, [from_one(column)]),
        _ => (&words::BOX, [digits]),
    });
    let phrase = match step.technique() {
        Technique::NakedSingle => words::NAKED_SINGLE,
        Technique::HiddenSingle => words::HIDDEN_SINGLE,
        Technique::Pointing | Technique::Claiming => words::CONFINED,
        Technique::NakedSubset(_) => words::NAKED_SUBSET,
        Technique::HiddenSubset(_) => words::HIDDEN_SUBSET,
        Technique::Mistake => words::MISTAKE,
        Technique::Reveal => words::REVEAL,
        Technique::Fish(_) => {
            let lines = fish_lines(step);
            let (mut base, mut cover) =
                ((words::ROWS, lines.rows), (words::COLUMNS, lines.columns));
            if !lines.in_rows {
                (base, cover) = (cover, base);
            }
            let args = [
                digits,
                Arg::Phrase(base.0),
                Arg::List(base.1),
                Arg::Phrase(cover.0),
                Arg::List(cover.1),
            ];
            return scene.fill(words::FISH, &args);
        }
        Technique::XyWing | Technique::XyzWing => {
            let (row, column) = step
                .pivot()
                .map_or((0, 0), |pivot| (pivot.row(), pivot.column()));
            let (held, which, blockers) = match step.technique() {
                Technique::XyWing => (step.digits() - step.removed(), words::ANOTHER, words::BOTH),
                _ => (step.digits(), words::SOME, words::ALL_THREE),
            };
            let (removed, held) = (Arg::List(step.removed().bits()), Arg::List(held.bits()));
            let args = [
                removed,
                from_one(row),
                from_one(column),
                held,
                Arg::Phrase(which),
                Arg::Phrase(blockers),
            ];
            return scene.fill(words::WING, &args);
        }
    };
    scene.fill(
        phrase,
        &[
            digits,
            Arg::Filled(house.0, &house.1),
            Arg::Filled(crossing.0, &crossing.1),
        ],
    )
}
