//! Lays out the Minesweeper screen, and the legend of its help.

use super::MinesScreen;
use super::MinesTarget;
use super::descriptor::MINES;
use super::geometry::{Geometry, Shape};
use crate::edition::{ANY_SIZE, COACH};
use crate::input::Click;
use crate::mines::Status;
use crate::paint::minefield::{Face, Fixture, Gauge, Light, Mood, TileLook};
use crate::paint::{Align, Icon, Ink, Look, Rect, Text};
use crate::screens::layout::{Column, Scene, Tool, Tools};
use crate::screens::play::Play;
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, words};

impl MinesScreen<'_> {
    pub(super) fn lay_out_board(&self, shell: &Shell, scene: &mut Scene, round: &Round) {
        let geometry = self.geometry(shell);
        let Geometry {
            lattice,
            columns,
            rows,
            bar,
            edge,
            ..
        } = geometry;
        if COACH && edge > 0 {
            let depth = (edge / 3).clamp(1, 127);
            for (area, depth) in [
                (geometry.whole, depth),
                (geometry.panel.inset(-depth), -depth),
                (lattice.area.inset(-depth), -depth),
            ] {
                scene.put(area, Look::Mines(Fixture::Relief(depth as i8)), None);
            }
        }
        // What was drawn is kept by slot, and a cell's slot depends on the field's width.
        let odds = self.advisor.get().is_some_and(|advisor| advisor.shows_odds);
        let variant = shell.settings().style as u16
            | u16::from(self.is_turned(shell)) << 4
            | u16::from(odds) << 5
            | u16::from(self.spec().columns()) << 8;
        scene.board(lattice, lattice.area, variant);
        let gap = scene.metrics.gap / 2;
        if columns.scrolls() {
            let area = Rect {
                y: lattice.area.bottom() + gap + edge / 3,
                h: bar - gap,
                ..lattice.area
            };
            scene.scroll_bar(area, columns.first, columns.shown, columns.total);
        }
        if rows.scrolls() {
            let area = Rect {
                x: lattice.area.right() + gap + edge / 3,
                w: bar - gap,
                ..lattice.area
            };
            scene.scroll_bar(area, rows.first, rows.shown, rows.total);
        }
        let free = self.controls(shell, scene, round, &geometry);
        self.sheet(shell, scene, round, &geometry, free);
        hold_ring(shell, scene, lattice.area);
    }

    /// Returns the room that they leave.
    #[inline(never)] // Nor is `sheet`, so that their locals are not on the stack together.
    fn controls(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        round: &Round,
        geometry: &Geometry,
    ) -> Rect {
        let mut tools = Tools::new();
        self.tools(shell, &mut tools);
        self.panel(shell, scene, round, geometry, &tools);
        match geometry.shape {
            Shape::Side | Shape::Footer if COACH && !round.result => {
                self.aside(shell, scene, round, geometry, tools)
            }
            _ => geometry.aside,
        }
    }

    /// The counters and the face, and the tools too if they have no place of their own.
    fn panel(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        round: &Round,
        geometry: &Geometry,
        tools: &[Tool],
    ) {
        let (metrics, style) = (scene.metrics, shell.settings().style);
        let (mut panel, gap, em) = (geometry.panel, metrics.gap, metrics.font.height());
        let touch = shell.host.has_touch();
        // The flag switch, the hint and the winners.
        let tools = &tools[..tools.len().min(2 + usize::from(touch))];
        let (left, seconds, face);
        if !ANY_SIZE || geometry.shape == Shape::Upright {
            let height = ((panel.h - 4 * gap) / 5).min(panel.w * 2 / 3);
            left = panel.cut_top(height - 1, gap);
            face = panel.cut_top(height + 2, gap);
            seconds = panel.cut_top(height - 1, gap);
            let table = panel.cut_bottom(2 * height + gap, 0);
            for (index, tool) in (0..).zip(tools) {
                scene.tool(table.part(2, 2, index, gap), tool, Text::NONE);
            }
            scene.icon_button(table.part(2, 2, 3, gap), Target::Menu, Icon::Menu);
        } else if !COACH || geometry.shape == Shape::Bar {
            let side = panel.h;
            panel = panel.centered(panel.w.min(geometry.lattice.area.w.max(32 * em)), side);
            scene.icon_button(panel.cut_right(side, gap), Target::Menu, Icon::Menu);
            let counter = (side * 2).min(panel.w / 4);
            // The first tool balances the menu's button, so that the face is in the middle.
            let mut tools = tools.iter();
            if touch || panel.w >= 2 * counter + 5 * (side + gap) {
                // The flag switch is used most, and takes what room there is.
                let spare = panel.w - 2 * counter - 4 * (side + gap) - 2 * gap;
                let width = if COACH && touch {
                    spare.clamp(side, 2 * side)
                } else {
                    side
                };
                let corner = panel.cut_left(width, gap);
                if touch && let Some(tool) = tools.next() {
                    scene.tool(corner, tool, Text::NONE);
                }
            }
            (left, seconds) = (panel.cut_left(counter, gap), panel.cut_right(counter, gap));
            face = panel.centered(side.min(panel.w), side);
            let w = side.min(face.x - panel.x - gap);
            for (tool, x) in tools.zip([face.x - gap - w, face.right() + gap]) {
                if 4 * w >= 3 * side {
                    scene.tool(Rect { x, w, ..face }, tool, Text::NONE);
                }
            }
        } else {
            let side = metrics.row.max(panel.h - geometry.edge);
            panel = panel.centered(panel.w - (panel.h - side), side);
            let counter = (side * 9 / 4).min((panel.w - side) / 2 - gap);
            (left, seconds) = (panel.cut_left(counter, 0), panel.cut_right(counter, 0));
            face = panel.centered(side, side);
        }
        // A press that slides over the field counts as one on it.
        let on_field = shell.pointer.press().is_some_and(|(point, click)| {
            let point = shell.pointer.hover().unwrap_or(point);
            click != Click::Right && geometry.lattice.area.contains(point)
        });
        let mood = match self.game.status() {
            Status::Lost => Mood::Lost,
            _ if round.over => Mood::Won,
            Status::Dealing => Mood::Tense,
            _ if on_field => Mood::Tense,
            _ => Mood::Calm,
        };
        scene.put(
            face,
            Look::Mines(Fixture::Face(style, mood)),
            Some(Target::Mines(MinesTarget::Face)),
        );
        // More than a day of seconds is more than anyone needs to know.
        for (area, gauge, count) in [
            (left, Gauge::Mines, self.game.mines_left()),
            (seconds, Gauge::Seconds, round.seconds().min(99_999) as i32),
        ] {
            let template: &[u8] = if count < 0 { b"-%1" } else { b"%1" };
            let text = scene.compose(template, &[Arg::Number(count.unsigned_abs())]);
            let font = scene.fit(text, metrics.heading(), &area);
            scene.push(
                area,
                Look::Mines(Fixture::Counter(style, gauge)),
                font,
                text,
                None,
            );
        }
    }

    /// The level and the tools, beside the field or below it. Returns the room that they leave.
    fn aside(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        round: &Round,
        geometry: &Geometry,
        mut tools: Tools,
    ) -> Rect {
        let (metrics, mut rest) = (scene.metrics, geometry.aside);
        let (row, gap, small) = (metrics.row, metrics.gap, metrics.small());
        tools.truncate(tools.iter().take_while(|tool| tool.icon.is_some()).count());
        Tool::new(Target::Menu, words::MENU)
            .with(Icon::Menu)
            .add_to(&mut tools);
        let level = MINES
            .tier(self.level())
            .map_or(MINES.name, |tier| tier.name);
        let mut blank = [Arg::Number(0)];
        let best = self
            .ranking()
            .and_then(|ranking| shell.profile.best(ranking));
        let standing = match (round.standing, &best) {
            (Standing::Ranked, Some(best)) => {
                Arg::Filled(&words::BEST, core::slice::from_ref(best))
            }
            (Standing::Ranked, None) => Arg::Latin1(b""),
            _ => round.verdict(true, &mut blank),
        };
        if geometry.shape == Shape::Side {
            let (heading, standing) = (metrics.heading(), scene.compose(b"%1", &[standing]));
            let line = rest.cut_top(heading.height(), 0);
            scene.label(line, scene.say(level), heading, Ink::TEXT, Align::Left);
            let line = rest.cut_top(small.height(), 2 * gap);
            scene.remark(line, standing, Align::Left);
            // Two abreast, where one under the other would leave a hint no room.
            let across = 1 + usize::from(rest.h < (tools.len() as i32 + 3) * (row + gap));
            for pair in tools.chunks(across) {
                let line = rest.cut_top(row, gap);
                for (index, tool) in (0..).zip(pair) {
                    scene.snug_tool(line.part(pair.len() as i32, 1, index, gap), tool);
                }
            }
            return rest;
        }
        let mut line = match metrics.is_for_thumbs() {
            true => rest.cut_bottom(row * 5 / 4, gap),
            false => rest.cut_top(row, gap),
        };
        let mut others = tools.as_slice();
        if let [
            switch @ Tool {
                target: Target::Mines(MinesTarget::FlagMode),
                ..
            },
            tools @ ..,
        ] = others
        {
            let width = (line.w - tools.len() as i32 * (row + gap)).min(line.w * 2 / 5);
            scene.snug_tool(line.cut_right(width, gap), switch);
            others = tools;
        }
        for (index, tool) in (0..).zip(others) {
            scene.snug_tool(line.part(others.len() as i32, 1, index, gap), tool);
        }
        let text = scene.compose(b"%1   %2", &[Arg::Phrase(level), standing]);
        let line = rest.centered(rest.w, small.height());
        scene.remark(line, text, Align::Center);
        rest
    }
}

/// Shows how far a finger on the `field` has come with a hold. A tap is over before it shows.
fn hold_ring(shell: &Shell, scene: &mut Scene, field: Rect) {
    if let Some((point, _)) = shell.pointer.press()
        && COACH
        && shell.pointer.held >= 2
        && field.contains(point)
    {
        let (side, display) = (
            2 * i32::from(shell.host.finger.max(16)),
            scene.metrics.display,
        );
        let side = side.min(display.short_side());
        let start = |middle: i32, length: i32| (middle - side / 2).min(length - side).max(0);
        let area = Rect::new(
            start(point.x, display.w),
            start(point.y, display.h),
            side,
            side,
        );
        scene.put(area, Look::Mines(Fixture::Hold(shell.pointer.held)), None);
    }
}

/// The present style's cells, in a row.
pub(super) fn legend(shell: &Shell, column: &mut Column) {
    let metrics = column.scene.metrics;
    column.paragraph(column.scene.say(words::LEGEND));
    let side = (column.width() / 12).min(metrics.row);
    let mut line = column.row(side, metrics.gap);
    for face in [Face::COVERED, Face::FLAG, Face::MINE]
        .into_iter()
        .chain((1..=8).map(Face))
    {
        if line.is_empty() {
            break;
        }
        let piece = Fixture::Tile(
            shell.settings().style,
            TileLook::new(face, Light::None, false),
        );
        column.scene.put(
            line.cut_left(side, side * i32::from(face == Face::MINE)),
            Look::Mines(piece),
            None,
        );
    }
    column.space();
}
