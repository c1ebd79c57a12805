//! Which cells of a replayed field are in view. All are, while they can be told apart.

use embedded_graphics::geometry::Point;

use crate::mines::{Cell, Spec};
use crate::paint::{Lattice, Look, Rect, Spot};
use crate::screens::Shell;
use crate::screens::layout::Scene;
use crate::screens::mines::viewport::Turned;
use crate::screens::target::Scroll;

pub(super) struct Window {
    /// On the display.
    across: i32,
    down: i32,
    turned: Turned,
    /// The thickness of a scroll bar.
    bar: i32,
    /// The sides that a cell may have.
    least: i32,
    most: i32,
}

impl Window {
    /// The cells of a moment are looked at `closely`: their odds must be legible.
    pub fn new(shell: &Shell, spec: Spec, closely: bool) -> Self {
        let (turned, em) = (Turned::of(shell, spec), shell.metrics.font.height());
        let (columns, rows) = (spec.columns().into(), spec.rows().into());
        let (across, down) = if turned.is_so() {
            (rows, columns)
        } else {
            (columns, rows)
        };
        let least = if closely { em * 7 / 8 } else { em / 2 }.max(7);
        Self {
            across,
            down,
            turned,
            bar: shell.metrics.gap.max(2),
            least,
            most: 3 * shell.metrics.row,
        }
    }

    pub fn cell_at(&self, spot: Spot) -> Cell {
        let spot = if self.turned.is_so() {
            spot.turned()
        } else {
            spot
        };
        Cell::new(spot.row, spot.column)
    }

    /// The side of the largest cell with which all of the field fits `room`.
    fn fitting(&self, room: Rect) -> i32 {
        (room.w / self.across.max(1))
            .min(room.h / self.down.max(1))
            .min(self.most)
    }

    /// It is the same however closely the cells are looked at.
    pub fn extent(&self, room: Rect) -> Rect {
        let side = self.fitting(room).max(self.most / 6).max(7);
        room.centered(room.w.min(side * self.across), room.h.min(side * self.down))
    }

    /// The cells that `room` shows around `centre`, clear of their scroll bars.
    fn lattice(&self, mut room: Rect, centre: Cell) -> Lattice {
        let side = self.fitting(room).max(self.least);
        // Either bar may take just the room that makes the other necessary.
        let bar_if = |needed: bool| i32::from(needed) * 2 * self.bar;
        let below = bar_if(side * self.across > room.w - bar_if(side * self.down > room.h));
        room.cut_bottom(below, 0);
        room.cut_right(bar_if(side * self.down > room.h), 0);
        let span = |length: i32, centre: u8, total: i32| {
            let shown = (length / side).clamp(0, total);
            (
                shown,
                (i32::from(centre) - shown / 2).clamp(0, total - shown) as u8,
            )
        };
        let centre = self.turned.spot_of(centre);
        let (columns, column) = span(room.w, centre.column, self.across);
        let (rows, row) = span(room.h, centre.row, self.down);
        let (area, first) = (
            room.centered(columns * side, rows * side),
            Spot { row, column },
        );
        Lattice {
            area,
            cell_w: side,
            cell_h: side,
            first,
        }
    }

    /// The cell in the middle of the view, once that has moved from around `centre`.
    pub fn scrolled(&self, shell: &mut Shell, room: Rect, centre: Cell, scroll: Scroll) -> Cell {
        let Lattice {
            area,
            cell_w: side,
            first,
            ..
        } = self.lattice(room, centre);
        let by = match scroll {
            Scroll::By(cells) => cells,
            Scroll::Drag(pixels) => shell.drag(pixels, Point::new_equal(side)),
            Scroll::To(..) => Point::zero(),
        };
        let middle = |first: u8, length: i32, by: i32, total: i32| {
            (i32::from(first) + length / side / 2 + by).clamp(0, (total - 1).max(0)) as u8
        };
        self.cell_at(Spot {
            row: middle(first.row, area.h, by.y, self.down),
            column: middle(first.column, area.w, by.x, self.across),
        })
    }

    pub fn lay_out(&self, shell: &Shell, scene: &mut Scene, room: Rect, centre: Cell) {
        let lattice = self.lattice(room, centre);
        let Lattice {
            area,
            cell_w: side,
            first,
            ..
        } = lattice;
        if area.is_empty() {
            return;
        }
        // No board of a game has the top bit, so each is painted whole after the other.
        let variant = shell.settings().style as u16 | u16::from(self.turned.is_so()) << 8 | 1 << 15;
        scene.board_behind(lattice, area, variant);
        let below = Rect::new(area.x, area.bottom() + self.bar, area.w, self.bar);
        let beside = Rect::new(area.right() + self.bar, area.y, self.bar, area.h);
        for (place, first, shown, total) in [
            (below, i32::from(first.column), area.w / side, self.across),
            (beside, i32::from(first.row), area.h / side, self.down),
        ] {
            let share = |cells: i32| (cells * 255 / total) as u8;
            if shown < total {
                scene.put(place, Look::Bar(share(first), share(first + shown)), None);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_field_that_is_cut_short_has_room_for_its_bar() {
        let window = Window {
            across: 9,
            down: 11,
            turned: Turned::default(),
            bar: 2,
            least: 7,
            most: 30,
        };
        for (w, h) in (50..90).flat_map(|w| (50..90).map(move |h| (w, h))) {
            let Lattice { area, cell_w, .. } =
                window.lattice(Rect::new(0, 0, w, h), Cell::new(0, 0));
            let (wide, tall) = (area.w < 9 * cell_w, area.h < 11 * cell_w);
            assert!(!wide || area.bottom() + 4 <= h, "{w}x{h}");
            assert!(!tall || area.right() + 4 <= w, "{w}x{h}");
        }
    }
}
