//! Draws the present screen.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::primitives::Rectangle;

use super::App;
use crate::paint::{Board, Display, Frame, Grid, Palette, Rect, Sink, Spot, Strip, StripPixel};
use crate::screens::{Pointed, Screens};

/// The pixels of the strip that [`App::draw`] keeps on the stack.
const STRIP: usize = 512;

impl App<'_> {
    /// Sends what has changed to the display, and writes no pixel twice.
    ///
    /// Returns a rectangle around what was sent, for a buffered panel to flush, or `None` if
    /// nothing has changed.
    ///
    /// # Errors
    /// Those of the display. The next draw then mends the picture.
    #[inline(never)]
    pub fn draw<D: DrawTarget>(
        &mut self,
        display: &mut D,
        palette: &Palette<D::Color>,
    ) -> Result<Option<Rectangle>, D::Error> {
        self.draw_with(display, palette, &mut [StripPixel::EMPTY; STRIP])
    }

    /// Like [`draw`](Self::draw), painting in `strip` rather than in 1 KiB of stack. A larger strip
    /// makes fewer calls to the display and is quicker; any length but 0 gives the same picture.
    ///
    /// # Errors
    /// Those of the display. The next draw then mends the picture.
    pub fn draw_with<D: DrawTarget>(
        &mut self,
        display: &mut D,
        palette: &Palette<D::Color>,
        strip: &mut [StripPixel],
    ) -> Result<Option<Rectangle>, D::Error> {
        let mut display = Display {
            target: display,
            palette,
            result: Ok(()),
        };
        let sent = self.paint(&mut display, strip);
        display.result.map(|()| sent.map(Rectangle::from))
    }

    #[inline(never)]
    fn paint(&mut self, sink: &mut dyn Sink, strip: &mut [StripPixel]) -> Option<Rect> {
        strip.first()?;
        let mut scene = self.screens.blank_scene();
        let pointed = self.screens.lay_out(&mut scene);
        let mut frame = Frame {
            picture: &scene.picture,
            display: scene.metrics.display,
            theme: self.screens.shell.settings().theme,
            board: &mut Cells {
                screens: &mut self.screens,
                pointed,
            },
            sink,
            strip,
            sent: None,
        };
        self.painter.draw(&mut frame);
        frame.sent
    }
}

/// The cells of the game on show.
struct Cells<'a, 'b> {
    screens: &'a mut Screens<'b>,
    pointed: Pointed,
}

impl Board for Cells<'_, '_> {
    fn refresh(&mut self, spot: Spot) -> bool {
        let Screens { shell, games } = self.screens;
        games
            .get_mut(shell.screen.game)
            .is_some_and(|game| game.refresh(shell, &self.pointed, spot))
    }

    fn paint(&self, grid: &Grid, strip: &mut Strip) {
        if let Some(game) = self.screens.game() {
            game.paint(&self.screens.shell, grid, strip);
        }
    }
}
