//! The parts of the display that must be sent again.

use heapless::Vec;

use super::{Grid, Rect};

/// Rectangles that never overlap, and never cut a cell of the grid in two.
#[derive(Default)]
pub(super) struct Dirty(Vec<Rect, 8>);

impl Dirty {
    pub fn add(&mut self, mut rect: Rect, grid: &Grid) {
        // Each round but the last takes a rectangle off the list.
        while !rect.is_empty() {
            if let Some((first, last)) = grid.corners(&rect) {
                rect = rect.envelope(&grid.cell(first)).envelope(&grid.cell(last));
            }
            let touched = self.0.iter().position(|other| other.overlaps(&rect));
            let other = match touched {
                Some(index) => self.0.swap_remove(index),
                None if self.0.push(rect).is_ok() => return,
                // With the list full, the latest one is the likeliest to be near.
                None => self.0.pop().unwrap_or(rect),
            };
            rect = rect.envelope(&other);
        }
    }

    pub fn rects(&self) -> &[Rect] {
        &self.0
    }
}
