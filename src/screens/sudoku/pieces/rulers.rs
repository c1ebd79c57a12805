//! The numbers of the rows and columns, which a proof names its cells by.

use crate::paint::square::{Piece, outline};
use crate::paint::{Lattice, Look, Rect};
use crate::screens::layout::{Metrics, Scene};
use crate::sudoku::CellSet;

/// A large display's margin has room for them.
pub(crate) fn thickness(metrics: &Metrics) -> i32 {
    metrics.page.x.max(metrics.font.height() / 2).max(7)
}

/// Above the board and to its left, if there is room. Those of the `named` cells stand out.
pub(crate) fn lay_out(scene: &mut Scene, lattice: &Lattice, named: CellSet) {
    let (board, cells, thick) = (outline(lattice), lattice.area, thickness(&scene.metrics));
    if board.x.min(board.y) < thick {
        return;
    }
    let left = Rect::new(board.x - thick, cells.y, thick, cells.h);
    let above = Rect::new(cells.x, board.y - thick, cells.w, thick);
    for (area, lines) in [(left, named.row_numbers()), (above, named.column_numbers())] {
        scene.put(area, Look::Sudoku(Piece::Ruler(lines.bits())), None);
    }
}
