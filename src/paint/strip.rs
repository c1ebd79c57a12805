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

    fn solid(ink: Ink) -> Self {
        Self::new(ink, ink, OPAQUE)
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
    #[inline(always)]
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

    /// Confines painting to `rect`. False if that leaves nothing.
    pub fn clip_to(&mut self, rect: &Rect) -> bool {
        self.clip = self.area.intersection(rect);
        !self.clip.is_empty()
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
        let span = self.clip.intersection(&rect);
        if span.w > 0 {
            for y in span.y..span.bottom() {
                self.row(&span, y).fill(StripPixel::solid(ink));
            }
        }
    }

    /// Inks the pixels of `rect` for which `inked(x, y)`, counted from its corner.
    #[inline(always)]
    pub(super) fn stencil(&mut self, rect: Rect, ink: Ink, inked: impl Fn(i32, i32) -> bool) {
        let span = self.clip.intersection(&rect);
        if span.w > 0 {
            for y in span.y..span.bottom() {
                for (pixel, x) in self.row(&span, y).iter_mut().zip(span.x..) {
                    if inked(x - rect.x, y - rect.y) {
                        *pixel = StripPixel::solid(ink);
                    }
                }
            }
        }
    }

    /// Inks every other pixel, as on a chessboard.
    pub fn dither(&mut self, rect: Rect, ink: Ink) {
        self.stencil(rect, ink, |x, y| (rect.x + x + rect.y + y) & 1 == 0);
    }

    /// A border just inside `rect`.
    pub fn frame(&mut self, mut rect: Rect, width: i32, ink: Ink) {
        self.fill(rect.cut_top(width, 0), ink);
        self.fill(rect.cut_bottom(width, 0), ink);
        self.fill(rect.cut_left(width, 0), ink);
        self.fill(rect.cut_right(width, 0), ink);
    }
}
