//! What is said beside the board during a game: a notice, the wait for an aid, or a hint.

use super::proof_card;
use crate::edition::{ANY_SIZE, COACH};
use crate::paint::{Rect, Text};
use crate::screens::layout::{Scene, Sheet};
use crate::screens::shell::{Notice, Shell};
use crate::screens::sudoku::board::Board;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// Where a card may go, from the best place to the worst. Each holds the one before.
#[derive(Clone, Copy)]
pub(crate) struct Room {
    /// Nothing is here.
    pub free: Rect,
    /// Tools are, but neither the digits nor the menu's button.
    pub spare: Rect,
    /// All but the board.
    pub all: Rect,
}

#[inline(never)] // Or its sheets would lie on the stack under the controls.
pub(crate) fn lay_out(board: &Board, shell: &Shell, scene: &mut Scene, room: &Room) {
    let zones = [room.free, room.spare, room.all];
    if let Some(text) = shell.notice_on_board(scene) {
        return scene.sheet(&Sheet::new(text, &[]), &zones);
    }
    if COACH && board.advice.keeps_waiting() {
        return wait(board, shell, scene, &zones);
    }
    #[cfg(feature = "full")]
    board.lay_out_expert_card(shell, scene, room);
    let Some(hint) = board.hint() else { return };
    if let Some(walk) = hint.walk().filter(|walk| walk.proof.pages() > 0) {
        return proof_card::lay_out(walk, shell, scene, room);
    }
    let titled = hint.walk().is_some() && scene.metrics.font.height() >= 13;
    let (text, apply) = (hint.text(scene, titled), (Target::Hint, words::APPLY_HINT));
    remark(shell, scene, room, (text, titled), &[apply]);
}

/// Whether the player has yet to go on from what a card says. Only until then may it hide the digits.
pub(crate) fn is_fresh(shell: &Shell) -> bool {
    matches!(shell.notice, Some(Notice::Hint))
}

fn wait(board: &Board, shell: &Shell, scene: &mut Scene, zones: &[Rect]) {
    let text = match board.advice.percent().filter(|_| !shell.host.slow_panel) {
        Some(percent) => scene.fill(words::THINKING, &[Arg::Number(percent.into())]),
        None => scene.say(words::WORKING),
    };
    let sheet = Sheet {
        remark: true,
        ..Sheet::new(text, &[(Target::Stop, words::STOP)])
    };
    scene.sheet(&sheet, zones);
}

/// A text, perhaps under a title, and the buttons that lead on from it. Each of those shows once:
/// among the tools, or on the card.
pub(crate) fn remark(
    shell: &Shell,
    scene: &mut Scene,
    room: &Room,
    (text, titled): (Text, bool),
    buttons: &[(Target, Phrase)],
) {
    let mut sheet = Sheet::new(text, &[]).headed(titled.into());
    if ANY_SIZE && among_tools(shell, scene, room, sheet, buttons) || !is_fresh(shell) {
        return;
    }
    sheet.buttons = buttons;
    if scene.try_sheet(&sheet, &[room.all], true) {
        return;
    }
    // The card stands in for its first button.
    let first = buttons.first().map_or(Target::Notice, |first| first.0);
    (sheet.target, sheet.buttons) = (first, &[]);
    #[cfg(feature = "full")]
    if let Some(&(first, label)) = buttons.first() {
        scene.name(first, scene.say(label));
    }
    scene.sheet(&sheet, &[room.all]);
}

/// Tries to show `sheet` without hiding the digits.
fn among_tools<'a>(
    shell: &Shell,
    scene: &mut Scene,
    room: &Room,
    mut sheet: Sheet<'a>,
    buttons: &'a [(Target, Phrase)],
) -> bool {
    // On a large display a press on the card puts it away, so it may go on hiding tools.
    let may_hide = is_fresh(shell) || scene.metrics.is_roomy();
    let zone = if may_hide { room.spare } else { room.free };
    let tool = |scene: &Scene, target| Some(scene.picture.area(scene.find(target)?));
    // The last button is the one that a card cannot do without.
    let last = buttons.last().and_then(|last| tool(scene, last.0));
    if let Some(last) = last {
        let mut below = room.free;
        if scene.metrics.is_roomy() {
            below = zone;
            below.cut_top((last.bottom() + scene.metrics.gap - zone.y).max(0), 0);
        }
        if scene.try_sheet(&sheet, &[room.free, below], true) {
            return true;
        } else if !may_hide {
            return false;
        }
    }
    for &(target, _) in buttons {
        let area = tool(scene, target).unwrap_or_default();
        scene.picture.make_room(&area);
    }
    sheet.buttons = buttons;
    scene.try_sheet(&sheet, &[room.free, zone], true)
        || scene.metrics.is_roomy() && scene.try_sheet(&sheet, &[zone], false)
}
