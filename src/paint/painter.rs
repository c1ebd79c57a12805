//! Sends what changed since the last frame, and each pixel of it once.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::Point;
use heapless::Vec;

use super::dirty::Dirty;
use super::rect::SmallRect;
use super::{Grid, Ink, Look, Palette, Picture, Rect, Spot, Strip, StripPixel, Theme, WIDGETS};

/// The cells of a [`Look::Board`]. They are too many to be widgets, so a board remembers its own.
pub(crate) trait Board {
    /// Remembers how a cell looks now, and tells whether that has changed.
    fn refresh(&mut self, spot: Spot) -> bool;

    /// Paints the remembered looks that lie in the strip's clip.
    fn paint(&self, grid: &Grid, strip: &mut Strip);
}

/// Where strips go. Behind this trait, painting is compiled once whatever the display.
pub(crate) trait Sink {
    fn lacks_shades(&self) -> bool;

    /// False if the display failed.
    fn send(&mut self, area: Rect, pixels: &[StripPixel], theme: Theme) -> bool;
}

/// A display with its palette, and the error that it last gave.
pub(crate) struct Display<'a, D: DrawTarget> {
    pub target: &'a mut D,
    pub palette: &'a Palette<D::Color>,
    pub result: Result<(), D::Error>,
}

impl<D: DrawTarget> Sink for Display<'_, D> {
    fn lacks_shades(&self) -> bool {
        self.palette.lacks_shades()
    }

    fn send(&mut self, area: Rect, pixels: &[StripPixel], theme: Theme) -> bool {
        let palette = self.palette;
        let mut last = (StripPixel::EMPTY, palette.color(StripPixel::EMPTY, theme));
        let colors = pixels.iter().map(move |&pixel| {
            if pixel != last.0 {
                last = (pixel, palette.color(pixel, theme));
            }
            last.1
        });
        self.result = self.target.fill_contiguous(&area.into(), colors);
        self.result.is_ok()
    }
}

/// One frame on its way to the display.
pub(crate) struct Frame<'a> {
    pub picture: &'a Picture,
    pub board: &'a mut dyn Board,
    pub display: Rect,
    pub theme: Theme,
    pub sink: &'a mut dyn Sink,
    /// Not empty.
    pub strip: &'a mut [StripPixel],
    /// Around all that has been sent.
    pub sent: Option<Rect>,
}

/// What the display shows, as far as is needed to tell what changed.
pub(crate) struct Painter {
    widgets: Vec<(SmallRect, u32), WIDGETS>,
    /// `None` while the display may hold anything.
    theme: Option<Theme>,
}

impl Painter {
    pub const fn new() -> Self {
        Self {
            widgets: Vec::new(),
            theme: None,
        }
    }

    /// Makes the next frame a whole one.
    pub fn forget(&mut self) {
        self.theme = None;
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let mut dirty = Dirty::default();
        if self.theme != Some(frame.theme) {
            dirty.add(frame.display, &frame.picture.grid);
        }
        self.remember(frame.picture, &mut dirty);
        let whole = frame.send_cells(&dirty) && dirty.rects().iter().all(|&rect| frame.send(rect));
        self.theme = whole.then_some(frame.theme);
    }

    /// Adds the widgets that came and those that went to `dirty`.
    #[inline(never)]
    fn remember(&mut self, picture: &Picture, dirty: &mut Dirty) {
        let mut now = Vec::<_, WIDGETS>::new();
        for widget in &picture.widgets {
            now.push((widget.area, picture.fingerprint(widget))).ok();
        }
        for (these, those) in [(&now, &self.widgets), (&self.widgets, &now)] {
            for (area, print) in these {
                if !those
                    .iter()
                    .any(|other| other.1 == *print && other.0 == *area)
                {
                    dirty.add(area.get(), &picture.grid);
                }
            }
        }
        self.widgets = now;
    }
}

impl Frame<'_> {
    /// Refreshes every cell, and sends runs of changed ones that lie outside `dirty`.
    fn send_cells(&mut self, dirty: &Dirty) -> bool {
        let grid = &self.picture.grid;
        let (mut run, mut sound) = (Rect::default(), true);
        grid.each(&grid.area, &mut |spot, cell| {
            let corner = Point::new(cell.x, cell.y);
            if !self.board.refresh(spot) || dirty.rects().iter().any(|rect| rect.contains(corner)) {
                return;
            }
            if run.w > 0 && corner == Point::new(run.right(), run.y) {
                run.w += cell.w;
            } else {
                sound = sound && self.send(run);
                run = cell;
            }
        });
        sound && self.send(run)
    }

    /// Covers `rect` with strips. False if the display failed.
    fn send(&mut self, rect: Rect) -> bool {
        let mut rest = rect.intersection(&self.display);
        if rest.is_empty() {
            return true;
        }
        self.sent = Some(self.sent.unwrap_or(rest).envelope(&rest));
        // Squarish strips cut fewer shapes than long ones do, and a shape is set up in each.
        let room = self.strip.len().min(1 << 20) as i32;
        let grid = &self.picture.grid;
        while !rest.is_empty() {
            let mut height = rest.h.min((room / 32).max(1));
            // Likewise, a band of strips ends where a row of cells does, if one is near.
            let end = Point::new(grid.area.x, rest.y + (room / 20).min(rest.h));
            if let Some(edge) = grid
                .spot_at(end)
                .map(|spot| grid.cell(spot).y)
                .filter(|&y| y > rest.y)
            {
                height = edge - rest.y;
            }
            let mut band = rest.cut_top(height, 0);
            let width = room.checked_div(height).unwrap_or(1);
            while !band.is_empty() {
                if !self.send_strip(band.cut_left(width.min(band.w), 0)) {
                    return false;
                }
            }
        }
        true
    }

    fn send_strip(&mut self, area: Rect) -> bool {
        let Some(pixels) = self.strip.get_mut(..(area.w * area.h) as usize) else {
            return false;
        };
        let mut strip = Strip::new(pixels, area, self.sink.lacks_shades());
        strip.fill(area, Ink::BACKGROUND);
        for widget in &self.picture.widgets {
            let place = widget.area.get();
            if !strip.clip_to(&place) {
                continue;
            }
            match widget.look {
                Look::Board(_) => self.board.paint(&self.picture.grid, &mut strip),
                look => look.paint(
                    place,
                    self.picture.read(widget.text),
                    widget.font,
                    widget.attention,
                    &mut strip,
                ),
            }
        }
        self.sink.send(area, pixels, self.theme)
    }
}
