//! How the tools and aids share the room beside the board.

use crate::edition::COACH;
use crate::paint::{Align, Emphasis, Font, Ink, Rect, Text};
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::tools::{aids, editing};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// As many as fit, off the top of `rest`.
pub(crate) fn lay_out(scene: &mut Scene, rest: &mut Rect, tools: &[Tool]) {
    let (row, gap) = (scene.metrics.row, scene.metrics.gap);
    if COACH && rest.h > 9 * (row + gap) && rest.w > 8 * scene.metrics.font.height() {
        full_list(scene, rest, tools);
    } else if rest.h >= 2 * row + gap {
        icon_row(scene, rest.cut_top(row, gap), tools);
        aid_grid(scene, rest, aids(tools), 5);
    } else if rest.h >= row {
        hint_and_icons(scene, rest.cut_top(row, gap), tools);
    }
}

/// The tools for editing, in one line.
pub(crate) fn icon_row(scene: &mut Scene, line: Rect, tools: &[Tool]) {
    for (index, tool) in (0..).zip(editing(tools)) {
        scene.tool(line.part(4, 1, index, scene.metrics.gap), tool, Text::NONE);
    }
}

/// The same, and the hint too if it has room for its price.
pub(crate) fn hint_and_icons(scene: &mut Scene, mut line: Rect, tools: &[Tool]) {
    let (row, gap) = (scene.metrics.row, scene.metrics.gap);
    let hint = tools.iter().find(|tool| tool.target == Target::Hint);
    if let Some(hint) = hint.filter(|_| line.w >= 6 * row + 4 * gap) {
        let text = match hint.price {
            0 => Text::NONE,
            price => scene.compose(b"-%1", &[Arg::Number(price.into())]),
        };
        // At the other end from Undo, which is pressed in haste.
        let area = line.cut_left((line.w / 3).max(2 * row + gap), gap);
        scene.tool(area, hint, text);
    }
    icon_row(scene, line, tools);
}

/// With a tab, an aid that is paid for still lines up with those that show a price.
fn aid_text(scene: &mut Scene, aid: &Tool) -> Text {
    match aid.price {
        0 if COACH && aid.target != Target::Sudoku(SudokuTarget::Verify) => {
            scene.compose(b"%1\t", &[Arg::Phrase(aid.label)])
        }
        _ => scene.tool_text(aid),
    }
}

fn short_name(aid: &Tool) -> Phrase {
    match aid.target {
        Target::Sudoku(SudokuTarget::Verify) => words::SHORT_VERIFY,
        Target::Sudoku(SudokuTarget::Errors) => words::SHORT_ERRORS,
        Target::Sudoku(SudokuTarget::Missing) => words::SHORT_MISSING,
        Target::Sudoku(SudokuTarget::Fill) => words::SHORT_FILL,
        _ => aid.label,
    }
}

/// As many of `aids` as fit in up to `rows` lines off the top of `rest`.
pub(crate) fn aid_grid(scene: &mut Scene, rest: &mut Rect, aids: &[Tool], rows: i32) {
    let (metrics, count) = (scene.metrics, aids.len() as i32);
    let (row, gap, em) = (metrics.row, metrics.gap, metrics.font.height());
    let rows = rows.min((rest.h + gap) / (row + gap)).min(count);
    if rows < 1 {
        return;
    }
    let most_across = (rest.w + gap) / (6 * em);
    let across = ((count + rows - 1) / rows).min(most_across).max(1);
    let width = (rest.w + gap) / across - gap;
    let font = match metrics.is_roomy() {
        _ if width >= 8 * em => metrics.font,
        true => metrics.small(),
        false => Font::up_to(em * 4 / 5).max(Font::up_to(8)),
    };
    let has_icons = COACH && width >= 8 * em && gap > 1;
    let shown = count.min(rows * across);
    // The first line is the one with room to spare.
    let mut in_line = (shown - 1) % across + 1;
    let mut order = Tools::new();
    aids.iter().for_each(|aid| aid.add_to(&mut order));
    // A line of its own would put the priced hint right under Undo, so Verify takes that one.
    if let [hint, verify, ..] = &mut order[..]
        && in_line == 1
        && shown > 1
    {
        core::mem::swap(hint, verify);
    }
    let mut waiting = order.iter_mut();
    for _ in 0..(shown + across - 1) / across {
        let line = rest.cut_top(row, gap);
        for (index, aid) in (0..in_line).zip(&mut waiting) {
            let area = line.part(in_line, 1, index, gap);
            if area.w < 13 * em {
                aid.label = short_name(aid);
            }
            let (text, icon) = (aid_text(scene, aid), aid.icon.filter(|_| has_icons));
            scene.button_in(font, area, aid.target, text, icon, aid.emphasis);
        }
        in_line = across;
    }
}

/// Every tool under its full name, off the top of `rest`: the free ones, and apart from them the aids.
fn full_list(scene: &mut Scene, rest: &mut Rect, tools: &[Tool]) {
    let (row, gap, small) = (scene.metrics.row, scene.metrics.gap, scene.metrics.small());
    let table = rest.cut_top(2 * row + gap, gap);
    for (index, tool) in (0..).zip(editing(tools)) {
        scene.snug_tool(table.part(2, 2, index, gap), tool);
    }
    let is_free = |tool: &&Tool| tool.target == Target::Sudoku(SudokuTarget::Verify);
    for tool in aids(tools).iter().filter(is_free) {
        list_row(scene, rest, tool);
    }
    let mut priced = aids(tools).iter().filter(|tool| !is_free(tool)).peekable();
    if priced.peek().is_some() {
        let mut line = rest.cut_top(small.height() + 2 * gap, gap / 2);
        let (line, text) = (line.cut_bottom(small.height(), 0), scene.say(words::AIDS));
        scene.label(line, text, small.bold(true), Ink::MUTED, Align::Left);
    }
    priced.for_each(|tool| list_row(scene, rest, tool));
    for setting in tools.iter().filter(|tool| tool.choice.is_some()) {
        list_row(scene, rest, &setting.looking(Emphasis::Quiet));
    }
}

fn list_row(scene: &mut Scene, rest: &mut Rect, tool: &Tool) {
    let (row, gap, small) = (scene.metrics.row, scene.metrics.gap, scene.metrics.small());
    if rest.h < row {
        return;
    }
    let text = match tool.choice {
        Some(_) => scene.tool_text(tool),
        None => aid_text(scene, tool),
    };
    let icon = tool.icon.filter(|_| rest.w >= 12 * small.height());
    let area = rest.cut_top(row, gap);
    scene.button_in(small, area, tool.target, text, icon, tool.emphasis);
}
