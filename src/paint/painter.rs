//! Sends what changed since the last frame, and each pixel of it once.

use embedded_graphics::draw_target::DrawTarget;
use embedded_graphics::geometry::Point;
use heapless::Vec;

use super::dirty::Dirty;
use super::divide::divide;
use super::picture::Widget;
use super::rect::SmallRect;
use super::{Ink, Lattice, Look, Mixer, Picture, Rect, Spot, Strip, StripPixel, Theme, WIDGETS};

/// The cells of a [`Look::Cells`]. They are too many to be widgets, so a board remembers its own.
pub(crate) trait CellPainter {
    /// Remembers how a cell looks now, and tells whether that has changed.
    fn refresh(&mut self, spot: Spot) -> bool;

    /// Paints the remembered looks that lie in the strip's clip.
    fn paint(&self, lattice: &Lattice, strip: &mut Strip);
}

/// Where strips go. Behind this trait, painting is compiled once whatever the display.
pub(crate) trait Sink {
    fn lacks_shades(&self) -> bool;

    /// False if the display failed.
    fn send(&mut self, area: Rect, pixels: &[StripPixel]) -> bool;
}

/// A display, and the error that it last gave.
pub(crate) struct Display<'a, 'b, D: DrawTarget> {
    pub target: &'a mut D,
    pub mixer: &'a mut Mixer<'b, D::Color>,
    pub result: Result<(), D::Error>,
}

impl<D: DrawTarget> Sink for Display<'_, '_, D> {
    fn lacks_shades(&self) -> bool {
        self.mixer.lacks_shades()
    }

    fn send(&mut self, area: Rect, pixels: &[StripPixel]) -> bool {
        let colors = self.mixer.colors(pixels);
        self.result = self.target.fill_contiguous(&area.into(), colors);
        self.result.is_ok()
    }
}

/// All that one frame shows.
pub(crate) struct Frame<'a> {
    pub picture: &'a Picture,
    pub board: &'a mut dyn CellPainter,
    pub display: Rect,
    pub theme: Theme,
}

/// A frame on its way to the display.
struct Courier<'a> {
    picture: &'a Picture,
    board: &'a mut dyn CellPainter,
    display: Rect,
    sink: &'a mut dyn Sink,
    strip: Strip<'a>,
    /// Around all that has been sent.
    sent: Option<Rect>,
}

/// A widget's place and fingerprint.
type Shown = (SmallRect, u32);

/// What the display shows, as far as is needed to tell what changed.
pub(crate) struct Painter {
    widgets: Vec<Shown, WIDGETS>,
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

    /// Returns a rectangle around what was sent. `strip` must not be empty.
    pub fn draw(
        &mut self,
        frame: Frame,
        sink: &mut dyn Sink,
        strip: &mut [StripPixel],
    ) -> Option<Rect> {
        let Frame {
            picture,
            board,
            display,
            theme,
        } = frame;
        let mut dirty = Dirty::default();
        if self.theme != Some(theme) {
            dirty.add(display, &picture.lattice);
        }
        self.remember(picture, &mut dirty);
        let mut courier = Courier {
            picture,
            board,
            display,
            strip: Strip::new(strip, sink.lacks_shades()),
            sink,
            sent: None,
        };
        let whole = courier.send_cells(&dirty) && dirty.all(&mut |rect| courier.send(rect));
        self.theme = whole.then_some(theme);
        courier.sent
    }

    /// Adds the widgets that came and those that went to `dirty`.
    #[inline(never)]
    fn remember(&mut self, picture: &Picture, dirty: &mut Dirty) {
        let mut fresh = Vec::<_, WIDGETS>::new();
        for widget in &picture.widgets {
            fresh.push((widget.area, picture.fingerprint(widget))).ok();
        }
        add_missing(&fresh, &self.widgets, &picture.lattice, dirty);
        add_missing(&self.widgets, &fresh, &picture.lattice, dirty);
        self.widgets = fresh;
    }
}

/// Adds to `dirty` those of `widgets` that are not among `others`.
fn add_missing(widgets: &[Shown], others: &[Shown], lattice: &Lattice, dirty: &mut Dirty) {
    for (area, print) in widgets {
        if !others
            .iter()
            .any(|other| other.1 == *print && other.0 == *area)
        {
            dirty.add(area.get(), lattice);
        }
    }
}

impl Courier<'_> {
    /// Refreshes every cell, and sends runs of changed ones that lie outside `dirty`.
    fn send_cells(&mut self, dirty: &Dirty) -> bool {
        let lattice = &self.picture.lattice;
        let Some((first, last)) = lattice.corners(&lattice.area) else {
            return true;
        };
        let mut sound = true;
        for row in first.row..last.row + 1 {
            let mut run = Rect {
                w: 0,
                ..lattice.cell(Spot { row, ..first })
            };
            // One column past the last ends the row's last run.
            for column in first.column..last.column + 2 {
                let corner = Point::new(run.right(), run.y);
                if column <= last.column
                    && self.board.refresh(Spot { row, column })
                    && !dirty.contains(corner)
                {
                    run.w += lattice.cell_w;
                } else {
                    sound = sound && (run.w == 0 || self.send(run));
                    (run.x, run.w) = (corner.x + lattice.cell_w, 0);
                }
            }
        }
        sound
    }

    /// Covers `rect` with strips. False if the display failed.
    fn send(&mut self, rect: Rect) -> bool {
        let mut rest = rect.intersection(&self.display);
        if rest.is_empty() {
            return true;
        }
        self.sent = Some(self.sent.unwrap_or(rest).envelope(&rest));
        // Squarish strips cut fewer shapes than long ones do, and a shape is set up in each.
        let (room, lattice) = (self.strip.room(), &self.picture.lattice);
        while !rest.is_empty() {
            let height = whole_cells(
                rest.y,
                (room >> 4).max(1).min(rest.h),
                lattice.area.y,
                lattice.area.bottom(),
                lattice.cell_h,
            );
            let mut band = rest.cut_top(height, 0);
            let most = divide(room, height);
            let cell_w = if band.overlaps(&lattice.area) {
                lattice.cell_w
            } else {
                0
            };
            while !band.is_empty() {
                let width = whole_cells(
                    band.x,
                    most.min(band.w),
                    lattice.area.x,
                    lattice.area.right(),
                    cell_w,
                );
                if !self.send_strip(band.cut_left(width, 0)) {
                    return false;
                }
            }
        }
        true
    }

    fn send_strip(&mut self, area: Rect) -> bool {
        let (picture, strip) = (self.picture, &mut self.strip);
        strip.move_to(&area);
        let mut widgets = picture.widgets.as_slice();
        // Cells paint every pixel of their own, unless paper and background are one tone.
        if strip.two_tone() || !picture.lattice.area.holds(&area) {
            strip.fill(area, Ink::BACKGROUND);
            strip.last_cell = None;
        }
        while let [widget, rest @ ..] = skip_to(&area, widgets) {
            let place = widget.area.get();
            strip.clip_to(&place);
            if let Look::Cells(_) = widget.look {
                self.board.paint(&picture.lattice, strip);
            } else {
                let text = picture.read(widget.text);
                widget
                    .look
                    .paint(place, text, widget.font, widget.attention, strip);
                strip.last_cell = None;
            }
            widgets = rest;
        }
        self.sink.send(area, strip.pixels())
    }
}

/// The widgets from the first one that crosses `area`.
#[inline(never)]
fn skip_to<'a>(area: &Rect, mut widgets: &'a [Widget]) -> &'a [Widget] {
    while let [widget, rest @ ..] = widgets
        && widget.area.misses(area)
    {
        widgets = rest;
    }
    widgets
}

/// The longest stretch from `start`, up to `length`, that does not end within a cell, if there is one.
/// The cells lie between `from` and `to`.
fn whole_cells(start: i32, length: i32, from: i32, to: i32, cell: i32) -> i32 {
    let end = start + length;
    if cell == 0 || !(from..to).contains(&end) {
        return length;
    }
    let whole = from + divide(end - from, cell) * cell - start;
    if whole > 0 { whole } else { length }
}
