//! Shares the display between the board, the digit panel and the rest.

use crate::paint::square::{line_widths, outline};
use crate::paint::{Lattice, Rect};
use crate::screens::layout::Metrics;

/// The room for all nine notes in the smallest font, where they take the clock's place.
pub(super) const NOTES_WIDTH: i32 = 37;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    /// Low and wide: the digits are beside the board, with all else.
    Low,
    /// The digits are below the board, and all else is beside it.
    Wide,
    /// All else is below the digits.
    Narrow,
}

pub(super) struct Geometry {
    pub shape: Shape,
    pub lattice: Lattice,
    /// The row of digits below the board. Empty when the shape is low.
    pub digits: Rect,
    /// For the clock, the tools and notices.
    pub rest: Rect,
    /// The column of missing numbers. Empty unless the shape is narrow and they show.
    pub tally: Rect,
}

/// The side of the largest board that fits `length`, and its cells' pitch.
fn board_within(length: i32) -> (i32, i32) {
    let pitch = ((length - line_widths(length / 9).1) / 9).max(1);
    (9 * pitch + line_widths(pitch).1, pitch)
}

impl Geometry {
    /// `tally` asks for the table of missing numbers, `result` for room to show a result instead of
    /// the digits.
    pub fn new(metrics: &Metrics, tally: bool, result: bool) -> Self {
        let Metrics {
            display,
            page,
            row,
            gap,
            ..
        } = *metrics;
        let em = metrics.font.height();
        let between = gap.max(page.x);
        let above_digits = (page.h - 2 * gap) * 45 / 49;
        let beside_tools = page.w - 12 * em - between;
        let (shape, room) = if display.h < 560 && 4 * display.w >= 5 * display.h {
            (
                Shape::Low,
                page.h
                    .min(page.w - between - (page.w * 3 / 10).max(NOTES_WIDTH + gap + row)),
            )
        } else if beside_tools * 5 >= above_digits * 4 {
            (Shape::Wide, above_digits.min(beside_tools))
        } else {
            let below = if result {
                7 * em + row
            } else {
                2 * (row + gap)
            };
            (
                Shape::Narrow,
                (page.h - below).min(page.w - i32::from(tally) * (2 * em + gap)),
            )
        };
        let (side, pitch) = board_within(room);

        let (mut digits, mut tally_column) = (Rect::default(), Rect::default());
        let (mut rest, mut board);
        if shape == Shape::Narrow {
            rest = page.centered(page.w.min((side + 2 * em + gap).max(19 * em)), page.h);
            board = rest
                .cut_top(side, gap)
                .centered(side + i32::from(tally) * (2 * em + gap), side);
            if tally {
                tally_column = board.cut_right(2 * em, gap);
            }
            if !result {
                digits = rest.cut_top((rest.h - row - gap).min(pitch).max(row), gap);
            }
        } else {
            let height = if shape == Shape::Wide {
                page.h.min(side + 2 * gap + pitch * 4 / 5)
            } else {
                page.h
            };
            rest = page.centered(page.w.min(side + between + 15 * em), height);
            board = rest.cut_left(side, between);
            if shape == Shape::Wide {
                digits = board.cut_bottom(board.h - side - 2 * gap, 2 * gap);
            }
            board = board.centered(side, side);
        }

        let mut lattice = Lattice {
            area: Rect::new(0, 0, 9 * pitch, 9 * pitch),
            cell_w: pitch,
            cell_h: pitch,
            ..Lattice::EMPTY
        };
        let lines = outline(&lattice);
        (lattice.area.x, lattice.area.y) = (board.x - lines.x, board.y - lines.y);
        Self {
            shape,
            lattice,
            digits,
            rest,
            tally: tally_column,
        }
    }
}
