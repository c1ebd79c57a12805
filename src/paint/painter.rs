//! Finds what changed since the last frame, and paints each pixel of it once.

use heapless::Vec;

use super::dirty::Dirty;
use super::look::solid_part;
use super::picture::Widget;
use super::route::Route;
use super::{CellPainter, Ink, Look, Picture, Rect, Strip, StripPixel, Theme, WIDGETS};
use crate::edition::ANY_SIZE;

/// All that one frame shows, but for the cells of its board.
#[derive(Clone, Copy)]
pub(crate) struct Frame<'a> {
    pub picture: &'a Picture,
    pub display: Rect,
    pub theme: Theme,
}

/// One pass over what has changed, a strip at a time.
pub(crate) struct Sweep<'a> {
    strip: Strip<'a>,
    theme: Theme,
    route: Route,
    /// Where a card hides the board, which need not be painted there.
    hidden: Rect,
}

/// Holds any edge on the display.
#[cfg(feature = "any-size")]
type Edge = u16;
#[cfg(not(feature = "any-size"))]
type Edge = u8;

/// A widget's fingerprint, and its left, top, right and bottom edges.
#[derive(Clone, Copy)]
struct Shown(u32, [Edge; 4]);

impl Shown {
    fn new(print: u32, area: &Rect) -> Self {
        let edge = |at: i32| at.clamp(0, Edge::MAX.into()) as Edge;
        Self(
            print,
            [
                edge(area.x),
                edge(area.y),
                edge(area.right()),
                edge(area.bottom()),
            ],
        )
    }

    fn area(&self) -> Rect {
        let edge = |index: usize| i32::from(self.1[index]);
        Rect::new(edge(0), edge(1), edge(2) - edge(0), edge(3) - edge(1))
    }
}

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

    /// Adds the widgets that came and those that went to `dirty`.
    fn remember(&mut self, picture: &Picture, dirty: &mut Dirty) {
        // Only the fingerprints are held twice, as this runs on top of a picture and a strip.
        let mut prints = [0; WIDGETS];
        let mut stays = [false; WIDGETS];
        for (widget, print) in picture.widgets.iter().zip(&mut prints) {
            *print = picture.fingerprint(widget);
            let mut is_new = true;
            for (shown, stays) in self.widgets.iter().zip(&mut stays) {
                if shown.0 == *print {
                    (*stays, is_new) = (true, false);
                }
            }
            if is_new {
                dirty.add(widget.area.get(), &picture.lattice);
            }
        }
        for (shown, &stays) in self.widgets.iter().zip(&stays) {
            if !stays {
                dirty.add(shown.area(), &picture.lattice);
            }
        }
        self.widgets.clear();
        for (widget, &print) in picture.widgets.iter().zip(&prints) {
            self.widgets
                .push(Shown::new(print, &widget.area.get()))
                .ok();
        }
    }
}

/// The solid part of the foremost card, if that is in front of the board.
fn hidden(picture: &Picture) -> Rect {
    for widget in picture.widgets.iter().rev().filter(|_| ANY_SIZE) {
        match widget.look {
            Look::Card(_) => return solid_part(&widget.area.get(), widget.font),
            Look::Cells(_) => break,
            _ => {}
        }
    }
    Rect::default()
}

impl<'a> Sweep<'a> {
    /// One that paints in `strip`, which must not be empty.
    #[inline(always)]
    pub fn new(strip: &'a mut [StripPixel], two_tone: bool) -> Self {
        Self {
            strip: Strip::new(strip, two_tone),
            theme: Theme::Light,
            route: Route::default(),
            hidden: Rect::default(),
        }
    }

    /// Starts on its one frame. Until that has ended, the display may hold anything.
    #[inline(never)]
    pub fn begin(&mut self, painter: &mut Painter, frame: &Frame) {
        let (route, lattice) = (&mut self.route, &frame.picture.lattice);
        (self.theme, self.hidden) = (frame.theme, hidden(frame.picture));
        route.start(frame.display, lattice);
        if painter.theme.take() != Some(frame.theme) {
            route.dirty.add(frame.display, lattice);
        }
        painter.remember(frame.picture, &mut route.dirty);
    }

    /// Paints the next strip of the frame, and returns its area.
    pub fn paint_next(
        &mut self,
        painter: &mut Painter,
        picture: &Picture,
        board: &mut dyn CellPainter,
    ) -> Option<Rect> {
        let strip = &mut self.strip;
        let Some(area) = self.route.next(&picture.lattice, board, strip.room()) else {
            painter.theme = Some(self.theme);
            return None;
        };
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
                if !(ANY_SIZE && self.hidden.holds(&area)) {
                    board.paint(&picture.lattice, strip);
                }
            } else {
                let text = picture.read(widget.text);
                widget
                    .look
                    .paint(place, text, widget.font, widget.attention, strip);
                strip.last_cell = None;
            }
            widgets = rest;
        }
        Some(area)
    }

    /// Those of the strip that was painted last.
    pub fn pixels(&self) -> &[StripPixel] {
        self.strip.pixels()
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
