//! SDL's key events, turned into the core's.

use pixel_puzzles::{Button, Event, Modifiers, Shortcut};
use sdl2::keyboard::{Keycode, Mod};

const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);

/// The keys that make a letter a shortcut: Ctrl, and on macOS also Cmd.
const COMMAND: Mod = if cfg!(target_os = "macos") {
    CTRL.union(Mod::LGUIMOD).union(Mod::RGUIMOD)
} else {
    CTRL
};

const KEYPAD: [Keycode; 10] = [
    Keycode::KP_0,
    Keycode::KP_1,
    Keycode::KP_2,
    Keycode::KP_3,
    Keycode::KP_4,
    Keycode::KP_5,
    Keycode::KP_6,
    Keycode::KP_7,
    Keycode::KP_8,
    Keycode::KP_9,
];

pub(super) struct Keyboard {
    /// Z and X are the pad's A and B.
    is_pad: bool,
    /// Followed from key events, because SDL's own record runs ahead of the event queue.
    mods: Mod,
    held: Vec<(Keycode, Button)>,
    /// The last key has been dealt with, so the text that SDL reports for it next is dropped.
    mute_text: bool,
}

impl Keyboard {
    pub(super) fn new(is_pad: bool) -> Self {
        Self {
            is_pad,
            mods: Mod::NOMOD,
            held: Vec::new(),
            mute_text: false,
        }
    }

    pub(super) fn modifiers(&self) -> Modifiers {
        Modifiers::new(self.mods.intersects(SHIFT), self.mods.intersects(COMMAND))
    }

    pub(super) fn press(&mut self, key: Keycode, mods: Mod, repeat: bool) -> Option<Event> {
        self.mods = mods;
        let event = self.meaning(key);
        self.mute_text = event.is_some() || repeat;
        match event? {
            Event::Shortcut(Shortcut::Erase | Shortcut::Undo | Shortcut::Redo) => event,
            // The core repeats directions itself, and a repeated digit would make its note blink.
            _ if repeat => None,
            Event::Press(button) => {
                self.held.push((key, button));
                event
            }
            _ => event,
        }
    }

    pub(super) fn release(&mut self, key: Keycode, mods: Mod) -> Option<Event> {
        self.mods = mods;
        self.mute_text = false;
        let index = self.held.iter().position(|&(held, _)| held == key)?;
        Some(Event::Release(self.held.remove(index).1))
    }

    /// For when the focus goes: another window will get the releases.
    pub(super) fn release_all(&mut self) -> impl Iterator<Item = Event> {
        self.mods = Mod::NOMOD;
        self.held
            .drain(..)
            .map(|(_, button)| Event::Release(button))
    }

    pub(super) fn text(&self, text: &str) -> impl Iterator<Item = Event> {
        let text = if self.mute_text { "" } else { text };
        text.chars().map(Event::Text)
    }

    /// What `key` does, other than typing text.
    fn meaning(&self, key: Keycode) -> Option<Event> {
        let Modifiers { shift, ctrl, .. } = self.modifiers();
        // Windows reports AltGr as Ctrl and Alt.
        let command = ctrl && !self.mods.intersects(ALT);
        Some(match key {
            Keycode::Z if command && !shift => Event::Shortcut(Shortcut::Undo),
            Keycode::Z | Keycode::Y if command => Event::Shortcut(Shortcut::Redo),
            Keycode::O if command => Event::Shortcut(Shortcut::OpenFile),
            Keycode::DELETE | Keycode::BACKSPACE => Event::Shortcut(Shortcut::Erase),
            Keycode::F1 => Event::Shortcut(Shortcut::Help),
            Keycode::F2 => Event::Shortcut(Shortcut::NewGame),
            Keycode::UP => Event::Press(Button::Up),
            Keycode::DOWN => Event::Press(Button::Down),
            Keycode::LEFT => Event::Press(Button::Left),
            Keycode::RIGHT => Event::Press(Button::Right),
            Keycode::RETURN | Keycode::KP_ENTER => Event::Press(Button::A),
            Keycode::ESCAPE => Event::Press(Button::Menu),
            Keycode::Z if self.is_pad => Event::Press(Button::A),
            Keycode::X if self.is_pad => Event::Press(Button::B),
            // The keypad types digits whether Num Lock is on or not.
            _ => Event::Text(('0'..='9').zip(KEYPAD).find(|&(_, pad)| pad == key)?.0),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events for a key that SDL follows with `text`.
    fn stroke(keyboard: &mut Keyboard, key: Keycode, repeat: bool, text: &str) -> Vec<Event> {
        let event = keyboard.press(key, Mod::NOMOD, repeat);
        event.into_iter().chain(keyboard.text(text)).collect()
    }

    #[test]
    fn a_digit_is_typed_once_from_either_row_however_long_it_is_held() {
        let keyboard = &mut Keyboard::new(false);
        for (key, text) in [
            (Keycode::NUM_4, "4"),
            (Keycode::KP_4, "4"),
            (Keycode::KP_4, ""),
        ] {
            assert_eq!(stroke(keyboard, key, false, text), [Event::Text('4')]);
            assert_eq!(stroke(keyboard, key, true, text), []);
        }
    }

    #[test]
    fn x_is_a_button_only_on_a_pad() {
        let x = |is_pad| stroke(&mut Keyboard::new(is_pad), Keycode::X, false, "x");
        assert_eq!(x(false), [Event::Text('x')]);
        assert_eq!(x(true), [Event::Press(Button::B)]);
    }

    #[test]
    fn ctrl_z_undoes_and_with_shift_redoes() {
        let z = |mods| Keyboard::new(true).press(Keycode::Z, mods, false);
        assert_eq!(z(Mod::LCTRLMOD), Some(Event::Shortcut(Shortcut::Undo)));
        let both = Mod::RCTRLMOD | Mod::LSHIFTMOD;
        assert_eq!(z(both), Some(Event::Shortcut(Shortcut::Redo)));
    }

    #[test]
    fn losing_the_focus_releases_a_held_arrow_once() {
        let mut keyboard = Keyboard::new(false);
        keyboard.press(Keycode::LEFT, Mod::LSHIFTMOD, false);
        assert_eq!(keyboard.press(Keycode::LEFT, Mod::LSHIFTMOD, true), None);
        let released: Vec<_> = keyboard.release_all().collect();
        assert_eq!(released, [Event::Release(Button::Left)]);
        assert_eq!(keyboard.modifiers(), Modifiers::default());
        assert_eq!(keyboard.release(Keycode::LEFT, Mod::NOMOD), None);
    }
}
