//! The parts of the display that must be sent again.

use embedded_graphics::geometry::Point;

use super::{Lattice, Rect};

/// Rectangles that never cut a cell of the lattice in two. They may overlap, or be empty.
#[derive(Default)]
pub(super) struct Dirty([Rect; 6]);

impl Dirty {
    pub fn add(&mut self, rect: Rect, lattice: &Lattice) {
        if rect.is_empty() {
            return;
        }
        // It joins the rectangle that it adds least to: one that holds it, or else an empty one.
        let waste = |other: &Rect| {
            let both = other.envelope(&rect);
            if other.is_empty() {
                1
            } else {
                both.w * both.h - other.w * other.h - rect.w * rect.h
            }
        };
        let Some(other) = self.0.iter_mut().min_by_key(|other| waste(other)) else {
            return;
        };
        *other = if other.is_empty() {
            rect
        } else {
            other.envelope(&rect)
        };
        if let Some((first, last)) = lattice.corners(other) {
            *other = other
                .envelope(&lattice.cell(first))
                .envelope(&lattice.cell(last));
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        self.0.iter().any(|rect| rect.w > 0 && rect.contains(point))
    }

    /// Visits the dirty area in rectangles that do not overlap, until `visit` returns false.
    pub fn all(&self, visit: &mut dyn FnMut(Rect) -> bool) -> bool {
        // The rectangles' tops and bottoms cut the area into bands.
        let mut y = -1;
        loop {
            let mut below = i32::MAX;
            for rect in &self.0 {
                let edge = if rect.y > y { rect.y } else { rect.bottom() };
                if edge > y && rect.w > 0 {
                    below = below.min(edge);
                }
            }
            if below == i32::MAX {
                return true;
            }
            let mut x = -1;
            while let Some(rect) = self.next_in_band(x, y) {
                let left = rect.x.max(x);
                x = rect.right();
                if !visit(Rect::new(left, y, x - left, below - y)) {
                    return false;
                }
            }
            y = below;
        }
    }

    /// The leftmost rectangle that crosses row `y` and reaches beyond column `x`.
    fn next_in_band(&self, x: i32, y: i32) -> Option<&Rect> {
        let mut leftmost: Option<&Rect> = None;
        for rect in &self.0 {
            let crosses = rect.w > 0 && rect.y <= y && y < rect.bottom() && rect.right() > x;
            if crosses && leftmost.is_none_or(|other| rect.x < other.x) {
                leftmost = Some(rect);
            }
        }
        leftmost
    }
}
