//! Text of any height: bitmap fonts where it is small, drawn outlines where it is large.

use embedded_graphics::geometry::Point;
use embedded_graphics::image::{GetPixel, ImageRaw};
use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13};
use embedded_graphics::pixelcolor::BinaryColor;

use super::letters::{CAP_STEPS, letter};
use super::shapes::{Pen, SUB};
use super::{Ink, Rect, Strip};

struct Bitmap {
    sheet: ImageRaw<'static, BinaryColor>,
    w: u8,
    h: u8,
}

static BITMAPS: [Bitmap; 4] = [
    Bitmap {
        sheet: FONT_7X13.image,
        w: 7,
        h: 13,
    },
    Bitmap {
        sheet: FONT_6X10.image,
        w: 6,
        h: 10,
    },
    Bitmap {
        sheet: FONT_5X8.image,
        w: 5,
        h: 8,
    },
    Bitmap {
        sheet: FONT_4X6.image,
        w: 4,
        h: 6,
    },
];

/// A font: twice the height of its line in pixels, plus one if it is bold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Font(u16);

fn latin1(character: char) -> u8 {
    match character {
        ' '..='~' | '\u{a0}'..='ÿ' => character as u8,
        _ => b'?',
    }
}

impl Font {
    pub const SMALLEST: Self = Self(2 * 6);
    const SMALLEST_OUTLINE: i32 = 16;

    /// The largest font that is no taller, or else the smallest.
    pub fn up_to(height: i32) -> Self {
        let height = match height {
            Self::SMALLEST_OUTLINE.. => height.min(800) as u16,
            13.. => 13,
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

    fn is_bold(self) -> bool {
        self.0 & 1 != 0
    }

    fn bitmap(self) -> Option<&'static Bitmap> {
        match self.height() {
            13 => Some(&BITMAPS[0]),
            10 => Some(&BITMAPS[1]),
            8 => Some(&BITMAPS[2]),
            6 => Some(&BITMAPS[3]),
            _ => None,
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
        if self.height() < Self::SMALLEST_OUTLINE {
            1
        } else {
            (self.height() * 7 + 16) >> 6
        }
    }

    pub fn advance(self, character: char) -> i32 {
        if let Some(bitmap) = self.bitmap() {
            return bitmap.w.into();
        }
        let pen = self.pen(Ink::TEXT);
        match letter(latin1(character)) {
            Some(letter) => {
                ((letter.width * pen.step + 32 * pen.radius + 160) >> 8) + self.spacing()
            }
            None => i32::from(BITMAPS[0].w) * self.zoom(),
        }
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.advance(character)).sum()
    }

    /// How much the largest bitmap font is enlarged to stand in for a missing outline.
    fn zoom(self) -> i32 {
        (self.height() >> 4).max(1)
    }
}

impl Strip<'_> {
    fn bitmap_glyph(&mut self, bitmap: &Bitmap, code: u8, corner: Point, font: Font, ink: Ink) {
        // The sheet has 16 glyphs a row, and no room for control codes.
        let index = i32::from(code) - if code < 0x80 { 0x20 } else { 0x40 };
        let (w, h) = (i32::from(bitmap.w), i32::from(bitmap.h));
        let (left, top, zoom) = ((index & 15) * w, (index >> 4) * h, font.zoom());
        // Only the largest bitmap has room in its letters for a second strike.
        let dot_w = zoom + i32::from(font.is_bold() && font.height() == 13);
        let clip = self.clip();
        for y in 0..h {
            let mut dot = Rect::new(corner.x, corner.y + y * zoom, dot_w, zoom);
            // The sheet can only be read a pixel at a time, so no more is read than will show.
            if dot.bottom() <= clip.y || dot.y >= clip.bottom() {
                continue;
            }
            for x in left..left + w {
                if dot.x >= clip.right() {
                    break;
                }
                if dot.right() > clip.x
                    && bitmap.sheet.pixel(Point::new(x, top + y)) == Some(BinaryColor::On)
                {
                    self.fill(dot, ink);
                }
                dot.x += zoom;
            }
        }
    }

    fn glyph(&mut self, code: u8, corner: Point, font: Font, ink: Ink) {
        if let Some(bitmap) = font.bitmap() {
            self.bitmap_glyph(bitmap, code, corner, font, ink);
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
            let drop = Point::new(0, ((font.height() * 13) >> 4) - 11 * font.zoom());
            self.bitmap_glyph(&BITMAPS[0], code, corner + drop, font, ink);
        }
    }

    /// One line, from its top left corner.
    pub(super) fn text(&mut self, text: &str, mut corner: Point, font: Font, ink: Ink) {
        let clip = self.clip();
        // An accent may reach beyond its own letter.
        let overhang = font.spacing() * 2;
        corner.x += font.spacing() / 2;
        for character in text.chars() {
            let next = corner.x + font.advance(character);
            if corner.x - overhang >= clip.right() {
                break;
            }
            if next + overhang > clip.x && character != ' ' {
                self.glyph(latin1(character), corner, font, ink);
            }
            corner.x = next;
        }
    }

    /// One letter in the middle of `area`.
    pub(super) fn centered_letter(&mut self, code: u8, area: &Rect, font: Font, ink: Ink) {
        let at = area.centered(font.advance(code.into()) - font.spacing(), font.height());
        self.glyph(code, Point::new(at.x, at.y), font, ink);
    }
}
