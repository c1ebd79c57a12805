//! Plays a move, runs its flood, and ends the game.

use super::{KIND, MinesScreen};
use crate::Feedback;
use crate::mines::{Boards, Cell, Move, Refusal, Status, Tile};
use crate::profile::{Flood, Name, Winner};
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::text::words;
use crate::timer::Timer;

/// How long a chord that opens nothing shows why.
const LIT_MS: u32 = 1200;
/// The longest that a flood is animated.
const FLOOD_MS: u32 = 900;
/// How long after a game A does not start the next.
const GUARD_MS: u32 = 500;

impl MinesScreen<'_> {
    pub(super) fn is_open(&self, cell: Cell) -> bool {
        matches!(self.game.tile(cell), Tile::Open(_))
    }

    /// Digs the cell that makes a given field fair, and shows it.
    pub fn dig_first(&mut self, shell: &mut Shell, first: Option<Cell>) {
        let inside =
            |cell: &Cell| cell.row < self.spec().rows() && cell.column < self.spec().columns();
        if let Some(cell) = first.filter(inside) {
            self.cursor = cell;
            self.scroll = self
                .geometry(shell)
                .following(self.spot_of(shell, cell), u8::MAX);
            self.dig(shell);
        }
    }

    pub(super) fn dig(&mut self, shell: &mut Shell) {
        // What the player sees decides, though a flood may be about to open the cell.
        let step = if self.is_open(self.cursor) {
            Move::Chord
        } else {
            Move::Dig
        };
        self.play(shell, step(self.cursor));
    }

    pub(super) fn flag(&mut self, shell: &mut Shell) {
        let cell = self.cursor;
        let marking = shell.settings().question_marks || self.game.tile(cell) == Tile::Question;
        self.play(
            shell,
            if marking {
                Move::Mark(cell)
            } else {
                Move::Flag(cell)
            },
        );
    }

    pub(super) fn play(&mut self, shell: &mut Shell, step: Move) {
        self.come_to_rest(shell);
        self.game.set_boards(if shell.settings().no_guess {
            Boards::NoGuess
        } else {
            Boards::Random
        });
        let (was_ready, covered) = (
            self.game.status() == Status::Ready,
            self.game.covered_safe(),
        );
        match self.game.play(step) {
            Ok(()) => {
                (self.hint, self.lit, self.flood) = (None, None, (0, covered as u32));
                self.drop_errand();
                shell.saver.on_move();
                let flags = matches!(step, Move::Flag(_) | Move::Mark(_));
                if let Some(advisor) = self.advisor.get_mut() {
                    advisor.on_move(!flags);
                }
                shell.tell(if flags {
                    Feedback::Flag
                } else {
                    Feedback::Move
                });
                if was_ready && self.game.status() != Status::Ready {
                    self.dealt(shell);
                } else {
                    self.begin_flood(shell);
                }
            }
            Err(why @ (Refusal::TooFewFlags | Refusal::TooManyFlags)) => {
                (self.lit, self.lit_timer) = (Some((self.cursor, why)), Timer::after(LIT_MS));
                shell.tell(Feedback::Refused);
            }
            // A right button that is still down may be the start of a chord.
            Err(Refusal::Flagged | Refusal::Open) if shell.pointer.press().is_none() => {
                shell.tell(Feedback::Refused)
            }
            Err(_) => {}
        }
    }

    /// Goes on from the first dig, once the dealing is over.
    pub(super) fn dealt(&mut self, shell: &mut Shell) {
        let ranking = self.ranking();
        if let Some(round) = self
            .round
            .as_mut()
            .filter(|_| self.game.status() != Status::Dealing)
        {
            round.play(shell, ranking);
            // The cursor may have gone from the stop button to another.
            shell.view.focus = None;
            if self.game.may_need_guess() {
                shell.announce(words::MAY_GUESS);
            }
            if let Some(advisor) = self.advisor.get_mut() {
                advisor.on_move(true);
            }
            self.begin_flood(shell);
        }
    }

    /// Goes on from a move. If its flood is going to win the game, the game is won now.
    fn begin_flood(&mut self, shell: &mut Shell) {
        self.advance_flood(shell);
        if self.game.is_flooding() && self.game.will_win() {
            self.conclude(shell, Status::Won);
        }
    }

    /// Opens as much of the flood as its time calls for, and ends the game if that is the end.
    pub(super) fn advance_flood(&mut self, shell: &mut Shell) {
        let (ms, covered) = self.flood;
        let animated = shell.settings().flood == Flood::Animated && !shell.host.slow_panel;
        if animated && ms < FLOOD_MS && shell.is_playing(KIND) {
            // A chord's worth at once, then a steady pace; a cube makes even the largest end in time.
            let share = ms * 256 / FLOOD_MS;
            let due = 8 + ms / 6 + (0..3).fold(covered, |cells, _| (cells * share) >> 8);
            let opened = covered.saturating_sub(self.game.covered_safe() as u32);
            self.game.peel(due.saturating_sub(opened) as usize);
        } else {
            self.game.peel(usize::MAX);
        }
        self.conclude(shell, self.game.status());
    }

    /// Works out the field's 3BV, once. That takes as long as a flood, so it is best done before the
    /// winning move.
    pub(super) fn survey(&mut self) {
        if self.three_bv == 0 {
            self.three_bv = self.game.three_bv();
        }
    }

    fn conclude(&mut self, shell: &mut Shell, status: Status) {
        let Some(mut round) = self.round.filter(|round| !round.over) else {
            return;
        };
        match status {
            Status::Lost => {
                round.lose(shell);
                self.consult().for_each(|advisor| advisor.on_move(true));
            }
            Status::Won => {
                self.survey();
                let spec = self.spec();
                let (columns, rows, mines) = (spec.columns(), spec.rows(), spec.mines());
                let winner = Winner {
                    name: Name::EMPTY,
                    ms: round.ms,
                    points: self.three_bv,
                    columns,
                    rows,
                    mines,
                };
                round.win(shell, self.ranking(), winner, self.is_worthy());
            }
            _ => return,
        }
        (self.round, self.guard) = (Some(round), Timer::after(GUARD_MS));
    }
}
