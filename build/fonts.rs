//! Writes out the bitmap fonts of `embedded-graphics` for `src/paint/bitmap.rs` to pack.
//!
//! That crate lends its fonts only a pixel at a time, and only at run time, which is too slow for a
//! Cortex-M0 and leaves no way to drop the glyphs that a build lacks.

use std::{fs, io, path::Path};

use embedded_graphics::geometry::Point;
use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::MonoFont;
use embedded_graphics::mono_font::iso_8859_1::{FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13};

pub fn write(folder: &Path) -> io::Result<()> {
    for font in [FONT_4X6, FONT_5X8, FONT_6X10, FONT_7X13] {
        let size = font.character_size;
        let name = format!("{}x{}.rows", size.width, size.height);
        let rows = ('\0'..='ÿ').flat_map(|character| glyph(&font, character));
        fs::write(folder.join(name), Vec::from_iter(rows))?;
    }
    Ok(())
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
