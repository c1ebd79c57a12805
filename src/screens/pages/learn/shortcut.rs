//! The button that passes Sudoku's many lessons.

use crate::paint::Emphasis;
use crate::screens::layout::Column;
use crate::screens::pages::{mines, sudoku};
use crate::screens::shell::Shell;
use crate::screens::{PageId, Target};
use crate::text::words;

pub(super) const TO_MINES: Target = Target::Own("mines-lessons");

/// It shares the primer's row, on a display that has room for both.
pub(super) fn lay_out_with_primer(column: &mut Column) {
    let (primer, metrics) = (Target::Open(PageId::Primer), column.scene.metrics);
    if !metrics.is_roomy() {
        return column.item(primer, words::PRIMER);
    }
    let (row, scene) = (column.row(metrics.row, metrics.gap), &mut *column.scene);
    scene.first_focus.get_or_insert(primer);
    let buttons = [(primer, words::PRIMER), (TO_MINES, words::TO_MINES_LESSONS)];
    for (index, (target, label)) in (0..).zip(buttons) {
        let area = match row.is_empty() {
            true => row,
            false => row.part(2, 1, index, metrics.gap),
        };
        scene.button(area, target, scene.say(label), None, Emphasis::Row);
    }
}

pub(super) fn scroll_to_mines(shell: &mut Shell) {
    let (passed, wanted) = (&sudoku::COURSE, &mines::COURSE);
    let buttons = 1 + usize::from(shell.journal.is_kept());
    shell.view.top = (buttons + passed.units.len() + passed.path().count()) as u8;
    let first = wanted.path().next();
    shell.view.focus = first.map(|lesson| Target::Lesson(wanted.game, lesson));
}
