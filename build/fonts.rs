//! Packs the bitmap fonts of `embedded-graphics` for `src/paint/bitmap.rs`.
//!
//! That crate lends its fonts only a pixel at a time, and only at run time, which is too slow for a
//! Cortex-M0 and leaves no way to drop the glyphs that a build lacks.

use std::{fmt::Write, fs, io, path::Path};

use embedded_graphics::geometry::{Point, Size};
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13};

/// Writes each font twice: as `ASCII_7X13`, with three more letters, and as `LATIN_1_7X13`.
pub fn write(folder: &Path) -> io::Result<()> {
    let mut source = String::new();
    for font in [FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13] {
        let Size { width, height } = font.character_size;
        let glyphs = |more: &str| -> Vec<Vec<u8>> {
            let characters = (' '..='~').chain(more.chars());
            characters
                .map(|character| glyph(&font, character).collect())
                .collect()
        };
        let latin_1 = glyphs(&String::from_iter('\u{a0}'..='ÿ'));
        let cuts = (1..height as usize).map(|top_rows| Packed::in_halves(&latin_1, top_rows));
        let smallest = cuts.min_by_key(|packed| packed.rows.len());
        let whole = Packed {
            rows: glyphs("×Ññ").concat(),
            ..Packed::default()
        };
        for (name, packed) in [("ASCII", whole), ("LATIN_1", smallest.unwrap_or_default())] {
            let Packed {
                halves,
                top_rows,
                first_bottom,
                ..
            } = &packed;
            let (bits, inked) = packed.bits();
            _ = writeln!(
                source,
                "const {name}_{width}X{height}: Bitmap = Bitmap {{ bits: &{bits:?}, \
                 halves: &{halves:?}, first_bottom: {first_bottom}, top_rows: {top_rows}, \
                 w: {width}, h: {height}, inked: {inked} }};"
            );
        }
    }
    fs::write(folder.join("fonts.rs"), source)
}

/// The fields of a `Bitmap`, with a byte for each row.
#[derive(Default)]
struct Packed {
    rows: Vec<u8>,
    halves: Vec<[u8; 2]>,
    top_rows: usize,
    first_bottom: usize,
}

impl Packed {
    /// Cuts each glyph in two, and keeps each different half once.
    fn in_halves(glyphs: &[Vec<u8>], top_rows: usize) -> Self {
        fn number<'a>(known: &mut Vec<&'a [u8]>, half: &'a [u8]) -> u8 {
            let place = known.iter().position(|&other| other == half);
            place.unwrap_or_else(|| {
                known.push(half);
                known.len() - 1
            }) as u8
        }
        let (mut tops, mut bottoms) = (Vec::new(), Vec::new());
        let cut = glyphs.iter().map(|glyph| glyph.split_at(top_rows));
        let halves = cut
            .map(|(top, bottom)| [number(&mut tops, top), number(&mut bottoms, bottom)])
            .collect();
        Self {
            halves,
            top_rows,
            first_bottom: tops.len() * top_rows,
            rows: [tops, bottoms].concat().concat(),
        }
    }

    /// The rows with no bits between them, and how many bits each has.
    fn bits(&self) -> (Vec<u8>, usize) {
        let any = self.rows.iter().fold(0, |any, row| any | row);
        let inked = 8 - any.leading_zeros() as usize;
        let mut bits = vec![0; self.rows.len() * inked / 8 + 2];
        for (at, &row) in (0..).step_by(inked).zip(&self.rows) {
            let [low, high] = (u16::from(row) << (at % 8)).to_le_bytes();
            bits[at / 8] |= low;
            bits[at / 8 + 1] |= high;
        }
        (bits, inked)
    }
}

/// A byte a row, lowest bit leftmost.
fn glyph(font: &MonoFont, character: char) -> impl Iterator<Item = u8> {
    const GLYPHS_A_ROW: i32 = 16;
    let size = Point::zero() + font.character_size;
    let index = font.glyph_mapping.index(character) as i32;
    let corner = Point::new(index % GLYPHS_A_ROW, index / GLYPHS_A_ROW).component_mul(size);
    (0..size.y).map(move |y| {
        let is_on = |&x: &i32| font.image.pixel(corner + Point::new(x, y)) == Some(true.into());
        (0..size.x).filter(is_on).map(|x| 1 << x).sum()
    })
}
