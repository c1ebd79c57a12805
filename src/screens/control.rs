//! Turns a gesture into a move of the cursor, a scroll, or an action for the screen.

use embedded_graphics::geometry::Point;

use super::layout::Scene;
use super::target::{Action, Scroll};
use super::{Notice, PageId, Role, Screens, Target};
use crate::edition::{FEW_BUTTONS, KEYBOARD, POINTER};
use crate::input::{Click, Gesture, Shortcut};
use crate::paint::Picture;

/// After this many repeats, a held direction changes a number in leaps.
const REPEATS_TO_LEAP: u8 = 12;

impl Screens<'_> {
    pub fn handle(&mut self, gesture: Gesture) {
        if self.shell.metrics.is_too_small() {
            return;
        }
        self.shell.a_pressed = matches!(gesture, Gesture::A | Gesture::Text(' '));
        if let Some(action) = self.interpret(gesture) {
            self.act(action);
            if self.shell.by_keys && self.shell.view.page == PageId::Levels {
                self.reveal_cursor();
            }
        }
    }

    /// The list of levels can open with its cursor far down.
    #[inline(never)]
    fn reveal_cursor(&mut self) {
        let picture = &mut Picture::new();
        let scene = &mut self.blank_scene(picture);
        self.lay_out(scene);
        if let Some(focus) = scene.focus(self.shell.view.focus) {
            self.reveal(scene, focus);
        }
    }

    // Not inlined, so that the scene has left the stack before a solver needs it.
    #[inline(never)]
    fn interpret(&mut self, gesture: Gesture) -> Option<Action> {
        let picture = &mut Picture::new();
        let mut scene = self.blank_scene(picture);
        let scene = &mut scene;
        self.lay_out(scene);
        if self.role() == Role::Board {
            self.shell.buttons_hidden = scene.hides_buttons;
        }
        let scroll = match gesture {
            Gesture::Hidden => return Some(Action::Hidden),
            Gesture::Hover(point) if POINTER => {
                self.shell.mouse_moved_last = true;
                return Some(Action::Hover(scene.hit(point)?.0));
            }
            Gesture::Down(point, kind) if POINTER => {
                return Some(Action::Down(scene.hit(point)?.0, kind));
            }
            Gesture::Wheel(by) if POINTER => Scroll::By(by),
            Gesture::Drag(by) if POINTER => Scroll::Drag(by),
            Gesture::Click { from, to, kind } if POINTER => {
                match self.interpret_click(scene, from, to, kind)? {
                    Action::Scroll(scroll) => scroll,
                    action => return Some(action),
                }
            }
            _ => return self.interpret_key(gesture, scene),
        };
        let Some(extent) = scene.extent else {
            return Some(Action::Scroll(scroll));
        };
        let rows = match scroll {
            Scroll::By(by) => by.y,
            Scroll::Drag(by) => {
                let row = scene.metrics.page.h.checked_div(extent.shown + 1)?;
                self.shell.drag(by, Point::new_equal(row)).y
            }
            Scroll::To(_, share) => extent.first_around(share) - i32::from(self.shell.view.top),
        };
        self.scroll_list(scene, rows);
        None
    }

    fn interpret_click(
        &mut self,
        scene: &Scene,
        from: Point,
        to: Point,
        kind: Click,
    ) -> Option<Action> {
        (self.shell.notice, self.shell.by_keys, self.typed) = (None, false, 0);
        let (target, area) = scene.hit(to)?;
        let target = match (scene.hit(from).map(|(began, _)| began), target) {
            (Some(began), _) if began == target => target,
            // A slip within the picker's cell is still a click, on the nearest digit known.
            (Some(Target::Pick(a, _) | Target::Cell(a)), Target::Pick(b, _)) if a == b => target,
            (Some(began @ Target::Pick(a, _)), Target::Cell(b)) if a == b => began,
            (None | Some(Target::Cell(_)), Target::Cell(spot)) => {
                return Some(Action::Slid(spot, kind));
            }
            _ => return None,
        };
        let Target::Bar(upright) = target else {
            if target.takes_focus() && scene.extent.is_some() {
                self.shell.view.focus = Some(target);
            }
            return Some(Action::Press(target, kind));
        };
        let (offset, length) = if upright {
            (to.y - area.y, area.h)
        } else {
            (to.x - area.x, area.w)
        };
        let share = (offset * 256).checked_div(length)? as u8;
        Some(Action::Scroll(Scroll::To(upright, share)))
    }

    #[inline(never)] // Measured: it takes less flash.
    fn interpret_key(&mut self, gesture: Gesture, scene: &mut Scene) -> Option<Action> {
        let typed = core::mem::take(&mut self.typed);
        let focus = scene.focus(self.shell.view.focus);
        self.shell.by_keys = true;
        // A hint's sentence is not put away by the cursor that the player follows it with.
        let moves = matches!(gesture, Gesture::Step(..) | Gesture::Turn { .. });
        self.shell.mouse_moved_last &= !moves;
        let stays = moves && focus.is_none() && matches!(self.shell.notice, Some(Notice::Hint));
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

    /// Scrolls until `target` is in view. False if it already was.
    fn reveal(&mut self, scene: &mut Scene, target: Target) -> bool {
        let (top, hidden) = (self.shell.view.top, scene.way_to(target) != 0);
        // The first row may have text above it, and the way back stands above that.
        if Some(target) == scene.first_focus && top > 0 || target == Target::Back {
            self.scroll_list(scene, -i32::from(top));
        }
        let way = scene.way_to(target);
        while scene.way_to(target) == way && self.scroll_list(scene, way) {}
        hidden
    }

    /// False if the list cannot move that way.
    fn scroll_list(&mut self, scene: &mut Scene, rows: i32) -> bool {
        let (extent, top) = (
            scene.extent.unwrap_or_default(),
            i32::from(self.shell.view.top),
        );
        let new_top = (top + rows)
            .min(top.max(extent.total - extent.shown))
            .clamp(0, 255);
        self.shell.view.top = new_top as u8;
        self.lay_out(scene);
        new_top != top
    }
}
