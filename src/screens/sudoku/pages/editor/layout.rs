//! Lays out the editor, in the zones that a game would have.

use super::{Editor, Finding};
use crate::paint::square::outline;
use crate::paint::{Align, Emphasis, Icon, Ink, Rect, Text};
use crate::screens::layout::Scene;
use crate::screens::shell::Shell;
use crate::screens::sudoku::arrangement::{Arrangement, Needs};
use crate::screens::sudoku::pieces::keys::Keys;
use crate::screens::target::Target;
use crate::sudoku::Grid;
use crate::text::words;

pub(super) fn lay_out(editor: &Editor, shell: &Shell, scene: &mut Scene) {
    let metrics = scene.metrics;
    let (row, gap, em) = (metrics.row, metrics.gap, metrics.font.height());
    let zones = Arrangement::of(&metrics).zones(&metrics, Needs::default());
    let mut rest = zones.rest;
    scene.board(zones.lattice, outline(&zones.lattice), 1);
    if !zones.beside.is_empty() {
        let keys = rest.cut_top((rest.h - em - gap).min(row * 4 / 3).max(em), gap);
        Keys::default().lay_out(scene, keys, 9);
        verdict(editor, shell, scene, rest);
        return icons(editor, scene, |index| zones.beside.part(1, 4, index, gap));
    }
    let titled =
        !zones.header.is_empty() || rest.h > 12 * row && rest.w >= 8 * em && !metrics.is_narrow();
    if titled {
        let line = match zones.header.is_empty() {
            true => rest.cut_top(row, gap),
            false => zones.header,
        };
        title(scene, line);
    }
    let area = match rest.h < 2 * row + gap {
        true => rest.cut_left(rest.w * 5 / 9, gap),
        false => rest.cut_top(em + 2 * gap, gap),
    };
    verdict(editor, shell, scene, area);
    // How to type a blank has a line where the keys can spare one.
    let keys_need = if zones.digits.is_empty() { 3 * row } else { 0 };
    if shell.host.has_keyboard() && rest.h >= keys_need + row + em + 2 * gap {
        let line = rest.cut_top(em, gap);
        let wide = line.w >= 12 * em;
        let text = scene.say(if wide {
            words::TYPE_A_BLANK
        } else {
            words::SHORT_BLANK
        });
        scene.remark(line, text, Align::Left);
        rest.cut_top(if titled { gap } else { 0 }, 0);
    }
    if zones.digits.is_empty() {
        let keys = rest.cut_top((rest.h - row - gap).min(rest.w), gap);
        Keys::default().lay_out(scene, keys, if keys.h < 24 { 9 } else { 3 });
    } else {
        Keys::default().lay_out(scene, zones.digits, 9);
    }
    let line = rest.cut_top(row, gap);
    match titled {
        true => buttons(editor, scene, line),
        false => icons(editor, scene, |index| line.part(4, 1, index, gap)),
    }
}

fn title(scene: &mut Scene, mut line: Rect) {
    let (metrics, text) = (scene.metrics, scene.say(words::OWN_PUZZLE));
    let back = line.cut_left(metrics.row, metrics.gap);
    scene.button(
        back,
        Target::Back,
        Text::NONE,
        Some(Icon::Back),
        Emphasis::Quiet,
    );
    scene.label(line, text, metrics.heading(), Ink::TEXT, Align::Left);
}

/// How many solutions there are, and the rating where that is known and has room.
#[cfg_attr(not(feature = "full"), expect(unused_variables))]
fn verdict(editor: &Editor, shell: &Shell, scene: &mut Scene, area: Rect) {
    let wide = area.w >= 68;
    let (phrase, ink) = match editor.shown {
        Finding::Clash if !wide => (words::SHORT_CLASH, Ink::ALERT),
        Finding::Clash => (words::A_CLASH, Ink::ALERT),
        Finding::None if area.w < 50 => (words::SHORT_NONE, Ink::ALERT),
        Finding::None => (words::NO_SOLUTION, Ink::ALERT),
        Finding::Solved => (words::NOTHING_LEFT, Ink::ALERT),
        Finding::One => (words::ONE_SOLUTION, Ink::TWO),
        _ if !wide => (words::SHORT_SEVERAL, Ink::MUTED),
        Finding::Several | Finding::Pending => (words::SEVERAL_SOLUTIONS, Ink::MUTED),
    };
    let (text, font) = (scene.say(phrase), scene.metrics.font);
    #[cfg(feature = "full")]
    let text = match editor.appraisal.rating() {
        Some(rating) if area.w >= 11 * font.height() => {
            let figure = crate::text::Arg::Decimal(rating.tenths().into(), 1);
            scene.fill(words::ONE_SOLUTION_RATED, &[figure])
        }
        _ => text,
    };
    scene.notice = Some(text);
    if area.h >= font.height() {
        #[cfg(feature = "full")]
        let area = scene.digits_field(&shell.host, area);
        scene.label(area, text, font, ink, Align::Left);
    }
}

/// How Erase, Clear and Play look.
fn looks(editor: &Editor) -> [Emphasis; 3] {
    let play = match editor.is_hopeless() {
        true => Emphasis::Dim,
        false => Emphasis::Main,
    };
    let (blank, empty) = (editor.digit().is_none(), editor.grid == Grid::EMPTY);
    [Emphasis::Dim.when(blank), Emphasis::Dim.when(empty), play]
}

fn buttons(editor: &Editor, scene: &mut Scene, mut line: Rect) {
    let ([erase, clear, play], gap) = (looks(editor), scene.metrics.gap);
    let area = line.cut_left(scene.metrics.row.max(line.w / 5), gap);
    scene.button(area, Target::Erase, Text::NONE, Some(Icon::Erase), erase);
    let area = line.cut_left(line.w * 9 / 20, gap);
    scene.button(area, Target::Clear, scene.say(words::WIPE), None, clear);
    scene.button(line, Target::Ok, scene.say(words::PLAY), None, play);
}

/// The way back and the same three, in four places. Each has its name if that fits.
fn icons(editor: &Editor, scene: &mut Scene, place: impl Fn(i32) -> Rect) {
    let [erase, clear, play] = looks(editor);
    scene.icon_button(place(0), Target::Back, Icon::Back);
    scene.button(
        place(1),
        Target::Erase,
        Text::NONE,
        Some(Icon::Erase),
        erase,
    );
    for (area, target, label, icon, look) in [
        (place(2), Target::Clear, words::WIPE, Icon::Tally, clear),
        (place(3), Target::Ok, words::PLAY, Icon::Tick, play),
    ] {
        let text = scene.say(label);
        match scene.button_width(text, scene.metrics.font, false) <= area.w {
            true => scene.button(area, target, text, None, look),
            false => scene.button(area, target, Text::NONE, Some(icon), look),
        }
    }
}
