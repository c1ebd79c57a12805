//! Keeps the game's log in step with the field. It begins at the first dig, which lays the mines.

use super::MinesScreen;
use super::descriptor::KIND;
use crate::journal::{Ending, Fields, Log, Outcome};
use crate::mines::{Event, Move, Status};
use crate::screens::round::{Round, Standing};
use crate::screens::{Next, Play, Shell};
use crate::text::words;

impl MinesScreen<'_> {
    /// Files the game before this one, once no undo can bring it back. Another try at the same
    /// field waits for [`Self::open_log`].
    pub(super) fn close_log(&self, shell: &mut Shell) {
        let is_retry = self
            .round
            .is_some_and(|round| round.standing == Standing::Retry);
        if !self.game.can_undo_restart() && !is_retry {
            shell.journal.close(KIND);
        }
    }

    /// The first dig has been made.
    pub(super) fn open_log(&self, shell: &mut Shell) {
        self.close_log(shell);
        shell
            .journal
            .retry(KIND, |buffer| self.game.begin_log(buffer));
        if let Some(Standing::Ranked | Standing::Hinted) = self.round.map(|round| round.standing) {
            shell.journal.mark_fields(KIND, self.fields(shell));
        }
        if let Some(first) = self.game.fatal_cell().or(self.game.first_dig()) {
            self.log(shell, Event::Move(Move::Dig(first)));
        }
    }

    fn fields(&self, shell: &Shell) -> Fields {
        let dealer = self.hard_dealer.as_ref();
        match shell.settings().no_guess && !self.game.may_need_guess() {
            true if dealer.is_some_and(|dealer| !dealer.fell_short()) => Fields::Hard,
            true => Fields::NoGuess,
            false => Fields::Random,
        }
    }

    /// `step` has been played or refused. Before the first dig it is a mark, or that dig.
    pub(super) fn log_move(&self, shell: &mut Shell, step: Move, was_under_way: bool) {
        if was_under_way {
            self.log(shell, Event::Move(step));
        } else if !self.is_over() {
            self.close_log(shell);
        }
    }

    /// `event` has happened.
    pub(super) fn log(&self, shell: &mut Shell, event: Event) {
        let Some(round) = self.round.filter(|_| shell.journal.log(KIND).is_some()) else {
            return;
        };
        if event == Event::TakeBack {
            shell.journal.file(KIND, None);
        }
        if event.log(round.ms, shell.journal.buffer(KIND)).is_err() {
            shell
                .journal
                .begin(KIND, |buffer| self.game.begin_log_at(round.ms, buffer));
            // A move may still be flooding, or be fatal. Played again, it does only what is left.
            if let Event::Move(Move::Dig(_) | Move::Chord(_)) = event {
                event.log(round.ms, shell.journal.buffer(KIND)).ok();
            }
        }
        self.log_outcome(shell, Ending::Left);
    }

    pub(super) fn log_end(&mut self, shell: &mut Shell, status: Status) {
        self.survey();
        self.log_outcome(
            shell,
            if status == Status::Won {
                Ending::Won
            } else {
                Ending::Lost
            },
        );
    }

    fn log_outcome(&self, shell: &mut Shell, ending: Ending) {
        if let Some(round) = self.round {
            let mut outcome = round.outcome(Outcome::new(KIND, self.level(), ending));
            let spec = self.spec();
            outcome.size = (spec.columns(), spec.rows(), spec.mines());
            (outcome.points, outcome.clicks) = (self.three_bv, self.game.clicks());
            shell.journal.set_outcome(outcome);
        }
    }

    /// The game has come from a snapshot. Goes on with its log, or starts one.
    pub fn recall(&mut self, shell: &mut Shell) {
        let Some(round) = self.round.filter(|_| self.is_under_way()) else {
            return shell.journal.close(KIND);
        };
        if shell.journal.log(KIND).is_none() {
            shell
                .journal
                .begin(KIND, |buffer| self.game.begin_log_at(round.ms, buffer));
        }
        self.survey();
        self.log_outcome(shell, Ending::Left);
    }

    /// Goes on, unranked, from the field after so many events of `log`.
    pub(super) fn play_on(&mut self, shell: &mut Shell, log: Log, played: u16, ms: u32) -> Next {
        self.come_to_rest(shell);
        if !self.game.set_up(log) {
            shell.announce(words::FIELD_TOO_LARGE);
            return Next::Stay;
        }
        let events = Event::all_in(log).take(played.into());
        events.for_each(|(_, event)| self.game.replay(event));
        let mut round = Round::new(Standing::Retry);
        if self.game.status() == Status::Playing {
            (round.ms, round.begun) = (ms, true);
        }
        self.look_at_corner();
        self.resume(shell, round);
        shell.place_in_file.clear();
        shell.journal.close(KIND);
        self.recall(shell);
        Next::Board
    }
}
