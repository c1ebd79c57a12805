//! The one way to a hint, and to each further page of it.

use super::{Grounds, Hint};
use crate::edition::ANY_SIZE;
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
    #[cfg(feature = "coach")]
    ByProver,
    /// It is yet to be pointed out.
    Done,
}

/// In a lean edition, closing the menu, searching a large field and showing the sentence each take
/// most of what one turn of the loop may.
const STAGE_A_TURN: bool = !ANY_SIZE;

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
            Some(unproved) => self.start_prover(unproved),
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
                None => self.start_prover(None),
            },
            #[cfg(feature = "coach")]
            Search::ByProver => self.run_prover(shell),
            Search::Done => {
                self.point_out(shell);
                Search::Idle
            }
        }
    }

    /// Its lights show at once, so it costs the ranking at once.
    fn take_hint(&mut self, shell: &mut Shell, cell: Cell, grounds: Grounds) -> Search {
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
    fn start_prover(&mut self, _: Option<Cell>) -> Search {
        Search::Done
    }
}

#[cfg(feature = "coach")]
impl MinesScreen<'_> {
    /// Sets out to prove what `cell` holds, or with `None`, that some cell is safe.
    fn start_prover(&mut self, cell: Option<Cell>) -> Search {
        if let Some(advisor) = self.call_advisor() {
            advisor.start_proof(cell);
        }
        Search::ByProver
    }

    fn run_prover(&mut self, shell: &mut Shell) -> Search {
        let Some(advisor) = self.advisor.get_mut() else {
            return Search::Done;
        };
        if advisor.work_on_proof(&mut self.game) {
            return Search::ByProver;
        }
        match (&mut self.hint, advisor.prover.proof(), advisor.best_guess()) {
            (Some(hint), Some(proof), _) => hint.answer.set(|| (proof.clone(), 0)),
            (Some(_), None, _) => {}
            (None, Some(proof), _) => {
                let (cell, grounds) = (proof.cell, Grounds::Proof(proof.clone()));
                return self.take_hint(shell, cell, grounds);
            }
            (None, None, Some((cell, percent))) => {
                return self.take_hint(shell, cell, Grounds::Guess(percent));
            }
            (None, None, None) => {
                shell.announce(words::TOO_TANGLED);
                return Search::Idle;
            }
        }
        Search::Done
    }
}
