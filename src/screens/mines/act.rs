//! Turns what the player does on the Minesweeper screen into moves.

use embedded_graphics::geometry::Point;

use super::geometry::Geometry;
use super::{KIND, MinesScreen, cell_at, spot_of};
use crate::Feedback;
use crate::input::Click;
use crate::mines::{Boards, Cell, Move, Refusal, Status, Tile};
use crate::paint::Spot;
use crate::profile::{Flood, Name, Winner};
use crate::screens::next::Next;
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::shell::{Notice, Shell};
use crate::screens::target::{Action, Scroll, Target};
use crate::text::words;
use crate::timer::Timer;

/// How long a chord that lacks flags lights its cells.
const LIT_MS: u32 = 1200;
/// The longest that a flood is animated.
const FLOOD_MS: u32 = 900;

impl MinesScreen<'_> {
    pub(super) fn act_on_board(&mut self, shell: &mut Shell, action: Action) -> Next {
        let geometry = self.geometry(shell);
        match (action, &mut self.round) {
            (Action::Press(Target::Ok, _) | Action::B, Some(round)) if round.result => {
                return round.close_result(shell);
            }
            (Action::Press(Target::Face | Target::New, _), _) => self.start_again(shell),
            (Action::A, Some(round)) if round.over => self.start_again(shell),
            (Action::Press(Target::Retry, _), _) => {
                self.game.retry();
                self.begin(shell, Standing::Retry, false);
                self.dig_first(shell, self.game.first_dig());
            }
            (Action::Press(Target::Stop, _), _) if self.game.status() == Status::Dealing => {
                self.game.stop_dealing();
                self.dealt(shell);
            }
            (Action::Press(Target::FlagMode, _), _) => self.flag_mode = !self.flag_mode,
            (Action::Press(Target::Hint, _) | Action::Text('h' | 'H'), _) => {
                self.take_hint(shell, &geometry)
            }
            (Action::Press(Target::Cell(spot), click), _) => {
                self.cursor = spot;
                match (click, self.flag_mode) {
                    (Click::Middle, _) => self.play(shell, Move::Chord(cell_at(spot))),
                    (Click::Right, _) => self.flag(shell),
                    // A finger on a number chords in either mode.
                    (Click::Hold, false) | (Click::Tap, true) if !self.is_open(spot) => {
                        self.flag(shell)
                    }
                    _ => self.dig(shell),
                }
            }
            (Action::Step(direction), _) => {
                self.cursor =
                    self.cursor
                        .stepped(direction, self.spec().columns(), self.spec().rows());
                self.scroll = geometry.following(self.cursor, 1);
            }
            // A cell that the wheel has scrolled away is shown again before it can be dug.
            (Action::A | Action::B | Action::Text(_), _) if !geometry.shows(self.cursor) => {
                self.scroll = geometry.following(self.cursor, 1);
            }
            (Action::A, _) => self.dig(shell),
            (Action::B | Action::Text('f' | 'F'), _) => self.flag(shell),
            (Action::Scroll(scroll), _) => {
                self.scroll = geometry.scrolled(match scroll {
                    Scroll::By(cells) => cells,
                    Scroll::Drag(by) => shell.drag(
                        by,
                        Point::new(geometry.lattice.cell_w, geometry.lattice.cell_h),
                    ),
                    Scroll::To(upright, share) => geometry.way_to(upright, share),
                });
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn start_again(&mut self, shell: &mut Shell) {
        // The size has fitted once already.
        self.start_field(shell, self.spec()).ok();
    }

    pub(super) fn is_open(&self, spot: Spot) -> bool {
        matches!(self.game.tile(cell_at(spot)), Tile::Open(_))
    }

    /// Digs the cell that makes a given field fair, and shows it.
    pub fn dig_first(&mut self, shell: &mut Shell, first: Option<Cell>) {
        let inside =
            |cell: &Cell| cell.row < self.spec().rows() && cell.column < self.spec().columns();
        if let Some(cell) = first.filter(inside) {
            self.cursor = spot_of(cell);
            self.scroll = self.geometry(shell).following(self.cursor, u8::MAX);
            self.dig(shell);
        }
    }

    fn dig(&mut self, shell: &mut Shell) {
        // What the player sees decides, though a flood may be about to open the cell.
        let step = if self.is_open(self.cursor) {
            Move::Chord
        } else {
            Move::Dig
        };
        self.play(shell, step(cell_at(self.cursor)));
    }

    fn flag(&mut self, shell: &mut Shell) {
        let cell = cell_at(self.cursor);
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

    fn play(&mut self, shell: &mut Shell, step: Move) {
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
                shell.saver.on_move();
                let flags = matches!(step, Move::Flag(_) | Move::Mark(_));
                shell.tell(if flags {
                    Feedback::Flag
                } else {
                    Feedback::Move
                });
                if was_ready && self.game.status() != Status::Ready {
                    self.dealt(shell);
                } else {
                    self.advance_flood(shell);
                }
            }
            Err(Refusal::TooFewFlags) => {
                (self.lit, self.lit_timer) = (Some(self.cursor), Timer::after(LIT_MS));
                shell.tell(Feedback::Refused);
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
            self.advance_flood(shell);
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
        self.conclude(shell);
    }

    /// Works out the field's 3BV, once. That takes as long as a flood, so it is best done before the
    /// winning move.
    pub(super) fn survey(&mut self) {
        if self.three_bv == 0 {
            self.three_bv = self.game.three_bv();
        }
    }

    fn conclude(&mut self, shell: &mut Shell) {
        let Some(mut round) = self.round.filter(|round| !round.over) else {
            return;
        };
        match self.game.status() {
            Status::Lost => round.lose(shell),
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
        self.round = Some(round);
    }

    fn take_hint(&mut self, shell: &mut Shell, geometry: &Geometry) {
        self.come_to_rest(shell);
        match (self.game.status(), &mut self.round) {
            (Status::Ready, _) => shell.announce(words::DIG_ANYWHERE),
            (Status::Playing, Some(round)) => {
                self.hint = self.game.hint();
                let Some(hint) = &self.hint else {
                    return shell.announce(words::NO_HINT);
                };
                if round.standing == Standing::Ranked {
                    round.standing = Standing::Hinted;
                    // Or a restart would bring back the ranking, with the hint known.
                    shell.saver.now();
                }
                (self.cursor, self.lit) = (spot_of(hint.safe), None);
                self.scroll = geometry.following(self.cursor, 2);
                // With few rows in view, the proof goes to the top, and leaves the rest to its sentence.
                if geometry.rows.shown < 12 {
                    let proof = hint.because().iter().take(2).chain(hint.mines());
                    let top = proof.fold(hint.safe.row, |top, cell| top.min(cell.row));
                    self.scroll.row =
                        top.max(hint.safe.row.saturating_sub(geometry.rows.shown as u8 / 2));
                }
                shell.notice = Some(Notice::Hint);
            }
            _ => {}
        }
    }
}
