//! A small tile of the display, painted in memory and then sent once.

use super::{Ink, Rect};
use core::cell::Cell;

use crate::edition::SHADES;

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

    #[inline(always)]
    pub(super) fn bits(self) -> u32 {
        self.0.into()
    }

    /// A number of `width` bits that differs between solid inks with neighbouring numbers, and
    /// between the pixels of one smooth edge.
    #[inline(always)]
    pub(super) fn bucket(self, width: u32) -> usize {
        // Found by search: no two of the first 32 solid inks share one of 32 buckets.
        const SPREAD: u32 = 0x6ffa_08eb;
        (self.bits().wrapping_mul(SPREAD) >> (32 - width)) as usize
    }

    #[inline(always)]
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
        if !SHADES || self.cover() > OPAQUE / 2 {
            self.over()
        } else {
            self.under()
        }
    }

    /// Lays the ink of `solid` on top, by less than [`OPAQUE`]. Strokes of one ink join without a seam.
    #[inline(always)]
    pub(super) fn blend(&mut self, solid: Self, cover: u32) {
        if !SHADES {
            if cover > u32::from(OPAQUE / 2) {
                *self = solid;
            }
        } else if self.over() == solid.over() {
            if cover > self.cover().into() {
                self.0 = self.0 & !OPAQUE | cover as u16;
            }
        } else if cover > 0 {
            *self = Self::new(solid.over(), self.main_ink(), cover as u16);
        }
    }
}

pub(crate) struct Strip<'a> {
    pixels: &'a mut [StripPixel],
    area: Rect,
    /// Painting stays inside this part of `area`, so nothing spills out of its widget or cell.
    clip: Rect,
    two_tone: bool,
    /// The cell that was painted last, while `pixels` still holds it.
    pub(super) last_cell: Option<PaintedCell>,
}

/// As much of a cell as lay in a strip.
#[derive(Clone, Copy)]
pub(super) struct PaintedCell {
    look: u16,
    /// Measured from the cell's own corner.
    part: Rect,
    /// Where that part starts in the strip's pixels.
    start: usize,
}

impl<'a> Strip<'a> {
    pub(super) fn new(pixels: &'a mut [StripPixel], two_tone: bool) -> Self {
        Self {
            pixels,
            area: Rect::default(),
            clip: Rect::default(),
            two_tone,
            last_cell: None,
        }
    }

    /// Whether there are no shades, so that outlines and patterns must stand in for them.
    #[inline(always)]
    pub fn two_tone(&self) -> bool {
        !SHADES || self.two_tone
    }

    /// The most pixels that an area may have.
    pub(super) fn room(&self) -> i32 {
        self.pixels.len().min(1 << 20) as i32
    }

    /// Makes the strip stand for `area`. Its pixels are left as they are.
    pub(super) fn move_to(&mut self, area: &Rect) {
        if area.w != self.area.w {
            self.last_cell = None;
        }
        (self.area, self.clip) = (*area, *area);
    }

    pub(super) fn pixels(&self) -> &[StripPixel] {
        let count = (self.area.w * self.area.h) as usize;
        self.pixels.get(..count).unwrap_or_default()
    }

    /// Confines painting to `rect`.
    pub fn clip_to(&mut self, rect: &Rect) {
        self.clip = self.area.intersection(rect);
    }

    pub fn clip(&self) -> Rect {
        self.clip
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.area.y) * self.area.w + x - self.area.x) as usize
    }

    /// The pixels of row `y` under `span`, which must lie inside the clip.
    #[inline(always)]
    pub(super) fn row(&mut self, span: &Rect, y: i32) -> &mut [StripPixel] {
        let start = self.index(span.x, y);
        let rest = self.pixels.get_mut(start..).unwrap_or_default();
        rest.get_mut(..span.w as usize).unwrap_or_default()
    }

    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        let clip = &self.clip;
        let y = rect.y.max(clip.y);
        let h = rect.bottom().min(clip.bottom()) - y;
        if h <= 0 {
            return;
        }
        let x = rect.x.max(clip.x);
        let w = rect.right().min(clip.right()) - x;
        if w <= 0 {
            return;
        }
        let (start, end) = (self.index(x, y), self.index(x + w, y + h - 1));
        let (stride, solid) = (self.area.w as usize, StripPixel::solid(ink));
        let Some(pixels) = self.pixels.get_mut(start..end) else {
            return;
        };
        match w as usize {
            1 => fill_every(pixels, stride, solid),
            // Whole rows lie end to end.
            w if w == stride => fill_rows(pixels, end - start, 0, solid),
            w => fill_rows(pixels, w, stride - w, solid),
        }
    }

    /// Paints the part of a cell that is in the clip by copying the last cell, if that had the same
    /// `look` and part. If not, returns false, and the caller must paint all of the clip.
    #[inline(never)]
    pub(super) fn repeat_cell(&mut self, look: u16, cell: &Rect) -> bool {
        let Rect { x, y, w, h } = self.clip;
        let (part, start) = (Rect::new(x - cell.x, y - cell.y, w, h), self.index(x, y));
        let last = self.last_cell.replace(PaintedCell { look, part, start });
        let Some(last) = last.filter(|last| last.look == look && last.part == part) else {
            return false;
        };
        if last.start != start {
            let pixels = Cell::from_mut(self.pixels).as_slice_of_cells();
            let (w, stride) = (w as usize, self.area.w as usize);
            let length = (h - 1).max(0) as usize * stride + w;
            // The two overlap only in a strip's first cell, where copying forwards is sound.
            if let Some(source) = pixels.get(last.start..last.start + length) {
                copy_rows(
                    source,
                    pixels.get(start..).unwrap_or_default(),
                    w,
                    stride - w,
                );
            }
        }
        true
    }

    /// Inks the set bits of `rows`, lowest bit leftmost; if `doubled`, those to their right too.
    pub(super) fn blit(&mut self, rows: &[u8], x: i32, y: i32, doubled: bool, ink: Ink) {
        let span = self
            .clip
            .intersection(&Rect::new(x, y, 9, rows.len() as i32));
        if span.is_empty() {
            return;
        }
        let (mut start, mask) = (self.index(span.x, span.y), (1 << span.w) - 1);
        let (shown, solid) = (
            (span.y - y) as usize..(span.bottom() - y) as usize,
            StripPixel::solid(ink),
        );
        let mut rows = rows.get(shown).unwrap_or_default();
        while let [row, below @ ..] = rows {
            let row = u32::from(*row);
            let bits = (row | row << u32::from(doubled)) >> (span.x - x) & mask;
            if bits != 0 {
                fill_bits(self.pixels, start, bits, solid);
            }
            (rows, start) = (below, start + self.area.w as usize);
        }
    }

    /// Fills `rect` with a mix: `share` fifteenths of `ink`, and the rest `ground`.
    pub(super) fn tint(&mut self, rect: Rect, ink: Ink, ground: Ink, share: u16) {
        let span = self.clip.intersection(&rect);
        for y in (span.y..span.bottom()).take_while(|_| span.w > 0) {
            let mixed = StripPixel::new(ink, ground, share.min(OPAQUE));
            fill_all(self.row(&span, y), mixed);
        }
    }

    /// Inks every other pixel, as on a chessboard.
    pub fn dither(&mut self, rect: Rect, ink: Ink) {
        let span = self.clip.intersection(&rect);
        for y in (span.y..span.bottom()).take_while(|_| span.w > 0) {
            let row = self.row(&span, y).get_mut(((span.x + y) & 1) as usize..);
            fill_every(row.unwrap_or_default(), 2, StripPixel::solid(ink));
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

// These loops are functions of their own so that they have a Cortex-M0's few registers to themselves.

#[inline(never)]
fn fill_every(pixels: &mut [StripPixel], step: usize, solid: StripPixel) {
    let mut at = 0;
    while let Some(pixel) = pixels.get_mut(at) {
        (*pixel, at) = (solid, at + step);
    }
}

pub(super) fn fill_all(pixels: &mut [StripPixel], solid: StripPixel) {
    fill_rows(pixels, pixels.len(), 1, solid);
}

/// Fills `width` pixels, skips `gap`, and so on.
#[inline(never)]
fn fill_rows(mut pixels: &mut [StripPixel], width: usize, gap: usize, solid: StripPixel) {
    while let Some((mut row, below)) = pixels.split_at_mut_checked(width) {
        // Several at a time, as a build for size unrolls no loop.
        if let [.., last] = row {
            *last = solid;
        }
        while let [a, b, c, d, e, f, g, h, rest @ ..] = row {
            (*a, *b, *c, *d) = (solid, solid, solid, solid);
            (*e, *f, *g, *h, row) = (solid, solid, solid, solid, rest);
        }
        if let [a, b, c, d, rest @ ..] = row {
            (*a, *b, *c, *d, row) = (solid, solid, solid, solid, rest);
        }
        if let [a, b, ..] = row {
            (*a, *b) = (solid, solid);
        }
        let Some(next) = below.get_mut(gap..) else {
            return;
        };
        pixels = next;
    }
}

#[inline(never)]
fn fill_bits(pixels: &mut [StripPixel], mut at: usize, mut bits: u32, solid: StripPixel) {
    while bits != 0 {
        if bits & 1 != 0
            && let Some(pixel) = pixels.get_mut(at)
        {
            *pixel = solid;
        }
        (at, bits) = (at + 1, bits >> 1);
    }
}

/// Copies `width` pixels, skips `gap`, and so on.
#[inline(never)]
fn copy_rows(source: &[Cell<StripPixel>], target: &[Cell<StripPixel>], width: usize, gap: usize) {
    let (mut at, length) = (0, source.len().min(target.len()));
    while at < length {
        let end = (at + width.max(1)).min(length);
        while at < end {
            target[at].set(source[at].get());
            at += 1;
        }
        at += gap;
    }
}
