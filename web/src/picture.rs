//! From the core's strips to the canvas, which is the only framebuffer.

use embedded_graphics::pixelcolor::{Rgb888, RgbColor};
use pixel_puzzles::{App, Palette, StripPixel};
use wasm_bindgen::Clamped;

use crate::page::Page;

/// Pixels in a strip.
const STRIP: usize = 64 * 1024;

pub(crate) struct Picture {
    page: Page,
    pub(crate) more_contrast: bool,
    strip: Box<[StripPixel; STRIP]>,
    rgba: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn new(page: Page) -> Self {
        Self {
            page,
            more_contrast: false,
            strip: Box::new([StripPixel::EMPTY; STRIP]),
            rgba: Vec::with_capacity(STRIP),
        }
    }

    pub(crate) fn draw(&mut self, app: &mut App) {
        let palette = match self.more_contrast {
            true => Palette::<Rgb888>::contrasting(),
            false => Palette::shades(),
        };
        let mut strips = app.strips(&palette, &mut self.strip);
        while let Some((area, colors)) = strips.next_strip() {
            self.rgba.clear();
            self.rgba
                .extend(colors.map(|color| [color.r(), color.g(), color.b(), u8::MAX]));
            let (corner, rgba) = (area.top_left, Clamped(self.rgba.as_flattened()));
            self.page.put(corner.x, corner.y, area.size.width, rgba);
        }
    }
}
