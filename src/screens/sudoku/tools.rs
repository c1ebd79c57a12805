//! Sudoku's tools and aids, and how they share the room beside the board.

use super::Sitting;
use crate::edition::{ANY_SIZE, COACH, COMFORTS};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Rect, Text};
use crate::profile::Entry;
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::sudoku::Score;
use crate::text::{Arg, words};

/// The tools for editing, which come first, and need no more than their icons.
pub(super) const EDITING: usize = 4;

impl Sitting {
    /// Those for editing, then the aids with the most needed first, then those with no icon.
    pub(super) fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if self.round.over {
            return;
        }
        let mut add = |target, label, icon, price, emphasis| {
            let tool = Tool::new(target, label).with(icon);
            tool.priced(price).looking(emphasis).add_to(tools);
        };
        let (game, on, dim) = (&self.game, Emphasis::On, Emphasis::Dim);
        let once = |paid: bool, price: u32| if paid { 0 } else { price };
        add(
            Target::Notes,
            words::NOTES,
            Icon::Pencil,
            0,
            on.when(self.notes_mode),
        );
        add(
            Target::Erase,
            words::ERASE,
            Icon::Erase,
            0,
            on.when(self.armed(shell) == Some(0)),
        );
        add(
            Target::Undo,
            words::UNDO,
            Icon::Undo,
            0,
            dim.when(!game.can_undo()),
        );
        add(
            Target::Redo,
            words::REDO,
            Icon::Redo,
            0,
            dim.when(!game.can_redo()),
        );
        let (plain, helps) = (Emphasis::Plain, shell.policy.may_help());
        if self.has_hint() {
            add(
                Target::Hint,
                words::APPLY_HINT,
                Icon::Bulb,
                0,
                Emphasis::Main,
            );
        } else if helps {
            add(Target::Hint, words::HINT, Icon::Bulb, Score::HINT, plain);
        }
        add(Target::Verify, words::VERIFY, Icon::Tick, 0, plain);
        if !helps {
            return;
        }
        add(
            Target::Errors,
            words::SHOW_ERRORS,
            Icon::Eye,
            Score::ERRORS,
            plain,
        );
        let price = once(game.has_missing(), Score::MISSING);
        add(
            Target::Missing,
            words::MISSING,
            Icon::Tally,
            price,
            on.when(self.missing_shown),
        );
        if COMFORTS {
            add(
                Target::Fill,
                words::FILL,
                Icon::Dots,
                once(game.has_fill(), Score::FILL),
                plain,
            );
        }
        if self.walk().is_some_and(|walk| walk.proof.pages() > 0) {
            Tool::new(Target::Why, words::WHY).add_to(tools);
        }
        if shell.host.has_mouse() {
            let choice = Some(match shell.settings().entry {
                Entry::Pad => &words::PAD,
                Entry::Picker => &words::PICKER,
            });
            let entry = Tool::new(Target::Entry, words::ENTRY);
            Tool { choice, ..entry }.add_to(tools);
        }
        if COMFORTS {
            Tool::new(Target::Restart, words::RESTART).add_to(tools);
            Tool::new(Target::Solution, words::SOLUTION).add_to(tools);
        }
    }
}

/// The aids among `tools`, and Verify.
pub(super) fn aids(tools: &[Tool]) -> &[Tool] {
    let others = tools.get(EDITING..).unwrap_or_default();
    &others[..others.iter().take_while(|tool| tool.icon.is_some()).count()]
}

/// The tools for editing in one line, and the hint too if it is `wanted` and has room for its price.
/// Tells whether it had.
pub(super) fn icon_row(scene: &mut Scene, mut line: Rect, tools: &[Tool], wanted: bool) -> bool {
    let (row, gap) = (scene.metrics.row, scene.metrics.gap);
    let hint = aids(tools)
        .first()
        .filter(|tool| tool.target == Target::Hint);
    let hint = hint.filter(|_| ANY_SIZE && wanted && line.w >= 6 * row + 4 * gap);
    if let Some(hint) = hint {
        let text = match hint.price {
            0 => Text::NONE,
            price => scene.compose(b"-%1", &[Arg::Number(price.into())]),
        };
        // At the other end from Undo, which is pressed in haste.
        scene.tool(
            line.cut_left((line.w / 3).max(2 * row + gap), gap),
            hint,
            text,
        );
    }
    for (index, tool) in (0..4).zip(tools) {
        scene.tool(line.part(4, 1, index, gap), tool, Text::NONE);
    }
    hint.is_some()
}

/// As many of `aids` as fit in up to `rows` lines off the top of `rest`, under short names.
pub(super) fn aid_grid(scene: &mut Scene, rest: &mut Rect, aids: &[Tool], rows: i32) {
    let (metrics, count) = (scene.metrics, aids.len() as i32);
    let (row, gap, em) = (metrics.row, metrics.gap, metrics.font.height());
    let rows = rows.min((rest.h + gap) / (row + gap)).min(count);
    if rows < 1 {
        return;
    }
    // The smallest display has a line for one.
    if !ANY_SIZE {
        let tool = &aids[0];
        let text = scene.tool_text(tool);
        return scene.button(
            rest.cut_top(row, gap),
            tool.target,
            text,
            None,
            tool.emphasis,
        );
    }
    let across = ((count + rows - 1) / rows)
        .min((rest.w + gap) / (6 * em))
        .max(1);
    let width = (rest.w + gap) / across - gap;
    let font = match metrics.is_roomy() {
        _ if width >= 8 * em => metrics.font,
        true => metrics.small(),
        false => Font::up_to(em * 4 / 5).max(Font::up_to(8)),
    };
    // The first line is the one with room to spare.
    let shown = count.min(rows * across);
    let (mut left, mut length) = (&aids[..shown as usize], (shown - 1) % across + 1);
    while let Some((tools, others)) = left.split_at_checked(length as usize) {
        let line = rest.cut_top(row, gap);
        for (index, &(mut tool)) in (0..).zip(tools) {
            let area = line.part(length, 1, index, gap);
            tool.label = match tool.target {
                _ if area.w >= 13 * em => tool.label,
                Target::Verify => words::SHORT_VERIFY,
                Target::Errors => words::SHORT_ERRORS,
                Target::Missing => words::SHORT_MISSING,
                Target::Fill => words::SHORT_FILL,
                _ => tool.label,
            };
            let (text, icon) = (
                scene.tool_text(&tool),
                tool.icon.filter(|_| COACH && width >= 8 * em && gap > 1),
            );
            scene.button_in(font, area, tool.target, text, icon, tool.emphasis);
        }
        (left, length) = (others, across);
    }
}

/// Every tool under its full name, off the top of `rest`: the free ones, and apart from them the aids.
pub(super) fn side_list(scene: &mut Scene, rest: &mut Rect, tools: &[Tool]) {
    let (row, gap, small) = (scene.metrics.row, scene.metrics.gap, scene.metrics.small());
    let table = rest.cut_top(2 * row + gap, gap);
    for (index, tool) in (0..4).zip(tools) {
        scene.snug_tool(table.part(2, 2, index, gap), tool);
    }
    let mut list = |scene: &mut Scene, wanted: &dyn Fn(&Tool) -> bool, heading: bool| {
        for (index, tool) in tools
            .iter()
            .skip(EDITING)
            .filter(|tool| wanted(tool))
            .enumerate()
        {
            if heading && index == 0 {
                let mut line = rest.cut_top(small.height() + 2 * gap, gap / 2);
                let line = line.cut_bottom(small.height(), 0);
                scene.label(
                    line,
                    scene.say(words::AIDS),
                    small.bold(true),
                    Ink::MUTED,
                    Align::Left,
                );
            }
            // With a tab, even a label with no price lines up with the others.
            let text = match (tool.price, tool.choice) {
                (0, None) if heading => scene.compose(b"%1\t", &[Arg::Phrase(tool.label)]),
                _ => scene.tool_text(tool),
            };
            let quiet = tool.choice.map_or(tool.emphasis, |_| Emphasis::Quiet);
            let icon = tool.icon.filter(|_| rest.w >= 12 * small.height());
            if rest.h >= row {
                scene.button_in(
                    small,
                    rest.cut_top(row, gap),
                    tool.target,
                    text,
                    icon,
                    quiet,
                );
            }
        }
    };
    list(scene, &|tool| tool.target == Target::Verify, false);
    list(
        scene,
        &|tool| tool.icon.is_some() && tool.target != Target::Verify,
        true,
    );
    list(scene, &|tool| tool.choice.is_some(), false);
}
