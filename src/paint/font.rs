//! Text of any height: bitmap fonts where it is small, drawn outlines where it is large.

use embedded_graphics::geometry::Point;

use super::bitmap::{self, Bitmap, MOST_ROWS};
use super::letters::{CAP_STEPS, letter};
use super::shapes::{Pen, SUB};
use super::{Ink, Rect, Strip};
use crate::edition::ANY_SIZE;
use crate::text::letters;

/// A font: twice the height of its line in pixels, plus one if it is bold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Font(u16);

impl Font {
    pub const SMALLEST: Self = Self(2 * 6);
    const SMALLEST_OUTLINE: i32 = 16;
    const LARGEST_OUTLINE: i32 = 800;

    /// The largest font that is no taller, or else the smallest.
    pub const fn up_to(height: i32) -> Self {
        let height = match height {
            Self::LARGEST_OUTLINE.. if ANY_SIZE => Self::LARGEST_OUTLINE as u16,
            Self::SMALLEST_OUTLINE.. if ANY_SIZE => height as u16,
            13.. if ANY_SIZE => 13,
            10.. => 10,
            8.. => 8,
            _ => 6,
        };
        Self(2 * height)
    }

    pub fn bold(self, bold: bool) -> Self {
        Self(self.0 & !1 | u16::from(bold))
    }

    /// One size down, unless this is the smallest.
    pub fn smaller(self) -> Option<Self> {
        let smaller = Self::up_to(self.height() - 1 - self.height() / 16);
        (smaller.height() < self.height()).then_some(smaller.bold(self.is_bold()))
    }

    pub fn height(self) -> i32 {
        (self.0 >> 1).into()
    }

    pub fn is_bold(self) -> bool {
        self.0 & 1 != 0
    }

    /// Whether its letters are paths.
    #[inline(always)]
    fn is_outline(self) -> bool {
        ANY_SIZE && self.height() >= Self::SMALLEST_OUTLINE
    }

    /// Its bitmap, or the one that stands in for the outlines that it lacks.
    fn bitmap(self) -> &'static Bitmap {
        match self.height() {
            13.. if ANY_SIZE => &bitmap::LARGE,
            10.. => &bitmap::MEDIUM,
            8.. => &bitmap::SMALL,
            _ => &bitmap::TINY,
        }
    }

    /// The pen for a line whose top left is at the origin. A capital is a whole number of pixels
    /// tall, so that its top and the baseline are sharp.
    fn pen(self, ink: Ink) -> Pen {
        let capital = (self.height() * 39 + 32) >> 6;
        let radius = ((self.height() * if self.is_bold() { 15 } else { 10 }) >> 4) + 1;
        let top = (self.height() - capital + 1) >> 1;
        Pen {
            origin: Point::new(radius, top * SUB + radius),
            step: ((capital * SUB - 2 * radius) * (4096 / CAP_STEPS)) >> 8,
            radius,
            ink,
        }
    }

    /// The gap that follows each letter, which [`advance`](Self::advance) includes.
    fn spacing(self) -> i32 {
        if !self.is_outline() {
            1
        } else {
            (self.height() * 7 + 16) >> 6
        }
    }

    pub fn advance(self, code: u8) -> i32 {
        if !self.is_outline() {
            return self.bitmap().w.into();
        }
        let pen = self.pen(Ink::TEXT);
        match letter(code) {
            Some(letter) => {
                ((letter.width * pen.step + 32 * pen.radius + 160) >> 8) + self.spacing()
            }
            None => i32::from(bitmap::LARGE.w) * self.zoom(),
        }
    }

    pub fn width(self, text: &[u8]) -> i32 {
        let (mut width, mut last) = (0, 0);
        for code in text {
            for &letter in letters(code) {
                (width, last) = (width + self.advance(letter), letter);
            }
        }
        // A line that was broken may have kept its space.
        width - if last == b' ' { self.advance(last) } else { 0 }
    }

    /// How much the largest bitmap font is enlarged to stand in for a missing outline.
    fn zoom(self) -> i32 {
        (self.height() >> 4).max(1)
    }
}

impl Strip<'_> {
    #[inline(never)] // Nor is the next: their rows would lie on the stack under every outline.
    fn bitmap_glyph(&mut self, code: u8, corner: Point, font: Font, ink: Ink) {
        let (bitmap, clip) = (font.bitmap(), self.clip());
        let first = (clip.y - corner.y).max(0);
        let count = (clip.bottom() - corner.y).min(bitmap.h.into()) - first;
        if let Some(rows) = [0; MOST_ROWS].get_mut(..count as usize) {
            bitmap.unpack(code, first as usize, rows);
            // Only the largest bitmap has room in its letters for a second strike.
            let doubled = font.is_bold() && font.height() == 13;
            self.blit(rows, corner.x, corner.y + first, doubled, ink);
        }
    }

    /// Stands in for a letter that has no outline.
    #[inline(never)]
    fn enlarged_glyph(&mut self, code: u8, corner: Point, font: Font, ink: Ink) {
        let (mut rows, zoom) = ([0; MOST_ROWS], font.zoom());
        bitmap::LARGE.unpack(code, 0, &mut rows);
        // Its baseline, 11 rows down, goes where the outlines have theirs.
        let top = corner.y + ((font.height() * 13) >> 4) - 11 * zoom;
        self.blit_enlarged(&rows, corner.x, top, zoom, ink);
    }

    fn glyph(&mut self, code: u8, corner: Point, font: Font, ink: Ink) {
        if !font.is_outline() {
            self.bitmap_glyph(code, corner, font, ink);
        } else if let Some(letter) = letter(code) {
            let mut pen = font.pen(ink);
            pen.origin += corner * SUB;
            self.path(letter.path, &pen);
            let rise = if code < 0xe0 { 9 } else { 1 };
            pen.origin += Point::new(
                ((letter.width - 6) * pen.step) >> 5,
                (-rise * pen.step) >> 5,
            );
            self.path(letter.accent, &pen);
        } else {
            self.enlarged_glyph(code, corner, font, ink);
        }
    }

    /// One line, from its top left corner.
    pub(super) fn text(&mut self, text: &[u8], mut corner: Point, font: Font, ink: Ink) {
        let clip = self.clip();
        // An accent may reach beyond its own letter.
        let overhang = font.spacing() * 2;
        corner.x += font.spacing() / 2;
        let fixed = (!font.is_outline()).then(|| font.advance(b' '));
        for code in text {
            for &letter in letters(code) {
                let next = corner.x + fixed.unwrap_or_else(|| font.advance(letter));
                if corner.x - overhang >= clip.right() {
                    return;
                }
                if next + overhang > clip.x && letter != b' ' {
                    self.glyph(letter, corner, font, ink);
                }
                corner.x = next;
            }
        }
    }

    /// One letter in the middle of `area`.
    pub(super) fn centered_letter(&mut self, code: u8, area: &Rect, font: Font, ink: Ink) {
        let at = area.centered(font.advance(code) - font.spacing(), font.height());
        self.glyph(code, Point::new(at.x, at.y), font, ink);
    }
}
