//! The ways to share the display between the board and its controls, a file each.
//!
//! Each has `suits`, for the displays that it is meant for; `zones`, which the editor uses too; and
//! `lay_out`, which puts the controls in those zones and returns the room that is left.

mod low;
mod narrow;
mod tall;
mod tiny;
mod wide;

use super::board::Board;
use super::parts::rulers;
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::square::{line_widths, outline};
use crate::paint::{Lattice, Rect};
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;

#[derive(Clone, Copy)]
pub(super) enum Arrangement {
    Tiny,
    Low,
    Wide,
    Tall,
    Narrow,
}

/// What there should be room for.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    /// The table of missing numbers.
    pub tally: bool,
    /// A result, instead of the digits.
    pub result: bool,
    /// The numbers of the rows and columns.
    pub rulers: bool,
}

/// An arrangement leaves empty the zones that it lacks.
pub(super) struct Zones {
    pub lattice: Lattice,
    /// Above the board.
    pub header: Rect,
    /// For a row of digits below the board.
    pub digits: Rect,
    /// For the table of missing numbers. Without one, the keys carry them.
    pub tally: Rect,
    /// For all else.
    pub rest: Rect,
    /// What a card may hide, if it finds no free room.
    pub coverable: Rect,
}

impl Zones {
    fn new(lattice: Lattice, rest: Rect) -> Self {
        Self {
            lattice,
            header: Rect::default(),
            digits: Rect::default(),
            tally: Rect::default(),
            rest,
            coverable: rest,
        }
    }
}

impl Arrangement {
    #[inline(always)] // So that an edition links only those that it lists.
    pub fn of(metrics: &Metrics) -> Self {
        match () {
            () if !ANY_SIZE => Self::Tiny,
            () if low::suits(metrics) => Self::Low,
            () if wide::suits(metrics) => Self::Wide,
            () if COACH && tall::suits(metrics) => Self::Tall,
            () => Self::Narrow,
        }
    }

    #[inline(always)]
    pub fn zones(self, metrics: &Metrics, needs: Needs) -> Zones {
        match self {
            Self::Tiny => tiny::zones(metrics),
            Self::Low => low::zones(metrics, needs),
            Self::Wide => wide::zones(metrics, needs),
            Self::Tall => tall::zones(metrics, needs),
            Self::Narrow => narrow::zones(metrics, needs),
        }
    }

    #[inline(always)]
    pub fn lay_out(
        self,
        board: &Board,
        shell: &Shell,
        scene: &mut Scene,
        zones: &Zones,
        tools: &[Tool],
    ) -> Rect {
        match self {
            Self::Tiny => tiny::lay_out(board, shell, scene, zones, tools),
            Self::Low => low::lay_out(board, shell, scene, zones, tools),
            Self::Wide => wide::lay_out(board, shell, scene, zones, tools),
            Self::Tall => tall::lay_out(board, shell, scene, zones, tools),
            Self::Narrow => narrow::lay_out(board, shell, scene, zones, tools),
        }
    }
}

/// The side of the largest board that fits `length`, and its cells' pitch.
fn board_within(length: i32) -> (i32, i32) {
    let pitch = ((length - line_widths(length / 9).1) / 9).max(1);
    (9 * pitch + line_widths(pitch).1, pitch)
}

/// The space between the board and what stands beside it.
fn aisle(metrics: &Metrics) -> i32 {
    metrics.gap.max(metrics.page.x)
}

fn tally_width(metrics: &Metrics) -> i32 {
    5 * metrics.font.height() / 2
}

/// Cuts the table of missing numbers off the left of `rest`, beside `board`, if it can be spared.
fn tally_beside(metrics: &Metrics, board: Rect, rest: &mut Rect) -> Rect {
    let (width, em) = (tally_width(metrics), metrics.font.height());
    if !COACH || rest.w < width + 7 * em || board.w < 9 * em {
        return Rect::default();
    }
    let column = rest.cut_left(width, aisle(metrics));
    let h = board.h;
    Rect { h, ..column }.centered(width, board.w)
}

/// The cells of the largest board in `room`. With `rulers`, and if the cells can spare that, it keeps
/// clear of the display's top and left edges.
pub(super) fn lattice_in(metrics: &Metrics, room: Rect, rulers: bool) -> Lattice {
    let side = board_within(room.short_side()).0;
    let mut board = room.centered(side, side);
    let margin = rulers::thickness(metrics);
    if rulers && board.x.min(board.y) < margin && side > 100 {
        let (x, y) = (board.x.max(margin), board.y.max(margin));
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
