//! The one way to a hint, and to each further page of it.

use super::{Grounds, Hint};
use crate::edition::COACH;
use crate::mines::{Cell, Status};
use crate::screens::mines::MinesScreen;
use crate::screens::play::Play;
use crate::screens::shell::{Notice, Shell};
use crate::text::words;

/// How far the search for a hint has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    Idle,
    /// The game menu may still have to close.
    Asked,
    ByRules,
    /// Beyond the rules, in slices.
    #[cfg(feature = "coach")]
    Reasoning,
    /// The odds have found a safe cell, and are dropping the numbers that it does not need.
    #[cfg(all(feature = "coach", not(feature = "full")))]
    Narrowing,
    /// It is yet to be pointed out.
    Done,
}

/// Below the coach, closing the menu, searching a large field and showing the sentence take more
/// together than one turn of the loop may.
const STAGE_A_TURN: bool = !COACH;

impl MinesScreen<'_> {
    /// Sets out to find a hint. While one shows, turns its page.
    pub(in crate::screens::mines) fn ask_for_hint(&mut self, shell: &mut Shell) {
        self.come_to_rest(shell);
        match self.game.status() {
            Status::Ready => return shell.announce(words::DIG_ANYWHERE),
            Status::Playing if self.search == Search::Idle => {}
            _ => return,
        }
        self.search = match self.hint.as_mut().map(|hint| hint.turn_page(&self.game)) {
            None => Search::Asked,
            Some(None) => Search::Done,
            Some(unproved) => self.start_reasoning(unproved),
        };
        if !STAGE_A_TURN {
            self.seek_hint(shell);
        }
    }

    /// Takes the search as far as one turn of the loop has time for.
    pub(in crate::screens::mines) fn seek_hint(&mut self, shell: &mut Shell) {
        loop {
            let next = self.advance_search(shell);
            if core::mem::replace(&mut self.search, next) == next || STAGE_A_TURN {
                break;
            }
        }
    }

    fn advance_search(&mut self, shell: &mut Shell) -> Search {
        match self.search {
            Search::Idle => Search::Idle,
            Search::Asked => Search::ByRules,
            Search::ByRules => match self.game.hint() {
                Some(rule) => self.take_hint(shell, rule.safe, Grounds::Rule(rule)),
                None => self.start_reasoning(None),
            },
            #[cfg(feature = "coach")]
            Search::Reasoning => self.reason(shell),
            #[cfg(all(feature = "coach", not(feature = "full")))]
            Search::Narrowing => self.reason(shell),
            Search::Done => {
                self.point_out(shell);
                Search::Idle
            }
        }
    }

    /// Its lights show at once, so it costs the ranking at once.
    pub(super) fn take_hint(&mut self, shell: &mut Shell, cell: Cell, grounds: Grounds) -> Search {
        self.hint
            .insert(Hint::new(cell, grounds))
            .measure(&self.game);
        self.forfeit(shell, words::FOR_HINT);
        #[cfg(feature = "full")]
        self.log(shell, crate::mines::Event::Hint);
        Search::Done
    }

    /// Takes the cursor to the hint's cell, and shows its present page.
    fn point_out(&mut self, shell: &mut Shell) {
        let Some(hint) = &mut self.hint else {
            return shell.announce(words::NO_HINT);
        };
        hint.measure(&self.game);
        let (cell, (first, last)) = (hint.cell, hint.bounds);
        let is_first_page = hint.question.is_none();
        let mut viewport = self.viewport(shell);
        viewport.follow(cell, 2);
        viewport.cover((first, last));
        // With few rows in view, the proof goes to the top, and leaves the rest to its sentence.
        if viewport.rows.shown < 12 {
            let top = viewport.turned.spot_of(first).row;
            viewport.rows.start_at(top.into());
        }
        if is_first_page {
            viewport.follow(cell, 0);
        }
        self.put_cursor(&viewport, cell);
        (self.refused_chord, shell.mouse_moved_last) = (None, false);
        shell.notice = Some(Notice::Hint);
    }

    #[cfg(not(feature = "coach"))]
    fn start_reasoning(&mut self, _: Option<Cell>) -> Search {
        Search::Done
    }
}
