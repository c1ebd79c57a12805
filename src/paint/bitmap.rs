//! The fonts for small text: those of `embedded-graphics`, packed as the program is compiled.

use crate::edition::LATIN_1;

const GLYPHS: usize = if LATIN_1 { 191 } else { 98 };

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
    /// Glyph after glyph and row after row, with no bits between them, and a spare byte.
    bits: &'static [u8],
    pub w: u8,
    pub h: u8,
    /// The columns that are kept. Those to their right are blank in every glyph.
    inked: u8,
}

macro_rules! bitmap {
    ($w:literal x $h:literal) => {{
        const ROWS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/", $w, "x", $h, ".rows"));
        const INKED: usize = inked(ROWS, $h);
        const BITS: [u8; GLYPHS * INKED * $h / 8 + 2] = pack(ROWS, INKED, $h);
        Bitmap {
            bits: &BITS,
            w: $w,
            h: $h,
            inked: INKED as u8,
        }
    }};
}

pub(super) static TINY: Bitmap = bitmap!(4 x 6);
pub(super) static SMALL: Bitmap = bitmap!(5 x 8);
pub(super) static MEDIUM: Bitmap = bitmap!(6 x 10);
pub(super) static LARGE: Bitmap = bitmap!(7 x 13);

const fn inked(rows: &[u8], h: usize) -> usize {
    let (mut any, mut row) = (0u8, 0);
    while row < rows.len() {
        if place((row / h) as u8).is_some() {
            any |= rows[row];
        }
        row += 1;
    }
    8 - any.leading_zeros() as usize
}

/// `rows` has a byte for each row of each of the 256 codes.
const fn pack<const N: usize>(rows: &[u8], w: usize, h: usize) -> [u8; N] {
    let (mut bits, mut row) = ([0; N], 0);
    while row < rows.len() {
        if let Some(place) = place((row / h) as u8) {
            let at = (place * h + row % h) * w;
            let [low, high] = ((rows[row] as u16) << (at % 8)).to_le_bytes();
            bits[at / 8] |= low;
            bits[at / 8 + 1] |= high;
        }
        row += 1;
    }
    bits
}

impl Bitmap {
    /// Fills `rows` with a glyph's, from row `first` on: a byte each, lowest bit leftmost.
    /// A question mark stands in for a glyph that is missing.
    pub fn unpack(&self, code: u8, first: usize, rows: &mut [u8]) {
        let place = place(code).or(place(b'?')).unwrap_or(0);
        let w = usize::from(self.inked);
        let mut at = (place * usize::from(self.h) + first) * w;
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
                bitmap.unpack(code, 0, rows);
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
