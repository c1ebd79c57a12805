//! The classic mouse: what its buttons mean, alone and together.
//!
//! | A button goes down | The next release is |
//! |---|---|
//! | Left, alone | A left click |
//! | Right, alone, or left with Shift | A right click. A minefield acts at once, on the press |
//! | Middle, left with Ctrl, or any while another is held | A middle click: a chord |
//!
//! A release spends the press, so the release of the other button of a chord does nothing.

use super::{Click, Modifiers, MouseButton};

/// The buttons that are down.
#[derive(Clone, Copy, Default)]
pub(super) struct Mouse(u8);

impl Mouse {
    /// The kind of click that this press begins.
    pub fn press(&mut self, button: MouseButton, keys: Modifiers) -> Click {
        let others = self.0 & !bit(button);
        self.0 |= bit(button);
        match button {
            _ if others != 0 => Click::Middle,
            MouseButton::Left if keys.ctrl => Click::Middle,
            MouseButton::Left if !keys.shift => Click::Left,
            MouseButton::Left | MouseButton::Right => Click::Right,
            MouseButton::Middle => Click::Middle,
        }
    }

    /// False if the button was not known to be down.
    pub fn release(&mut self, button: MouseButton) -> bool {
        let was_down = self.0 & bit(button) != 0;
        self.0 &= !bit(button);
        was_down
    }
}

fn bit(button: MouseButton) -> u8 {
    1 << button as u8
}
