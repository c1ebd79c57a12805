//! How a game begins, comes back, and ends.

use super::MinesScreen;
use super::custom::Custom;
use super::descriptor::{CUSTOM, KIND, MINES, tier_of};
use crate::edition::{COACH, COMFORTS};
use crate::mines::{Cell, LayError, Spec, Status, TooLarge};
use crate::profile::{Name, Ranking, Winner};
use crate::screens::play::Play;
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::text::{Arg, words};
use crate::timer::Timer;

/// A custom field with a lower 3BV is luck, not pace, and is not ranked.
const LEAST_3BV: u16 = 10;
/// A game this long is missed if a slip of the hand drops it.
const LONG_GAME_MS: u32 = 30_000;
/// How long after a game A does not start the next.
const GUARD_MS: u32 = 500;

/// Beginning.
impl MinesScreen<'_> {
    pub fn start_field(&mut self, shell: &mut Shell, spec: Spec) -> Result<(), TooLarge> {
        // The game checks this too, but by then a seed would be used up.
        if spec.cells() > self.game.capacity() {
            return Err(TooLarge);
        }
        self.come_to_rest(shell);
        if spec != self.spec() {
            self.look_at_corner();
        }
        self.game.start(spec, shell.next_seed(KIND))?;
        self.last = Some(spec);
        if tier_of(spec) == CUSTOM {
            self.custom = Custom::of(spec);
        }
        self.begin(shell, Standing::Ranked);
        Ok(())
    }

    /// Takes up a field from a file.
    pub fn lay_field(
        &mut self,
        shell: &mut Shell,
        (columns, rows): (u8, u8),
        is_mine: &dyn Fn(Cell) -> bool,
    ) -> Result<(), LayError> {
        self.come_to_rest(shell);
        self.game.lay(columns, rows, is_mine)?;
        shell.place_in_file.clear();
        self.look_at_corner();
        self.begin(shell, Standing::File);
        Ok(())
    }

    /// Starts on a new field of the same size. Until that is touched, undo returns to this one.
    pub(super) fn restart(&mut self, shell: &mut Shell) {
        self.come_to_rest(shell);
        if COMFORTS && self.dropped().is_none() {
            self.dropped = self.round;
        }
        self.game.restart(shell.next_seed(KIND));
        self.begin(shell, Standing::Ranked);
        let is_missed = |round: &Round| !round.over && round.ms >= LONG_GAME_MS;
        if self.dropped().is_some_and(is_missed) {
            shell.announce(words::DROPPED);
        }
    }

    /// Starts on the same mines again.
    pub(super) fn retry(&mut self, shell: &mut Shell) {
        self.game.retry();
        self.begin(shell, Standing::Retry);
        self.dig_first(shell, self.game.first_dig());
    }

    /// Digs the cell that makes a given field fair, and shows it.
    pub fn dig_first(&mut self, shell: &mut Shell, first: Option<Cell>) {
        let spec = self.spec();
        let inside = |cell: &Cell| cell.row < spec.rows() && cell.column < spec.columns();
        if let Some(cell) = first.filter(inside) {
            let mut viewport = self.viewport(shell);
            viewport.follow(cell, u8::MAX);
            self.put_cursor(&viewport, cell);
            self.play(shell, self.digging(cell));
        }
    }

    fn begin(&mut self, shell: &mut Shell, standing: Standing) {
        self.resume(shell, Round::new(standing));
        #[cfg(feature = "full")]
        self.close_log(shell);
    }

    /// Goes on with `round`, on the field that the game now has.
    pub(super) fn resume(&mut self, shell: &mut Shell, round: Round) {
        self.forget_field();
        self.round = Some(round);
        shell.view.focus = None;
        shell.saver.on_move();
    }

    /// Forgets what belonged to the last field. What was drawn is kept, as it is on the display.
    pub(super) fn forget_field(&mut self) {
        self.drop_hint();
        (self.round, self.refused_chord, self.guard) = (None, None, Timer::OFF);
        (self.slices, self.three_bv) = (0, 0);
        self.aid.clear();
        #[cfg(feature = "full")]
        self.hard_dealer.take();
        if let Some(advisor) = self.advisor.get_mut() {
            advisor.shows_odds = false;
            advisor.on_change();
        }
    }

    pub(super) fn look_at_corner(&mut self) {
        (self.cursor, self.camera) = Default::default();
    }

    /// The round that an undo would return to.
    pub(super) fn dropped(&self) -> Option<&Round> {
        let dropped = self.dropped.as_ref();
        dropped.filter(|_| self.game.can_undo_restart())
    }

    /// Whether an undo would take back the fatal dig.
    pub(super) fn can_take_back(&self) -> bool {
        COACH && self.game.status() == Status::Lost
    }
}

/// Ending.
impl MinesScreen<'_> {
    pub(super) fn ranking(&self) -> Option<Ranking> {
        MINES.ranking(self.level())
    }

    fn is_worthy(&self) -> bool {
        self.level() != CUSTOM || self.three_bv >= LEAST_3BV
    }

    /// Tells how the round is ranked. `blank` holds what the sentence needs.
    pub(super) fn verdict<'a>(&self, round: &Round, blank: &'a mut [Arg<'a>; 1]) -> Arg<'a> {
        match self.aid.get() {
            Some(&aid) => {
                *blank = [Arg::Phrase(aid)];
                Arg::Filled(&words::UNRANKED, blank)
            }
            None => round.verdict(self.is_worthy(), blank),
        }
    }

    /// Works out the field's 3BV, once. That takes as long as a flood, so it is best done before the
    /// winning move.
    pub(super) fn survey(&mut self) {
        if self.three_bv == 0 {
            self.three_bv = self.game.three_bv();
        }
    }

    /// Ends the round, if `status` is an end.
    pub(super) fn conclude(&mut self, shell: &mut Shell, status: Status) {
        let Some(mut round) = self.round.filter(|round| !round.over) else {
            return;
        };
        match status {
            Status::Lost => {
                round.lose(shell);
                if let Some(advisor) = self.call_advisor() {
                    advisor.on_change();
                }
            }
            Status::Won => {
                self.survey();
                let spec = self.spec();
                let winner = Winner {
                    name: Name::EMPTY,
                    ms: round.ms,
                    points: self.three_bv,
                    columns: spec.columns(),
                    rows: spec.rows(),
                    mines: spec.mines(),
                };
                round.win(shell, self.ranking(), winner, self.is_worthy());
            }
            _ => return,
        }
        (self.round, self.guard) = (Some(round), Timer::after(GUARD_MS));
        #[cfg(feature = "full")]
        self.log_end(shell, status);
    }
}
