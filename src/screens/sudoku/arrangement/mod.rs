//! The ways to share the display between the board and its controls, a file each.
//!
//! Each has `suits`, for the displays that it is meant for; `share`, which cuts the zones, for the
//! editor too, and returns the board's; and `lay_out`, which puts the controls in those zones and
//! returns the room that is left for a card.

mod corner;
mod low;
mod narrow;
mod slim;
mod tall;
mod tiny;
mod wide;

use super::board::Board;
use super::pieces::cards::Room;
use super::pieces::{rulers, toolbox};
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::square::{line_widths, outline};
use crate::paint::{Lattice, Rect};
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::shell::Shell;

/// The side of the smallest board whose digits can be read.
const SMALLEST_BOARD: i32 = 64;

#[derive(Clone, Copy)]
pub(super) enum Arrangement {
    Tiny,
    Slim,
    Corner,
    Low,
    Wide,
    Tall,
    Narrow,
}

/// What there should be room for.
#[derive(Clone, Copy, Default)]
#[repr(align(4))] // A Cortex-M0 then copies it by words.
pub(super) struct Needs {
    /// The table of missing numbers.
    pub tally: bool,
    /// A result, instead of the digits.
    pub result: bool,
    /// The numbers of the rows and columns.
    pub rulers: bool,
    /// A hint's words.
    pub card: bool,
    /// A line of colours.
    pub strip: bool,
}

/// An arrangement leaves empty the zones that it lacks.
pub(super) struct Zones {
    arrangement: Arrangement,
    pub lattice: Lattice,
    /// Above the board.
    pub header: Rect,
    /// For a row of digits below the board.
    pub digits: Rect,
    /// For the table of missing numbers. Without one, the keys carry them.
    pub tally: Rect,
    /// For a column of tools.
    pub beside: Rect,
    /// For all else.
    pub rest: Rect,
    /// What a card may hide, if it finds no free room: the rest, unless an arrangement says more.
    pub coverable: Rect,
}

impl Zones {
    /// With nothing yet cut from `rest`.
    fn in_all(arrangement: Arrangement, rest: Rect) -> Self {
        Self {
            arrangement,
            lattice: Lattice::EMPTY,
            header: Rect::default(),
            digits: Rect::default(),
            tally: Rect::default(),
            beside: Rect::default(),
            rest,
            coverable: Rect::default(),
        }
    }

    /// Lays out as many `tools` as fit `spare`.
    #[inline(never)] // Measured: it takes less flash.
    fn fill_with_tools(&self, scene: &mut Scene, spare: Rect, tools: &[Tool]) -> Room {
        self.room_after(spare, |rest| toolbox::lay_out(scene, rest, tools))
    }

    /// The room for a card, once `tools` has taken what it needs off the top of `spare`.
    fn room_after(&self, spare: Rect, tools: impl FnOnce(&mut Rect)) -> Room {
        let (mut free, all) = (spare, self.coverable);
        tools(&mut free);
        Room { free, spare, all }
    }
}

impl Arrangement {
    #[inline(always)] // So that an edition links only those that it lists.
    pub fn of(metrics: &Metrics) -> Self {
        match () {
            () if !ANY_SIZE => Self::Tiny,
            () if COACH && corner::suits(metrics) => Self::Corner,
            () if slim::suits(metrics) => Self::Slim,
            () if low::suits(metrics) => Self::Low,
            () if wide::suits(metrics) => Self::Wide,
            () if COACH && tall::suits(metrics) => Self::Tall,
            () => Self::Narrow,
        }
    }

    #[inline(always)]
    pub fn zones(self, metrics: &Metrics, needs: Needs) -> Zones {
        let mut zones = Zones::in_all(self, metrics.page);
        let board = match self {
            Self::Tiny => return tiny::zones(metrics),
            Self::Slim => slim::share(metrics, needs, &mut zones),
            Self::Corner => corner::share(metrics, needs, &mut zones),
            Self::Low => low::share(metrics, needs, &mut zones),
            Self::Wide => wide::share(metrics, needs, &mut zones),
            Self::Tall => tall::share(metrics, &mut zones),
            Self::Narrow => narrow::share(metrics, needs, &mut zones),
        };
        zones.lattice = lattice_in(metrics, board, needs.rulers && !metrics.is_narrow());
        if zones.coverable.is_empty() {
            zones.coverable = zones.rest;
        }
        zones
    }
}

impl Zones {
    /// Puts the controls where the arrangement that made these zones has them.
    #[inline(always)]
    pub fn lay_out(&self, board: &Board, shell: &Shell, scene: &mut Scene, tools: &[Tool]) -> Room {
        match self.arrangement {
            _ if !ANY_SIZE => tiny::lay_out(board, shell, scene, self, tools),
            Arrangement::Corner if COACH => corner::lay_out(board, shell, scene, self, tools),
            Arrangement::Tall if COACH => tall::lay_out(board, shell, scene, self, tools),
            Arrangement::Slim => slim::lay_out(board, shell, scene, self, tools),
            Arrangement::Low => low::lay_out(board, shell, scene, self, tools),
            Arrangement::Wide => wide::lay_out(board, shell, scene, self, tools),
            _ => narrow::lay_out(board, shell, scene, self, tools),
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

/// Cuts the table of missing numbers off the left of the rest, beside `board`, if it can be spared.
fn tally_beside(metrics: &Metrics, needs: Needs, board: Rect, zones: &mut Zones) {
    let (width, em) = (tally_width(metrics), metrics.font.height());
    if COACH && needs.tally && zones.rest.w >= width + 7 * em && board.w >= 9 * em {
        let (column, h) = (zones.rest.cut_left(width, aisle(metrics)), board.h);
        zones.tally = Rect { h, ..column }.centered(width, board.w);
    }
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
