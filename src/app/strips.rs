//! A frame that the port takes a strip at a time.

use core::fmt;

use embedded_graphics::pixelcolor::PixelColor;
use embedded_graphics::primitives::Rectangle;

use super::App;
use super::draw::Cells;
use crate::paint::{Frame, Mixer, Painter, Palette, Picture, Rect, StripPixel, Sweep};

/// What has changed on the screen, for a display that is sent to by DMA or with `await`.
/// See [`App::strips`].
#[must_use]
pub struct Strips<'s, 'a, C> {
    sweep: Sweep<'s>,
    painter: &'s mut Painter,
    cells: Cells<'s, 'a>,
    mixer: Mixer<C>,
    picture: Picture,
}

impl<'a> App<'a> {
    /// Like [`draw_with`](Self::draw_with), but hands over one strip at a time, so that the port can
    /// wait between them. The strips hold the same pixels, none twice, and at most `N` each.
    ///
    /// If the [`Strips`] are dropped before they have ended, as on an error, the next frame is a
    /// whole one.
    ///
    /// ```
    /// use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
    /// use pixel_puzzles::{App, Palette, StripPixel};
    ///
    /// # async fn send(_: Rectangle, _: &[[u8; 2]]) -> Result<(), ()> { Ok(()) }
    /// async fn show(app: &mut App<'_>) -> Result<(), ()> {
    ///     let (mut strip, mut wire) = ([StripPixel::EMPTY; 512], [[0; 2]; 512]);
    ///     let mut strips = app.strips(&Palette::<Rgb565>::shades(), &mut strip);
    ///     while let Some((area, colors)) = strips.next_strip() {
    ///         let count = colors.len();
    ///         for (bytes, color) in wire.iter_mut().zip(colors) {
    ///             *bytes = color.into_storage().to_be_bytes();
    ///         }
    ///         send(area, &wire[..count]).await?;
    ///     }
    ///     Ok(())
    /// }
    /// ```
    #[inline(always)]
    pub fn strips<'s, C: PixelColor, const N: usize>(
        &'s mut self,
        palette: &Palette<C>,
        strip: &'s mut [StripPixel; N],
    ) -> Strips<'s, 'a, C> {
        const { assert!(N > 0, "a strip needs at least one pixel") };
        let mut picture = Picture::new();
        let pointed = self.screens.depict(&mut picture);
        let frame = Frame {
            picture: &picture,
            display: Rect::of_display(self.screens.shell.host.size),
            theme: self.screens.shell.settings().theme,
        };
        let mixer = Mixer::new(palette, frame.theme);
        let mut sweep = Sweep::new(strip, mixer.lacks_shades());
        sweep.begin(&mut self.painter, &frame);
        Strips {
            sweep,
            painter: &mut self.painter,
            cells: Cells {
                screens: &mut self.screens,
                pointed,
            },
            mixer,
            picture,
        }
    }
}

impl<C: PixelColor> Strips<'_, '_, C> {
    /// Paints the next strip, and returns its place in the picture and its colours, row by row.
    /// `None` once the frame is complete.
    pub fn next_strip(&mut self) -> Option<(Rectangle, impl ExactSizeIterator<Item = C>)> {
        let (picture, cells) = (&self.picture, &mut self.cells);
        let area = self.sweep.paint_next(self.painter, picture, cells)?;
        Some((area.into(), self.mixer.colors(self.sweep.pixels())))
    }
}

impl<C> fmt::Debug for Strips<'_, '_, C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Strips").finish_non_exhaustive()
    }
}
