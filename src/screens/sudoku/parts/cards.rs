//! What is said beside the board during a game: a notice, the wait for an aid, or a hint.

use crate::edition::COACH;
use crate::paint::Rect;
use crate::screens::layout::{Scene, Sheet};
use crate::screens::shell::{Notice, Shell};
use crate::screens::sudoku::board::Board;
use crate::screens::sudoku::hint::Hint;
use crate::screens::target::Target;
use crate::text::{Arg, words};

/// The first zone is free, and the second holds the tools.
#[inline(never)]
pub(crate) fn lay_out(board: &Board, shell: &Shell, scene: &mut Scene, zones: [Rect; 2]) {
    if let Some(text) = shell.notice_text(scene) {
        scene.sheet(&Sheet::new(text, &[]), &zones);
    } else if COACH && board.advice.keeps_waiting() {
        wait(board, shell, scene, zones);
    } else if let Some(shown) = board.hint() {
        hint(shown, shell, scene, zones);
    }
}

fn wait(board: &Board, shell: &Shell, scene: &mut Scene, zones: [Rect; 2]) {
    let text = match board.advice.percent().filter(|_| !shell.host.slow_panel) {
        Some(percent) => scene.fill(words::THINKING, &[Arg::Number(percent.into())]),
        None => scene.say(words::WORKING),
    };
    let sheet = Sheet {
        remark: true,
        ..Sheet::new(text, &[(Target::Stop, words::STOP)])
    };
    scene.sheet(&sheet, &zones);
}

fn hint(hint: &Hint, shell: &Shell, scene: &mut Scene, zones: [Rect; 2]) {
    let (em, roomy) = (scene.metrics.font.height(), scene.metrics.is_roomy());
    let first_page = hint.walk().is_none_or(|walk| walk.page == 0);
    // A narrow card has no room for the page's number beside the name.
    let titled = hint.walk().is_some() && em >= 13 && (first_page || zones[1].w >= 9 * em);
    let apply = (Target::Hint, words::APPLY_HINT);
    let back = (Target::Previous, words::PREVIOUS);
    let on = (hint.walk().filter(|walk| walk.has_more())).map(|_| {
        (
            Target::Why,
            if first_page { words::WHY } else { words::NEXT },
        )
    });
    let buttons: &[_] = match (on, roomy && !first_page) {
        (None, false) => &[apply],
        (None, true) => &[apply, back],
        (Some(on), false) => &[on, apply],
        (Some(on), true) => &[on, back, apply],
    };
    let mut sheet = Sheet {
        buttons,
        ..Sheet::new(hint.text(scene, titled, false), &[]).headed(titled.into())
    };
    // It may hide the tools only until the player goes on, unless a press on it brings them back.
    let may_hide = matches!(shell.notice, Some(Notice::Hint)) || roomy;
    // Beside a large board it keeps its font and its shape from page to page.
    let skipped = usize::from(roomy && !scene.metrics.is_tall());
    let zones = &zones[skipped..1 + usize::from(may_hide)];
    if scene.try_sheet(&sheet, zones, true)
        || !may_hide
        || roomy && scene.try_sheet(&sheet, zones, false)
    {
        return;
    }
    // The card stands in for its first button.
    (sheet.target, sheet.buttons) = (on.unwrap_or(apply).0, &[]);
    if hint.walk().is_some() {
        scene.picture.forget(&mut sheet.text);
        sheet.text = hint.text(scene, titled, true);
    }
    scene.sheet(&sheet, zones);
}
