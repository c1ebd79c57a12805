//! Shares the display between the field and its panel, and decides which cells are in view.

use embedded_graphics::geometry::Point;

use super::MinesScreen;
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Lattice, Rect, Spot, Style};
use crate::profile::Scaling;
use crate::screens::layout::{Extent, Metrics};
use crate::screens::shell::Shell;

/// The smallest cell that a five-pixel figure can be told in.
pub(super) const LEAST_CELL: i32 = 7;
/// The most steps of zoom, either way.
const MOST_ZOOM: u8 = 16;

/// The cells along one side of the field.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub first: i32,
    pub shown: i32,
    pub total: i32,
}

impl Span {
    fn new(first: u8, total: u8, room: i32, cell: i32) -> Self {
        let shown = room.checked_div(cell).unwrap_or(0).min(total.into()).max(1);
        let mut span = Self {
            first: 0,
            shown,
            total: total.into(),
        };
        span.first = span.nearest(first.into()).into();
        span
    }

    /// The possible first cell that is nearest to `first`.
    fn nearest(self, first: i32) -> u8 {
        first.min(self.total - self.shown).max(0) as u8
    }

    /// The first cell after the least scrolling that shows `cell` and `margin` more on each side.
    fn following(self, cell: u8, margin: u8) -> u8 {
        let (cell, margin) = (i32::from(cell), i32::from(margin).min((self.shown - 1) / 2));
        self.nearest(
            self.first
                .min(cell - margin)
                .max(cell + margin + 1 - self.shown),
        )
    }

    pub fn scrolls(self) -> bool {
        self.shown < self.total
    }
}

/// Where the counters, the face and the tools go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// All in a column beside the field.
    Upright,
    /// All in a bar above it.
    Bar,
    /// The counters and the face in a bar, and the tools beside the field.
    Side,
    /// The same, with the tools below it.
    Footer,
}

pub(super) struct Geometry {
    pub shape: Shape,
    /// For the counters and the face.
    pub panel: Rect,
    /// For the tools, results and hints, if the shape has such a place.
    pub aside: Rect,
    /// The panel and the field, and around them the classic style's frame.
    pub whole: Rect,
    /// The width of that frame, or 0.
    pub edge: i32,
    /// For the field and its scroll bars.
    pub room: Rect,
    pub lattice: Lattice,
    pub columns: Span,
    pub rows: Span,
    /// The thickness of a scroll bar, with the gap before it.
    pub bar: i32,
}

/// Takes the tools' place off `room`, on the side where it costs the cells least. A small display
/// has none unless it costs nothing. `cell_in` gives the side of the largest cell that fits.
fn cut_aside(
    metrics: &Metrics,
    room: &mut Rect,
    least: i32,
    cell_in: &dyn Fn(&Rect) -> i32,
) -> (Shape, Rect) {
    let (em, row, gap) = (metrics.font.height(), metrics.row, metrics.gap);
    let (mut left, mut above) = (*room, *room);
    let side = left.cut_right(if metrics.is_roomy() { 10 * em } else { 8 * em }, 2 * gap);
    let lines = if room.w < 28 * em { 4 * em } else { 5 * em / 2 };
    let footer = above.cut_bottom(row + lines + gap, gap);
    let (beside, below) = (cell_in(&left), cell_in(&above));
    let free = |cell| cell >= cell_in(room).max(least);
    let (shape, rest, aside) = match metrics.is_roomy() {
        true if room.h >= 14 * em && (below >= beside || room.w < 22 * em) => {
            (Shape::Footer, above, footer)
        }
        true if room.w >= 22 * em => (Shape::Side, left, side),
        false if free(beside) && left.w >= 7 * row => (Shape::Side, left, side),
        false if free(below) => (Shape::Footer, above, footer),
        _ => (Shape::Bar, *room, Rect::default()),
    };
    *room = rest;
    (shape, aside)
}

impl MinesScreen<'_> {
    pub(super) fn geometry(&self, shell: &Shell) -> Geometry {
        let (metrics, spec) = (&shell.metrics, self.spec());
        let (mut room, row, gap) = (metrics.page, metrics.row, metrics.gap);
        let em = metrics.font.height();
        let (across, down) = match self.is_turned(shell) {
            true => (spec.rows(), spec.columns()),
            false => (spec.columns(), spec.rows()),
        };
        let share = |length: i32, cells: u8| length.checked_div(cells.into()).unwrap_or(0);
        let least = match shell.host.has_touch() {
            true => LEAST_CELL.max(shell.host.finger.into()),
            false => LEAST_CELL,
        };
        let classic = shell.settings().style == Style::Classic && metrics.is_roomy();
        let (mut edge, panel_h) = (i32::from(classic) * em * 2 / 5, row + em / 10 * gap / 2);
        let (shape, mut aside) = if !ANY_SIZE || room.h < 200 && 3 * room.w >= 5 * room.h {
            (Shape::Upright, Rect::default())
        } else if !COACH {
            (Shape::Bar, Rect::default())
        } else {
            cut_aside(metrics, &mut room, least, &|room| {
                share(room.w - 2 * edge, across).min(share(room.h - panel_h - gap - 3 * edge, down))
            })
        };
        edge *= i32::from(!aside.is_empty());
        let outer = room;
        room = room.inset(edge);
        let between = gap.max(edge * 3 / 2);
        let mut panel = match shape {
            Shape::Upright => room.cut_right((2 * row + gap).max(3 * em + 3), gap),
            _ => room.cut_top(panel_h, between),
        };

        let cell_in = |room: &Rect| {
            let (w, h) = (share(room.w, across), share(room.h, down));
            let (w, h) = match shell.settings().scaling {
                _ if !ANY_SIZE => (w.min(h), w.min(h)),
                Scaling::Stretched => (w, h),
                Scaling::Proportional => (w.min(h), w.min(h)),
                // Smaller on the smallest panels, and twice the size at 4K.
                Scaling::Original if em < 13 => (8, 8),
                Scaling::Original if em < 60 => (16, 16),
                Scaling::Original => (32, 32),
            };
            let side = |side: i32, most| self.zoomed(side.max(least)).min(most);
            (side(w, room.w), side(h, room.h))
        };
        // Each scroll bar takes room, which may call for the other one.
        let (mut free, bar) = (room, gap.max(2) + gap / 2);
        for _ in 0..2 {
            let (w, h) = cell_in(&free);
            let (wide, tall) = (w * i32::from(across) > free.w, h * i32::from(down) > free.h);
            free.w = free.w.min(room.w - bar * i32::from(tall));
            free.h = free.h.min(room.h - bar * i32::from(wide));
        }
        let (cell_w, cell_h) = cell_in(&free);
        let columns = Span::new(self.scroll.column, across, free.w, cell_w);
        let rows = Span::new(self.scroll.row, down, free.h, cell_h);
        let mut area = free.centered(columns.shown * cell_w, rows.shown * cell_h);

        // Against the bar, a low field leaves its spare room in one piece, for hints and results.
        if COACH && shape == Shape::Bar {
            area.y = room.y;
        }
        let mut whole = outer;
        if COACH && !aside.is_empty() {
            // The panel sits on the field, and the tools keep close to both.
            let (w, h) = (area.w + room.w - free.w, area.h + room.h - free.h);
            let width = w.max((6 * panel_h).min(room.w)) + 2 * edge;
            whole = outer.centered(width, h + panel_h + between + 2 * edge);
            if shape == Shape::Side {
                let middle = metrics.page.centered(whole.w, 0).x;
                let pair = metrics.page.centered(whole.w + 2 * gap + aside.w, 0).x;
                whole.x = if middle + whole.w <= outer.right() {
                    middle
                } else {
                    pair
                };
                aside = aside.centered(aside.w, whole.h.max(20 * em).min(aside.h));
                aside.x = whole.right() + 2 * gap;
            } else {
                let top = whole.bottom() + gap;
                let most = if metrics.is_for_thumbs() {
                    i32::MAX
                } else {
                    aside.h + 2 * em
                };
                aside = aside.centered(whole.w.max(32 * em).min(aside.w), aside.h);
                (aside.y, aside.h) = (top, (aside.bottom() - top).min(most));
            }
            room = whole.inset(edge);
            panel = room.cut_top(panel_h, between);
            (area.x, area.y) = (room.centered(w, h).x, room.y);
        }
        let first = Spot {
            row: rows.first as u8,
            column: columns.first as u8,
        };
        let lattice = Lattice {
            area,
            cell_w,
            cell_h,
            first,
        };
        Geometry {
            shape,
            panel,
            aside,
            whole,
            edge,
            room,
            lattice,
            columns,
            rows,
            bar,
        }
    }

    /// The side of a cell at the present zoom.
    fn zoomed(&self, mut side: i32) -> i32 {
        if COACH {
            for _ in 0..self.zoom.unsigned_abs().min(MOST_ZOOM) {
                side = if self.zoom > 0 {
                    side * 5 / 4 + 1
                } else {
                    side * 4 / 5
                };
            }
        }
        side.max(LEAST_CELL)
    }

    /// Takes a step of zoom, unless the cells are as small or as large as is of use, and keeps `spot`
    /// where it is on the display.
    pub(super) fn zoom(&mut self, shell: &Shell, larger: bool, spot: Spot) {
        let before = self.geometry(shell);
        let Lattice { cell_w, cell_h, .. } = before.lattice;
        let possible = match larger {
            true => 5 * cell_w.min(cell_h) < shell.metrics.page.short_side(),
            false => cell_w.min(cell_h) > LEAST_CELL,
        };
        let zoom = self.zoom + if larger { 1 } else { -1 };
        // The way back to no zoom is always open.
        if possible && zoom.unsigned_abs() <= MOST_ZOOM || zoom.abs() < self.zoom.abs() {
            self.zoom = zoom;
            let after = self.geometry(shell);
            let first = |before: Span, after: Span, cell: u8| {
                let along = (i32::from(cell) - before.first).clamp(0, before.shown - 1);
                let kept = (2 * along + 1) * after.shown / (2 * before.shown);
                after.nearest(before.first + along - kept)
            };
            self.scroll = Spot {
                row: first(before.rows, after.rows, spot.row),
                column: first(before.columns, after.columns, spot.column),
            };
        }
    }
}

impl Geometry {
    pub fn shows(&self, spot: Spot) -> bool {
        self.lattice.area.overlaps(&self.lattice.cell(spot))
    }

    /// The top left cell of a view that has `spot` at least `margin` cells from its edges.
    pub fn following(&self, spot: Spot, margin: u8) -> Spot {
        Spot {
            row: self.rows.following(spot.row, margin),
            column: self.columns.following(spot.column, margin),
        }
    }

    /// The top left cell after scrolling `by` cells.
    pub fn scrolled(&self, by: Point) -> Spot {
        let (row, column) = (self.rows.first + by.y, self.columns.first + by.x);
        Spot {
            row: self.rows.nearest(row),
            column: self.columns.nearest(column),
        }
    }

    /// The cells to scroll by to centre the view `share` 256ths along one of its bars.
    pub fn way_to(&self, upright: bool, share: u8) -> Point {
        let way = |Span {
                       first,
                       shown,
                       total,
                   }| Extent { shown, total }.first_around(share) - first;
        if upright {
            Point::new(0, way(self.rows))
        } else {
            Point::new(way(self.columns), 0)
        }
    }
}
