//! Plays a move, and runs its flood.

use super::cells::is_open;
use super::{KIND, MinesScreen};
use crate::Feedback;
use crate::mines::{Boards, Cell, Move, Refusal, Status, Tile};
use crate::profile::Flood;
use crate::screens::play::Play;
use crate::screens::shell::Shell;
use crate::timer::Timer;

/// How long a chord that opens nothing shows why.
const REFUSAL_MS: u32 = 1200;
/// The longest that a flood is animated.
const FLOOD_MS: u32 = 900;

/// Sets the pace of a flood.
#[derive(Clone, Copy, Default)]
pub(super) struct FloodClock {
    /// How long it has run.
    ms: u32,
    /// The safe cells that were covered before it.
    covered: u32,
}

impl FloodClock {
    /// How many cells should be open by now: a chord's worth at once, then a steady pace. The cube
    /// makes even the largest flood end in time.
    fn due(self) -> u32 {
        let share = self.ms * 256 / FLOOD_MS;
        8 + self.ms / 6 + (0..3).fold(self.covered, |cells, _| (cells * share) >> 8)
    }
}

impl MinesScreen<'_> {
    /// The move that opens `cell`, or the cells around it. What the player sees decides, though a
    /// flood may be about to open the cell.
    pub(super) fn digging(&self, cell: Cell) -> Move {
        match is_open(&self.game, cell) {
            true => Move::Chord(cell),
            false => Move::Dig(cell),
        }
    }

    /// The move that gives `cell` its next mark.
    pub(super) fn flagging(&self, shell: &Shell, cell: Cell) -> Move {
        match shell.settings().question_marks || self.game.tile(cell) == Tile::Question {
            true => Move::Mark(cell),
            false => Move::Flag(cell),
        }
    }

    /// Every move is played here.
    pub(super) fn play(&mut self, shell: &mut Shell, step: Move) {
        self.come_to_rest(shell);
        self.game.set_boards(match shell.settings().no_guess {
            true => Boards::NoGuess,
            false => Boards::Random,
        });
        let was_ready = self.game.status() == Status::Ready;
        let covered = self.game.covered_safe() as u32;
        #[cfg(feature = "full")]
        let was_under_way = self.is_under_way();
        let played = self.game.play(step);
        #[cfg(feature = "full")]
        self.log_move(shell, step, was_under_way);
        if let Err(refusal) = played {
            return self.refuse(shell, step, refusal);
        }
        self.flood = FloodClock { ms: 0, covered };
        match step {
            Move::Flag(_) | Move::Mark(_) => self.on_change(shell, Feedback::Flag),
            Move::Dig(_) | Move::Chord(_) => self.on_change(shell, Feedback::Move),
        }
        if was_ready && self.game.status() != Status::Ready {
            self.after_dealing(shell);
        } else {
            self.begin_flood(shell);
        }
    }

    /// Follows any change that the player makes to the field.
    pub(super) fn on_change(&mut self, shell: &mut Shell, feedback: Feedback) {
        self.drop_hint();
        self.refused_chord = None;
        if feedback != Feedback::Flag
            && let Some(advisor) = self.advisor.get_mut()
        {
            advisor.on_change();
        }
        shell.saver.on_move();
        shell.tell(feedback);
    }

    fn refuse(&mut self, shell: &mut Shell, step: Move, refusal: Refusal) {
        match refusal {
            Refusal::TooFewFlags | Refusal::TooManyFlags => {
                self.refused_chord = Some((self.cursor, refusal));
                self.chord_timer = Timer::after(REFUSAL_MS);
            }
            // It only counts a wasted click.
            Refusal::Open if matches!(step, Move::Dig(_)) => return,
            // A right button that is still down may be the start of a chord.
            Refusal::Flagged | Refusal::Open if shell.pointer.press().is_none() => {}
            _ => return,
        }
        shell.tell(Feedback::Refused);
    }

    /// Goes on from a move. If its flood is going to win the game, the game is won now.
    pub(super) fn begin_flood(&mut self, shell: &mut Shell) {
        self.advance_flood(shell, 0);
        if self.game.is_flooding() && self.game.will_win() {
            self.conclude(shell, Status::Won);
        }
    }

    /// Opens as much of the flood as `ms` more call for, and ends the game if that is the end.
    pub(super) fn advance_flood(&mut self, shell: &mut Shell, ms: u32) {
        self.flood.ms = self.flood.ms.saturating_add(ms);
        let animated = shell.settings().flood == Flood::Animated && shell.host.animates();
        if animated && self.flood.ms < FLOOD_MS && shell.is_playing(KIND) {
            let covered = self.game.covered_safe() as u32;
            let opened = self.flood.covered.saturating_sub(covered);
            self.game
                .peel(self.flood.due().saturating_sub(opened) as usize);
        } else {
            self.game.peel(usize::MAX);
        }
        self.conclude(shell, self.game.status());
    }
}
