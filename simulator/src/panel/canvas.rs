//! The glass of the free-size window, which keeps its pixels as the screen takes them.
//!
//! `SimulatorDisplay` is written a pixel at a time and converts whole images. That is too slow
//! for a hover on a 4K monitor.

use std::convert::Infallible;
use std::marker::PhantomData;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::{Bgra, Glass, area, bgra};

pub(super) struct Canvas<C> {
    size: Size,
    pixels: Vec<Bgra>,
    color: PhantomData<C>,
}

impl<C> Canvas<C> {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![bgra(Rgb888::BLACK); area(size)],
            color: PhantomData,
        }
    }

    fn index(&self, point: Point) -> Option<usize> {
        let (x, y) = <(u32, u32)>::try_from(point).ok()?;
        (x < self.size.width && y < self.size.height).then(|| (y * self.size.width + x) as usize)
    }
}

impl<C: PixelColor + Into<Rgb888>> Glass for Canvas<C> {
    fn picture(&self, area: Rectangle) -> Vec<Bgra> {
        let starts = area
            .rows()
            .filter_map(|y| self.index(Point::new(area.top_left.x, y)));
        let row = |start: usize| &self.pixels[start..][..area.size.width as usize];
        starts.map(row).collect::<Vec<_>>().concat()
    }
}

impl<C> OriginDimensions for Canvas<C> {
    fn size(&self) -> Size {
        self.size
    }
}

impl<C: PixelColor + Into<Rgb888>> DrawTarget for Canvas<C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<C>>,
    {
        for Pixel(point, color) in pixels {
            if let Some(index) = self.index(point) {
                self.pixels[index] = bgra(color.into());
            }
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = C>,
    {
        let mut colors = colors.into_iter();
        let corners = (
            self.index(area.top_left),
            area.bottom_right().and_then(|end| self.index(end)),
        );
        let (Some(first), Some(last)) = corners else {
            let pixels = area.points().zip(colors);
            return self.draw_iter(pixels.map(|(point, color)| Pixel(point, color)));
        };
        for start in (first..=last).step_by(self.size.width as usize) {
            let row = &mut self.pixels[start..start + area.size.width as usize];
            for (pixel, color) in row.iter_mut().zip(&mut colors) {
                *pixel = bgra(color.into());
            }
        }
        Ok(())
    }
}
