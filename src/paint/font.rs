//! Text of any height: bitmap fonts where it is small, drawn outlines where it is large.

use embedded_graphics::geometry::Point;
use embedded_graphics::image::{GetPixel, ImageRaw};
use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13};
use embedded_graphics::pixelcolor::BinaryColor;

use super::icon::Sprite;
use super::letters::{CAP_STEPS, letter};
use super::shapes::{Pen, SUB};
use super::{Ink, Rect, Strip};

struct Bitmap {
    sheet: ImageRaw<'static, BinaryColor>,
    w: u8,
    h: u8,
    /// The empty rows above a digit, and its own.
    digit: (u8, u8),
}

static BITMAPS: [Bitmap; 4] = [
    Bitmap {
        sheet: FONT_7X13.image,
        w: 7,
        h: 13,
        digit: (2, 9),
    },
    Bitmap {
        sheet: FONT_6X10.image,
        w: 6,
        h: 10,
        digit: (1, 7),
    },
    Bitmap {
        sheet: FONT_5X8.image,
        w: 5,
        h: 8,
        digit: (1, 6),
    },
    Bitmap {
        sheet: FONT_4X6.image,
        w: 4,
        h: 6,
        digit: (0, 5),
    },
];

/// Striking the smallest font twice would fill its holes, so it has bold digits of its own.
const TINY_BOLD: [Sprite; 9] = Sprite::sheet([
    ".##.. ####. ####. ##.#. ##### .###. ##### .###. .###.",
    "###.. ...## ...## ##.#. ##... ##... ...## ##.## ##.##",
    ".##.. .###. .###. ##### ####. ####. ..##. .###. .####",
    ".##.. ##... ...## ..##. ...## ##.## .##.. ##.## ...##",
    "####. ##### ####. ..##. ####. .###. .##.. .###. .###.",
]);

/// A font, named by the height of its line in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Font {
    height: u16,
    bold: bool,
}

fn latin1(character: char) -> u8 {
    match character {
        ' '..='~' | '\u{a0}'..='ÿ' => character as u8,
        _ => b'?',
    }
}

impl Font {
    pub const SMALLEST: Self = Self {
        height: 6,
        bold: false,
    };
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
        Self {
            height,
            bold: false,
        }
    }

    pub fn bold(self, bold: bool) -> Self {
        Self { bold, ..self }
    }

    /// One size down, unless this is the smallest.
    pub fn smaller(self) -> Option<Self> {
        let smaller = Self::up_to(self.height() - 1 - self.height() / 16);
        (smaller.height < self.height).then_some(smaller.bold(self.bold))
    }

    pub fn height(self) -> i32 {
        self.height.into()
    }

    fn bitmap(self) -> Option<&'static Bitmap> {
        BITMAPS
            .iter()
            .find(|bitmap| u16::from(bitmap.h) == self.height)
    }

    /// The pen for a line whose top left is at the origin. A capital is a whole number of pixels
    /// tall, so that its top and the baseline are sharp.
    fn pen(self, ink: Ink) -> Pen {
        let capital = (self.height() * 39 + 32) >> 6;
        let radius = ((self.height() * if self.bold { 15 } else { 10 }) >> 4) + 1;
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
        if self.height() < Self::SMALLEST_OUTLINE {
            return self.bitmap().map_or(0, |bitmap| bitmap.w.into());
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
        self.height() >> 4
    }
}

impl Strip<'_> {
    fn bitmap_glyph(&mut self, bitmap: &Bitmap, code: u8, corner: Point, zoom: i32, ink: Ink) {
        // The sheet has 16 glyphs a row, and no room for control codes.
        let index = i32::from(code) - if code < 0x80 { 0x20 } else { 0x40 };
        let (w, h) = (i32::from(bitmap.w), i32::from(bitmap.h));
        let source = Point::new((index & 15) * w, (index >> 4) * h);
        self.stencil(
            Rect::new(corner.x, corner.y, w * zoom, h * zoom),
            ink,
            |x, y| {
                let at = if zoom > 1 {
                    Point::new(x, y) / zoom
                } else {
                    Point::new(x, y)
                };
                bitmap.sheet.pixel(source + at) == Some(BinaryColor::On)
            },
        );
    }

    fn glyph(&mut self, code: u8, corner: Point, font: Font, ink: Ink) {
        if let Some(bitmap) = font.bitmap() {
            // Only the larger bitmaps have room in their letters for a second strike.
            for x in 0..1 + i32::from(font.bold && bitmap.w > 6) {
                self.bitmap_glyph(bitmap, code, corner + Point::new(x, 0), 1, ink);
            }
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
            let drop = Point::new(0, font.height() * 13 / 16 - 11 * font.zoom());
            self.bitmap_glyph(&BITMAPS[0], code, corner + drop, font.zoom(), ink);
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

    /// A digit, or another character as tall, as large as looks right in the middle of `area`.
    pub(super) fn symbol(&mut self, code: u8, area: &Rect, bold: bool, ink: Ink) {
        let side = area.short_side();
        let font = Font::up_to(if side < 19 {
            (side - 1).min(15)
        } else {
            side * 15 / 16
        });
        let Some(bitmap) = font.bitmap() else {
            let font = font.bold(bold);
            let at = area.centered(font.advance(code.into()) - font.spacing(), font.height());
            return self.glyph(code, Point::new(at.x, at.y), font, ink);
        };
        let tiny = TINY_BOLD.get(usize::from(code.wrapping_sub(b'1')));
        if let Some(sprite) = tiny.filter(|_| bold && bitmap.h < 10) {
            return self.sprite(*sprite, area, ink);
        }
        let (above, height) = bitmap.digit;
        let at = area.centered(i32::from(bitmap.w) - 1 + i32::from(bold), height.into());
        for x in at.x..at.x + 1 + i32::from(bold) {
            self.bitmap_glyph(bitmap, code, Point::new(x, at.y - i32::from(above)), 1, ink);
        }
    }
}
