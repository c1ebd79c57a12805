//! What the lessons of every game have in common: a title, some words, two buttons and a board.

use super::layout::{Scene, Sheet};
use super::target::Target;
use crate::paint::{Align, Emphasis, Icon, Ink, Rect, Text};
use crate::text::{Phrase, words};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    /// The worked position.
    Example,
    /// A fresh position waits for an answer.
    Asked,
    /// The same, after a wrong one.
    Missed,
    Solved,
    /// The player asked for the answer.
    Shown,
}

impl Stage {
    /// Whether the player is yet to find the answer.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Asked | Self::Missed)
    }

    /// The button that leads on from it.
    pub fn button(self) -> (Target, Phrase) {
        match self {
            Self::Example => (Target::Try, words::TRY_IT),
            Self::Asked | Self::Missed => (Target::Show, words::SHOW_ME),
            Self::Solved | Self::Shown => (Target::Try, words::ONE_MORE),
        }
    }
}

/// Lays out all but the board, and returns the room for that. While a question is `open`, the cursor
/// is on the board.
pub(crate) fn lay_out(
    scene: &mut Scene,
    title: Phrase,
    text: Text,
    buttons: &[(Target, Phrase)],
    open: bool,
) -> Rect {
    let metrics = scene.metrics;
    let (mut board, em, row, gap) = (
        metrics.page,
        metrics.font.height(),
        metrics.row,
        metrics.gap,
    );
    let mut words = if 4 * board.w >= 5 * board.h {
        board = board.centered(board.w.min(board.h + 16 * em), board.h);
        board.cut_right((board.w - board.h).max(board.w * 2 / 5) - 2 * gap, 2 * gap)
    } else {
        let least = (3 * row + 3 * em).min(board.h * 2 / 5);
        let most = 3 * row + 9 * em;
        board.cut_bottom((board.h - board.w).clamp(least, most.max(least)), gap)
    };
    // The smallest displays have room for the words alone.
    if words.h >= 3 * row + 3 * em && em >= 10 {
        let mut line = words.cut_top(row, gap);
        let (back, icon) = (line.cut_left(row, gap), Some(Icon::Back));
        scene.button(back, Target::Back, Text::NONE, icon, Emphasis::Quiet);
        scene.label(
            line,
            scene.say(title),
            metrics.heading(),
            Ink::TEXT,
            Align::Left,
        );
    }
    let sheet = Sheet {
        remark: open,
        centered: words.h > words.w,
        ..Sheet::new(text, buttons)
    };
    if !scene.try_sheet(&sheet, &[words], true) && !scene.try_sheet(&sheet, &[words], false) {
        // A press on the words, or A, then stands in for the first button.
        let target = buttons.first().map_or(Target::Notice, |button| button.0);
        let bare = Sheet {
            target,
            buttons: &[],
            ..sheet
        };
        scene.sheet(&bare, &[words]);
        scene.first_focus = (!open).then_some(target);
    }
    board
}
