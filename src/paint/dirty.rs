//! The parts of the display that must be sent again.

use super::{Grid, Rect};

/// Rectangles that never overlap, and never cut a cell of the grid in two. Some may be empty.
#[derive(Default)]
pub(super) struct Dirty([Rect; 8]);

impl Dirty {
    pub fn add(&mut self, mut rect: Rect, grid: &Grid) {
        // Each round but the last empties one of the rectangles.
        while !rect.is_empty() {
            if let Some((first, last)) = grid.corners(&rect) {
                rect = rect.envelope(&grid.cell(first)).envelope(&grid.cell(last));
            }
            let touched = self.0.iter().position(|other| other.overlaps(&rect));
            // With no room left, the latest one is the likeliest to be near.
            let index = touched
                .or_else(|| self.0.iter().position(Rect::is_empty))
                .unwrap_or(7);
            let other = core::mem::take(&mut self.0[index % 8]);
            if other.is_empty() {
                self.0[index % 8] = rect;
                return;
            }
            rect = rect.envelope(&other);
        }
    }

    pub fn rects(&self) -> impl Iterator<Item = &Rect> {
        self.0.iter().filter(|rect| !rect.is_empty())
    }
}
