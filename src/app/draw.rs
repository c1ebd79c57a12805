//! Draws the present screen.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::primitives::Rectangle;

use super::App;
use crate::paint::{
    CellPainter, Display, Frame, Lattice, Mixer, Painter, Palette, Spot, Strip, StripPixel,
};
use crate::screens::{Pointed, Screens};

/// The pixels of the strip that [`App::draw`] keeps on the stack.
const STRIP: usize = 400;

impl App<'_> {
    /// Sends what has changed to the display, and writes no pixel twice.
    ///
    /// Returns a rectangle around what was sent, for a buffered panel to flush, or `None` if
    /// nothing has changed.
    ///
    /// # Errors
    /// Those of the display. The next draw then mends the picture.
    pub fn draw<D: DrawTarget>(
        &mut self,
        display: &mut D,
        palette: &Palette<D::Color>,
    ) -> Result<Option<Rectangle>, D::Error> {
        self.draw_with(display, palette, &mut [])
    }

    /// Like [`draw`](Self::draw), painting in `strip` rather than on the stack. A larger strip
    /// makes fewer calls to the display and is quicker; any length gives the same picture.
    ///
    /// # Errors
    /// Those of the display. The next draw then mends the picture.
    pub fn draw_with<D: DrawTarget>(
        &mut self,
        display: &mut D,
        palette: &Palette<D::Color>,
        strip: &mut [StripPixel],
    ) -> Result<Option<Rectangle>, D::Error> {
        let mut result = Ok(None);
        self.lay_out_frame(&mut |frame, painter| {
            result = send(frame, painter, display, palette, strip)
        });
        result
    }

    // Neither this nor `send` is inlined: layout needs much stack, and should not have a strip under it.
    #[inline(never)]
    fn lay_out_frame(&mut self, then: &mut dyn FnMut(Frame, &mut Painter)) {
        let mut scene = self.screens.blank_scene();
        let pointed = self.screens.lay_out(&mut scene);
        let frame = Frame {
            picture: &scene.picture,
            display: scene.metrics.display,
            theme: self.screens.shell.settings().theme,
            board: &mut Cells {
                screens: &mut self.screens,
                pointed,
            },
        };
        then(frame, &mut self.painter);
    }
}

#[inline(never)]
fn send<D: DrawTarget>(
    frame: Frame,
    painter: &mut Painter,
    display: &mut D,
    palette: &Palette<D::Color>,
    lent: &mut [StripPixel],
) -> Result<Option<Rectangle>, D::Error> {
    let own = &mut [StripPixel::EMPTY; STRIP];
    Mixer::with(palette, frame.theme, |mixer| {
        let mut display = Display {
            target: display,
            mixer,
            result: Ok(()),
        };
        let sent = painter.draw(
            frame,
            &mut display,
            if lent.is_empty() { own } else { lent },
        );
        display.result.map(|()| sent.map(Rectangle::from))
    })
}

/// The cells of the game on show.
struct Cells<'a, 'b> {
    screens: &'a mut Screens<'b>,
    pointed: Pointed,
}

impl CellPainter for Cells<'_, '_> {
    fn refresh(&mut self, spot: Spot) -> bool {
        let Screens { shell, games, .. } = self.screens;
        games
            .get_mut(shell.view.game)
            .is_some_and(|game| game.refresh(shell, &self.pointed, spot))
    }

    fn paint(&self, lattice: &Lattice, strip: &mut Strip) {
        if let Some(game) = self.screens.game() {
            game.paint(&self.screens.shell, lattice, strip);
        }
    }
}
