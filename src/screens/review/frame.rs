//! Shares the display between the board, the replay's controls and the words.

use super::Subject;
use crate::paint::Rect;
use crate::screens::Shell;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub header: Rect,
    pub board: Rect,
    pub timeline: Rect,
    pub keys: Rect,
    /// For the verdict. A moment shares it between the next two.
    pub words: Rect,
    pub card: Rect,
    /// It may be empty.
    pub list: Rect,
    /// Whether the verdict and the list have room with the board. If not, they have a page.
    pub has_verdict: bool,
}

impl Frame {
    /// The room decides, not the words, so that nothing moves from one moment to the next.
    pub fn new(shell: &Shell, subject: &dyn Subject) -> Self {
        let page = shell.metrics.page;
        match 4 * page.w >= 5 * page.h {
            true => Self::beside(shell, subject),
            false => Self::below(shell, subject),
        }
    }

    fn beside(shell: &Shell, subject: &dyn Subject) -> Self {
        let metrics = &shell.metrics;
        let (page, row, gap, em) = (
            metrics.page,
            metrics.row,
            metrics.gap,
            metrics.font.height(),
        );
        // A low display cannot spare the board's height for the controls.
        let has_verdict = page.h >= 10 * row;
        let controls = i32::from(has_verdict) * 2 * (row + gap);
        let mut left = Rect {
            h: page.h - controls,
            ..page
        };
        left.cut_right((14 * em).min(page.w / 2), 3 * gap);
        let board = subject.extent(shell, left);
        let width = board.w.max((i32::from(has_verdict) * 8 * row).min(left.w));
        let mut words = page.centered(page.w.min(width + 3 * gap + 20 * em), page.h);
        let mut left = words
            .cut_left(width, 3 * gap)
            .centered(width, board.h + controls);
        let header = words.cut_top(row, gap);
        let host = if has_verdict { &mut left } else { &mut words };
        let (keys, timeline) = (host.cut_bottom(row, 0), host.cut_bottom(row, gap));
        let (mut card, mut list) = (words, Rect::default());
        if words.h >= 4 * row + 9 * em {
            list = card.cut_bottom(words.h - row - 8 * em, gap);
        }
        let board = left;
        Self {
            header,
            board,
            timeline,
            keys,
            words,
            card,
            list,
            has_verdict,
        }
    }

    fn below(shell: &Shell, subject: &dyn Subject) -> Self {
        let metrics = &shell.metrics;
        let (mut room, row, gap) = (metrics.page, metrics.row, metrics.gap);
        let header = room.cut_top(row, gap);
        // The controls are nearest the thumb.
        let (keys, timeline) = (room.cut_bottom(row, 0), room.cut_bottom(row, gap));
        let least = (row + 7 * metrics.font.height()).min(room.h / 2);
        let board = subject.extent(
            shell,
            Rect {
                h: room.h - least - gap,
                ..room
            },
        );
        let spare = room.h - board.h - gap;
        // A list is worth its room only if that has several rows.
        let has_verdict = spare >= least + 6 * row;
        let board = room.cut_top(
            if has_verdict {
                board.h
            } else {
                room.h - least - gap
            },
            gap,
        );
        let (words, mut card, mut list) = (room, room, Rect::default());
        if has_verdict {
            list = card.cut_bottom(room.h - least, gap);
        }
        Self {
            header,
            board,
            timeline,
            keys,
            words,
            card,
            list,
            has_verdict,
        }
    }
}
