//! Smooth-edged strokes and polygons, computed for a strip's own pixels only.
//!
//! A *path* is text. Two hex digits are a point, x then y. A point after `~` bends the line like a
//! TrueType control point, and a space lifts the pen: `"000c 07~14~64676c"` is an h.

use embedded_graphics::geometry::Point;

use super::strip::OPAQUE;
use super::{Ink, Rect, Strip};

/// Points and radii here are in sixteenths of a pixel.
pub(super) const SUB: i32 = 16;
/// The length of a unit vector, as a shift.
const UNIT_BITS: i32 = 10;
/// The most pixels across that a figure may be before its squared distances could overflow.
pub(super) const MAX_FIGURE: i32 = 1024;

/// Places a path on the display.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    /// Where the point `00` goes.
    pub origin: Point,
    /// One step of the path's grid, in 256ths of a pixel.
    pub step: i32,
    pub radius: i32,
    pub ink: Ink,
}

impl Pen {
    /// A pen for a figure that fills the largest square in `area`: 16 steps wide, with `77` in the
    /// middle. `weight` is the line's width in quarter steps.
    pub fn figure(area: &Rect, weight: u8, ink: Ink) -> Self {
        let side = area.short_side().min(MAX_FIGURE);
        let middle = Point::new(2 * area.x + area.w, 2 * area.y + area.h) * (SUB / 2);
        Self {
            origin: middle - Point::new_equal(7 * side),
            step: side * SUB,
            radius: (side * i32::from(weight) / 8).max(SUB / 2),
            ink,
        }
    }

    fn place(&self, x: u8, y: u8) -> Point {
        let along = |hex: u8| (hex_digit(hex) * self.step) >> 4;
        self.origin + Point::new(along(x), along(y))
    }
}

pub(super) fn hex_digit(hex: u8) -> i32 {
    i32::from(hex & 15) + 9 * i32::from(hex >> 6)
}

/// The unit vector from `from` towards `to`, and their distance.
fn heading(from: Point, to: Point) -> (Point, i32) {
    let Point { x, y } = to - from;
    if x == 0 && y != 0 {
        return (Point::new(0, y.signum() << UNIT_BITS), y.abs());
    }
    if y == 0 {
        return (Point::new((x.signum() | 1) << UNIT_BITS, 0), x.abs());
    }
    // Newton's method, from a guess that is at most an eighth too long.
    let square = (x * x + y * y) as u32;
    let guess = (x.abs().max(y.abs()) + x.abs().min(y.abs()) / 2) as u32;
    let length = guess
        .midpoint(square.checked_div(guess).unwrap_or(0))
        .max(1) as i32;
    (Point::new(x << UNIT_BITS, y << UNIT_BITS) / length, length)
}

fn halfway(a: Point, b: Point) -> Point {
    Point::new((a.x + b.x) >> 1, (a.y + b.y) >> 1)
}

impl Strip<'_> {
    /// The pixels of the clip within `reach` of the box from `a` to `b`.
    fn near(&self, a: Point, b: Point, reach: i32) -> Rect {
        let (low, high) = (a.component_min(b), a.component_max(b));
        let (x, y) = ((low.x - reach) >> 4, (low.y - reach) >> 4);
        let past = |edge: i32| (edge + reach + SUB - 1) >> 4;
        self.clip()
            .intersection(&Rect::new(x, y, past(high.x) - x, past(high.y) - y))
    }

    /// A line with round ends; a disc if the ends are the same.
    pub(super) fn stroke(&mut self, from: Point, to: Point, radius: i32, ink: Ink) {
        let span = self.near(from, to, radius);
        if span.is_empty() {
            return;
        }
        let (unit, length) = heading(from, to);
        // Across the one pixel of the edge, squared distance is close enough to linear.
        let outer = (radius + SUB / 2).pow(2);
        let edge = outer - (radius - SUB / 2).max(0).pow(2);
        let slope = (u32::from(OPAQUE) << 16)
            .checked_div(edge as u32)
            .unwrap_or(0);
        let dx = span.x * SUB + SUB / 2 - from.x;
        for y in span.y..span.bottom() {
            let dy = y * SUB + SUB / 2 - from.y;
            let (mut along, mut across) = (dx * unit.x + dy * unit.y, dx * unit.y - dy * unit.x);
            for pixel in self.row(&span, y) {
                let (ahead, aside) = (along >> UNIT_BITS, across >> UNIT_BITS);
                let beyond = if ahead < 0 {
                    ahead
                } else {
                    (ahead - length).max(0)
                };
                let depth = outer - beyond * beyond - aside * aside;
                if depth >= edge {
                    pixel.blend(ink, OPAQUE);
                } else if depth > 0 {
                    pixel.blend(ink, ((depth as u32 * slope) >> 16) as u16);
                }
                along += unit.x * SUB;
                across += unit.y * SUB;
            }
        }
    }

    /// A quadratic curve, halved until it is within a quarter of a pixel of straight.
    fn curve(&mut self, from: Point, bend: Point, to: Point, pen: &Pen) {
        let (low, high) = (from.component_min(bend), from.component_max(bend));
        if self
            .near(low.component_min(to), high.component_max(to), pen.radius)
            .is_empty()
        {
            return;
        }
        let bulge = bend - halfway(from, to);
        if bulge.x.abs() + bulge.y.abs() <= SUB * 3 / 4 {
            return self.stroke(from, to, pen.radius, pen.ink);
        }
        let (before, after) = (halfway(from, bend), halfway(bend, to));
        let middle = halfway(before, after);
        self.curve(from, before, middle, pen);
        self.curve(middle, after, to, pen);
    }

    pub(super) fn path(&mut self, path: &[u8], pen: &Pen) {
        for line in path.split(|&byte| byte == b' ') {
            let [x, y, rest @ ..] = line else { continue };
            let (mut at, mut rest, mut bend) = (pen.place(*x, *y), rest, None);
            if rest.is_empty() {
                self.stroke(at, at, pen.radius, pen.ink);
            }
            loop {
                let bends = rest.first() == Some(&b'~');
                let Some([x, y, tail @ ..]) = rest.get(usize::from(bends)..) else {
                    break;
                };
                let point = pen.place(*x, *y);
                let to = match bend {
                    Some(bend) if bends => halfway(bend, point),
                    None if bends => at,
                    _ => point,
                };
                match bend {
                    Some(bend) => self.curve(at, bend, to, pen),
                    None if bends => {}
                    None => self.stroke(at, to, pen.radius, pen.ink),
                }
                (at, rest, bend) = (to, tail, bends.then_some(point));
            }
        }
    }

    /// Fills a convex polygon of up to eight corners, given clockwise as a path with no curves.
    #[cfg(feature = "mines")]
    pub(super) fn polygon(&mut self, path: &[u8], pen: &Pen) {
        let corners = path.as_chunks().0;
        let Some(mut from) = corners.last().map(|&[x, y]| pen.place(x, y)) else {
            return;
        };
        let (mut low, mut high) = (from, from);
        // Each side as its inward normal and its distance from the pen's origin.
        let mut sides = [(Point::zero(), 0); 8];
        for (side, &[x, y]) in sides.iter_mut().zip(corners) {
            let (to, start) = (pen.place(x, y), from - pen.origin);
            let (unit, _) = heading(from, to);
            *side = (
                Point::new(-unit.y, unit.x),
                unit.x * start.y - unit.y * start.x,
            );
            (from, low, high) = (to, low.component_min(to), high.component_max(to));
        }
        let span = self.near(low, high, 0);
        for y in (span.y..span.bottom()).take_while(|_| span.w > 0) {
            let mut at = Point::new(span.x, y) * SUB + Point::new_equal(SUB / 2) - pen.origin;
            for pixel in self.row(&span, y) {
                let inside =
                    |(normal, offset): &(Point, i32)| normal.x * at.x + normal.y * at.y - offset;
                let depth = sides
                    .iter()
                    .take(corners.len())
                    .map(inside)
                    .fold(i32::MAX, i32::min);
                pixel.blend(
                    pen.ink,
                    ((depth >> UNIT_BITS) + SUB / 2).clamp(0, SUB) as u16,
                );
                at.x += SUB;
            }
        }
    }

    /// A filled rectangle whose corners are rounded by `radius` pixels.
    pub fn plate(&mut self, rect: Rect, radius: i32, ink: Ink) {
        let radius = radius.min(rect.short_side().min(MAX_FIGURE) / 2);
        self.fill(rect.centered(rect.w, rect.h - 2 * radius), ink);
        self.fill(rect.centered(rect.w - 2 * radius, rect.h), ink);
        // A corner of one pixel is simply left out.
        if radius > 1 {
            let core = rect.inset(radius);
            for x in [core.x, core.right()] {
                for y in [core.y, core.bottom()] {
                    let corner = Point::new(x, y) * SUB;
                    self.stroke(corner, corner, radius * SUB, ink);
                }
            }
        }
    }
}
