//! Draws the present screen.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::Point;
use embedded_graphics::primitives::Rectangle;

use super::App;
use crate::edition::ANY_SIZE;
use crate::paint::{
    CellPainter, Frame, Lattice, Mixer, Palette, Picture, Rect, Spot, Strip, StripPixel, Sweep,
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
    #[inline(never)] // Or the picture would stay in the frame of the port's loop.
    pub fn draw_with<D: DrawTarget>(
        &mut self,
        display: &mut D,
        palette: &Palette<D::Color>,
        strip: &mut [StripPixel],
    ) -> Result<Option<Rectangle>, D::Error> {
        let picture = &mut Picture::new();
        let pointed = self.screens.depict(picture);
        if strip.is_empty() {
            self.send_from_stack(picture, pointed, display, palette)
        } else {
            self.send(picture, pointed, display, palette, strip)
        }
    }

    // Neither this nor `send` is inlined: layout needs much stack, and should not have a strip under it.
    #[inline(never)]
    fn send_from_stack<D: DrawTarget>(
        &mut self,
        picture: &Picture,
        pointed: Pointed,
        display: &mut D,
        palette: &Palette<D::Color>,
    ) -> Result<Option<Rectangle>, D::Error> {
        self.send(
            picture,
            pointed,
            display,
            palette,
            &mut [StripPixel::EMPTY; STRIP],
        )
    }

    #[inline(never)]
    fn send<D: DrawTarget>(
        &mut self,
        picture: &Picture,
        pointed: Pointed,
        display: &mut D,
        palette: &Palette<D::Color>,
        strip: &mut [StripPixel],
    ) -> Result<Option<Rectangle>, D::Error> {
        let Self {
            screens, painter, ..
        } = self;
        let frame = Frame {
            picture,
            display: Rect::of_display(screens.shell.host.size),
            theme: screens.shell.settings().theme,
        };
        let origin = origin(display.bounding_box(), frame.display);
        let mut mixer = Mixer::new(palette, frame.theme);
        let mut sweep = Sweep::new(strip, mixer.lacks_shades());
        sweep.begin(painter, &frame);
        let (cells, mut sent) = (&mut Cells { screens, pointed }, None::<Rect>);
        while let Some(mut area) = sweep.paint_next(painter, picture, cells) {
            (area.x, area.y) = (area.x + origin.x, area.y + origin.y);
            sent = Some(sent.unwrap_or(area).envelope(&area));
            deliver(display, &area, &mut mixer, sweep.pixels())?;
        }
        Ok(sent.map(Rectangle::from))
    }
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

/// The cells of the page on show.
pub(super) struct Cells<'a, 'b> {
    pub screens: &'a mut Screens<'b>,
    pub pointed: Pointed,
}

impl CellPainter for Cells<'_, '_> {
    fn refresh(&mut self, spot: Spot) -> bool {
        let Screens {
            shell,
            pages,
            games,
            ..
        } = self.screens;
        pages.refresh(shell, games, &self.pointed, spot)
    }

    fn paint(&self, lattice: &Lattice, strip: &mut Strip) {
        let Screens {
            shell,
            pages,
            games,
            ..
        } = &*self.screens;
        pages.paint(shell, games, lattice, strip);
    }
}
