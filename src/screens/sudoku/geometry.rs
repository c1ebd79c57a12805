//! Shares the display between the board, the digit panel and the rest.

use crate::edition::COACH;
use crate::paint::square::{Piece, line_widths, outline};
use crate::paint::{Lattice, Look, Rect};
use crate::screens::layout::{Metrics, Scene};
use crate::sudoku::CellSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Low and wide: the digits are beside the board, with all else.
    Low,
    /// The digits are below the board, and all else is beside it.
    Wide,
    /// All else is below the digits.
    Narrow,
    /// The clock is above the board, and all else below it, near the thumb.
    Tall,
}

/// What there should be room for.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    /// The table of missing numbers.
    pub tally: bool,
    /// A result, instead of the digits.
    pub result: bool,
    /// The numbers of the rows and columns.
    pub labels: bool,
}

pub(super) struct Geometry {
    pub shape: Shape,
    pub lattice: Lattice,
    /// Above the board. Empty unless the shape is tall.
    pub header: Rect,
    /// The row of digits below the board. Empty when the shape is low or tall.
    pub digits: Rect,
    /// For the clock, the tools and notices.
    pub rest: Rect,
    /// The table of missing numbers. Empty where the keys must carry them.
    pub tally: Rect,
}

/// The side of the largest board that fits `length`, and its cells' pitch.
fn board_within(length: i32) -> (i32, i32) {
    let pitch = ((length - line_widths(length / 9).1) / 9).max(1);
    (9 * pitch + line_widths(pitch).1, pitch)
}

/// The thickness of the labels above and left of a board. A large display's margin has room for them.
fn ruler(metrics: &Metrics) -> i32 {
    metrics.page.x.max(metrics.font.height() / 2).max(7)
}

/// The cells of the largest board in `room`. If it is `labelled`, and the cells can spare that, it
/// keeps clear of the display's top and left edges.
pub(super) fn lattice_in(metrics: &Metrics, room: Rect, labelled: bool) -> Lattice {
    let side = board_within(room.short_side()).0;
    let mut board = room.centered(side, side);
    let lacking = ruler(metrics) - board.x.min(board.y);
    if COACH && labelled && lacking > 0 && side > 100 {
        let (x, y) = (board.x.max(ruler(metrics)), board.y.max(ruler(metrics)));
        let side = board_within(side.min(room.right() - x).min(room.bottom() - y)).0;
        board = Rect::new(x, y, side, side);
    }
    let pitch = board_within(board.w).1;
    let mut lattice = Lattice {
        area: Rect::new(0, 0, 9 * pitch, 9 * pitch),
        cell_w: pitch,
        cell_h: pitch,
        ..Lattice::EMPTY
    };
    let lines = outline(&lattice);
    (lattice.area.x, lattice.area.y) = (board.x - lines.x, board.y - lines.y);
    lattice
}

/// Numbers the rows and columns, if there is room. Those of the `named` cells stand out.
pub(super) fn label(scene: &mut Scene, lattice: &Lattice, named: CellSet) {
    let (board, thick) = (outline(lattice), ruler(&scene.metrics));
    if COACH && board.x.min(board.y) >= thick {
        let (x, y) = (board.x - thick, board.y - thick);
        for (area, lines) in [
            (
                Rect {
                    x,
                    w: thick,
                    ..lattice.area
                },
                named.row_numbers(),
            ),
            (
                Rect {
                    y,
                    h: thick,
                    ..lattice.area
                },
                named.column_numbers(),
            ),
        ] {
            scene.put(area, Look::Sudoku(Piece::Ruler(lines.bits())), None);
        }
    }
}

impl Geometry {
    pub fn new(metrics: &Metrics, needs: Needs) -> Self {
        let (display, page, row, gap) = (metrics.display, metrics.page, metrics.row, metrics.gap);
        let em = metrics.font.height();
        let between = gap.max(page.x);
        let above_digits = (page.h - 2 * gap) * 45 / 49;
        let beside_tools = page.w - 12 * em - between;
        let tally_w = 5 * em / 2;
        let low = display.h < 560 || metrics.is_for_thumbs() && page.h < 12 * row;
        let (shape, room) = if low && 4 * display.w >= 5 * display.h {
            let tools = (page.w * 3 / 10).max(37 + gap + row);
            (Shape::Low, page.h.min(page.w - between - tools))
        } else if beside_tools * 5 >= above_digits * 4 {
            (Shape::Wide, above_digits.min(beside_tools))
        } else if COACH && page.h - page.w >= 6 * (row + gap) {
            (Shape::Tall, page.w)
        } else {
            let below = if needs.result {
                7 * em + row
            } else {
                2 * (row + gap)
            };
            let beside = i32::from(needs.tally) * (tally_w + gap);
            (Shape::Narrow, (page.h - below).min(page.w - beside))
        };
        let (side, pitch) = board_within(room);
        let [mut header, mut digits, mut tally] = [Rect::default(); 3];
        let (mut rest, mut board);
        if COACH && shape == Shape::Tall {
            rest = page;
            header = rest.cut_top(row, ruler(metrics));
            board = rest.cut_top(side, 2 * gap);
        } else if shape == Shape::Narrow {
            rest = page.centered(page.w.min((side + tally_w + gap).max(19 * em)), page.h);
            // The board moves down for its labels, as smaller cells would lose their notes' digits.
            if COACH && needs.labels && rest.h - side > 2 * (row + gap) + ruler(metrics) - page.y {
                rest.cut_top(ruler(metrics) - page.y, 0);
            }
            board = rest.cut_top(side, gap);
            if needs.tally {
                board = board.centered(side + tally_w + gap, side);
                tally = board.cut_right(tally_w, gap);
            }
            if !needs.result {
                digits = rest.cut_top((rest.h - row - gap).min(pitch).max(row), gap);
            }
        } else {
            let height = match shape {
                Shape::Wide => page.h.min(side + 2 * gap + (pitch * 4 / 5).max(row)),
                _ => page.h,
            };
            rest = page.centered(page.w.min(side + between + 16 * em), height);
            board = rest.cut_left(side, between);
            if shape == Shape::Wide {
                digits = board.cut_bottom(board.h - side - 2 * gap, 2 * gap);
            }
            if COACH && needs.tally && rest.w >= tally_w + 7 * em && side >= 9 * em {
                tally = Rect {
                    h: board.h,
                    ..rest.cut_left(tally_w, between)
                }
                .centered(tally_w, side);
            }
        }
        Self {
            shape,
            lattice: lattice_in(metrics, board, needs.labels),
            header,
            digits,
            rest,
            tally,
        }
    }
}
