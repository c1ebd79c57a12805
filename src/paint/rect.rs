//! Rectangles that are cut up to make a layout.

use crate::edition::ANY_SIZE;

use embedded_graphics::{geometry::Point, geometry::Size, primitives::Rectangle};

use super::divide::divide;

/// Signed throughout, so that a layout with too little room gives an empty rectangle, not a panic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

// Layouts call these hundreds of times. Kept out of line, they save several KiB of flash.
impl Rect {
    /// The longest side that is drawn on. It keeps every coordinate within a [`SmallRect`].
    const MAX_SIDE: u32 = 16_384;

    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    pub const fn of_display(size: Size) -> Self {
        const fn side(length: u32) -> i32 {
            (if length < Rect::MAX_SIDE {
                length
            } else {
                Rect::MAX_SIDE
            }) as i32
        }
        Self::new(0, 0, side(size.width), side(size.height))
    }

    pub fn right(&self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(&self) -> i32 {
        self.y + self.h
    }

    pub fn short_side(&self) -> i32 {
        self.w.min(self.h)
    }

    /// Whether a figure that needs `least` pixels each way is drawn here as a path, not as a sprite.
    /// A build for the smallest display has no paths.
    #[inline(always)]
    pub fn suits_paths(&self, least: i32) -> bool {
        ANY_SIZE && self.short_side() >= least
    }

    pub fn is_empty(&self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    #[inline(never)]
    pub fn contains(&self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    #[inline(never)]
    pub fn overlaps(&self, other: &Self) -> bool {
        !self.intersection(other).is_empty()
    }

    /// Whether all of `other` lies in this rectangle.
    pub fn holds(&self, other: &Self) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        Self::new(x, y, right - x, self.bottom().min(other.bottom()) - y)
    }

    /// The smallest rectangle around both.
    #[inline(never)]
    pub fn envelope(&self, other: &Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = self.right().max(other.right());
        Self::new(x, y, right - x, self.bottom().max(other.bottom()) - y)
    }

    #[inline(never)]
    pub const fn inset(&self, by: i32) -> Self {
        self.centered(self.w - 2 * by, self.h - 2 * by)
    }

    /// A rectangle of the given size with the same middle.
    #[inline(never)]
    pub const fn centered(&self, w: i32, h: i32) -> Self {
        let (x, y) = (self.x + ((self.w - w) >> 1), self.y + ((self.h - h) >> 1));
        Self::new(x, y, w, h)
    }

    /// Takes `h` pixels off the top and returns them; `gap` more are dropped.
    #[inline(never)]
    pub fn cut_top(&mut self, h: i32, gap: i32) -> Self {
        let piece = Self { h, ..*self };
        self.y += h + gap;
        self.h -= h + gap;
        piece
    }

    #[inline(never)]
    pub fn cut_bottom(&mut self, h: i32, gap: i32) -> Self {
        self.h -= h + gap;
        Self::new(self.x, self.bottom() + gap, self.w, h)
    }

    #[inline(never)]
    pub fn cut_left(&mut self, w: i32, gap: i32) -> Self {
        let piece = Self { w, ..*self };
        self.x += w + gap;
        self.w -= w + gap;
        piece
    }

    #[inline(never)]
    pub fn cut_right(&mut self, w: i32, gap: i32) -> Self {
        self.w -= w + gap;
        Self::new(self.right() + gap, self.y, w, self.h)
    }

    /// Part number `index`, in reading order, of a table that fills this rectangle.
    pub fn part(&self, columns: i32, rows: i32, index: i32, gap: i32) -> Self {
        let share = |length: i32, parts: i32, nth: i32| {
            let edge = |n: i32| divide((length + gap).max(0) * n, parts);
            (edge(nth), edge(nth + 1) - edge(nth) - gap)
        };
        let row = divide(index, columns);
        let (x, w) = share(self.w, columns, index - row * columns);
        let (y, h) = share(self.h, rows, row);
        Self::new(self.x + x, self.y + y, w, h)
    }
}

impl From<Rect> for Rectangle {
    fn from(rect: Rect) -> Self {
        let size = Size::new(rect.w.max(0) as u32, rect.h.max(0) as u32);
        Self::new(Point::new(rect.x, rect.y), size)
    }
}

/// A [`Rect`] on the display in half the bytes, for lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct SmallRect([i16; 4]);

impl From<Rect> for SmallRect {
    fn from(rect: Rect) -> Self {
        Self([rect.x as i16, rect.y as i16, rect.w as i16, rect.h as i16])
    }
}

impl SmallRect {
    /// Asked of every widget for every strip, so it gives up as early as it can.
    #[inline(always)]
    pub fn misses(&self, rect: &Rect) -> bool {
        let (x, y) = (i32::from(self.0[0]), i32::from(self.0[1]));
        y >= rect.bottom()
            || y + i32::from(self.0[3]) <= rect.y
            || x >= rect.right()
            || x + i32::from(self.0[2]) <= rect.x
            || self.0[2] <= 0
    }

    pub fn get(&self) -> Rect {
        let [x, y, w, h] = self.0;
        Rect::new(x.into(), y.into(), w.into(), h.into())
    }
}
