//! A page of a hint's proof. Where its buttons stand follows from the room and never from the words,
//! so a finger that rests on Next goes through every page.

use super::cards::{Room, is_fresh};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Look, Rect, Text};
use crate::screens::layout::{Scene, Sheet};
use crate::screens::shell::Shell;
use crate::screens::sudoku::walk::Walk;
use crate::screens::target::Target;
use crate::text::{Phrase, words};

pub(super) fn lay_out(walk: &Walk, shell: &Shell, scene: &mut Scene, room: &Room) {
    let (em, gap) = (scene.metrics.font.height(), scene.metrics.gap);
    let line = scene.metrics.row + gap;
    let is_strip = |zone: Rect| zone.h < 4 * line && zone.w > 3 * zone.h;
    let least = match is_strip(room.spare) {
        true => 3 * em,
        false => line + 4 * em,
    };
    // Where the tools' room is too little, it hides the digits too, until the player goes on.
    let hides_digits = em < 13 || room.spare.h < least;
    if hides_digits && !is_fresh(shell) {
        return;
    }
    scene.hides_buttons |= hides_digits;
    if em < 13 {
        return without_buttons(walk, scene, room);
    }
    let mut zone = if hides_digits { room.all } else { room.spare };
    let bar = match is_strip(zone) {
        true => {
            let mut column = zone.cut_right((zone.w / 4).min(10 * em), gap);
            column.cut_bottom(column.h.min(2 * line - gap), 0)
        }
        false => zone.cut_bottom(line - gap, gap),
    };
    // A narrow card has no room for the page's number beside the name.
    let titled = walk.page == 0 || zone.w >= 9 * em;
    let sheet = Sheet::new(walk.text(scene, titled, false), &[]).headed(titled.into());
    // From a bottom edge that stays, the words reach up as far as they must.
    let up_to = |top: i32| Rect::new(zone.x, top, zone.w, zone.bottom() - top);
    let near = [up_to(room.free.y.max(zone.y)), zone];
    if !scene.try_sheet(&sheet, &near, true) && !scene.try_sheet(&sheet, &[zone], false) {
        let page = scene.metrics.page;
        let above_bar = Rect::new(page.x, page.y, page.w, bar.y - gap - page.y);
        scene.sheet(&sheet, &[up_to(room.all.y), above_bar]);
    }
    clear_for(scene, bar);
    buttons(walk, scene, bar);
}

/// Takes away the tools under `bar`, and those above it that stand beside the words.
fn clear_for(scene: &mut Scene, bar: Rect) {
    let card = scene.find(Target::Notice).map(|at| scene.picture.area(at));
    let beside = card.filter(|card| card.right() <= bar.x);
    let y = beside.map_or(bar.y, |card| card.y.min(bar.y));
    let area = Rect::new(bar.x, y, bar.w, bar.bottom() - y);
    scene.picture.make_room(&area);
}

/// Next has the first half of `bar`. Back shares the other with Apply, unless the tools show that.
fn buttons(walk: &Walk, scene: &mut Scene, bar: Rect) {
    let metrics = scene.metrics;
    let (columns, rows) = if bar.h > metrics.row { (1, 2) } else { (2, 1) };
    let [first, mut second] = [0, 1].map(|half| bar.part(columns, rows, half, metrics.gap));
    let (label, emphasis) = match walk.page {
        0 => (words::WHY, Emphasis::Main),
        _ if walk.has_more() => (words::NEXT, Emphasis::Main),
        _ => (words::READ_AGAIN, Emphasis::Plain),
    };
    button(scene, first, Target::Why, (label, Icon::Next), emphasis);
    let applies = scene.find(Target::Hint).is_none();
    if !applies || metrics.is_roomy() && second.w >= 3 * metrics.row {
        let width = if applies { second.w * 2 / 5 } else { second.w };
        let (area, dim) = (second.cut_left(width, metrics.gap), walk.page == 0);
        let sign = (words::PREVIOUS, Icon::Back);
        button(scene, area, Target::Previous, sign, Emphasis::Dim.when(dim));
    }
    if applies {
        let emphasis = Emphasis::Main.when(!walk.has_more());
        let sign = (words::APPLY_HINT, Icon::Tick);
        button(scene, second, Target::Hint, sign, emphasis);
    }
}

/// With its label, or its icon where the label could not be read.
fn button(scene: &mut Scene, area: Rect, target: Target, sign: (Phrase, Icon), look: Emphasis) {
    let text = scene.say(sign.0);
    let least = Font::up_to((scene.metrics.font.height() * 5 / 8).max(8));
    match scene.width(text, least) + least.padding() <= area.w {
        true => scene.button(area, target, text, None, look),
        false => scene.button(area, target, Text::NONE, Some(sign.1), look),
    }
}

/// On the smallest displays the words need all the room, and a press anywhere in it turns the page.
fn without_buttons(walk: &Walk, scene: &mut Scene, room: &Room) {
    /// The pixels that hold most pages in the smallest font.
    const ENOUGH: i32 = 6000;
    let zone = match room.spare.w * room.spare.h >= ENOUGH {
        true => room.spare,
        false => room.all,
    };
    scene.picture.make_room(&zone);
    let text = walk.text(scene, false, true);
    scene.sheet(&Sheet::new(text, &[]), &[zone, room.all]);
    scene.put(zone, Look::Label(Ink::TEXT, Align::Left), Some(Target::Why));
}
