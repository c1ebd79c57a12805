//! Sudoku's tools and aids, and how they share the room beside the board.

use super::Sitting;
use super::SudokuTarget;
use crate::edition::{ANY_SIZE, COACH, COMFORTS, POINTER};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Rect, Text};
use crate::profile::Entry;
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::sudoku::Score;
use crate::text::{Arg, words};

/// The tools for editing, which come first, and need no more than their icons.
pub(super) const EDITING: usize = 4;

/// Those for editing, then the aids with the most needed first, then those with no icon.
const ALL_TOOLS: [Tool; 13] = [
    Tool::new(Target::Sudoku(SudokuTarget::Notes), words::NOTES).with(Icon::Pencil),
    Tool::new(Target::Erase, words::ERASE).with(Icon::Erase),
    Tool::new(Target::Undo, words::UNDO).with(Icon::Undo),
    Tool::new(Target::Redo, words::REDO).with(Icon::Redo),
    Tool::new(Target::Hint, words::HINT)
        .with(Icon::Bulb)
        .priced(Score::HINT),
    Tool::new(Target::Sudoku(SudokuTarget::Verify), words::VERIFY).with(Icon::Tick),
    Tool::new(Target::Sudoku(SudokuTarget::Errors), words::SHOW_ERRORS)
        .with(Icon::Eye)
        .priced(Score::ERRORS),
    Tool::new(Target::Sudoku(SudokuTarget::Missing), words::MISSING)
        .with(Icon::Tally)
        .priced(Score::MISSING),
    Tool::new(Target::Sudoku(SudokuTarget::Fill), words::FILL)
        .with(Icon::Dots)
        .priced(Score::FILL),
    Tool::new(Target::Why, words::WHY.only_if(COACH)),
    Tool::new(Target::Sudoku(SudokuTarget::Entry), words::ENTRY),
    Tool::new(Target::Sudoku(SudokuTarget::Restart), words::RESTART).ending_game(),
    Tool::new(Target::Sudoku(SudokuTarget::Solution), words::SOLUTION).ending_game(),
];

/// A build with neither comforts nor a mouse ends before "Fill notes".
const TOOLS: [Tool; if COMFORTS || POINTER { 13 } else { 8 }] = *ALL_TOOLS.first_chunk().unwrap();

impl Sitting {
    pub(super) fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if self.round.over {
            return;
        }
        let (game, helps) = (&self.game, shell.policy.may_help());
        for mut tool in TOOLS.iter().copied() {
            let (mut on, mut paid) = (false, false);
            match tool.target {
                Target::Sudoku(SudokuTarget::Notes) => on = self.notes_mode,
                Target::Erase => on = self.armed(shell) == Some(0),
                Target::Undo => tool.emphasis = Emphasis::Dim.when(!game.can_undo()),
                Target::Redo => tool.emphasis = Emphasis::Dim.when(!game.can_redo()),
                Target::Sudoku(SudokuTarget::Verify) => {}
                _ if !helps => continue,
                Target::Hint if self.has_hint() => {
                    (tool.label, tool.emphasis, paid) = (words::APPLY_HINT, Emphasis::Main, true);
                }
                Target::Sudoku(SudokuTarget::Missing) => {
                    (on, paid) = (self.missing_shown, game.has_missing())
                }
                Target::Why if self.walk().is_none_or(|walk| walk.proof.pages() == 0) => continue,
                Target::Sudoku(SudokuTarget::Entry) if !shell.host.has_mouse() => continue,
                Target::Sudoku(SudokuTarget::Entry) if shell.settings().entry == Entry::Pad => {
                    tool.choice = Some(&words::PAD)
                }
                Target::Sudoku(SudokuTarget::Entry) => tool.choice = Some(&words::PICKER),
                Target::Sudoku(SudokuTarget::Fill)
                | Target::Sudoku(SudokuTarget::Restart)
                | Target::Sudoku(SudokuTarget::Solution)
                    if !COMFORTS =>
                {
                    continue;
                }
                Target::Sudoku(SudokuTarget::Fill) => paid = game.has_fill(),
                _ => {}
            }
            if on {
                tool.emphasis = Emphasis::On;
            }
            if paid {
                tool.price = 0;
            }
            tool.add_to(tools);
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

/// With a tab, an aid that is paid for still lines up with those that show a price.
fn aid_text(scene: &mut Scene, aid: &Tool) -> Text {
    match aid.price {
        0 => scene.compose(b"%1\t", &[Arg::Phrase(aid.label)]),
        _ => scene.tool_text(aid),
    }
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
    let (mut first, mut length) = (0, (shown - 1) % across + 1);
    // A line of its own would put the priced hint right under Undo, so Verify takes that one.
    let swapped = length == 1 && shown > 1 && aids[0].target == Target::Hint;
    while first < shown {
        let line = rest.cut_top(row, gap);
        for index in 0..length {
            let nth = (first + index) as usize;
            let Some(&(mut tool)) = aids.get(nth ^ usize::from(swapped && nth < 2)) else {
                return;
            };
            let area = line.part(length, 1, index, gap);
            tool.label = match tool.target {
                _ if area.w >= 13 * em => tool.label,
                Target::Sudoku(SudokuTarget::Verify) => words::SHORT_VERIFY,
                Target::Sudoku(SudokuTarget::Errors) => words::SHORT_ERRORS,
                Target::Sudoku(SudokuTarget::Missing) => words::SHORT_MISSING,
                Target::Sudoku(SudokuTarget::Fill) => words::SHORT_FILL,
                _ => tool.label,
            };
            let text = match COACH && tool.target != Target::Sudoku(SudokuTarget::Verify) {
                true => aid_text(scene, &tool),
                false => scene.tool_text(&tool),
            };
            let icon = tool.icon.filter(|_| COACH && width >= 8 * em && gap > 1);
            scene.button_in(font, area, tool.target, text, icon, tool.emphasis);
        }
        (first, length) = (first + length, across);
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
            let text = match heading {
                true => aid_text(scene, tool),
                false => scene.tool_text(tool),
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
    list(
        scene,
        &|tool| tool.target == Target::Sudoku(SudokuTarget::Verify),
        false,
    );
    list(
        scene,
        &|tool| tool.icon.is_some() && tool.target != Target::Sudoku(SudokuTarget::Verify),
        true,
    );
    list(scene, &|tool| tool.choice.is_some(), false);
}
