//! The deductions that a person makes. Grades and hints both come from here, so they agree.

mod intersections;
mod singles;
mod subsets;
#[cfg(test)]
mod tests;
mod wings;

use super::candidates::Candidates;
use super::{CellSet, DigitSet, Level, Step, Technique};

/// The techniques, simplest first, and the level that each calls for.
const LADDER: [(Technique, Level); 15] = [
    (Technique::HiddenSingle, Level::Easy),
    (Technique::NakedSingle, Level::Easy),
    (Technique::Pointing, Level::Hard),
    (Technique::Claiming, Level::Hard),
    (Technique::NakedSubset(2), Level::Hard),
    (Technique::HiddenSubset(2), Level::Hard),
    (Technique::NakedSubset(3), Level::Hard),
    (Technique::HiddenSubset(3), Level::Hard),
    (Technique::NakedSubset(4), Level::Hard),
    (Technique::HiddenSubset(4), Level::Hard),
    (Technique::Fish(2), Level::Expert),
    (Technique::XyWing, Level::Expert),
    (Technique::XyzWing, Level::Expert),
    (Technique::Fish(3), Level::Expert),
    (Technique::Fish(4), Level::Expert),
];

/// The techniques, simplest first.
pub(super) fn all() -> impl Iterator<Item = Technique> + Clone {
    LADDER.iter().map(|&(technique, _)| technique)
}

/// The simplest step that makes progress.
pub(super) fn simplest(board: &Candidates) -> Option<Step> {
    LADDER
        .iter()
        .find_map(|&(technique, _)| find(board, technique))
}

/// Takes the simplest step up to `limit` on a board with no singles, and gives its level.
pub(super) fn eliminate(board: &mut Candidates, limit: Level) -> Option<Level> {
    for &(technique, level) in &LADDER {
        if (Level::Hard..=limit).contains(&level)
            && let Some(step) = &find(board, technique)
        {
            step.affected
                .iter()
                .for_each(|cell| board.rule_out(cell, step.removed));
            return Some(level);
        }
    }
    None
}

/// A use of `technique` that makes progress, given that nothing simpler does.
pub(super) fn find(board: &Candidates, technique: Technique) -> Option<Step> {
    match technique {
        Technique::HiddenSingle => singles::hidden(board),
        Technique::NakedSingle => singles::naked(board),
        Technique::Pointing | Technique::Claiming => intersections::find(board, technique),
        Technique::NakedSubset(size) | Technique::HiddenSubset(size) => {
            subsets::in_houses(board, technique, size)
        }
        Technique::Fish(size) => subsets::fish(board, size),
        Technique::XyWing | Technique::XyzWing => wings::find(board, technique),
        _ => None,
    }
}

impl Step {
    /// The step that takes `digits` from `cells`, if any of them is a candidate there.
    fn ruling_out(mut self, board: &Candidates, cells: CellSet, digits: DigitSet) -> Option<Self> {
        for cell in (cells & board.open()).iter() {
            let lost = board.candidates(cell) & digits;
            if !lost.is_empty() {
                self.affected.insert(cell);
                self.removed = self.removed | lost;
            }
        }
        (!self.removed.is_empty()).then_some(self)
    }
}
