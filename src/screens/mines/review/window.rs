//! Which cells of a replayed field are in view. All are, while they can be told apart.

use crate::mines::{Cell, Spec};
use crate::paint::{Lattice, Look, Rect, Spot};
use crate::screens::Shell;
use crate::screens::layout::Scene;
use crate::screens::mines::viewport::Turned;

pub(super) struct Window {
    /// On the display.
    across: i32,
    down: i32,
    turned: bool,
    /// The sides that a cell may have.
    least: i32,
    most: i32,
}

impl Window {
    /// The cells of a moment are looked at `closely`: their odds must be legible.
    pub fn new(shell: &Shell, spec: Spec, closely: bool) -> Self {
        let (Turned(turned), em) = (Turned::of(shell, spec), shell.metrics.font.height());
        let (columns, rows) = (spec.columns().into(), spec.rows().into());
        let (across, down) = if turned {
            (rows, columns)
        } else {
            (columns, rows)
        };
        let least = if closely { em * 7 / 8 } else { em / 2 }.max(7);
        Self {
            across,
            down,
            turned,
            least,
            most: 3 * shell.metrics.row,
        }
    }

    pub fn cell_at(&self, spot: Spot) -> Cell {
        let spot = if self.turned { spot.turned() } else { spot };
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

    pub fn lay_out(&self, shell: &Shell, scene: &mut Scene, mut room: Rect, centre: Cell) {
        let side = self.fitting(room).max(self.least);
        let bar = shell.metrics.gap.max(2);
        let (wide, tall) = (side * self.across > room.w, side * self.down > room.h);
        (room.w, room.h) = (
            room.w - i32::from(tall) * 2 * bar,
            room.h - i32::from(wide) * 2 * bar,
        );
        let (columns, rows) = (
            (room.w / side).min(self.across),
            (room.h / side).min(self.down),
        );
        if columns < 1 || rows < 1 {
            return;
        }
        let centre = self.cell_at(Spot {
            row: centre.row,
            column: centre.column,
        });
        let first = |centre: u8, shown: i32, total: i32| {
            (i32::from(centre) - shown / 2).clamp(0, total - shown)
        };
        let (column, row) = (
            first(centre.column, columns, self.across),
            first(centre.row, rows, self.down),
        );
        let area = room.centered(columns * side, rows * side);
        let first = Spot {
            row: row as u8,
            column: column as u8,
        };
        let lattice = Lattice {
            area,
            cell_w: side,
            cell_h: side,
            first,
        };
        let variant = shell.settings().style as u16 | u16::from(self.turned) << 8 | 1 << 9;
        scene.board_behind(lattice, area, variant);
        let share = |cells: i32, total: i32| (cells * 255 / total) as u8;
        for (shows, place, first, shown, total) in [
            (
                wide,
                Rect {
                    y: area.bottom() + bar,
                    h: bar,
                    ..area
                },
                column,
                columns,
                self.across,
            ),
            (
                tall,
                Rect {
                    x: area.right() + bar,
                    w: bar,
                    ..area
                },
                row,
                rows,
                self.down,
            ),
        ] {
            if shows {
                let look = Look::Bar(share(first, total), share(first + shown, total));
                scene.put(place, look, None);
            }
        }
    }
}
