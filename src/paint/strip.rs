//! A small tile of the display, painted in memory and then sent once.

use super::{Ink, Rect};

/// The cover of a pixel that shows one ink only.
pub(super) const OPAQUE: u16 = 15;

/// One pixel of the memory that [`App::draw_with`](crate::App::draw_with) paints in.
// Six bits for the ink on top, six for the ink under it, and four for how much the first covers.
// That gives smooth edges in any colour type, at two bytes a pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StripPixel(u16);

impl StripPixel {
    /// A pixel to fill an array with.
    pub const EMPTY: Self = Self(0);

    fn new(over: Ink, under: Ink, cover: u16) -> Self {
        Self(u16::from(over.0) << 10 | u16::from(under.0) << 4 | cover)
    }

    #[inline(always)]
    pub(super) fn solid(ink: Ink) -> Self {
        Self::new(ink, ink, OPAQUE)
    }

    /// A number under 64 that differs between the pixels of one smooth edge.
    #[inline(always)]
    pub(super) fn bucket(self) -> usize {
        usize::from(self.0 ^ self.0 >> 8 ^ self.0 >> 3 & 48) & 63
    }

    pub(super) fn over(self) -> Ink {
        Ink((self.0 >> 10) as u8)
    }

    pub(super) fn under(self) -> Ink {
        Ink((self.0 >> 4 & 63) as u8)
    }

    pub(super) fn cover(self) -> u16 {
        self.0 & OPAQUE
    }

    pub(super) fn main_ink(self) -> Ink {
        if self.cover() > OPAQUE / 2 {
            self.over()
        } else {
            self.under()
        }
    }

    /// Lays `ink` on top. Strokes of one ink join without a seam.
    pub(super) fn blend(&mut self, ink: Ink, cover: u16) {
        if cover >= OPAQUE {
            *self = Self::solid(ink);
        } else if self.over() == ink {
            self.0 = self.0 & !OPAQUE | self.cover().max(cover);
        } else if cover > 0 {
            *self = Self::new(ink, self.main_ink(), cover);
        }
    }
}

pub(crate) struct Strip<'a> {
    pixels: &'a mut [StripPixel],
    area: Rect,
    /// Painting stays inside this part of `area`, so nothing spills out of its widget or cell.
    clip: Rect,
    /// The display has no shades, so outlines and patterns must stand in for them.
    pub two_tone: bool,
}

impl<'a> Strip<'a> {
    pub(super) fn new(pixels: &'a mut [StripPixel], area: Rect, two_tone: bool) -> Self {
        let clip = area;
        Self {
            pixels,
            area,
            clip,
            two_tone,
        }
    }

    /// Confines painting to `rect`.
    pub fn clip_to(&mut self, rect: &Rect) {
        self.clip = self.area.intersection(rect);
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// The pixels of row `y` under `span`, which must lie inside the clip.
    #[inline(always)]
    pub(super) fn row(&mut self, span: &Rect, y: i32) -> &mut [StripPixel] {
        let start = ((y - self.area.y) * self.area.w + span.x - self.area.x) as usize;
        let pixels = self.pixels.get_mut(start..start + span.w as usize);
        pixels.unwrap_or_default()
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let (clip, stride) = (&self.clip, self.area.w);
        let (x, y) = (rect.x.max(clip.x), rect.y.max(clip.y));
        let (mut w, mut h) = (
            rect.right().min(clip.right()) - x,
            rect.bottom().min(clip.bottom()) - y,
        );
        if w <= 0 || h <= 0 {
            return;
        }
        // Whole rows lie end to end.
        if w == stride {
            (w, h) = (w * h, 1);
        }
        let (mut at, solid) = (
            ((y - self.area.y) * stride + x - self.area.x) as usize,
            StripPixel::solid(ink),
        );
        if w == 1 {
            while let (Some(pixel), 1..) = (self.pixels.get_mut(at), h) {
                (*pixel, at, h) = (solid, at + stride as usize, h - 1);
            }
        }
        while let (Some(mut row), 1..) = (self.pixels.get_mut(at..at + w as usize), h) {
            // Four at a time, as a build for size unrolls no loop.
            while let [a, b, c, d, rest @ ..] = row {
                (*a, *b, *c, *d, row) = (solid, solid, solid, solid, rest);
            }
            if let [a, b, ..] = row {
                (*a, *b) = (solid, solid);
            }
            if let [.., last] = row {
                *last = solid;
            }
            (at, h) = (at + stride as usize, h - 1);
        }
    }

    /// Inks the set bits of `rows`, lowest bit leftmost; if `doubled`, those to their right too.
    pub(super) fn blit(&mut self, rows: &[u8], x: i32, y: i32, doubled: bool, ink: Ink) {
        let (clip, solid) = (self.clip, StripPixel::solid(ink));
        let span = Rect {
            x: x.max(clip.x),
            w: (x + 9).min(clip.right()) - x.max(clip.x),
            ..clip
        };
        if span.w <= 0 {
            return;
        }
        for row_y in y.max(clip.y)..(y + rows.len() as i32).min(clip.bottom()) {
            let row = rows
                .get((row_y - y) as usize)
                .map_or(0, |&row| u32::from(row));
            let mut bits = (row | row << u32::from(doubled)) >> (span.x - x);
            let mut rest = self.row(&span, row_y);
            while let ([pixel, tail @ ..], 1..) = (rest, bits) {
                if bits & 1 != 0 {
                    *pixel = solid;
                }
                (rest, bits) = (tail, bits >> 1);
            }
        }
    }

    /// Inks every other pixel, as on a chessboard.
    pub fn dither(&mut self, rect: Rect, ink: Ink) {
        let span = self.clip.intersection(&rect);
        for y in (span.y..span.bottom()).take_while(|_| span.w > 0) {
            for (pixel, x) in self.row(&span, y).iter_mut().zip(span.x..) {
                if (x + y) & 1 == 0 {
                    *pixel = StripPixel::solid(ink);
                }
            }
        }
    }

    /// A border just inside `rect`.
    pub fn frame(&mut self, mut rect: Rect, width: i32, ink: Ink) {
        self.fill(rect.cut_top(width, 0), ink);
        self.fill(rect.cut_bottom(width, 0), ink);
        self.fill(rect.cut_left(width, 0), ink);
        self.fill(rect.cut_right(width, 0), ink);
    }
}
