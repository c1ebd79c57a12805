//! Turns what the player does on the Minesweeper screen into moves.

use embedded_graphics::geometry::Point;

use super::MinesTarget;
use super::{KIND, MinesScreen};
use crate::edition::{COACH, COMFORTS, FEW_BUTTONS, KEYBOARD, POINTER};
use crate::input::{Click, Shortcut};
use crate::mines::{Cell, Move, Status};
use crate::screens::next::Next;
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Scroll, Target};
use crate::text::words;

/// A game this long is missed if a slip of the hand drops it.
const LONG_GAME_MS: u32 = 30_000;

impl MinesScreen<'_> {
    pub(super) fn act_on_board(&mut self, shell: &mut Shell, action: Action) -> Next {
        // A reaches the result's first button as a press, and F2 is no slip.
        let guarded = self.guard.due().is_some() && shell.a_pressed;
        match (action, &mut self.round) {
            (Action::A | Action::Press(Target::New, _), _) if guarded => {}
            (Action::Press(Target::Ok, _) | Action::B, Some(round)) if round.result => {
                return round.close_result(shell);
            }
            (Action::Press(Target::Mines(MinesTarget::Face) | Target::New, _), _) => {
                self.start_again(shell)
            }
            (Action::A, Some(round)) if round.over => self.start_again(shell),
            (Action::Press(Target::Mines(MinesTarget::Retry), _), _) => {
                self.game.retry();
                self.begin(shell, Standing::Retry, false);
                self.dig_first(shell, self.game.first_dig());
            }
            (Action::Press(Target::Undo, _), _) if COMFORTS => self.undo(shell),
            (Action::Press(Target::Stop, _), _) => self.stop(shell),
            (Action::Press(Target::Mines(MinesTarget::FlagMode), _), _) if POINTER => {
                self.flag_mode ^= true
            }
            (Action::Press(Target::Hint, _), _) => self.take_hint(shell),
            (Action::Press(Target::Mines(MinesTarget::Odds), _), Some(round)) if COACH => {
                if !round.over {
                    round.forfeit(shell, Standing::Hinted);
                    self.consult()
                        .for_each(|advisor| advisor.shows_odds ^= true);
                }
            }
            (Action::Text('h' | 'H'), _) if KEYBOARD => self.take_hint(shell),
            (Action::Text('w' | 'W'), _) if COACH && self.hint.is_some() => self.take_hint(shell),
            (Action::Text('o' | 'O'), _) if COACH => {
                return self.act_on_board(shell, Action::press(Target::Mines(MinesTarget::Odds)));
            }
            _ => return self.act_on_field(shell, action),
        }
        Next::Stay
    }

    fn act_on_field(&mut self, shell: &mut Shell, action: Action) -> Next {
        let geometry = self.geometry(shell);
        let (columns, rows) = (geometry.columns.total as u8, geometry.rows.total as u8);
        let under_mouse = shell.pointer.hover().filter(|_| shell.mouse_moved_last);
        let under_mouse = under_mouse.and_then(|point| geometry.lattice.spot_at(point));
        let cursor = self.spot_of(shell, self.cursor);
        let go_to = |screen: &mut Self, spot| {
            screen.cursor = screen.cell_at(shell, spot);
            screen.scroll = geometry.following(spot, 1);
        };
        match action {
            // The right button flags as it goes down, so its release has nothing left to do.
            Action::Down(Target::Cell(spot), Click::Right) if POINTER => {
                (self.cursor, shell.by_keys) = (self.cell_at(shell, spot), false);
                self.flag(shell);
            }
            Action::Press(Target::Cell(spot), click) | Action::Slid(spot, click) if POINTER => {
                self.click(shell, self.cell_at(shell, spot), click);
            }
            Action::Step(direction) => go_to(self, cursor.stepped(direction, columns, rows)),
            Action::Turn(by) if FEW_BUTTONS => {
                let useful = |spot| self.is_of_use(self.cell_at(shell, spot));
                let next = cursor.seek(by, columns, rows, &useful);
                let next = next.or_else(|| cursor.seek(by, columns, rows, &|_| true));
                go_to(self, next.unwrap_or(cursor));
            }
            Action::Press(Target::Mines(MinesTarget::Zoom(larger)), _) if COACH => {
                self.zoom(shell, larger, cursor);
            }
            Action::Shortcut(key @ (Shortcut::ZoomIn | Shortcut::ZoomOut)) if COACH => {
                self.zoom(
                    shell,
                    key == Shortcut::ZoomIn,
                    under_mouse.unwrap_or(cursor),
                );
            }
            Action::Text('f' | 'F') if KEYBOARD && let Some(spot) = under_mouse => {
                self.cursor = self.cell_at(shell, spot);
                self.flag(shell);
            }
            // A cell that the wheel has scrolled away is shown again before it can be dug.
            Action::A | Action::B | Action::Text(_) if !geometry.shows(cursor) => {
                go_to(self, cursor);
            }
            Action::A => self.dig(shell),
            Action::B | Action::Text('f' | 'F') => self.flag(shell),
            Action::Scroll(scroll) if POINTER => {
                let cell = Point::new(geometry.lattice.cell_w, geometry.lattice.cell_h);
                self.scroll = geometry.scrolled(match scroll {
                    Scroll::By(cells) => cells,
                    Scroll::Drag(by) => shell.drag(by, cell),
                    Scroll::To(upright, share) => geometry.way_to(upright, share),
                });
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn click(&mut self, shell: &mut Shell, cell: Cell, click: Click) {
        self.cursor = cell;
        match (click, self.flag_mode) {
            (Click::Middle, _) => self.play(shell, Move::Chord(cell)),
            (Click::Right, _) => {}
            // A finger on a number chords in either mode.
            (Click::Hold, false) | (Click::Tap, true) if !self.is_open(cell) => self.flag(shell),
            _ => self.dig(shell),
        }
    }

    /// Whether a knob stops here: at a covered cell that touches an open one.
    fn is_of_use(&self, cell: Cell) -> bool {
        !self.is_open(cell) && self.game.touches_open(cell)
    }

    /// Starts on a new field of the same size. Until that is touched, undo returns to this one.
    fn start_again(&mut self, shell: &mut Shell) {
        self.come_to_rest(shell);
        if COMFORTS && self.dropped().is_none() {
            self.dropped = self.round;
        }
        self.game.restart(shell.next_seed(KIND));
        self.begin(shell, Standing::Ranked, false);
        if self
            .dropped()
            .is_some_and(|round| !round.over && round.ms >= LONG_GAME_MS)
        {
            shell.announce(words::DROPPED);
        }
    }

    /// Takes back a restart, or with the coach a loss.
    fn undo(&mut self, shell: &mut Shell) {
        let round = match (self.dropped, self.round) {
            (Some(dropped), _) if self.game.undo_restart() => dropped,
            (_, Some(mut lost)) if COACH && self.game.take_back() => {
                lost.forfeit(shell, Standing::Retry);
                (lost.over, lost.result) = (false, false);
                lost
            }
            _ => return,
        };
        // Odds stay on after a loss. The game before a restart may still be ranked, and gets none.
        let had_odds = self.advisor.get().is_some_and(|advisor| advisor.shows_odds);
        let keeps_odds = had_odds && self.round.is_some_and(|round| round.over);
        self.take_up(Some(round), false);
        if let Some(advisor) = self.advisor.get_mut() {
            advisor.shows_odds = keeps_odds;
        }
        if self.game.status() == Status::Won {
            self.survey();
        }
        shell.view.focus = None;
        shell.saver.on_move();
    }

    /// Stops the dealing, or the search for a hint.
    fn stop(&mut self, shell: &mut Shell) {
        if let Some(advisor) = self.advisor.get_mut() {
            advisor.drop_hint();
        }
        if self.game.status() == Status::Dealing {
            self.game.stop_dealing();
            self.dealt(shell);
        }
    }
}
