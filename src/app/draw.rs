//! Draws the present screen.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::Point;
use embedded_graphics::primitives::Rectangle;

use super::App;
use crate::edition::ANY_SIZE;
use crate::paint::{
    CellPainter, Courier, Frame, Lattice, Mixer, Painter, Palette, Picture, Rect, Spot, Strip,
    StripPixel,
};
use crate::screens::{Pointed, Screens};

/// The pixels of the strip that [`App::draw`] keeps on the stack.
const STRIP: usize = if ANY_SIZE { 400 } else { 256 };

impl App<'_> {
    /// Sends what has changed to the display, and writes no pixel twice.
    ///
    /// Returns a rectangle around what was sent, for a buffered panel to flush, or `None` if
    /// nothing has changed.
    ///
    /// The picture starts at the origin. If only another corner leaves it room in the display's
    /// bounding box, as after `clipped`, it starts there.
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
        self.lay_out_frame(&mut |frame, painter, cells| {
            with_strip(strip, &mut |strip| {
                result = send(frame, painter, cells, display, palette, strip);
            });
        });
        result
    }

    // Neither this nor `send` is inlined: layout needs much stack, and should not have a strip under it.
    #[inline(never)]
    fn lay_out_frame(&mut self, then: &mut dyn FnMut(Frame, &mut Painter, &mut Cells)) {
        let picture = &mut Picture::new();
        let pointed = self.screens.depict(picture);
        let frame = Frame {
            picture,
            display: self.screens.shell.metrics.display,
            theme: self.screens.shell.settings().theme,
        };
        let screens = &mut self.screens;
        then(frame, &mut self.painter, &mut Cells { screens, pointed });
    }
}

/// Hands on the lent strip or, if that is empty, one on the stack.
fn with_strip(lent: &mut [StripPixel], then: &mut dyn FnMut(&mut [StripPixel])) {
    #[inline(never)]
    fn on_stack(then: &mut dyn FnMut(&mut [StripPixel])) {
        then(&mut [StripPixel::EMPTY; STRIP]);
    }
    if lent.is_empty() {
        on_stack(then)
    } else {
        then(lent)
    }
}

#[inline(never)]
fn send<D: DrawTarget>(
    frame: Frame,
    painter: &mut Painter,
    cells: &mut Cells,
    display: &mut D,
    palette: &Palette<D::Color>,
    strip: &mut [StripPixel],
) -> Result<Option<Rectangle>, D::Error> {
    let origin = origin(display.bounding_box(), frame.display);
    let mut mixer = Mixer::new(palette, frame.theme);
    let mut courier = Courier::new(strip, mixer.lacks_shades());
    courier.begin(painter, &frame);
    let mut sent: Option<Rect> = None;
    while let Some(mut area) = courier.paint_next(painter, frame.picture, cells) {
        (area.x, area.y) = (area.x + origin.x, area.y + origin.y);
        sent = Some(sent.unwrap_or(area).envelope(&area));
        deliver(display, &area, &mut mixer, courier.pixels())?;
    }
    Ok(sent.map(Rectangle::from))
}

// Apart, so that the loop over the pixels has a Cortex-M0's few registers to itself.
#[inline(never)]
fn deliver<D: DrawTarget>(
    display: &mut D,
    area: &Rect,
    mixer: &mut Mixer<D::Color>,
    pixels: &[StripPixel],
) -> Result<(), D::Error> {
    display.fill_contiguous(&(*area).into(), mixer.colors(pixels))
}

/// Where the picture starts in a display with these bounds.
#[inline(always)]
fn origin(bounds: Rectangle, picture: Rect) -> Point {
    let along = |start: i32, room: u32, length: i32| {
        // Smaller bounds are a band of the picture, and stay where they are.
        let spare = i32::try_from(room).unwrap_or(i32::MAX) - length;
        (spare >= 0).then(|| start.max(0).min(start.saturating_add(spare)))
    };
    let x = along(bounds.top_left.x, bounds.size.width, picture.w);
    let y = along(bounds.top_left.y, bounds.size.height, picture.h);
    x.zip(y).map_or(Point::zero(), Point::from)
}

/// The cells of the game on show.
pub(super) struct Cells<'a, 'b> {
    pub screens: &'a mut Screens<'b>,
    pub pointed: Pointed,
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
