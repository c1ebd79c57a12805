//! A panel's picture as a `DrawTarget` of any colour type.

use std::convert::Infallible;
use std::marker::PhantomData;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use super::{Bgra, Meter, Picture};

pub(super) struct Target<'a, C> {
    picture: &'a mut Picture,
    color: PhantomData<C>,
}

impl<'a, C> Target<'a, C> {
    pub(super) fn new(picture: &'a mut Picture) -> Self {
        Self {
            picture,
            color: PhantomData,
        }
    }

    fn count(&mut self, count: impl FnOnce(&mut Meter)) {
        if let Some(meter) = &mut self.picture.meter {
            count(meter);
        }
    }
}

impl<C> OriginDimensions for Target<'_, C> {
    fn size(&self) -> Size {
        self.picture.size
    }
}

impl<C: PixelColor + Into<Rgb888>> DrawTarget for Target<'_, C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<C>>,
    {
        self.count(Meter::count_call);
        for Pixel(point, color) in pixels {
            match self.picture.index(point) {
                Some(index) => {
                    self.picture.pixels[index] = bgra(color.into());
                    self.count(|meter| meter.count_pixels(index..index + 1));
                }
                None => self.count(Meter::count_outside),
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
            self.picture.index(area.top_left),
            area.bottom_right().and_then(|end| self.picture.index(end)),
        );
        let (Some(first), Some(last)) = corners else {
            let pixels = area.points().zip(colors);
            return self.draw_iter(pixels.map(|(point, color)| Pixel(point, color)));
        };
        self.count(Meter::count_call);
        for start in (first..=last).step_by(self.picture.size.width as usize) {
            let row = &mut self.picture.pixels[start..start + area.size.width as usize];
            let mut end = start;
            for (pixel, color) in row.iter_mut().zip(&mut colors) {
                *pixel = bgra(color.into());
                end += 1;
            }
            self.count(|meter| meter.count_pixels(start..end));
        }
        Ok(())
    }
}

fn bgra(color: Rgb888) -> Bgra {
    [color.b(), color.g(), color.r(), u8::MAX]
}

#[cfg(test)]
mod tests {
    use embedded_graphics::pixelcolor::BinaryColor;

    use super::super::{Colors, Drawn, Panel};
    use super::*;

    fn panel() -> Panel {
        Panel::new(Size::new(4, 3), Colors::Mono).metered()
    }

    fn fill(panel: &mut Panel, corner: (i32, i32), size: (u32, u32)) {
        let area = Rectangle::new(corner.into(), size.into());
        let Ok(()) = Target::new(&mut panel.picture).fill_solid(&area, BinaryColor::On);
    }

    fn art(panel: &Panel) -> Vec<String> {
        let lit = |pixel: &Bgra| if pixel[0] > 0 { '#' } else { '.' };
        let rows = panel.picture.pixels.chunks(4);
        rows.map(|row| row.iter().map(lit).collect()).collect()
    }

    #[test]
    fn overlap_and_overhang_are_counted() {
        let mut panel = panel();
        fill(&mut panel, (1, 0), (2, 2));
        fill(&mut panel, (2, 1), (3, 1));
        fill(&mut panel, (-1, 2), (2, 2));
        assert_eq!(art(&panel), [".##.", ".###", "#..."]);
        let expected = Drawn {
            pixels: 7,
            twice: 1,
            outside: 4,
            calls: 3,
        };
        assert_eq!(panel.take_drawn(), expected);
        assert_eq!(panel.take_drawn(), Drawn::default());
    }

    #[test]
    fn a_pixel_may_be_written_again_in_any_later_frame() {
        for frames in [1, 254, 255, 256] {
            let mut panel = panel();
            fill(&mut panel, (0, 0), (4, 3));
            for _ in 0..frames {
                panel.picture.meter.as_mut().unwrap().start_frame();
            }
            fill(&mut panel, (0, 0), (4, 3));
            let drawn = panel.take_drawn();
            assert_eq!((drawn.pixels, drawn.twice), (24, 0));
        }
    }
}
