//! Lays out the Minesweeper screen, and the legend of its help.

use super::descriptor::MINES;
use super::geometry::Geometry;
use super::{MinesScreen, spot_of};
use crate::input::Click;
use crate::mines::{Hint, Reason, Status, Tile};
use crate::paint::minefield::{Face, Light, Mood, Piece, TileLook};
use crate::paint::{Align, Icon, Ink, Look, Rect, Text};
use crate::screens::layout::{Column, Scene, Sheet, Tools};
use crate::screens::play::Play;
use crate::screens::round::{Round, Standing};
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::Target;
use crate::text::{Arg, words};

/// Dealing is noticeable on a chip after this many slices.
const NOTICEABLE_SLICES: u8 = 6;

impl MinesScreen<'_> {
    pub(super) fn lay_out_board(&self, shell: &Shell, scene: &mut Scene, round: &Round) {
        let geometry = self.geometry(shell);
        let Geometry {
            lattice,
            columns,
            rows,
            bar,
            ..
        } = geometry;
        // What was drawn is kept by slot, and a cell's slot depends on the field's width.
        let variant = shell.settings().style as u16 | (columns.total as u16) << 8;
        scene.board(lattice, lattice.area, variant);
        let gap = scene.metrics.gap / 2;
        if columns.scrolls() {
            let area = Rect {
                y: lattice.area.bottom() + gap,
                h: bar - gap,
                ..lattice.area
            };
            scene.scroll_bar(area, columns.first, columns.shown, columns.total);
        }
        if rows.scrolls() {
            let area = Rect {
                x: lattice.area.right() + gap,
                w: bar - gap,
                ..lattice.area
            };
            scene.scroll_bar(area, rows.first, rows.shown, rows.total);
        }
        self.panel(shell, scene, round, &geometry);
        self.sheet(shell, scene, round, &geometry);
    }

    fn panel(&self, shell: &Shell, scene: &mut Scene, round: &Round, geometry: &Geometry) {
        let (metrics, style) = (scene.metrics, shell.settings().style);
        let (mut panel, gap, em) = (geometry.panel, metrics.gap, metrics.font.height());
        let mut tools = Tools::new();
        self.tools(shell, &mut tools);
        // Retrying has no icon, and its button is on the result.
        let tools = &tools[..tools.len().min(2 + usize::from(shell.host.touch))];
        let (left, seconds, face);
        if geometry.upright {
            let height = ((panel.h - 4 * gap) / 5).min(panel.w * 2 / 3);
            left = panel.cut_top(height - 1, gap);
            face = panel.cut_top(height + 2, gap);
            seconds = panel.cut_top(height - 1, gap);
            let table = panel.cut_bottom(2 * height + gap, 0);
            for (index, tool) in (0..).zip(tools) {
                scene.tool(table.part(2, 2, index, gap), tool, Text::NONE);
            }
            scene.icon_button(table.part(2, 2, 3, gap), Target::Menu, Icon::Menu);
        } else {
            let side = panel.h;
            panel = panel.centered(panel.w.min(geometry.lattice.area.w.max(32 * em)), side);
            scene.icon_button(panel.cut_right(side, gap), Target::Menu, Icon::Menu);
            let counter = (side * 2).min(panel.w / 4);
            // The first tool balances the menu's button, so that the face is in the middle.
            let mut tools = tools.iter();
            if shell.host.touch || panel.w >= 2 * counter + 5 * (side + gap) {
                let corner = panel.cut_left(side, gap);
                if shell.host.touch
                    && let Some(tool) = tools.next()
                {
                    scene.tool(corner, tool, Text::NONE);
                }
            }
            (left, seconds) = (panel.cut_left(counter, gap), panel.cut_right(counter, gap));
            face = panel.centered(side.min(panel.w), side);
            let room = face.x - panel.x - gap;
            let width = if room >= 6 * em {
                room.min(7 * em)
            } else {
                side.min(room)
            };
            for (tool, x) in tools.zip([face.x - gap - width, face.right() + gap]) {
                if 4 * width >= 3 * side {
                    let text = if width > side {
                        scene.say(tool.label)
                    } else {
                        Text::NONE
                    };
                    scene.tool(
                        Rect {
                            x,
                            w: width,
                            ..face
                        },
                        tool,
                        text,
                    );
                }
            }
        }

        let on_field = |&(point, click): &(_, _)| {
            click != Click::Right && geometry.lattice.area.contains(point)
        };
        let mood = match self.game.status() {
            Status::Won => Mood::Won,
            Status::Lost => Mood::Lost,
            Status::Dealing => Mood::Tense,
            _ if shell.pointer.press.as_ref().is_some_and(on_field) => Mood::Tense,
            _ => Mood::Calm,
        };
        scene.put(
            face,
            Look::Mines(Piece::Face(style, mood)),
            Some(Target::Face),
        );
        // More than a day of seconds is more than anyone needs to know.
        for (area, count) in [
            (left, self.game.mines_left()),
            (seconds, round.seconds().min(99_999) as i32),
        ] {
            let text = scene.compose(
                if count < 0 { "-%1" } else { "%1" },
                &[Arg::Number(count.unsigned_abs())],
            );
            let font = scene.fit(text, metrics.heading(), &area);
            scene.push(area, Look::Mines(Piece::Counter(style)), font, text, None);
        }
    }

    /// The result, the dealing's progress, a notice or a hint; else the level's name.
    fn sheet(&self, shell: &Shell, scene: &mut Scene, round: &Round, geometry: &Geometry) {
        let (ok, mut blank) = (round.ok_button(), [Arg::Number(0)]);
        let (won, lost) = (
            [ok, (Target::New, words::NEW)],
            [(Target::New, words::NEW), (Target::Retry, words::RETRY), ok],
        );
        // A result must leave the face free; a hint needs all the width that it can get.
        let zones = self.zones(scene, geometry, geometry.upright && self.hint.is_some());
        let notice = shell.notice_text(scene);
        let sheet = match (self.game.status(), &self.hint) {
            (Status::Won, _) if round.result => {
                let verdict = round.verdict(self.is_worthy(), &mut blank);
                let text = scene.fill(
                    words::CLEARED,
                    &[
                        Arg::Decimal(round.ms, 3),
                        Arg::Number(self.three_bv.into()),
                        verdict,
                    ],
                );
                Sheet::new(text, &won)
            }
            (Status::Lost, _) if round.result => Sheet::new(scene.say(words::EXPLODED), &lost),
            (Status::Dealing, _) if self.slices >= NOTICEABLE_SLICES => {
                // A slow panel could not keep up with a running figure.
                let percent = [Arg::Number(self.game.progress().into()), Arg::Str("%")];
                let text = if shell.host.slow_panel {
                    scene.say(words::DEALING)
                } else {
                    scene.fill(words::SEARCHING, &percent)
                };
                Sheet::new(text, &[(Target::Stop, words::STOP)])
            }
            (_, Some(hint))
                if notice.is_none()
                    && (matches!(shell.notice, Some(Notice::Hint))
                        || !geometry.footer.is_empty()) =>
            {
                Sheet::new(self.sentence(scene, hint), &[])
            }
            _ => match notice {
                Some(text) => Sheet::new(text, &[]),
                None => {
                    let level = Arg::Phrase(
                        MINES
                            .tier(self.level())
                            .map_or(MINES.name, |tier| tier.name),
                    );
                    let template = if round.standing == Standing::Ranked {
                        "%1"
                    } else {
                        "%1. %2"
                    };
                    let name = scene.compose(template, &[level, round.verdict(true, &mut blank)]);
                    return scene.label(
                        geometry.footer,
                        name,
                        scene.metrics.font,
                        Ink::MUTED,
                        Align::Center,
                    );
                }
            },
        };
        // Small print is better than hiding the cells that a hint speaks of.
        if self.hint.is_none()
            || !(scene.try_sheet(&sheet, &zones[..3], true)
                || scene.try_sheet(&sheet, &zones[..3], false))
        {
            scene.sheet(&sheet, &zones);
        }
    }

    /// Where a sheet may go, best first: off the field, then off the cells that matter now.
    fn zones(&self, scene: &Scene, geometry: &Geometry, over_panel: bool) -> [Rect; 4] {
        let (lattice, room) = (
            &geometry.lattice,
            if over_panel {
                scene.metrics.page
            } else {
                geometry.room
            },
        );
        let width = room
            .w
            .min(lattice.area.w.max(34 * scene.metrics.font.height()));
        let away_from = |rect: Rect| {
            let mut zone = room.centered(width, room.h);
            let (above, below) = (rect.y - room.y, room.bottom() - rect.bottom());
            if above > below {
                zone.cut_top(above.min(room.h), 0)
            } else {
                zone.cut_bottom(below.min(room.h), 0)
            }
        };
        let cursor = lattice.cell(self.cursor);
        let named = self.hint.iter().flat_map(|hint| {
            hint.because()
                .iter()
                .take(1 + usize::from(matches!(hint.reason, Reason::Pair { .. })))
                .chain(hint.mines())
        });
        let matters = named.fold(cursor, |rect, &cell| {
            rect.envelope(&lattice.cell(spot_of(cell)))
        });
        let beside = Rect {
            x: lattice.area.right() + geometry.bar,
            w: room.right() - lattice.area.right() - geometry.bar,
            ..room
        };
        let footer = geometry.footer.centered(width, geometry.footer.h);
        [footer, beside, away_from(matters), away_from(cursor)]
    }

    fn sentence(&self, scene: &mut Scene, hint: &Hint) -> Text {
        let (phrase, number, other) = match hint.reason {
            Reason::Satisfied { number: 0 } => (words::BLANK, 0, 0),
            Reason::Satisfied { number } => (words::SATISFIED, number.into(), 0),
            Reason::Pair { number, other } => (words::PAIR, number.into(), other),
            Reason::Count => (words::COUNTED, self.spec().mines(), 0),
        };
        let so = if self.game.tile(hint.safe) == Tile::Flag {
            words::FLAG_IS_WRONG
        } else {
            words::IS_SAFE
        };
        scene.fill(
            phrase,
            &[
                Arg::Number(number.into()),
                Arg::Number(other.into()),
                Arg::Phrase(so),
            ],
        )
    }
}

/// The present style's cells, in a row.
pub(super) fn legend(shell: &Shell, column: &mut Column) {
    let metrics = column.scene.metrics;
    column.paragraph(column.scene.say(words::LEGEND), false);
    let side = (column.width() / 12).min(metrics.row);
    let mut line = column.row(side, metrics.gap);
    for face in [Face::COVERED, Face::FLAG, Face::MINE]
        .into_iter()
        .chain((1..=8).map(Face))
    {
        if line.is_empty() {
            break;
        }
        let piece = Piece::Tile(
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
