//! XY-wings and XYZ-wings.

use crate::sudoku::candidates::Candidates;
use crate::sudoku::{CellSet, Step, Technique};

/// A pivot XY or XYZ that sees an XZ and a YZ: whichever digit it takes, one of the three holds Z.
pub(super) fn find(board: &Candidates, technique: Technique) -> Option<Step> {
    let pairs = board.pairs();
    let size = if technique == Technique::XyWing { 2 } else { 3 };
    for pivot in board.open().iter() {
        let own = board.candidates(pivot);
        if own.len() != size {
            continue;
        }
        let mut tips = pairs & pivot.peers();
        while let Some(left) = tips.pop() {
            let xz = board.candidates(left);
            if (own | xz).len() != 3 {
                continue;
            }
            for right in tips.iter() {
                let yz = board.candidates(right);
                let z = xz & yz;
                if z.only().is_none() || xz | yz != own | z {
                    continue;
                }
                let mut seeing = left.peers() & right.peers();
                if own == xz | yz {
                    seeing = seeing & pivot.peers();
                }
                let pattern = CellSet::of(pivot) | CellSet::of(left) | CellSet::of(right);
                let mut step = Step::new(technique, pattern, xz | yz);
                step.pivot = Some(pivot);
                if let Some(step) = step.ruling_out(board, seeing, z) {
                    return Some(step);
                }
            }
        }
    }
    None
}
