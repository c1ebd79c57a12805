//! Where the cells of a board are on the display.

use embedded_graphics::geometry::Point;

use super::Rect;
use super::divide::divide;

/// A cell of either game's board, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(align(2))] // A Cortex-M0 then copies it whole, not byte by byte.
pub(crate) struct Spot {
    pub row: u8,
    pub column: u8,
}

impl Spot {
    /// The same cell, on a board whose rows and columns are swapped.
    pub fn turned(self) -> Self {
        let (row, column) = (self.column, self.row);
        Self { row, column }
    }

    /// The nearest cell after this one in reading order, or before it, that is `wanted`, going round.
    pub fn seek(
        self,
        by: i8,
        columns: u8,
        rows: u8,
        wanted: &dyn Fn(Self) -> bool,
    ) -> Option<Self> {
        let (mut spot, by) = (self, i32::from(by));
        for _ in 0..u16::from(columns) * u16::from(rows) {
            let next = spot.stepped(Point::new(by, 0), columns, rows);
            let wraps = (i32::from(next.column) - i32::from(spot.column)) * by <= 0;
            spot = next.stepped(Point::new(0, by * i32::from(wraps)), columns, rows);
            if wanted(spot) {
                return Some(spot);
            }
        }
        None
    }

    /// The next cell in `direction` on a board of this size, going round at its edges.
    pub fn stepped(self, direction: Point, columns: u8, rows: u8) -> Self {
        let step = |at: u8, by: i32, count: u8| match i32::from(at) + by {
            ..0 => count.saturating_sub(1),
            next if next < count.into() => next as u8,
            _ => 0,
        };
        Self {
            row: step(self.row, direction.y, rows),
            column: step(self.column, direction.x, columns),
        }
    }
}

/// The cells in view: whole ones of one size, which fill `area`.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Lattice {
    pub area: Rect,
    pub cell_w: i32,
    pub cell_h: i32,
    /// The cell at the top left.
    pub first: Spot,
}

impl Lattice {
    pub const EMPTY: Self = Self {
        area: Rect::new(0, 0, 0, 0),
        cell_w: 0,
        cell_h: 0,
        first: Spot { row: 0, column: 0 },
    };

    /// `across` by `across` square cells, as large as fit the middle of `area`.
    pub fn filling(area: Rect, across: u8) -> Self {
        let cell = area.short_side() / i32::from(across.max(1));
        let side = cell * i32::from(across);
        Self {
            area: area.centered(side, side),
            cell_w: cell,
            cell_h: cell,
            ..Self::EMPTY
        }
    }

    pub fn cell(&self, spot: Spot) -> Rect {
        let column = i32::from(spot.column) - i32::from(self.first.column);
        let row = i32::from(spot.row) - i32::from(self.first.row);
        let (x, y) = (column * self.cell_w, row * self.cell_h);
        Rect::new(self.area.x + x, self.area.y + y, self.cell_w, self.cell_h)
    }

    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        (self.area.contains(point)).then(|| self.spot_within(point.x, point.y))
    }

    fn spot_within(&self, x: i32, y: i32) -> Spot {
        Spot {
            row: self.first.row + divide(y - self.area.y, self.cell_h) as u8,
            column: self.first.column + divide(x - self.area.x, self.cell_w) as u8,
        }
    }

    /// The first and last of the cells that `rect` touches.
    pub fn corners(&self, rect: &Rect) -> Option<(Spot, Spot)> {
        let both = self.area.intersection(rect);
        (!both.is_empty()).then_some(())?;
        let last = self.spot_within(both.right() - 1, both.bottom() - 1);
        Some((self.spot_within(both.x, both.y), last))
    }

    /// Visits the cells that `rect` touches, in reading order.
    pub fn each(&self, rect: &Rect, visit: &mut dyn FnMut(Spot, Rect)) {
        let Some((first, last)) = self.corners(rect) else {
            return;
        };
        for row in first.row..last.row + 1 {
            let mut area = self.cell(Spot { row, ..first });
            for column in first.column..last.column + 1 {
                visit(Spot { row, column }, area);
                area.x += area.w;
            }
        }
    }
}
