//! The legend in Minesweeper's help.

use crate::paint::Look;
use crate::paint::minefield::{Face, Fixture, Light, TileLook};
use crate::screens::layout::Column;
use crate::screens::shell::Shell;
use crate::text::words;

/// The present style's cells, in a row.
pub(super) fn legend(shell: &Shell, column: &mut Column) {
    let metrics = column.scene.metrics;
    column.paragraph(column.scene.say(words::LEGEND));
    let side = (column.width() / 12).min(metrics.row);
    let mut line = column.row(side, metrics.gap);
    for face in [Face::COVERED, Face::FLAG, Face::MINE]
        .into_iter()
        .chain((1..=8).map(Face))
    {
        if line.is_empty() {
            break;
        }
        let piece = Fixture::Tile(
            shell.settings().style,
            TileLook::new(face, Light::None, false),
        );
        column.scene.put(
            line.cut_left(side, side * i32::from(face == Face::MINE)),
            Look::Mines(piece),
            None,
        );
    }
    column.space();
}
