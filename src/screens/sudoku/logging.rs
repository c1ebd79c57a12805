//! Keeps the game's log in step with the board. A classroom exercise has none.

use super::descriptor::KIND;
use super::{Board, SudokuScreen};
use crate::journal::{Ending, Outcome};
use crate::screens::round::{Round, Standing};
use crate::screens::{Next, Shell};
use crate::sudoku::{Command, Game};

/// The level of a puzzle with several solutions, as [`Outcome::level_name`] has it.
const SEVERAL: u8 = 5;

impl Board {
    /// Files the game before, and logs this one from where it stands.
    pub(super) fn open_log(&self, shell: &mut Shell) {
        if shell.policy.may_save() {
            shell.journal.close(KIND);
            self.begin_log(shell);
        }
    }

    fn begin_log(&self, shell: &mut Shell) {
        shell
            .journal
            .begin(KIND, |buffer| self.game.begin_log(self.round.ms, buffer));
    }

    /// `command` has been performed. Before it, so many points had been `spent`.
    pub(super) fn log(&self, shell: &mut Shell, command: &Command, spent: u32) {
        let ending = match command {
            _ if !shell.policy.may_save() || shell.journal.log(KIND).is_none() => return,
            // What has been paid for before is only shown again.
            Command::BuyHint | Command::BuyNudge | Command::BuyMissing if spent == self.spent() => {
                return;
            }
            // The clock starts again, so that is another game.
            Command::Restart => {
                return shell
                    .journal
                    .retry(KIND, |buffer| self.game.begin_log(0, buffer));
            }
            Command::Solution => Ending::GivenUp,
            _ => Ending::Left,
        };
        if command
            .log(self.round.ms, shell.journal.buffer(KIND))
            .is_err()
        {
            self.begin_log(shell);
        }
        self.log_outcome(shell, ending);
    }

    pub(super) fn spent(&self) -> u32 {
        self.game.score(0).aids
    }

    pub(super) fn log_outcome(&self, shell: &mut Shell, ending: Ending) {
        let level = if self.game.is_unique() {
            self.tier()
        } else {
            SEVERAL
        };
        let mut outcome = self.round.outcome(Outcome::new(KIND, level, ending));
        if ending == Ending::Won {
            outcome.points = self.game.score(self.round.seconds()).total() as u16;
        }
        if shell.policy.may_save() {
            shell.journal.set_outcome(outcome);
        }
    }
}

impl SudokuScreen {
    /// The game has come from a snapshot. Takes the rest from its log, or starts one.
    pub fn recall(&mut self, shell: &mut Shell) {
        let Some(board) = self.board.as_mut().filter(|_| shell.policy.may_save()) else {
            return;
        };
        if !shell
            .journal
            .log(KIND)
            .is_some_and(|log| board.game.recall(log))
        {
            board.open_log(shell);
        }
        if board.round.begun {
            board.log_outcome(shell, Ending::Left);
        }
    }

    /// Goes on, unranked, from a game that a replay has reached.
    pub(super) fn play_on(&mut self, shell: &mut Shell, game: &Game, ms: u32) -> Next {
        let mut round = Round::new(Standing::Retry);
        round.ms = ms;
        let mut game = game.clone();
        game.forget_history();
        Board::place(&mut self.board, game, round, false);
        self.board.iter().for_each(|board| board.open_log(shell));
        shell.place_in_file.clear();
        shell.saver.on_move();
        Next::Board
    }
}
