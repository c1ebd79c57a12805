//! Which cells of a field are in view, and how large they are.

use embedded_graphics::geometry::Point;

use crate::edition::{ANY_SIZE, COACH};
use crate::mines::{Cell, Spec};
use crate::paint::{Lattice, Rect, Spot};
use crate::profile::Scaling;
use crate::screens::layout::{Extent, Metrics, Scene};
use crate::screens::shell::Shell;
use crate::screens::target::Scroll;

/// The smallest cell that a five-pixel figure can be told in.
pub(crate) const LEAST_CELL: i32 = 7;
/// The smallest that holds two such figures.
const ODDS_CELL: i32 = 11;
/// The most steps of zoom, either way.
const MOST_ZOOM: u8 = 16;

/// Where the player is looking, as the view last was. When the cells grow or the display turns, and
/// so the view has more cells or fewer, its anchor keeps its place in it.
#[derive(Clone, Copy, Default)]
#[repr(align(4))] // A Cortex-M0 then copies it whole, not byte by byte.
pub(crate) struct Camera {
    /// The cell at the top left.
    pub corner: Cell,
    /// How many rows and columns were in view, or none.
    pub shown: Cell,
    pub anchor: Cell,
    /// Each step makes the cells a quarter larger.
    pub zoom: i8,
}

impl Camera {
    /// What the zoom makes of a cell's `usual` side. It stops where the whole field would `fit`.
    fn zoomed(self, usual: i32, fit: i32) -> i32 {
        if !COACH {
            return usual;
        }
        let step = |side: i32, _| match self.zoom > 0 {
            true => side * 5 / 4 + 1,
            false => side * 4 / 5,
        };
        let side = (0..self.zoom.unsigned_abs().min(MOST_ZOOM)).fold(usual, step);
        side.max(fit.min(usual)).max(LEAST_CELL)
    }
}

/// Whether a field shows with its rows and columns swapped.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turned(bool);

impl Turned {
    /// The player can have a wide field turned to fit a tall display.
    pub fn of(shell: &Shell, spec: Spec) -> Self {
        let display = &shell.metrics.display;
        let is_across = display.h > display.w && spec.columns() > spec.rows();
        Self(shell.settings().turn_fields && is_across)
    }

    #[inline(always)]
    pub fn is_so(self) -> bool {
        COACH && self.0
    }

    pub fn spot_of(self, Cell { row, column }: Cell) -> Spot {
        let spot = Spot { row, column };
        if self.is_so() { spot.turned() } else { spot }
    }

    pub fn cell_at(self, spot: Spot) -> Cell {
        let spot = if self.is_so() { spot.turned() } else { spot };
        Cell::new(spot.row, spot.column)
    }
}

/// A field that is to be shown, before it has a place on the display.
#[derive(Clone, Copy)]
pub(crate) struct Framing<'a> {
    pub shell: &'a Shell,
    pub spec: Spec,
    pub turned: Turned,
    pub camera: Camera,
    pub shows_odds: bool,
}

impl<'a> Framing<'a> {
    pub fn new(shell: &'a Shell, spec: Spec, camera: Camera) -> Self {
        let turned = Turned::of(shell, spec);
        Self {
            shell,
            spec,
            turned,
            camera,
            shows_odds: false,
        }
    }

    /// The rows and columns of the whole field, as it shows.
    pub fn size(&self) -> Spot {
        let size = Cell::new(self.spec.rows(), self.spec.columns());
        self.turned.spot_of(size)
    }

    /// Stands for whatever affects the look of all the cells. What was drawn is kept by slot, and a
    /// cell's slot depends on the field's width.
    pub fn variant(&self) -> u16 {
        let style = self.shell.settings().style as u16;
        let modes = u16::from(self.turned.is_so()) << 4 | u16::from(self.shows_odds) << 5;
        style | modes | u16::from(self.spec.columns()) << 8
    }

    /// The width and height of the cells that would fill `room`.
    fn filling(&self, room: &Rect) -> (i32, i32) {
        let share = |length: i32, cells: u8| length.checked_div(cells.into()).unwrap_or(0);
        let size = self.size();
        (share(room.w, size.column), share(room.h, size.row))
    }

    /// The side of the largest square cells at which the whole field fits `room`.
    pub fn fitting_cell(&self, room: &Rect) -> i32 {
        let (w, h) = self.filling(room);
        w.min(h)
    }

    /// The least side that the player can read and hit. Four cells always fit across `room`.
    fn least_cell(&self, room: &Rect) -> i32 {
        let shell = self.shell;
        let (fit, short) = (self.fitting_cell(room), room.short_side());
        let finger = i32::from(shell.host.finger);
        let touchable = match short.checked_div(finger) {
            // A cell a little under the finger's size is better than having to scroll.
            Some(_) if shell.host.has_touch() && 8 * fit >= 7 * finger => fit.min(finger),
            Some(across) if shell.host.has_touch() => short / across.max(4),
            _ => 0,
        };
        // The smallest panels have too few shades to stand in for the figures.
        let needs_figures = COACH && self.shows_odds && shell.metrics.font.height() < 13;
        touchable.max(if needs_figures { ODDS_CELL } else { LEAST_CELL })
    }

    /// The side of the cells in `room`, with proportional scaling and no zoom.
    pub fn square_cell(&self, room: &Rect) -> i32 {
        let ((w, h), em) = (self.filling(room), self.shell.metrics.font.height());
        let side = match w.min(h) {
            // A small panel scrolls a long field, rather than leave itself half empty. A mere
            // strip would leave it so anyway.
            ..=LEAST_CELL if (10..16).contains(&em) && w.max(h) <= 2 * em => w.max(h).min(em),
            fit => fit,
        };
        side.max(self.least_cell(room))
    }

    /// The width and height of the cells in `room`.
    fn cell_in(&self, room: &Rect) -> (i32, i32) {
        let square = self.square_cell(room);
        let (w, h) = match self.shell.settings().scaling {
            Scaling::Stretched if ANY_SIZE => self.filling(room),
            Scaling::Original if ANY_SIZE => (self.original_cell(), self.original_cell()),
            _ => (square, square),
        };
        let (least, fit) = (self.least_cell(room), self.fitting_cell(room));
        let side = |usual: i32, most: i32| self.camera.zoomed(usual.max(least), fit).min(most);
        (side(w, room.w), side(h, room.h))
    }

    /// The nearest zoom at which the cells are `larger`, or smaller, where `place` puts the field.
    /// `None` if they are as large or as small as is of use.
    #[cfg(feature = "coach")]
    pub fn next_zoom(mut self, larger: bool, place: &dyn Fn(&Framing) -> Viewport) -> Option<i8> {
        let side = |framing: &Framing| {
            let Lattice { cell_w, cell_h, .. } = place(framing).lattice;
            cell_w.min(cell_h)
        };
        let (present, way) = (side(&self), if larger { 1 } else { -1 });
        let is_large = 5 * present >= self.shell.metrics.page.short_side();
        loop {
            // The way back to no zoom is always open, though a resize may have left steps on it idle.
            let is_way_back = self.camera.zoom.signum() == -way;
            self.camera.zoom += way;
            let is_too_far = larger && is_large || self.camera.zoom.unsigned_abs() > MOST_ZOOM;
            match side(&self) != present {
                true if is_way_back || !is_too_far => return Some(self.camera.zoom),
                _ if !is_way_back => return None,
                _ => {}
            }
        }
    }

    /// 16 pixels of a usual display. Where the host does not tell its density, that is smaller on
    /// the smallest panels, and twice the size at 4K.
    fn original_cell(&self) -> i32 {
        match (
            self.shell.host.pixel_ratio,
            self.shell.metrics.font.height(),
        ) {
            (percent, _) if COACH && percent != 100 => 16 * i32::from(percent) / 100,
            (_, ..13) => 8,
            (_, 60..) => 32,
            _ => 16,
        }
    }
}

/// The cells along one side of the field.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub first: i32,
    pub shown: i32,
    pub total: i32,
}

impl Span {
    /// As many of `total` cells as `fit`. The view `was` so many cells from `first` on, and
    /// `anchor` stays as far along it as it was then.
    fn new(total: u8, fit: Option<i32>, [first, was, anchor]: [u8; 3]) -> Self {
        let (total, first, was) = (i32::from(total), i32::from(first), i32::from(was));
        let shown = fit.unwrap_or(0).min(total).max(1);
        let along = i32::from(anchor) - first;
        let kept = ((2 * along + 1) * shown).checked_div(2 * was);
        let mut span = Self {
            first,
            shown,
            total,
        };
        span.start_at(first + along - kept.unwrap_or(along));
        span
    }

    /// Scrolls as near to `first` as the field allows.
    pub fn start_at(&mut self, first: i32) {
        self.first = first.min(self.total - self.shown).max(0);
    }

    /// Scrolls no more than it takes to show `cell`, and `margin` more on each side.
    fn follow(&mut self, cell: u8, margin: u8) {
        let (cell, margin) = (i32::from(cell), i32::from(margin).min((self.shown - 1) / 2));
        let earliest = cell + margin + 1 - self.shown;
        self.start_at(self.first.min(cell - margin).max(earliest));
    }

    /// Scrolls no more than it takes to show as much as can be from `first` to `last`, and one more
    /// on each side.
    fn cover(&mut self, first: u8, last: u8) {
        let (a, b) = (i32::from(first) - 1, i32::from(last) + 2 - self.shown);
        self.start_at(self.first.max(a.min(b)).min(a.max(b)));
    }

    /// `cell` if it is in view, and else the middle one.
    fn anchor(self, cell: u8) -> u8 {
        match (self.first..self.first + self.shown).contains(&cell.into()) {
            true => cell,
            false => (self.first + self.shown / 2) as u8,
        }
    }

    /// The cells to scroll by to have the middle of the view `share` 256ths along.
    fn way_to(self, share: u8) -> i32 {
        let Self { shown, total, .. } = self;
        Extent { shown, total }.first_around(share) - self.first
    }

    pub fn scrolls(self) -> bool {
        self.shown < self.total
    }
}

/// A scroll bar's distance from the cells, and its thickness. A mouse has to hit it, and must not
/// dig by a near miss; a thumb drags the field instead.
fn bar_sizes(metrics: &Metrics) -> (i32, i32) {
    match metrics.is_roomy() && !metrics.is_for_thumbs() {
        true => (metrics.font.height() / 3, metrics.font.height() / 2),
        false => (metrics.gap / 2, metrics.gap.max(2)),
    }
}

/// A field in its place on the display.
pub(crate) struct Viewport {
    /// For the cells and their scroll bars.
    pub room: Rect,
    pub lattice: Lattice,
    pub columns: Span,
    pub rows: Span,
    /// The thickness of a scroll bar, with the gap before it.
    pub bar: i32,
    pub turned: Turned,
    zoom: i8,
}

impl Viewport {
    /// The field in the middle of `room`.
    pub fn new(framing: &Framing, room: Rect) -> Self {
        let (size, (distance, thickness)) = (framing.size(), bar_sizes(&framing.shell.metrics));
        let (mut free, bar) = (room, distance + thickness);
        // Each scroll bar takes room, which may call for the other one.
        for _ in 0..2 {
            let (w, h) = framing.cell_in(&free);
            let too_wide = w * i32::from(size.column) > free.w;
            if h * i32::from(size.row) > free.h {
                free.w = room.w - bar;
            }
            if too_wide {
                free.h = room.h - bar;
            }
        }
        let (cell_w, cell_h) = framing.cell_in(&free);
        let Framing { camera, turned, .. } = *framing;
        let (first, was) = (turned.spot_of(camera.corner), turned.spot_of(camera.shown));
        let anchor = turned.spot_of(camera.anchor);
        let (across, down) = (free.w.checked_div(cell_w), free.h.checked_div(cell_h));
        let columns = Span::new(
            size.column,
            across,
            [first.column, was.column, anchor.column],
        );
        let rows = Span::new(size.row, down, [first.row, was.row, anchor.row]);
        let lattice = Lattice {
            area: free.centered(columns.shown * cell_w, rows.shown * cell_h),
            cell_w,
            cell_h,
            first: Spot {
                row: rows.first as u8,
                column: columns.first as u8,
            },
        };
        Self {
            room,
            lattice,
            columns,
            rows,
            bar,
            turned,
            zoom: camera.zoom,
        }
    }

    /// The field at the top of `room`, which leaves what is spare in one piece.
    #[cfg(feature = "any-size")]
    pub fn hanging(framing: &Framing, room: Rect) -> Self {
        let mut viewport = Self::new(framing, room);
        viewport.lattice.area.y = room.y;
        viewport
    }

    /// The cells and their scroll bars.
    pub fn outline(&self) -> Rect {
        let bar = |span: Span| if span.scrolls() { self.bar } else { 0 };
        let area = self.lattice.area;
        Rect {
            w: area.w + bar(self.rows),
            h: area.h + bar(self.columns),
            ..area
        }
    }

    /// Moves to the top of `room`, with as many cells as before.
    #[cfg(feature = "coach")]
    pub fn hang_in(&mut self, room: Rect) {
        let x = room.centered(self.outline().w, 0).x;
        (self.room, self.lattice.area.x, self.lattice.area.y) = (room, x, room.y);
    }

    /// Where `cell` is on the display, or would be.
    pub fn place_of(&self, cell: Cell) -> Rect {
        self.lattice.cell(self.turned.spot_of(cell))
    }

    /// The cell under the mouse, if that has moved since the cursor did.
    pub fn under_mouse(&self, shell: &Shell) -> Option<Cell> {
        let point = shell.pointer.hover().filter(|_| shell.mouse_moved_last)?;
        Some(self.turned.cell_at(self.lattice.spot_at(point)?))
    }

    #[cfg(feature = "coach")]
    pub fn scrolls(&self) -> bool {
        self.rows.scrolls() || self.columns.scrolls()
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.lattice.area.overlaps(&self.place_of(cell))
    }

    /// Adds the cells of this [`variant`](Framing::variant), and the scroll bars at `distance`.
    pub fn lay_out(&self, scene: &mut Scene, variant: u16, distance: i32) {
        let (area, (gap, thickness)) = (self.lattice.area, bar_sizes(&scene.metrics));
        scene.board(self.lattice, area, variant);
        let distance = distance + gap;
        let below = Rect::new(area.x, area.bottom() + distance, area.w, thickness);
        let beside = Rect::new(area.right() + distance, area.y, thickness, area.h);
        for (bar, span) in [(below, &self.columns), (beside, &self.rows)] {
            if span.scrolls() {
                scene.scroll_bar(bar, span.first, span.shown, span.total);
            }
        }
    }
}

/// Scrolling. It moves the spans alone, and takes effect through [`Viewport::camera`].
impl Viewport {
    /// Scrolls no more than it takes to have `cell` at least `margin` cells from the edges.
    pub fn follow(&mut self, cell: Cell, margin: u8) {
        let spot = self.turned.spot_of(cell);
        self.rows.follow(spot.row, margin);
        self.columns.follow(spot.column, margin);
    }

    /// Scrolls no more than it takes to show as much as can be of the box with these corners.
    pub fn cover(&mut self, (first, last): (Cell, Cell)) {
        let (first, last) = (self.turned.spot_of(first), self.turned.spot_of(last));
        self.rows.cover(first.row, last.row);
        self.columns.cover(first.column, last.column);
    }

    /// Goes as a wheel, a finger or a scroll bar says.
    #[cfg_attr(not(feature = "pointer"), expect(dead_code))]
    pub fn scroll(&mut self, shell: &mut Shell, scroll: Scroll) {
        let cell = Point::new(self.lattice.cell_w, self.lattice.cell_h);
        let cells = match scroll {
            Scroll::By(cells) => cells,
            Scroll::Drag(pixels) => shell.drag(pixels, cell),
            Scroll::To(true, share) => Point::new(0, self.rows.way_to(share)),
            Scroll::To(false, share) => Point::new(self.columns.way_to(share), 0),
        };
        self.rows.start_at(self.rows.first + cells.y);
        self.columns.start_at(self.columns.first + cells.x);
    }

    /// The camera that gives this view, anchored at `cell` as far as that is in view.
    pub fn camera(&self, cell: Cell) -> Camera {
        let spot = self.turned.spot_of(cell);
        let cell_at = |row, column| self.turned.cell_at(Spot { row, column });
        let (rows, columns) = (self.rows, self.columns);
        Camera {
            corner: cell_at(rows.first as u8, columns.first as u8),
            shown: cell_at(rows.shown as u8, columns.shown as u8),
            anchor: cell_at(rows.anchor(spot.row), columns.anchor(spot.column)),
            zoom: self.zoom,
        }
    }
}
