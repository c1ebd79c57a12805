//! What the lessons of every game have in common: a title, some words, two buttons and a board.

use super::PageId;
use super::layout::{Scene, Sheet};
use super::shell::Shell;
use super::target::Target;
use crate::GameKind;
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Rect, Text};
use crate::text::{Arg, Phrase, words};

/// A game's lessons.
pub(crate) struct Course {
    pub game: GameKind,
    pub title: Phrase,
    /// It opens at a lesson's number, from 0.
    pub page: PageId,
    /// `None` past the last lesson.
    pub name_of: fn(u8) -> Option<Phrase>,
}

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

    /// What is said after a wrong answer. A pad cannot leave the board for the button.
    pub fn try_again(scene: &mut Scene, shell: &Shell, why: Phrase) -> Text {
        let way_out = if shell.by_keys && shell.host.has_pad() {
            words::B_SHOWS
        } else {
            words::LOOK_AGAIN
        };
        scene.compose(b"%1 %2", &[Arg::Phrase(why), Arg::Phrase(way_out)])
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

/// The side of the smallest Sudoku whose notes are digits, with its labels.
const LEGIBLE: i32 = 188;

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
    let (mut board, row, gap) = (metrics.page, metrics.row, metrics.gap);
    let em = metrics.font.height();
    let (mut words, mut header);
    if 4 * board.w >= 5 * board.h {
        board = board.centered(board.w.min(board.h + 16 * em), board.h);
        let side = board
            .h
            .min((board.w * 3 / 5).max(LEGIBLE.min(board.w - 8 * em)));
        words = board.cut_right(board.w - side - gap - board.x.min(gap), gap);
        words = words.centered(
            words.w,
            words
                .h
                .min(2 * row + if metrics.is_roomy() { 10 } else { 14 } * em),
        );
        header = words.cut_top(row * i32::from(em >= 10), 0);
    } else {
        let spare = board.h - board.w.min(LEGIBLE.max(board.h / 2));
        header = board.cut_top(row * i32::from(spare >= 2 * row + 5 * em), 0);
        let most = (board.h - board.w).max(row + 5 * em).min(row + 8 * em);
        words = board.cut_bottom(most.min(spare - header.h).max(3 * em), 0);
        board.cut_top(gap * i32::from(!header.is_empty()), 0);
    }
    if !header.is_empty() {
        let (back, icon) = (header.cut_left(row, gap), Some(Icon::Back));
        scene.button(back, Target::Back, Text::NONE, icon, Emphasis::Quiet);
    }
    if !header.is_empty() && scene.width(scene.say(title), Font::SMALLEST) <= header.w {
        scene.label(
            header,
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
    // The room decides, not the words, so that nothing moves from one page to the next.
    if em >= 13 && words.h >= row + 5 * em {
        scene.sheet(&sheet, &[words]);
        return board;
    }
    // A press on the words stands in for the first button. All get icons, if the board leaves room.
    let first = buttons.first().map_or(Target::Notice, |button| button.0);
    let bare = Sheet {
        target: first,
        buttons: &[],
        ..sheet
    };
    if board.w - board.h >= row + gap {
        let mut side = board.cut_right(row, gap);
        if header.is_empty() {
            scene.icon_button(side.cut_top(row, gap), Target::Back, Icon::Back);
        }
        for &(target, _) in buttons.iter().rev() {
            let icon = match target {
                Target::Why => Icon::Next,
                Target::Show => Icon::Eye,
                _ => Icon::Pencil,
            };
            scene.icon_button(side.cut_bottom(row, gap), target, icon);
        }
    }
    scene.sheet(&bare, &[words]);
    scene.first_focus = (!open).then_some(first);
    board
}
