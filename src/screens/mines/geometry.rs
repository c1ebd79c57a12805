//! Shares the display between the field and its panel, and decides which cells are in view.

use embedded_graphics::geometry::Point;

use super::MinesScreen;
use crate::paint::{Lattice, Rect, Spot};
use crate::profile::Scaling;
use crate::screens::layout::Extent;
use crate::screens::shell::Shell;

/// The smallest cell that a five-pixel figure can be told in.
const LEAST_CELL: i32 = 7;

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

pub(super) struct Geometry {
    /// For the counters, the face and the buttons: above the field, or beside it if `upright`.
    pub panel: Rect,
    pub upright: bool,
    /// For the field and its scroll bars.
    pub room: Rect,
    /// Kept free below the field for notices. Empty unless the display is large.
    pub footer: Rect,
    pub lattice: Lattice,
    pub columns: Span,
    pub rows: Span,
    /// The thickness of a scroll bar, with the gap before it.
    pub bar: i32,
}

impl MinesScreen<'_> {
    pub(super) fn geometry(&self, shell: &Shell) -> Geometry {
        let (metrics, spec) = (&shell.metrics, self.spec());
        let (mut room, row, gap) = (metrics.page, metrics.row, metrics.gap);
        let em = metrics.font.height();
        let upright = room.h < 200 && 3 * room.w >= 5 * room.h;
        let panel = match upright {
            true => room.cut_right((2 * row + gap).max(3 * em + 3), gap),
            false => room.cut_top(row + em / 10 * gap / 2, gap),
        };
        let footer = if room.h > 480 {
            room.cut_bottom(2 * em + gap, gap)
        } else {
            Rect::default()
        };

        let least = if shell.host.touch {
            LEAST_CELL.max(shell.host.finger.into())
        } else {
            LEAST_CELL
        };
        let cell_in = |room: &Rect| {
            let share = |length: i32, cells: u8| length.checked_div(cells.into()).unwrap_or(0);
            let (w, h) = (share(room.w, spec.columns()), share(room.h, spec.rows()));
            let (w, h) = match shell.settings().scaling {
                Scaling::Stretched => (w, h),
                Scaling::Proportional => (w.min(h), w.min(h)),
                // Smaller on the smallest panels, and twice the size at 4K.
                Scaling::Original if em < 13 => (8, 8),
                Scaling::Original if em < 60 => (16, 16),
                Scaling::Original => (32, 32),
            };
            (w.max(least).min(room.w), h.max(least).min(room.h))
        };
        // Each scroll bar takes room, which may call for the other one.
        let (mut free, bar) = (room, gap.max(2) + gap / 2);
        for _ in 0..2 {
            let (w, h) = cell_in(&free);
            let (wide, tall) = (
                w * i32::from(spec.columns()) > free.w,
                h * i32::from(spec.rows()) > free.h,
            );
            (free.w, free.h) = (
                room.w - bar * i32::from(tall),
                room.h - bar * i32::from(wide),
            );
        }
        let (cell_w, cell_h) = cell_in(&free);
        let columns = Span::new(self.scroll.column, spec.columns(), free.w, cell_w);
        let rows = Span::new(self.scroll.row, spec.rows(), free.h, cell_h);
        let area = free.centered(columns.shown * cell_w, rows.shown * cell_h);
        let lattice = Lattice {
            area,
            cell_w,
            cell_h,
            first: Spot {
                row: rows.first as u8,
                column: columns.first as u8,
            },
        };
        Geometry {
            panel,
            upright,
            room,
            footer,
            lattice,
            columns,
            rows,
            bar,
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
