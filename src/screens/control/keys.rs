//! What a key or a button does: it moves the cursor, or acts on what the cursor is on.

use embedded_graphics::geometry::Point;

use crate::edition::{COACH, FEW_BUTTONS, KEYBOARD};
use crate::input::{Gesture, Shortcut};
use crate::screens::layout::Scene;
use crate::screens::target::Action;
use crate::screens::{Notice, Role, Screens, Target};

/// After this many repeats, a held direction changes a number in leaps.
const REPEATS_TO_LEAP: u8 = 12;

impl Screens<'_> {
    #[inline(never)] // Measured: it takes less flash.
    pub(super) fn interpret_key(&mut self, gesture: Gesture, scene: &mut Scene) -> Option<Action> {
        let typed = core::mem::take(&mut self.typed);
        let focus = scene.focus(self.shell.view.focus);
        self.shell.by_keys = true;
        self.last_press.clear();
        // A hint's sentence is not put away by the cursor that the player follows it with.
        let moves = matches!(gesture, Gesture::Step(..) | Gesture::Turn { .. });
        let tabs = COACH
            && matches!(
                gesture,
                Gesture::Shortcut(Shortcut::Next | Shortcut::Previous)
            );
        self.shell.mouse_moved_last &= !(moves || tabs);
        let stays =
            (moves && focus.is_none() || tabs) && matches!(self.shell.notice, Some(Notice::Hint));
        if !stays && self.shell.notice.take().is_some() {
            self.lay_out(scene);
        }
        let is_name = self.role() == Role::Typing;
        let target = match (gesture, focus) {
            (Gesture::Menu, _) => return Some(Action::Menu),
            (Gesture::Shortcut(Shortcut::Erase), Some(Target::Field(field))) if KEYBOARD => {
                self.typed = typed / 10;
                return Some(Action::Set(field, typed / 10));
            }
            (Gesture::Note(digit), _) if KEYBOARD => return Some(Action::Note(digit)),
            (Gesture::Shortcut(key @ (Shortcut::Next | Shortcut::Previous)), _) if COACH => {
                self.shell.view.focus = scene.next_by_tab(focus, key == Shortcut::Next);
                self.reveal(scene, self.shell.view.focus?);
                return None;
            }
            (Gesture::Shortcut(shortcut), _) if KEYBOARD => {
                return Some(Action::Shortcut(shortcut));
            }
            (Gesture::Text(digit @ '0'..='9'), Some(Target::Field(field))) if KEYBOARD => {
                self.typed = typed
                    .saturating_mul(10)
                    .saturating_add(digit as u32 - '0' as u32);
                return Some(Action::Set(field, self.typed));
            }
            (Gesture::Text(character), _) if KEYBOARD && (character != ' ' || is_name) => {
                return Some(Action::Text(character));
            }
            (Gesture::Turn { by, pushed: false }, None) if FEW_BUTTONS => {
                return Some(Action::Turn(by));
            }
            (Gesture::Turn { by, .. }, None) if FEW_BUTTONS => {
                return Some(Action::Step(Point::new(0, by.into())));
            }
            (Gesture::Turn { by, pushed: true }, Some(Target::Field(field))) if FEW_BUTTONS => {
                Target::Adjust(field, by)
            }
            (Gesture::Turn { by, pushed }, Some(focus)) if FEW_BUTTONS => {
                if pushed || scene.extent.is_some() {
                    self.move_focus(scene, focus, Point::new(0, by.into()));
                } else {
                    self.shell.view.focus = Some(scene.next_in_list(focus, by > 0));
                }
                return None;
            }
            (Gesture::Step(direction, _), None) => return Some(Action::Step(direction)),
            (Gesture::Step(Point { x, y: 0 }, repeats), Some(Target::Field(field))) => {
                Target::Adjust(
                    field,
                    x as i8 * if repeats < REPEATS_TO_LEAP { 1 } else { 2 },
                )
            }
            (Gesture::Step(direction, _), Some(focus)) => {
                self.move_focus(scene, focus, direction);
                return None;
            }
            (Gesture::B, _) => return Some(Action::B),
            (_, None) => return Some(Action::A),
            // What the wheel has scrolled away is shown again before it can be chosen.
            (_, Some(focus)) if self.reveal(scene, focus) => return None,
            (_, Some(focus)) => focus,
        };
        Some(Action::press(target))
    }

    fn move_focus(&mut self, scene: &mut Scene, focus: Target, direction: Point) {
        let Some(extent) = scene.extent else {
            self.shell.view.focus = Some(scene.next_toward(focus, direction));
            return;
        };
        let way = direction.x + direction.y;
        let next = scene.next_in_list(focus, way > 0);
        // Text beyond the last button is scrolled through before the cursor goes round.
        let reading = self.role() == Role::Reading;
        if reading && self.scroll_list(scene, way * (extent.shown / 3).max(1)) {
            return;
        }
        self.shell.view.focus = Some(next);
        if !reading {
            self.reveal(scene, next);
        }
    }
}
