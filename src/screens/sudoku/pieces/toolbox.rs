//! How the tools and aids share the room beside the board.

use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Align, Emphasis, Font, Ink, Rect, Text};
use crate::screens::layout::{Scene, Tool, Tools};
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::tools::{aids, editing};
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// As many as fit, off the top of `rest`.
pub(crate) fn lay_out(scene: &mut Scene, rest: &mut Rect, tools: &[Tool]) {
    let (row, gap) = (scene.metrics.row, scene.metrics.gap);
    if COACH && rest.h > 9 * (row + gap) && rest.w > 8 * scene.metrics.font.height().max(13) {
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

/// The same, and the hint too if it has room.
pub(crate) fn hint_and_icons(scene: &mut Scene, mut line: Rect, tools: &[Tool]) {
    let (row, gap, font) = (scene.metrics.row, scene.metrics.gap, scene.metrics.font);
    if let Some(hint) = tools.iter().find(|tool| tool.target == Target::Hint) {
        let priced = scene.button_width(Text::Fixed(b"-50"), font, true);
        let width = match line.w - priced >= 4 * (row + gap) {
            true => (line.w / 3).max(priced),
            false => line.w / 5,
        };
        // At the other end from Undo, which is pressed in haste.
        if width >= row.min(12) {
            priced_icon(scene, line.cut_left(width, gap), hint);
        }
    }
    icon_row(scene, line, tools);
}

/// A tool's icon, and its price if both fit.
pub(crate) fn priced_icon(scene: &mut Scene, area: Rect, tool: &Tool) {
    let price = scene.compose(b"-%1", &[Arg::Number(tool.price.into())]);
    let fits = tool.price > 0 && scene.button_width(price, scene.metrics.font, true) <= area.w;
    scene.tool(area, tool, if fits { price } else { Text::NONE });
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
    if rows < 1 || ANY_SIZE && rest.w < 40 {
        return;
    }
    let most_across = (rest.w + gap) / (6 * em).max(52);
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
    // A line of its own would put the priced hint right under Undo, so Verify takes that one.
    let verify_first = in_line == 1 && shown > 1;
    let mut nth = 0;
    while nth < shown {
        let line = rest.cut_top(row, gap);
        for index in 0..in_line {
            let place = match nth {
                0 if verify_first => 1,
                1 if verify_first => 0,
                _ => nth as usize,
            };
            let Some(&(mut aid)) = aids.get(place) else {
                return;
            };
            let area = line.part(in_line, 1, index, gap);
            if area.w < 13 * em {
                aid.label = short_name(&aid);
            }
            let (text, icon) = (aid_text(scene, &aid), aid.icon.filter(|_| has_icons));
            scene.button_in(font, area, aid.target, text, icon, aid.emphasis);
            nth += 1;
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
        list_line(scene, rest, &[*tool]);
    }
    let mut priced = Tools::new();
    let leads = |tool: &&Tool| {
        matches!(
            tool.target,
            Target::Hint | Target::Sudoku(SudokuTarget::Nudge)
        )
    };
    aids(tools)
        .iter()
        .filter(leads)
        .for_each(|tool| tool.add_to(&mut priced));
    let leading = priced.len();
    let others = aids(tools)
        .iter()
        .filter(|tool| !is_free(tool) && !leads(tool));
    others.for_each(|tool| tool.add_to(&mut priced));
    let (leading, others) = priced.split_at_checked(leading).unwrap_or_default();
    if let Some(hint) = leading.first() {
        let mut line = rest.cut_top(small.height() + 2 * gap, gap / 2);
        let (line, text) = (line.cut_bottom(small.height(), 0), scene.say(words::AIDS));
        scene.label(line, text, small.bold(true), Ink::MUTED, Align::Left);
        list_line(scene, rest, leading);
        // They close up to make room for the hint that shows.
        let closed_up = hint.emphasis == Emphasis::Main && rest.h < 7 * row + 6 * small.height();
        for line in others.chunks(if closed_up { 3 } else { 1 }) {
            list_line(scene, rest, line);
        }
    }
    for setting in tools.iter().filter(|tool| tool.choice.is_some()) {
        list_line(scene, rest, &[setting.looking(Emphasis::Quiet)]);
    }
}

/// Tools side by side, if `rest` has another line.
fn list_line(scene: &mut Scene, rest: &mut Rect, tools: &[Tool]) {
    let (row, gap, small) = (scene.metrics.row, scene.metrics.gap, scene.metrics.small());
    if rest.h < row {
        return;
    }
    let (line, count) = (rest.cut_top(row, gap), tools.len() as i32);
    // Three abreast share the line by what they have to say.
    let shares = |scene: &Scene, tool: &Tool| match count {
        ..3 => 1,
        _ => {
            let price = 2 * small.height() * i32::from(tool.price > 0);
            scene.button_width(scene.say(short_name(tool)), small, false) + price
        }
    };
    let mut unshared: i32 = tools.iter().map(|tool| shares(scene, tool)).sum();
    let mut left = line;
    for (index, tool) in (0..).zip(tools) {
        let label = if count > 1 {
            short_name(tool)
        } else {
            tool.label
        };
        let text = match tool.choice {
            Some(_) => scene.tool_text(tool),
            None => aid_text(scene, &Tool { label, ..*tool }),
        };
        let icon = tool
            .icon
            .filter(|_| line.w >= 12 * small.height() && count < 3);
        let share = shares(scene, tool);
        let width = (left.w - (count - 1 - index) * gap) * share / unshared.max(1);
        unshared -= share;
        let area = left.cut_left(width, gap);
        scene.button_in(small, area, tool.target, text, icon, tool.emphasis);
    }
}
