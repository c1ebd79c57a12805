//! Small buttons that share a row where there is room.

use crate::paint::{Emphasis, Text};
use crate::screens::layout::Column;
use crate::screens::target::Target;

/// The least width of one, in font heights.
const EMS: i32 = 7;

pub(super) fn lay_out(column: &mut Column, chips: &[(Target, Text, Emphasis)]) {
    let metrics = column.scene.metrics;
    let across = match column.width() / (EMS * metrics.font.height()) {
        _ if metrics.gap == 1 || metrics.is_narrow() => 1,
        4.. => 4,
        2.. => 2,
        _ => 1,
    };
    for line in chips.chunks(across) {
        if let &[(target, text, emphasis)] = line {
            column.button(target, text, emphasis);
            continue;
        }
        let area = column.row(metrics.row, metrics.gap);
        for (index, &(target, text, emphasis)) in (0..).zip(line) {
            let area = area.part(line.len() as i32, 1, index, metrics.gap);
            column.scene.first_focus.get_or_insert(target);
            column
                .scene
                .button_in(metrics.small(), area, target, text, None, emphasis);
        }
    }
}
