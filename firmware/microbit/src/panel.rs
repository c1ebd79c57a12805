//! A display that keeps only a checksum of what it is sent.

use core::convert::Infallible;

use embedded_graphics::{prelude::*, primitives::Rectangle};

use crate::Color;

/// FNV-1a over words. It takes two instructions a word, as does writing a pixel to an SPI port.
#[derive(Clone, Copy)]
pub struct Checksum(pub u32);

impl Checksum {
    pub const EMPTY: Self = Self(0x811c_9dc5);

    pub fn add(self, word: u32) -> Self {
        Self((self.0 ^ word).wrapping_mul(0x0100_0193))
    }
}

pub struct Panel {
    pub size: Size,
    pub sent: Checksum,
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Panel {
    type Color = Color;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Color>>,
    {
        pixels.into_iter().try_for_each(|Pixel(point, color)| {
            self.fill_contiguous(&Rectangle::new(point, Size::new(1, 1)), [color])
        })
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Color>,
    {
        let (Point { x, y }, Size { width, height }) = (area.top_left, area.size);
        let mut sent = self.sent.add(x as u32).add(y as u32).add(width).add(height);
        for color in colors {
            sent = sent.add(color.into_storage().into());
        }
        self.sent = sent;
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: Color) -> Result<(), Infallible> {
        let pixels = area.size.width * area.size.height;
        self.fill_contiguous(area, core::iter::repeat_n(color, pixels as usize))
    }
}
