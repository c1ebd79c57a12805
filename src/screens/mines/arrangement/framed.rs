//! The field with its counters on top, as one piece. The tools stand [beside](super::beside) it or
//! [below](super::below).

use super::{Places, bar};
use crate::paint::minefield::Fixture;
use crate::paint::{Look, Rect, Style};
use crate::screens::layout::Scene;
use crate::screens::mines::pieces::{Dashboard, Pieces};
use crate::screens::mines::result::Figures;
use crate::screens::mines::viewport::{Camera, Framing, Span, Viewport};
use crate::screens::shell::Shell;

pub(super) struct Framed {
    /// The counters, the field and the frame.
    pub whole: Rect,
    pub viewport: Viewport,
    sizes: Sizes,
}

#[derive(Clone, Copy)]
struct Sizes {
    /// The width of the classic style's frame, or 0.
    edge: i32,
    /// The height of the counters' panel.
    panel: i32,
    /// The space between that and the field.
    between: i32,
}

impl Sizes {
    fn new(shell: &Shell) -> Self {
        let metrics = &shell.metrics;
        let edge = match shell.settings().style {
            Style::Classic if metrics.is_roomy() => metrics.font.height() * 2 / 5,
            _ => 0,
        };
        Self {
            edge,
            panel: bar::height(metrics),
            between: metrics.gap.max(edge * 3 / 2),
        }
    }

    /// The panel, and the field's room.
    fn split(self, whole: Rect) -> (Rect, Rect) {
        let mut room = whole.inset(self.edge);
        (room.cut_top(self.panel, self.between), room)
    }
}

impl Framed {
    /// The side of the largest cell at which the whole field would fit, with its frame in `room`.
    pub fn fitting_cell(framing: &Framing, room: Rect) -> i32 {
        framing.fitting_cell(&Sizes::new(framing.shell).split(room).1)
    }

    /// Whether to have only `room` makes the cells no smaller, and the field does not scroll.
    pub fn loses_nothing_in(framing: &Framing, room: Rect) -> bool {
        let (_, at_best) = Sizes::new(framing.shell).split(framing.shell.metrics.page);
        Self::fitting_cell(framing, room) >= framing.square_cell(&at_best)
    }

    /// Whether the field comes first with only `room`: all of it shows, or it has most of the
    /// display, or it would have no more under a [bar].
    pub fn has_enough_in(framing: &Framing, room: Rect) -> bool {
        // Zooming must not move the tools.
        let framing = &Framing {
            camera: Camera::default(),
            ..*framing
        };
        let viewport = Self::new(framing, room).viewport;
        let area = |rect: Rect| rect.w * rect.h;
        let (field, display) = (viewport.lattice.area, framing.shell.metrics.display);
        let shows_four = |span: Span| span.shown >= span.total.min(4);
        let is_most = 2 * area(field) > area(display)
            || area(field) >= area(bar::viewport(framing).lattice.area);
        !viewport.scrolls() || is_most && shows_four(viewport.rows) && shows_four(viewport.columns)
    }

    /// In the middle of `room`, and no larger than the field needs.
    pub fn new(framing: &Framing, room: Rect) -> Self {
        let sizes = Sizes::new(framing.shell);
        let viewport = Viewport::new(framing, sizes.split(room).1);
        let field = viewport.outline();
        let width = field.w.max((6 * sizes.panel).min(viewport.room.w));
        let height = sizes.panel + sizes.between + field.h;
        let whole = room.centered(width + 2 * sizes.edge, height + 2 * sizes.edge);
        let mut framed = Self {
            whole,
            viewport,
            sizes,
        };
        framed.move_to(whole.x);
        framed
    }

    pub fn move_to(&mut self, x: i32) {
        self.whole.x = x;
        self.viewport.hang_in(self.sizes.split(self.whole).1);
    }

    pub fn lay_out(&self, pieces: &Pieces, scene: &mut Scene) {
        let (edge, (panel, _)) = (self.sizes.edge, self.sizes.split(self.whole));
        if edge > 0 {
            let depth = (edge / 3).clamp(1, 127);
            for (area, depth) in [
                (self.whole, depth),
                (panel.inset(-depth), -depth),
                (self.viewport.lattice.area.inset(-depth), -depth),
            ] {
                scene.put(area, Look::Mines(Fixture::Relief(depth as i8)), None);
            }
        }
        pieces.field(scene, &self.viewport, edge / 3);

        let side = scene.metrics.row.max(panel.h - edge);
        let mut line = panel.centered(panel.w - (panel.h - side), side);
        let counter = (side * 9 / 4).min((line.w - side) / 2 - scene.metrics.gap);
        let (mines, clock) = (line.cut_left(counter, 0), line.cut_right(counter, 0));
        let face = line.centered(side, side);
        pieces.dashboard(scene, &Dashboard { mines, face, clock });
    }

    /// With the tools in `aside`, of which they leave `free`.
    pub fn places(self, scene: &Scene, aside: Rect, free: Rect) -> Places {
        Places {
            free,
            aside,
            figures: Figures::suiting(&aside, &scene.metrics),
            ..Places::over(self.viewport)
        }
    }
}
