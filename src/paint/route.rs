//! The order in which a frame's changes are covered with strips. It can stop after any of them.

use embedded_graphics::geometry::Point;

use super::dirty::Dirty;
use super::divide::divide;
use super::{CellPainter, Lattice, Rect, Spot};
use crate::edition::ANY_SIZE;

/// First the changed cells, run by run, and then the dirty area. Each is cut into bands, and each
/// band into strips.
#[derive(Default)]
pub(super) struct Route {
    /// What is left of the band.
    band: Rect,
    /// What is left of the run or the dirty rectangle, below the band.
    rest: Rect,
    /// The board's first and last cell on show, and the next to look at. `None` once all are seen.
    cells: Option<(Spot, Spot, Spot)>,
    display: Rect,
    pub dirty: Dirty,
}

impl Route {
    /// Starts on a frame. The route must be a new one.
    pub fn start(&mut self, display: Rect, lattice: &Lattice) {
        let corners = lattice.corners(&lattice.area);
        (self.cells, self.display) = (corners.map(|(first, last)| (first, last, first)), display);
    }

    /// The area of the next strip, of at most `room` pixels.
    #[inline(never)] // Or its locals would lie on the stack under all the painting.
    pub fn next(
        &mut self,
        lattice: &Lattice,
        board: &mut dyn CellPainter,
        room: i32,
    ) -> Option<Rect> {
        let cells = &lattice.area;
        if self.band.is_empty() {
            while self.rest.is_empty() {
                let rect = (self.next_run(lattice, board)).or_else(|| self.dirty.next_piece())?;
                self.rest = rect.intersection(&self.display);
            }
            // Squarish strips cut fewer shapes than long ones do, and a shape is set up in each.
            // On a board, a strip is a slice of a large cell, which the next can repeat, or is four
            // small cells wide.
            let wide = match lattice.cell_w {
                _ if !(ANY_SIZE && self.rest.overlaps(cells)) => 16,
                small @ ..9 => 4 * small,
                side => side.max(16),
            };
            let most = divide(room, wide).max(1).min(self.rest.h);
            let height = whole_cells(self.rest.y, most, cells.y, cells.bottom(), lattice.cell_h);
            self.band = self.rest.cut_top(height, 0);
        }
        let mut width = divide(room, self.band.h).min(self.band.w);
        if self.band.overlaps(cells) {
            width = whole_cells(self.band.x, width, cells.x, cells.right(), lattice.cell_w);
        }
        Some(self.band.cut_left(width, 0))
    }

    /// Refreshes cells until it has a run of changed ones that lie outside the dirty area.
    fn next_run(&mut self, lattice: &Lattice, board: &mut dyn CellPainter) -> Option<Rect> {
        let (first, last, next) = self.cells.as_mut()?;
        while next.row <= last.row {
            let mut run = Rect {
                w: 0,
                ..lattice.cell(*next)
            };
            while next.column <= last.column {
                let (spot, corner) = (*next, Point::new(run.right(), run.y));
                next.column += 1;
                if board.refresh(spot) && !self.dirty.contains(corner) {
                    run.w += lattice.cell_w;
                } else if run.w > 0 {
                    return Some(run);
                } else {
                    run.x += lattice.cell_w;
                }
            }
            (next.row, next.column) = (next.row + 1, first.column);
            if run.w > 0 {
                return Some(run);
            }
        }
        self.cells = None;
        None
    }
}

/// The longest stretch from `start`, up to `length`, that does not end within a cell, if there is one.
/// The cells lie between `from` and `to`.
fn whole_cells(start: i32, length: i32, from: i32, to: i32, cell: i32) -> i32 {
    let end = start + length;
    if cell == 0 || !(from..to).contains(&end) {
        return length;
    }
    let whole = from + divide(end - from, cell) * cell - start;
    if whole > 0 { whole } else { length }
}
