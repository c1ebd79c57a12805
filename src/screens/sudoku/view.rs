//! Lays out the Sudoku screen.

use super::descriptor::SUDOKU;
use super::geometry::{self, Geometry, Needs, Shape};
use super::keys::Keys;
use super::tools::{aid_grid, aids, icon_row, side_list};
use super::{Sitting, cell_at};
use crate::edition::{ANY_SIZE, COACH, COMFORTS};
use crate::paint::square::{Piece, SPELLED_NOTES, inside, outline};
use crate::paint::{Align, Emphasis, Icon, Ink, Lattice, Look, Rect};
use crate::profile::Entry;
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::sudoku::Digit;
use crate::text::{Arg, Phrase, words};

/// The narrowest inside of a cell that the picker's digits can be hit in.
const PICKER_SIDE: i32 = 24;
/// 99:59:59. A clock that has run for days shows no more, as it would not fit.
pub(super) const LONGEST_SHOWN: u32 = 100 * 3600 - 1;
impl Sitting {
    fn geometry(&self, shell: &Shell) -> Geometry {
        let needs = Needs {
            tally: self.missing_shown && !self.round.over,
            result: self.round.result,
            labels: self.has_hint(),
        };
        Geometry::new(&shell.metrics, needs)
    }

    /// Whether the cell under the mouse is to be selected, and to show the digits.
    pub(super) fn wants_picker(&self, shell: &Shell) -> bool {
        let (settings, lattice) = (shell.settings(), self.geometry(shell).lattice);
        settings.entry == Entry::Picker
            && !(COACH && settings.digit_first)
            && shell.policy.may_help()
            && inside(lattice.cell(lattice.first)).w >= PICKER_SIDE
    }

    pub(super) fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        let (row, gap) = (scene.metrics.row, scene.metrics.gap);
        let geometry = self.geometry(shell);
        let (shape, lattice, mut rest) = (geometry.shape, &geometry.lattice, geometry.rest);
        scene.board(*lattice, outline(lattice), 0);
        let mut tools = Tools::new();
        self.tools(shell, &mut tools);
        if COACH && shape == Shape::Tall {
            self.status(shell, scene, &mut { geometry.header });
        } else if ANY_SIZE && shape == Shape::Narrow && rest.h < 2 * row + gap && !self.round.over {
            // One line is all there is, so the tools share it with the clock.
            let mut clock = rest.cut_left(row + gap + 4 * scene.metrics.font.height(), gap);
            icon_row(scene, Rect { h: row, ..rest }, &tools, true);
            self.status(shell, scene, &mut clock);
            rest.h = 0;
        } else if !self.round.result || rest.h > 12 * row {
            self.status(shell, scene, &mut rest);
        }
        if self.round.result {
            return self.result(shell, scene, rest);
        } else if self.round.over {
            for (target, label) in self.ways_on(shell, rest).into_iter().flatten() {
                if rest.h >= row {
                    let first = *scene.first_focus.get_or_insert(target);
                    let emphasis = Emphasis::Main.when(first == target);
                    scene.button(
                        rest.cut_top(row, gap),
                        target,
                        scene.say(label),
                        None,
                        emphasis,
                    );
                }
            }
        } else {
            self.controls(shell, scene, &geometry, &mut rest, &tools);
            self.picker(shell, scene, lattice);
        }
        if let Some(walk) = self.walk() {
            geometry::label(scene, lattice, walk.named());
            walk.lay_out_links(scene, lattice);
        }
        let everything_else = match shape {
            Shape::Narrow if ANY_SIZE && !geometry.digits.is_empty() => {
                geometry.rest.envelope(&geometry.digits)
            }
            _ => geometry.rest,
        };
        self.notice(shell, scene, [rest, everything_else]);
    }

    /// The keys, the tools and the aids, as far as they fit. What is left of `rest` is free.
    #[inline(never)]
    fn controls(
        &self,
        shell: &Shell,
        scene: &mut Scene,
        geometry: &Geometry,
        rest: &mut Rect,
        tools: &[Tool],
    ) {
        let (row, gap, line) = (
            scene.metrics.row,
            scene.metrics.gap,
            scene.metrics.row + scene.metrics.gap,
        );
        let counts = self.missing_shown.then_some(&self.game);
        let mut keys = Keys {
            counts: counts.filter(|_| geometry.tally.is_empty()),
            small: self.notes_mode,
            ..Keys::default()
        };
        // Where notes are too small to read, the keys are the selected cell, enlarged.
        let tiny = inside(geometry.lattice.cell(self.cursor)).w < SPELLED_NOTES;
        if let Some(digit @ 1..) = self.armed(shell) {
            keys.on = 1 << (digit - 1);
        } else if let Some(cell) = cell_at(self.cursor).filter(|_| tiny) {
            (keys.on, keys.struck) = (self.notes(cell), self.struck(cell));
        }
        if ANY_SIZE && !geometry.tally.is_empty() {
            scene.put(geometry.tally, Look::Card(Ink::PAPER), None);
            let table = Keys {
                counts,
                dead: true,
                ..Keys::default()
            };
            table.lay_out(scene, geometry.tally, 1);
        }
        match geometry.shape {
            Shape::Tall if COACH => {
                let tall = row.max((rest.h / 7).min(row * 3 / 2));
                icon_row(scene, rest.cut_bottom(tall, 2 * gap), tools, false);
                let above = if self.has_hint() {
                    15 * scene.metrics.font.height() / 2
                } else {
                    2 * line
                };
                if rest.h < above + 3 * line + gap {
                    keys.lay_out(scene, rest.cut_bottom(tall, 2 * gap), 9);
                } else {
                    let height = (rest.h - above - gap).min(rest.w * 2 / 3);
                    keys.lay_out(scene, rest.cut_bottom(height, 2 * gap), 3);
                }
                // A hint takes the place of the aids, and has its own button.
                if !self.has_hint() {
                    aid_grid(scene, &mut { *rest }, aids(tools), 2);
                }
                return;
            }
            Shape::Low => {
                let height = (rest.h - 2 * line)
                    .min(rest.w)
                    .min((rest.h - 7 * line).max(3 * line));
                keys.lay_out(scene, rest.cut_top(height, gap), 3);
            }
            _ if ANY_SIZE => keys.lay_out(scene, geometry.digits, 9),
            _ => {}
        }
        if COACH && rest.h > 9 * line && rest.w > 8 * scene.metrics.font.height() {
            side_list(scene, rest, tools);
        } else if rest.h >= row {
            let first = rest.cut_top(row, gap);
            let hinted = icon_row(scene, first, tools, rest.h < row);
            aid_grid(scene, rest, &aids(tools)[hinted.into()..], 5);
        }
    }

    pub(super) fn title(&self, shell: &Shell) -> Phrase {
        match SUDOKU.tier(self.tier()) {
            _ if shell.policy.is_classroom() => words::CLASSROOM,
            Some(tier) if self.game.is_unique() => tier.name,
            _ => SUDOKU.name,
        }
    }

    /// The level, the clock, the score and the menu button, off the top of `rest`.
    fn status(&self, shell: &Shell, scene: &mut Scene, rest: &mut Rect) {
        let metrics = scene.metrics;
        let (font, gap, em) = (metrics.font, metrics.gap, metrics.font.height());
        let roomy = ANY_SIZE && rest.h > 12 * metrics.row;
        let mut line = rest.cut_top(metrics.row, gap);
        scene.icon_button(line.cut_right(metrics.row, gap), Target::Menu, Icon::Menu);
        let title = scene.say(self.title(shell));
        let wide = COACH && line.w >= 15 * em;
        if roomy {
            scene.label(line, title, metrics.heading(), Ink::TEXT, Align::Left);
            line = rest.cut_top(em, 2 * gap);
        } else if wide {
            let place = line.cut_left(line.w - 9 * em, gap);
            scene.label(place, title, metrics.heading(), Ink::TEXT, Align::Left);
            line.w -= gap;
        }
        if self.round.result || !self.shows_clock(shell) {
            return;
        }
        let seconds = self.round.seconds();
        let time = scene.compose(b"%1", &[Arg::Time(seconds.min(LONGEST_SHOWN))]);
        let points = [Arg::Number(self.game.score(seconds).total())];
        let (score, small) = match roomy || wide {
            true => (scene.fill(words::POINTS, &points), font),
            false if em < 13 || metrics.is_roomy() => (scene.compose(b"%1", &points), font),
            false => (
                scene.compose(b"%1", &points),
                font.smaller().unwrap_or(font),
            ),
        };
        let score_w = scene.width(score, small);
        let scored = shell.policy.keeps_score() && !self.given_up;
        if scored && scene.width(time, font) + score_w + 3 <= line.w {
            scene.label(
                line.cut_right(score_w, 1),
                score,
                small,
                Ink::MUTED,
                Align::Right,
            );
        }
        line.w = line.w.min(4 * em + 8);
        scene.label(line, time, font, Ink::TEXT, Align::Left);
    }

    pub(super) fn shows_clock(&self, shell: &Shell) -> bool {
        !COMFORTS || shell.settings().show_clock || !shell.policy.may_change_settings()
    }

    /// The small table of digits in the cell under the mouse.
    fn picker(&self, shell: &Shell, scene: &mut Scene, lattice: &Lattice) {
        let hovered = shell
            .pointer
            .hover()
            .and_then(|point| lattice.spot_at(point));
        let Some(spot) = hovered.filter(|&spot| self.picking && spot == self.cursor) else {
            return;
        };
        let fits = |&cell: &_| self.wants_picker(shell) && !self.game.is_given(cell);
        let Some(cell) = cell_at(spot).filter(fits) else {
            return;
        };
        let (entered, area) = (self.game.cells().get(cell), inside(lattice.cell(spot)));
        for (index, digit) in (0..).zip(Digit::all()) {
            let piece = match entered {
                Some(entered) if entered == digit && self.red.contains(cell) => {
                    Piece::WrongPick(digit.get())
                }
                Some(entered) => Piece::Pick(digit.get(), Emphasis::On.when(entered == digit)),
                None => {
                    let noted = self.notes(cell) >> index & 1 != 0;
                    Piece::Pick(digit.get(), Emphasis::Main.when(noted))
                }
            };
            let place = area.inset(1 + area.w / 24).part(3, 3, index, 0);
            scene.put(
                place,
                Look::Sudoku(piece),
                Some(Target::Pick(spot, digit.get())),
            );
        }
    }
}
