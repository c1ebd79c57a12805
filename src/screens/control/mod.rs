//! Turns a gesture into a move of the cursor, a scroll, or an action for the screen.

mod keys;
mod pointer;
mod scrolling;

pub(super) use pointer::LastPress;

use super::target::Action;
use super::{PageId, Role, Screens};
use crate::edition::POINTER;
use crate::input::Gesture;
use crate::paint::Picture;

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
        match gesture {
            Gesture::Hidden => Some(Action::Hidden),
            _ if POINTER && gesture.is_by_pointer() => self.interpret_pointer(gesture, scene),
            _ => self.interpret_key(gesture, scene),
        }
    }
}
