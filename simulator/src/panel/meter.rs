//! Counts what is sent to a panel, to show flicker and waste.

use std::mem;

use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::area;

/// The traffic to a panel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Drawn {
    /// Pixels written on the panel.
    pub(crate) pixels: u64,
    /// Those of them that had been written already in the same frame.
    pub(crate) twice: u64,
    /// Pixels beyond the panel's edge.
    pub(crate) outside: u64,
    /// `DrawTarget` calls: on SPI, address windows.
    pub(crate) calls: u64,
}

#[derive(Default)]
pub(super) struct Meter {
    drawn: Drawn,
    size: Size,
    /// The frame in which each pixel was last written, or 0.
    written_in: Vec<u8>,
    frame: u8,
}

impl Meter {
    pub(super) fn start_frame(&mut self, size: Size) {
        self.size = size;
        self.written_in.resize(area(size), 0);
        if self.frame == u8::MAX {
            self.written_in.fill(0);
            self.frame = 0;
        }
        self.frame += 1;
    }

    /// Counts `length` pixels from `start` to the right.
    fn count(&mut self, start: Point, length: u32) {
        let row = Rectangle::new(start, Size::new(length, 1));
        let inside = row.intersection(&Rectangle::new(Point::zero(), self.size));
        let kept = area(inside.size);
        self.drawn.outside += u64::from(length) - kept as u64;
        if kept > 0 {
            let Point { x, y } = inside.top_left;
            let first = y as usize * self.size.width as usize + x as usize;
            self.drawn.pixels += kept as u64;
            for frame in &mut self.written_in[first..][..kept] {
                self.drawn.twice += u64::from(mem::replace(frame, self.frame) == self.frame);
            }
        }
    }

    pub(super) fn take(&mut self) -> Drawn {
        mem::take(&mut self.drawn)
    }
}

/// A target, and perhaps a meter on the way to it.
pub(super) struct Metered<'a, T>(pub(super) &'a mut T, pub(super) Option<&'a mut Meter>);

impl<T: DrawTarget> Dimensions for Metered<'_, T> {
    fn bounding_box(&self) -> Rectangle {
        self.0.bounding_box()
    }
}

impl<T: DrawTarget> DrawTarget for Metered<'_, T> {
    type Color = T::Color;
    type Error = T::Error;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), T::Error>
    where
        I: IntoIterator<Item = Pixel<T::Color>>,
    {
        let Self(target, Some(meter)) = self else {
            return self.0.draw_iter(pixels);
        };
        meter.drawn.calls += 1;
        target.draw_iter(pixels.into_iter().inspect(|pixel| meter.count(pixel.0, 1)))
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colors: I) -> Result<(), T::Error>
    where
        I: IntoIterator<Item = T::Color>,
    {
        let Self(target, Some(meter)) = self else {
            return self.0.fill_contiguous(area, colors);
        };
        meter.drawn.calls += 1;
        let mut sent = 0;
        target.fill_contiguous(area, colors.into_iter().inspect(|_| sent += 1))?;
        for y in area.rows() {
            let length = area.size.width.min(sent);
            meter.count(Point::new(area.top_left.x, y), length);
            sent -= length;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use embedded_graphics::pixelcolor::BinaryColor;

    use super::super::{Bgra, Canvas, Glass};
    use super::*;

    const SIZE: Size = Size::new(4, 3);

    fn fill(canvas: &mut Canvas<BinaryColor>, meter: &mut Meter, at: (i32, i32), size: (u32, u32)) {
        let area = Rectangle::new(at.into(), size.into());
        let Ok(()) = Metered(canvas, Some(meter)).fill_solid(&area, BinaryColor::On);
    }

    fn art(canvas: &Canvas<BinaryColor>) -> Vec<String> {
        let lit = |pixel: &Bgra| if pixel[0] > 0 { '#' } else { '.' };
        let pixels = canvas.picture(canvas.bounding_box());
        let rows = pixels.chunks(4);
        rows.map(|row| row.iter().map(lit).collect()).collect()
    }

    #[test]
    fn overlap_and_overhang_are_counted() {
        let (mut canvas, mut meter) = (Canvas::new(SIZE), Meter::default());
        meter.start_frame(SIZE);
        fill(&mut canvas, &mut meter, (1, 0), (2, 2));
        fill(&mut canvas, &mut meter, (2, 1), (3, 1));
        fill(&mut canvas, &mut meter, (-1, 2), (2, 2));
        assert_eq!(art(&canvas), [".##.", ".###", "#..."]);
        let expected = Drawn {
            pixels: 7,
            twice: 1,
            outside: 4,
            calls: 3,
        };
        assert_eq!(meter.take(), expected);
        assert_eq!(meter.take(), Drawn::default());
    }

    #[test]
    fn a_pixel_may_be_written_again_in_any_later_frame() {
        for frames in [1, 254, 255, 256] {
            let (mut canvas, mut meter) = (Canvas::new(SIZE), Meter::default());
            meter.start_frame(SIZE);
            fill(&mut canvas, &mut meter, (0, 0), (4, 3));
            for _ in 0..frames {
                meter.start_frame(SIZE);
            }
            fill(&mut canvas, &mut meter, (0, 0), (4, 3));
            let drawn = meter.take();
            assert_eq!((drawn.pixels, drawn.twice), (24, 0));
        }
    }
}
