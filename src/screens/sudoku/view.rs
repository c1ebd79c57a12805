//! Lays out the Sudoku screen.

use super::descriptor::SUDOKU;
use super::geometry::{Geometry, NOTES_WIDTH, Shape};
use super::{Sitting, cell_at, hint};
use crate::paint::square::{Piece, SPELLED_NOTES, inside, outline};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Lattice, Look, Rect, Text};
use crate::profile::Entry;
use crate::screens::layout::{Scene, Sheet, Tool, Tools};
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::Target;
use crate::sudoku::{Digit, Score};
use crate::text::{Arg, words};

/// The narrowest inside of a cell that the picker's digits can be hit in.
const PICKER_SIDE: i32 = 24;

/// 99:59:59. A clock that has run for days shows no more, as it would not fit.
const LONGEST_SHOWN: u32 = 100 * 3600 - 1;

fn minus<'a>(cost: &'a [Arg<'a>; 1]) -> Arg<'a> {
    match cost {
        [Arg::Number(0)] => cost[0],
        _ => Arg::Filled(&words::LESS, cost),
    }
}

fn emphasis_if(condition: bool, emphasis: Emphasis) -> Emphasis {
    if condition { emphasis } else { Emphasis::Plain }
}

impl Sitting {
    /// Those with an icon come first, and the most needed first among the others.
    pub(super) fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if self.round.over {
            return;
        }

        let dim_unless = |able: bool| emphasis_if(!able, Emphasis::Dim);
        let notes = Tool::new(Target::Notes, words::NOTES).with(Icon::Pencil);
        notes
            .looking(emphasis_if(self.notes_mode, Emphasis::On))
            .add_to(tools);
        Tool::new(Target::Erase, words::ERASE)
            .with(Icon::Erase)
            .add_to(tools);
        let undo = Tool::new(Target::Undo, words::UNDO).with(Icon::Undo);
        undo.looking(dim_unless(self.game.can_undo())).add_to(tools);
        let redo = Tool::new(Target::Redo, words::REDO).with(Icon::Redo);
        redo.looking(dim_unless(self.game.can_redo())).add_to(tools);
        let verify = Tool::new(Target::Verify, words::VERIFY);
        if !shell.policy.may_help() {
            return verify.add_to(tools);
        }
        let hint = match self.hint {
            Some(_) => Tool::new(Target::Hint, words::APPLY_HINT).looking(Emphasis::Main),
            None => Tool::new(Target::Hint, words::HINT).priced(Score::HINT),
        };
        hint.add_to(tools);
        verify.add_to(tools);
        Tool::new(Target::Errors, words::SHOW_ERRORS)
            .priced(Score::ERRORS)
            .add_to(tools);
        let price = if self.game.has_missing() {
            0
        } else {
            Score::MISSING
        };
        let missing = Tool::new(Target::Missing, words::MISSING).priced(price);
        missing
            .looking(emphasis_if(self.missing_shown, Emphasis::On))
            .add_to(tools);
        if shell.host.mouse {
            let other = match shell.settings().entry {
                Entry::Pad => words::USE_PICKER,
                Entry::Picker => words::USE_PAD,
            };
            Tool::new(Target::Entry, other).add_to(tools);
        }
    }

    pub(super) fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        let (row, gap, over) = (scene.metrics.row, scene.metrics.gap, self.round.over);
        let tally = self.missing_shown && !over;
        let geometry = Geometry::new(&scene.metrics, tally, self.round.result);
        let Geometry {
            shape,
            lattice,
            mut rest,
            ..
        } = geometry;
        scene.board(lattice, outline(&lattice), 0);
        if self.round.result {
            if rest.h > 12 * row {
                self.status(shell, scene, &mut rest, &lattice);
            }
            return self.result(shell, scene, rest);
        }

        let mut tools = Tools::new();
        self.tools(shell, &mut tools);
        let mut tools = tools.as_slice();
        if shape == Shape::Narrow && rest.h < 2 * row + gap && !over {
            // One line is all there is, so the tools share it with the clock.
            let clock = rest.cut_left(
                row + gap + (4 * scene.metrics.font.height()).max(NOTES_WIDTH),
                gap,
            );
            icon_row(scene, Rect { h: row, ..rest }, &mut tools);
            rest = clock;
        }
        self.status(shell, scene, &mut rest, &lattice);
        if over {
            let line = rest.cut_top(row, gap);
            if rest.h >= -gap {
                scene.button(
                    line,
                    Target::New,
                    scene.say(words::NEW_GAME),
                    None,
                    Emphasis::Main,
                );
                scene.first_focus = Some(Target::New);
            }
        } else {
            if shape == Shape::Low {
                let height = (rest.h - 2 * (row + gap))
                    .min(rest.w)
                    .min((rest.h - 7 * (row + gap)).max(3 * (row + gap)));
                self.keys(scene, rest.cut_top(height, gap), 3, true, tally);
            } else {
                self.keys(scene, geometry.digits, 9, true, false);
            }
            toolbar(scene, &mut rest, tools);
            if shape == Shape::Wide && tally {
                let table = rest.cut_top(2 * row + gap, gap);
                scene.put(table, Look::Card(Ink::PAPER), None);
                self.keys(scene, table.inset(gap / 2), 3, false, true);
            } else if shape == Shape::Narrow && tally {
                self.keys(scene, geometry.tally, 1, false, true);
            }
            self.picker(shell, scene, &lattice);
        }

        let everything_else = if shape == Shape::Narrow && !geometry.digits.is_empty() {
            geometry.rest.envelope(&geometry.digits)
        } else {
            geometry.rest
        };
        self.notice(shell, scene, [rest, everything_else]);
    }

    /// The level, the clock, the score and the menu button, off the top of `rest`.
    fn status(&self, shell: &Shell, scene: &mut Scene, rest: &mut Rect, lattice: &Lattice) {
        let metrics = scene.metrics;
        let (font, roomy) = (metrics.font, rest.h > 12 * metrics.row);
        let mut line = rest.cut_top(metrics.row, metrics.gap);
        scene.icon_button(
            line.cut_right(metrics.row, metrics.gap),
            Target::Menu,
            Icon::Menu,
        );
        if roomy {
            let name = match self.game.level() {
                _ if shell.policy.is_classroom() => words::CLASSROOM,
                Some(level) => SUDOKU
                    .tier(level as u8)
                    .map_or(SUDOKU.name, |tier| tier.name),
                None if self.game.is_unique() => words::BEYOND,
                None => words::SUDOKU,
            };
            scene.label(
                line,
                scene.say(name),
                metrics.heading(),
                Ink::TEXT,
                Align::Left,
            );
            if self.round.result {
                return;
            }
            line = rest.cut_top(font.height(), 2 * metrics.gap);
        }

        let blank = cell_at(self.cursor).filter(|&cell| self.game.cells().get(cell).is_none());
        let notes = blank.map_or(0, |cell| self.notes(cell));
        if notes != 0 && inside(lattice.cell(self.cursor)).w < SPELLED_NOTES {
            let text = scene.compose("%1", &[Arg::Digits(notes)]);
            return scene.label(line, text, font, Ink::ACCENT, Align::Left);
        }
        let seconds = self.round.seconds();
        let time = scene.compose("%1", &[Arg::Time(seconds.min(LONGEST_SHOWN))]);
        let points = Arg::Number(self.game.score(seconds).total());
        let score = scene.compose(if roomy { "%1 pts" } else { "%1" }, &[points]);
        let small = if font.height() < 13 {
            font
        } else {
            font.smaller().unwrap_or(font)
        };
        let score_w = scene.width(score, small);
        if shell.policy.keeps_score() && scene.width(time, font) + score_w + 3 <= line.w {
            scene.label(
                line.cut_right(score_w, 1),
                score,
                small,
                Ink::MUTED,
                Align::Right,
            );
        }
        line.w = line.w.min(4 * font.height() + 8);
        scene.label(line, time, font, Ink::TEXT, Align::Left);
    }

    /// The nine digits in a table: keys if `live`, and with their `counts` if asked for.
    fn keys(&self, scene: &mut Scene, table: Rect, columns: i32, live: bool, counts: bool) {
        let (usual, gap) = (scene.metrics.font, scene.metrics.gap * i32::from(live));
        let part = |index| table.part(columns, 9 / columns, index, gap);
        // The first key is never larger than another, and an 8 is as wide as any digit.
        let key = part(0);
        // Small digits tell that they will be notes.
        let font = match (live, self.notes_mode) {
            (true, false) => Font::up_to(key.short_side() * 3 / 4).max(usual),
            (true, true) => Font::up_to(key.short_side() / 2).min(usual),
            (false, _) => usual,
        };
        let font = scene.fit(
            Text::Fixed(if counts { "8×8" } else { "8" }),
            font,
            &Rect {
                w: key.w - 2,
                ..key
            },
        );
        for (index, digit) in (0..).zip(Digit::all()) {
            let missing = if counts { self.game.missing(digit) } else { 0 };
            let numbers = [Arg::Number(digit.get().into()), Arg::Number(missing.into())];
            let text = scene.compose(if counts { "%1×%2" } else { "%1" }, &numbers);
            let look = Look::Sudoku(Piece::Key(live.then_some(Emphasis::Plain)));
            scene.push(
                part(index),
                look,
                font,
                text,
                live.then_some(Target::Digit(digit.get())),
            );
        }
    }

    /// The small table of digits in the cell under the mouse.
    fn picker(&self, shell: &Shell, scene: &mut Scene, lattice: &Lattice) {
        let wanted = shell.settings().entry == Entry::Picker && shell.policy.may_help();
        let Some(spot) = shell.pointer.hover.and_then(|point| lattice.spot_at(point)) else {
            return;
        };
        let area = inside(lattice.cell(spot));
        let fits = |&cell: &_| wanted && area.w >= PICKER_SIDE && !self.game.is_given(cell);
        let Some(cell) = cell_at(spot).filter(fits) else {
            return;
        };
        let entered = self.game.cells().get(cell);
        for (index, digit) in (0..).zip(Digit::all()) {
            let piece = match entered {
                Some(entered) if entered == digit && self.red.contains(cell) => {
                    Piece::WrongPick(digit.get())
                }
                Some(entered) => {
                    Piece::Pick(digit.get(), emphasis_if(entered == digit, Emphasis::On))
                }
                None => Piece::Pick(
                    digit.get(),
                    emphasis_if(self.notes(cell) >> index & 1 != 0, Emphasis::Main),
                ),
            };
            let place = area.inset(area.w / 24).part(3, 3, index, 0);
            scene.put(
                place,
                Look::Sudoku(piece),
                Some(Target::Pick(spot, digit.get())),
            );
        }
    }

    /// The first zone is free, and the second holds the tools.
    fn notice(&self, shell: &Shell, scene: &mut Scene, zones: [Rect; 2]) {
        if let Some(text) = shell.notice_text(scene) {
            return scene.sheet(&Sheet::new(text, &[]), &zones);
        }
        let Some(step) = &self.hint else { return };
        let mut sheet = Sheet::new(hint::sentence(scene, step), &[]);
        if scene.try_sheet(&sheet, &zones[..1], true) || !matches!(shell.notice, Some(Notice::Hint))
        {
            return;
        }
        // Now the sentence may hide the hint's button. So it gets one, or else stands in for it.
        let with_button = Sheet::new(sheet.text, &[(Target::Hint, words::APPLY_HINT)]);
        if !scene.try_sheet(&with_button, &zones[1..], true) {
            sheet.target = Target::Hint;
            scene.sheet(&sheet, &zones);
        }
        // The cursor stays on the board.
        scene.first_focus = None;
    }

    fn result(&self, shell: &Shell, scene: &mut Scene, zone: Rect) {
        let time = [Arg::Time(self.round.seconds().min(LONGEST_SHOWN))];
        let (score, mut blank) = (self.game.score(self.round.seconds()), [Arg::Number(0)]);
        let [time_cost, aid_cost] =
            [score.time, score.aids].map(|cost| [Arg::Number(cost.min(99_999))]);
        let breakdown = [
            Arg::Number(score.base),
            minus(&time_cost),
            minus(&aid_cost),
            Arg::Number(score.total()),
            self.round.verdict(true, &mut blank),
        ];
        let parts = [
            Arg::Filled(&words::SOLVED, &time),
            Arg::Filled(&words::BREAKDOWN, &breakdown),
        ];
        let another = if zone.w > 9 * scene.metrics.font.height() {
            words::NEW_GAME
        } else {
            words::NEW
        };
        let buttons = [self.round.ok_button(), (Target::New, another)];
        let sheet = match shell.policy.keeps_score() {
            false => Sheet::new(scene.compose("%1", &parts), &buttons[..1]),
            true => Sheet::new(scene.compose("%1%2", &parts), &buttons),
        };
        scene.sheet(
            &Sheet {
                centered: true,
                ..sheet
            },
            &[zone],
        );
    }
}

/// Takes the tools with icons, and the hint if there is room for its price, off the front of `tools`.
fn icon_row(scene: &mut Scene, mut line: Rect, tools: &mut &[Tool]) {
    let (row, gap) = (scene.metrics.row, scene.metrics.gap);
    let (icons, others) = tools.split_at(tools.len().min(4));
    *tools = others;
    if let [
        hint @ Tool {
            target: Target::Hint,
            ..
        },
        others @ ..,
    ] = others
        && line.w >= 6 * row + 4 * gap
    {
        let text = match hint.price {
            0 => Text::NONE,
            price => scene.compose("-%1", &[Arg::Number(price)]),
        };
        let area = line.cut_right((line.w / 3).max(2 * row + gap), gap);
        scene.button(area, hint.target, text, Some(Icon::Bulb), hint.emphasis);
        *tools = others;
    }
    for (index, tool) in (0..).zip(icons) {
        scene.tool(line.part(4, 1, index, gap), tool, Text::NONE);
    }
}

/// Lays out as many of `tools` as fit, off the top of `rest`.
fn toolbar(scene: &mut Scene, rest: &mut Rect, mut tools: &[Tool]) {
    let (row, gap, font) = (scene.metrics.row, scene.metrics.gap, scene.metrics.font);
    if rest.h > 11 * row && rest.w > 10 * font.height() {
        let (icons, others) = tools.split_at(tools.len().min(4));
        let table = rest.cut_top(2 * row + gap, gap);
        for (index, tool) in (0..).zip(icons) {
            scene.tool(table.part(2, 2, index, gap), tool, scene.say(tool.label));
        }
        tools = others;
    } else if rest.h >= row {
        icon_row(scene, rest.cut_top(row, gap), &mut tools);
    }
    for tool in tools {
        let text = scene.tool_text(tool);
        let least = Font::up_to(font.height() * 4 / 5);
        if rest.h >= row && scene.button_width(text, least, false) <= rest.w {
            scene.tool(rest.cut_top(row, gap), tool, text);
        }
    }
}
