//! The parts of the display that must be sent again.

use embedded_graphics::geometry::Point;

use super::{Lattice, Rect};

/// Rectangles that never cut a cell of the lattice in two. They may overlap, or be empty.
#[derive(Default)]
pub(super) struct Dirty {
    /// The band that is being handed out, and the column that it has got to.
    top: i32,
    bottom: i32,
    x: i32,
    rects: [Rect; 6],
}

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
        let Some(other) = self.rects.iter_mut().min_by_key(|other| waste(other)) else {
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
        self.rects
            .iter()
            .any(|rect| rect.w > 0 && rect.contains(point))
    }

    /// Hands out the dirty area in rectangles that do not overlap, from the top of the display down.
    pub fn next_piece(&mut self) -> Option<Rect> {
        loop {
            let (x, y) = (self.x, self.top);
            if let Some(rect) = self.next_in_band(x, y).filter(|_| y < self.bottom) {
                let (left, right) = (rect.x.max(x), rect.right());
                self.x = right;
                return Some(Rect::new(left, y, right - left, self.bottom - y));
            }
            // The rectangles' tops and bottoms cut the area into bands.
            let (y, mut below) = (self.bottom, i32::MAX);
            for rect in &self.rects {
                let edge = if rect.y > y { rect.y } else { rect.bottom() };
                if edge > y && rect.w > 0 {
                    below = below.min(edge);
                }
            }
            if below == i32::MAX {
                return None;
            }
            (self.x, self.top, self.bottom) = (0, y, below);
        }
    }

    /// The leftmost rectangle that crosses row `y` and reaches beyond column `x`.
    fn next_in_band(&self, x: i32, y: i32) -> Option<&Rect> {
        let mut leftmost: Option<&Rect> = None;
        for rect in &self.rects {
            let crosses = rect.w > 0 && rect.y <= y && y < rect.bottom() && rect.right() > x;
            if crosses && leftmost.is_none_or(|other| rect.x < other.x) {
                leftmost = Some(rect);
            }
        }
        leftmost
    }
}
