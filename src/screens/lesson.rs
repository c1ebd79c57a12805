//! What the lessons of every game have in common: a title, some words, two buttons and a board.

use super::PageId;
use super::layout::{Scene, Sheet};
use super::target::Target;
use crate::GameKind;
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Rect, Text};
use crate::text::{Phrase, words};

/// A game's lessons.
pub(crate) struct Course {
    pub game: GameKind,
    pub title: Phrase,
    /// It opens at a lesson's number, from 0.
    pub page: PageId,
    /// `None` past the last lesson.
    pub name_of: fn(u8) -> Option<Phrase>,
    /// The path through them, from the easiest.
    pub units: &'static [Unit],
}

/// The name of a difficulty, and the numbers of its lessons. An edition may lack some of them.
pub(crate) struct Unit(pub Phrase, pub &'static [u8]);

#[cfg(feature = "full")]
impl Course {
    /// The numbers of the lessons, in the order in which to take them.
    pub fn path(&self) -> impl Iterator<Item = u8> {
        let numbers = self.units.iter().flat_map(|unit| unit.1).copied();
        numbers.filter(|&lesson| (self.name_of)(lesson).is_some())
    }
}

/// After so many wrong answers, the right one is shown.
pub(crate) const MOST_MISSES: u8 = 3;

/// How Practise opens a lesson. It travels as the page's item, whose low byte is always the lesson.
#[cfg(feature = "full")]
#[derive(Clone, Copy)]
pub(crate) struct Assignment {
    pub lesson: u8,
    /// The player knows the lesson, so its worked position is skipped.
    pub is_known: bool,
    /// How many exercises are asked for.
    pub exercises: u8,
}

#[cfg(feature = "full")]
impl Assignment {
    pub fn item(self) -> u32 {
        u32::from_le_bytes([self.lesson, self.is_known.into(), self.exercises, 0])
    }

    /// `None` for a lesson that was opened in any other way.
    pub fn of_item(item: u32) -> Option<Self> {
        let [lesson, is_known, exercises, _] = item.to_le_bytes();
        (exercises > 0).then_some(Self {
            lesson,
            is_known: is_known != 0,
            exercises,
        })
    }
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
pub(crate) const LEGIBLE: i32 = 188;

/// Lays out all but the board, and returns the room for that. While a question is `open`, the cursor
/// is on the board.
pub(crate) fn lay_out(
    scene: &mut Scene,
    title: Phrase,
    text: Text,
    buttons: &[(Target, Phrase)],
    open: bool,
) -> Rect {
    let frame = Frame::new(scene, title);
    frame.say(scene, text, buttons, open);
    frame.board
}

/// How a lesson's page is shared out. The room decides, not the words, so that nothing moves from one
/// page to the next.
pub(crate) struct Frame {
    pub board: Rect,
    pub words: Rect,
    /// Where buttons are icons beside the board, if the card has no room for them. It may be empty.
    icons: Option<Rect>,
}

impl Frame {
    /// Lays out the title and the way back.
    pub fn new(scene: &mut Scene, title: Phrase) -> Self {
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
        let icons = (em < 13 || words.h < row + 5 * em).then(|| {
            if board.w - board.h < row + gap {
                return Rect::default();
            }
            let mut side = board.cut_right(row, gap);
            if header.is_empty() {
                scene.icon_button(side.cut_top(row, gap), Target::Back, Icon::Back);
            }
            side
        });
        Self {
            board,
            words,
            icons,
        }
    }

    pub fn has_buttons(&self) -> bool {
        self.icons.is_none()
    }

    /// Lays out the card. While a question is `open`, the cursor is on the board.
    pub fn say(&self, scene: &mut Scene, text: Text, buttons: &[(Target, Phrase)], open: bool) {
        let sheet = Sheet {
            remark: open,
            centered: self.words.h > self.words.w,
            ..Sheet::new(text, buttons)
        };
        let Some(mut side) = self.icons else {
            return scene.sheet(&sheet, &[self.words]);
        };
        for &(target, _) in buttons.iter().rev().filter(move |_| !side.is_empty()) {
            let icon = match target {
                Target::Why => Icon::Next,
                Target::Show => Icon::Eye,
                Target::Resume => Icon::Tick,
                _ => Icon::Pencil,
            };
            scene.icon_button(
                side.cut_bottom(scene.metrics.row, scene.metrics.gap),
                target,
                icon,
            );
        }
        #[cfg(feature = "full")]
        for &(target, label) in buttons {
            scene.name(target, scene.say(label));
        }
        // A press on the words stands in for the first button.
        let first = buttons.first().map_or(Target::Notice, |button| button.0);
        let bare = Sheet {
            target: first,
            buttons: &[],
            ..sheet
        };
        scene.sheet(&bare, &[self.words]);
        scene.first_focus = (!open).then_some(first);
    }
}
