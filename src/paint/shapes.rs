//! Smooth-edged strokes and polygons, computed for a strip's own pixels only.
//!
//! A *path* is text. Two hex digits are a point, x then y. A point after `~` bends the line like a
//! TrueType control point, and a space lifts the pen: `"000c 07~14~64676c"` is an h.

use embedded_graphics::geometry::Point;

use super::divide::divide;
use super::strip::{OPAQUE, StripPixel, fill_all};
use super::{Ink, Rect, Strip};
use crate::edition::ANY_SIZE;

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
            radius: ((side * i32::from(weight)) >> 3).max(SUB / 2),
            ink,
        }
    }

    fn place(&self, x: u8, y: u8) -> Point {
        let along = |hex: u8| (hex_digit(hex) * self.step) >> 4;
        self.origin + Point::new(along(x), along(y))
    }
}

/// The round tip of a pen. Across the one pixel of its edge, squared distance is nearly linear.
struct Nib {
    radius: i32,
    solid: StripPixel,
    /// The squared distance at which its edge ends, and how much sooner it begins.
    outer: i32,
    edge: i32,
    /// The cover for each unit of depth, in 65536ths.
    slope: u32,
}

impl Nib {
    /// `radius` is at least half a pixel.
    fn new(radius: i32, ink: Ink) -> Self {
        let outer = radius + SUB / 2;
        Self {
            radius,
            solid: StripPixel::solid(ink),
            outer: outer * outer,
            edge: 2 * SUB * radius,
            slope: divide((i32::from(OPAQUE) << 16) / (2 * SUB), radius) as u32,
        }
    }

    /// `depth` is how far the pixel's squared distance falls short of `outer`.
    #[inline(always)]
    fn shade_rim(&self, pixel: &mut StripPixel, depth: i32) {
        if depth > 0 {
            pixel.blend(self.solid, (depth as u32 * self.slope) >> 16);
        }
    }

    /// One row of a disc, whose first pixel lies `dx` and `dy` from the middle.
    #[inline(never)]
    fn shade_disc(&self, mut row: &mut [StripPixel], mut dx: i32, dy: i32) {
        let deepest = self.outer - dy * dy;
        // The rim is shaded from both ends. What is left between them is solid.
        while deepest - dx * dx < self.edge {
            let [pixel, rest @ ..] = row else { return };
            self.shade_rim(pixel, deepest - dx * dx);
            (row, dx) = (rest, dx + SUB);
        }
        dx += (row.len() as i32 - 1) * SUB;
        while deepest - dx * dx < self.edge {
            let [rest @ .., pixel] = row else { return };
            self.shade_rim(pixel, deepest - dx * dx);
            (row, dx) = (rest, dx - SUB);
        }
        fill_all(row, self.solid);
    }

    /// Shades a row beside a stroke of `length`. `at` is how far the first pixel lies along it and
    /// across it, and `step` what each further pixel adds.
    #[inline(never)]
    fn shade_stroke(&self, mut row: &mut [StripPixel], mut at: Point, step: &Point, length: i32) {
        while let [pixel, rest @ ..] = row {
            let aside = at.y >> UNIT_BITS;
            let depth = self.outer - aside * aside;
            if depth > 0 {
                let ahead = at.x >> UNIT_BITS;
                let beyond = if ahead < 0 {
                    ahead
                } else {
                    (ahead - length).max(0)
                };
                match depth - beyond * beyond {
                    depth if depth >= self.edge => *pixel = self.solid,
                    depth => self.shade_rim(pixel, depth),
                }
            }
            (row, at.x, at.y) = (rest, at.x + step.x, at.y + step.y);
        }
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
    let guess = x.abs().max(y.abs()) + x.abs().min(y.abs()) / 2;
    let length = (guess + divide(x * x + y * y, guess)) >> 1;
    let share = |side: i32| side.signum() * divide(side.abs() << UNIT_BITS, length);
    (Point::new(share(x), share(y)), length)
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

    /// The part of a disc that lies in `span`, which must be inside the clip.
    fn disc(&mut self, span: &Rect, middle: Point, nib: &Nib) {
        if span.is_empty() {
            return;
        }
        let dx = span.x * SUB + SUB / 2 - middle.x;
        for y in span.y..span.bottom() {
            nib.shade_disc(self.row(span, y), dx, y * SUB + SUB / 2 - middle.y);
        }
    }

    /// A line with round ends.
    fn stroke(&mut self, from: Point, to: Point, nib: &Nib) {
        let span = self.near(from, to, nib.radius);
        if span.is_empty() {
            return;
        }
        let (unit, length) = heading(from, to);
        let dx = span.x * SUB + SUB / 2 - from.x;
        for y in span.y..span.bottom() {
            let dy = y * SUB + SUB / 2 - from.y;
            let at = Point::new(dx * unit.x + dy * unit.y, dx * unit.y - dy * unit.x);
            nib.shade_stroke(self.row(&span, y), at, &(unit * SUB), length);
        }
    }

    /// A short line between two points. All is in sixteenths of a pixel.
    pub(super) fn dash(&mut self, from: Point, to: Point, radius: i32, ink: Ink) {
        if !self.near(from, to, radius).is_empty() {
            self.stroke(from, to, &Nib::new(radius, ink));
        }
    }

    /// A quadratic curve, as lines that stray from it by under half a pixel.
    fn curve(&mut self, from: Point, bend: Point, to: Point, nib: &Nib) {
        let (low, high) = (from.component_min(bend), from.component_max(bend));
        if self
            .near(low.component_min(to), high.component_max(to), nib.radius)
            .is_empty()
        {
            return;
        }
        // Each halving leaves a quarter of the bulge.
        let bulge = bend - halfway(from, to);
        let mut halvings = 0;
        while (bulge.x.abs() + bulge.y.abs()) >> (2 * halvings) > SUB * 3 / 4 {
            halvings += 1;
        }
        let mut at = from;
        for step in 1..(1 << halvings) + 1 {
            let along = |a: Point, b: Point| {
                a + Point::new(
                    ((b.x - a.x) * step) >> halvings,
                    ((b.y - a.y) * step) >> halvings,
                )
            };
            let next = along(along(from, bend), along(bend, to));
            self.stroke(at, next, nib);
            at = next;
        }
    }

    pub(super) fn path(&mut self, path: &[u8], pen: &Pen) {
        let nib = &Nib::new(pen.radius, pen.ink);
        for line in path.split(|&byte| byte == b' ') {
            let [x, y, rest @ ..] = line else { continue };
            let (mut at, mut rest, mut bend) = (pen.place(*x, *y), rest, None);
            if rest.is_empty() {
                self.disc(&self.near(at, at, nib.radius), at, nib);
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
                    Some(bend) => self.curve(at, bend, to, nib),
                    None if bends => {}
                    None => self.stroke(at, to, nib),
                }
                (at, rest, bend) = (to, tail, bends.then_some(point));
            }
        }
    }

    /// Fills a convex polygon of up to eight corners, given clockwise as a path with no curves.
    #[cfg(feature = "mines-lean")]
    #[inline(never)] // Or its sides would lie on the stack under every curve of a figure.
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
        let sides = sides.get(..corners.len()).unwrap_or_default();
        let (span, solid) = (self.near(low, high, 0), StripPixel::solid(pen.ink));
        for y in (span.y..span.bottom()).take_while(|_| span.w > 0) {
            let mut at = Point::new(span.x, y) * SUB + Point::new_equal(SUB / 2) - pen.origin;
            for pixel in self.row(&span, y) {
                let mut depth = i32::MAX;
                for (normal, offset) in sides {
                    depth = depth.min(normal.x * at.x + normal.y * at.y - offset);
                }
                match (depth >> UNIT_BITS) + SUB / 2 {
                    ..1 => {}
                    cover if cover < OPAQUE.into() => pixel.blend(solid, cover as u32),
                    _ => *pixel = solid,
                }
                at.x += SUB;
            }
        }
    }

    /// A filled rectangle whose corners are rounded by `radius` pixels.
    pub fn plate(&mut self, rect: Rect, radius: i32, ink: Ink) {
        let radius = radius.min(rect.short_side().min(MAX_FIGURE) / 2).max(0);
        // On the smallest display no corner is so round that it loses more than a pixel.
        let radius = if ANY_SIZE { radius } else { radius.min(1) };
        let mut band = Rect::new(rect.x, rect.y + radius, rect.w, rect.h - 2 * radius);
        self.fill(band, ink);
        band = Rect::new(rect.x + radius, rect.y, rect.w - 2 * radius, radius);
        self.plate_end(&band, band.bottom(), ink);
        band.y = rect.bottom() - radius;
        self.plate_end(&band, band.y, ink);
    }

    /// A plate's top or bottom: `band`, and a quarter of a disc on either side of it.
    fn plate_end(&mut self, band: &Rect, middle_y: i32, ink: Ink) {
        let (radius, clip) = (band.h, self.clip());
        if band.y >= clip.bottom() || band.bottom() <= clip.y {
            return;
        }
        self.fill(*band, ink);
        // A corner of one pixel is simply left out.
        if ANY_SIZE && radius > 1 {
            let nib = Nib::new(radius * SUB, ink);
            let mut corner = |left, middle_x| {
                let span = clip.intersection(&Rect::new(left, band.y, radius, radius));
                self.disc(&span, Point::new(middle_x * SUB, middle_y * SUB), &nib);
            };
            corner(band.x - radius, band.x);
            corner(band.right(), band.right());
        }
    }
}
