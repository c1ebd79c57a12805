//! The fonts for small text: those of `embedded-graphics`, as `build/fonts.rs` packs them.

use crate::edition::LATIN_1;

/// The height of the tallest glyph.
pub(super) const MOST_ROWS: usize = 13;

/// Where the glyph of a Latin-1 code is in a font, if the fonts have it.
const fn place(code: u8) -> Option<usize> {
    Some(match code as char {
        ' '..='~' => code as usize - 0x20,
        '\u{a0}'.. if LATIN_1 => code as usize - 0xa0 + 95,
        '×' => 95,
        'Ñ' => 96,
        'ñ' => 97,
        _ => return None,
    })
}

pub(super) struct Bitmap {
    /// Row after row, with no bits between them, and a spare byte. An ASCII font has glyph after
    /// glyph. In Latin-1 many glyphs share a half, so it has the different tops and then the bottoms.
    bits: &'static [u8],
    /// The number of each glyph's top and bottom.
    halves: &'static [[u8; 2]],
    /// The row at which the bottoms start.
    first_bottom: u16,
    top_rows: u8,
    pub w: u8,
    pub h: u8,
    /// The columns that are kept. Those to their right are blank in every glyph.
    inked: u8,
}

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub(super) static TINY: Bitmap = if LATIN_1 { LATIN_1_4X6 } else { ASCII_4X6 };
pub(super) static SMALL: Bitmap = if LATIN_1 { LATIN_1_5X8 } else { ASCII_5X8 };
pub(super) static MEDIUM: Bitmap = if LATIN_1 { LATIN_1_6X10 } else { ASCII_6X10 };
pub(super) static LARGE: Bitmap = if LATIN_1 { LATIN_1_7X13 } else { ASCII_7X13 };

impl Bitmap {
    /// Fills `rows` with a glyph's, from row `first` on: a byte each, lowest bit leftmost.
    /// A question mark stands in for a glyph that is missing.
    pub fn unpack(&self, code: u8, first: usize, rows: &mut [u8]) {
        let place = place(code).or(place(b'?')).unwrap_or(0);
        let (w, h, top_rows) = (
            usize::from(self.inked),
            usize::from(self.h),
            usize::from(self.top_rows),
        );
        let Some(&[top, bottom]) = self.halves.get(place).filter(|_| LATIN_1) else {
            return self.read((place * h + first) * w, rows);
        };
        let (upper, lower) = rows.split_at_mut(top_rows.saturating_sub(first).min(rows.len()));
        self.read((usize::from(top) * top_rows + first) * w, upper);
        let bottom = usize::from(self.first_bottom) + usize::from(bottom) * (h - top_rows);
        self.read((bottom + first.saturating_sub(top_rows)) * w, lower);
    }

    /// Fills `rows` from this bit on.
    fn read(&self, mut at: usize, rows: &mut [u8]) {
        let w = usize::from(self.inked);
        for row in rows {
            if let Some(&[low, high, ..]) = self.bits.get(at / 8..) {
                *row = (u16::from_le_bytes([low, high]) >> (at % 8) & ((1 << w) - 1)) as u8;
            }
            at += w;
        }
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::mock_display::MockDisplay;
    use embedded_graphics::mono_font::{MonoTextStyle, iso_8859_1::*};
    use embedded_graphics::pixelcolor::BinaryColor;
    use embedded_graphics::prelude::*;
    use embedded_graphics::text::{Baseline, Text};

    use super::*;

    #[test]
    fn every_glyph_is_as_embedded_graphics_draws_it() {
        let fonts = [FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13];
        for (bitmap, font) in [&TINY, &SMALL, &MEDIUM, &LARGE].into_iter().zip(fonts) {
            for code in 0..=255 {
                let letter = place(code).map_or('?', |_| code.into()).to_string();
                let (mut theirs, mut ours) = (MockDisplay::new(), MockDisplay::new());
                let style = MonoTextStyle::new(&font, BinaryColor::On);
                let text = Text::with_baseline(&letter, Point::zero(), style, Baseline::Top);
                text.draw(&mut theirs).unwrap();

                let rows = &mut [0; MOST_ROWS][..bitmap.h.into()];
                let (above, below) = rows.split_at_mut(usize::from(code) % 6);
                bitmap.unpack(code, 0, above);
                bitmap.unpack(code, above.len(), below);
                for (y, row) in (0..).zip(rows) {
                    for x in (0..8).filter(|x| *row >> x & 1 != 0) {
                        ours.set_pixel(Point::new(x, y), Some(BinaryColor::On));
                    }
                }
                ours.assert_eq(&theirs);
            }
        }
    }
}
