//! The field with its counters on top, as one piece. The tools stand [beside](super::beside) it or
//! [below](super::below).

use super::{Places, bar};
use crate::paint::minefield::Fixture;
use crate::paint::{Icon, Look, Rect, Style, Text};
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::mines::board::{Board, Dashboard};
use crate::screens::mines::descriptor::MINES;
use crate::screens::mines::result::Figures;
use crate::screens::mines::viewport::{Framing, Viewport};
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

pub(super) struct Framed {
    /// The counters, the field and the frame.
    pub whole: Rect,
    pub viewport: Viewport,
    sizes: Sizes,
}

#[derive(Clone, Copy)]
struct Sizes {
    /// The width of the classic style's frame, or 0.
    edge: i32,
    /// The height of the counters' panel.
    panel: i32,
    /// The space between that and the field.
    between: i32,
}

impl Sizes {
    fn new(shell: &Shell) -> Self {
        let metrics = &shell.metrics;
        let edge = match shell.settings().style {
            Style::Classic if metrics.is_roomy() => metrics.font.height() * 2 / 5,
            _ => 0,
        };
        Self {
            edge,
            panel: bar::height(metrics),
            between: metrics.gap.max(edge * 3 / 2),
        }
    }

    /// The panel, and the field's room.
    fn split(self, whole: Rect) -> (Rect, Rect) {
        let mut room = whole.inset(self.edge);
        (room.cut_top(self.panel, self.between), room)
    }
}

impl Framed {
    /// The side of the largest cell at which the whole field would fit, with its frame in `room`.
    pub fn fitting_cell(framing: &Framing, room: Rect) -> i32 {
        let Sizes { edge, panel, .. } = Sizes::new(framing.shell);
        let height = room.h - panel - framing.shell.metrics.gap - 3 * edge;
        framing.fitting_cell(&room.centered(room.w - 2 * edge, height))
    }

    /// Whether to have only `room` makes the cells no smaller, and the field does not scroll.
    pub fn loses_nothing_in(framing: &Framing, room: Rect) -> bool {
        let at_best = Self::fitting_cell(framing, framing.shell.metrics.page);
        Self::fitting_cell(framing, room) >= at_best.max(framing.least_cell())
    }

    /// In the middle of `room`, and no larger than the field needs.
    pub fn new(framing: &Framing, room: Rect) -> Self {
        let sizes = Sizes::new(framing.shell);
        let viewport = Viewport::new(framing, sizes.split(room).1);
        let field = viewport.outline();
        let width = field.w.max((6 * sizes.panel).min(viewport.room.w));
        let height = sizes.panel + sizes.between + field.h;
        let whole = room.centered(width + 2 * sizes.edge, height + 2 * sizes.edge);
        let mut framed = Self {
            whole,
            viewport,
            sizes,
        };
        framed.move_to(whole.x);
        framed
    }

    pub fn move_to(&mut self, x: i32) {
        self.whole.x = x;
        self.viewport.hang_in(self.sizes.split(self.whole).1);
    }

    pub fn lay_out(&self, board: &Board, scene: &mut Scene) {
        let (edge, (panel, _)) = (self.sizes.edge, self.sizes.split(self.whole));
        if edge > 0 {
            let depth = (edge / 3).clamp(1, 127);
            for (area, depth) in [
                (self.whole, depth),
                (panel.inset(-depth), -depth),
                (self.viewport.lattice.area.inset(-depth), -depth),
            ] {
                scene.put(area, Look::Mines(Fixture::Relief(depth as i8)), None);
            }
        }
        board.field(scene, &self.viewport, edge / 3);

        let side = scene.metrics.row.max(panel.h - edge);
        let mut line = panel.centered(panel.w - (panel.h - side), side);
        let counter = (side * 9 / 4).min((line.w - side) / 2 - scene.metrics.gap);
        let (mines, clock) = (line.cut_left(counter, 0), line.cut_right(counter, 0));
        let face = line.centered(side, side);
        board.dashboard(scene, &Dashboard { mines, face, clock });
    }

    /// With the tools in `aside`, of which they leave `free`.
    pub fn places(self, scene: &Scene, aside: Rect, free: Rect) -> Places {
        Places {
            free,
            aside,
            figures: Figures::suiting(&aside, &scene.metrics),
            ..Places::over(self.viewport)
        }
    }
}

/// What stands beside or below the frame.
impl Board<'_> {
    /// The tools that have an icon, and the menu.
    pub(super) fn tools_with_icons(&self) -> Tools {
        let mut tools = Tools::new();
        let menu = Tool::new(Target::Menu, words::MENU).with(Icon::Menu);
        let with_icons = self.tools.iter().filter(|tool| tool.icon.is_some());
        for tool in with_icons.chain([&menu]) {
            tool.add_to(&mut tools);
        }
        tools
    }

    pub(super) fn level(&self) -> Phrase {
        let tier = MINES.tier(self.screen.level());
        tier.map_or(MINES.name, |tier| tier.name)
    }

    /// `template`, with the level for `%1`, and for `%2` the time to beat or why there is none.
    pub(super) fn standing(&self, scene: &mut Scene, template: &[u8]) -> Text {
        let (profile, mut blank) = (&self.framing.shell.profile, [Arg::Number(0)]);
        let best = self
            .screen
            .ranking()
            .and_then(|ranking| profile.best(ranking));
        let standing = match (self.round.standing, &best) {
            (Standing::Ranked, Some(best)) => {
                Arg::Filled(&words::BEST, core::slice::from_ref(best))
            }
            (Standing::Ranked, None) => Arg::Latin1(b""),
            _ => self.round.verdict(true, &mut blank),
        };
        scene.compose(template, &[Arg::Phrase(self.level()), standing])
    }
}
