//! The browser's input, turned into the core's events. Points are in the canvas's own pixels.

use embedded_graphics::geometry::Point;
use pixel_puzzles::{Button, Event, GameKind, Modifiers, MouseButton, Shortcut, Situation};
use wasm_bindgen::prelude::*;

use crate::Session;

#[wasm_bindgen]
impl Session {
    /// The mouse is over this point.
    pub fn mouse_move(&mut self, x: i32, y: i32) {
        self.hosted.handle(Event::MouseMove(Point::new(x, y)));
    }

    /// `button` is a `MouseEvent`'s.
    pub fn mouse_down(&mut self, x: i32, y: i32, button: u8, shift: bool, ctrl: bool) {
        if let Some(button) = mouse_button(button) {
            let keys = Modifiers::new(shift, ctrl);
            self.hosted
                .handle(Event::MouseDown(Point::new(x, y), button, keys));
        }
    }

    /// `button` is a `MouseEvent`'s.
    pub fn mouse_up(&mut self, x: i32, y: i32, button: u8) {
        if let Some(button) = mouse_button(button) {
            self.hosted.handle(Event::MouseUp(Point::new(x, y), button));
        }
    }

    /// The mouse has left the page.
    pub fn mouse_leave(&mut self) {
        self.hosted.handle(Event::MouseLeave);
    }

    /// The wheel turned by so many cells, right and down.
    pub fn wheel(&mut self, x: i32, y: i32) {
        self.hosted.handle(Event::Wheel(Point::new(x, y)));
    }

    /// A finger has landed here, or moved here.
    pub fn touch(&mut self, x: i32, y: i32) {
        self.hosted.handle(Event::Touch(Point::new(x, y)));
    }

    /// The finger has left.
    pub fn lift(&mut self) {
        self.hosted.handle(Event::Lift);
    }

    /// The finger no longer counts.
    pub fn cancel_touch(&mut self) {
        self.hosted.handle(Event::TouchCancel);
    }

    /// Whether a minefield is on show, which is all that can be zoomed.
    pub fn can_zoom(&self) -> bool {
        self.hosted.app().situation().board == Some(GameKind::Mines)
    }

    /// So many steps in, or out, about this point.
    pub fn zoom(&mut self, x: i32, y: i32, steps: i8) {
        let at = Point::new(x, y);
        self.hosted.handle(Event::Zoom { at, steps });
    }

    /// Two fingers have moved together by so many pixels.
    pub fn pan(&mut self, x: i32, y: i32) {
        self.hosted.handle(Event::Pan(Point::new(x, y)));
    }

    /// Takes a `KeyboardEvent`'s fields. Returns false if the key is left to the browser.
    pub fn key_down(
        &mut self,
        key: &str,
        code: &str,
        shift: bool,
        ctrl: bool,
        repeat: bool,
    ) -> bool {
        use Shortcut::{Erase, Redo, Undo, ZoomIn, ZoomOut};
        let event = if ctrl {
            shortcut(key, code, shift).map(Event::Shortcut)
        } else {
            plain_key(key, code, shift, self.hosted.app().situation())
        };
        let Some(event) = event else { return false };
        // The core repeats directions itself, and a repeated digit would make its note blink.
        if !repeat
            || matches!(
                event,
                Event::Shortcut(Erase | Undo | Redo | ZoomIn | ZoomOut)
            )
        {
            self.hosted.handle(event);
        }
        true
    }

    /// `key` is a `KeyboardEvent`'s.
    pub fn key_up(&mut self, key: &str) {
        if let Some(button) = pad_button(key) {
            self.hosted.handle(Event::Release(button));
        }
    }
}

fn mouse_button(button: u8) -> Option<MouseButton> {
    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    buttons.get(usize::from(button)).copied()
}

fn pad_button(key: &str) -> Option<Button> {
    Some(match key {
        "ArrowUp" => Button::Up,
        "ArrowDown" => Button::Down,
        "ArrowLeft" => Button::Left,
        "ArrowRight" => Button::Right,
        "Enter" => Button::A,
        "Escape" => Button::Menu,
        _ => return None,
    })
}

fn shortcut(key: &str, code: &str, shift: bool) -> Option<Shortcut> {
    match (character(key, code)?.to_ascii_lowercase(), shift) {
        ('z', false) => Some(Shortcut::Undo),
        ('z', true) | ('y', false) => Some(Shortcut::Redo),
        ('c', false) => Some(Shortcut::Copy),
        ('o', false) => Some(Shortcut::OpenFile),
        _ => None,
    }
}

fn plain_key(key: &str, code: &str, shift: bool, situation: Situation) -> Option<Event> {
    let (is_name, is_field) = (
        situation.takes_text,
        situation.board == Some(GameKind::Mines),
    );
    // The top row of a French or Czech keyboard has letters and signs, which these screens want.
    let top_row = code.strip_prefix("Digit").filter(|_| !is_name && !is_field);
    // Shift+Insert pastes, also on the keypad.
    let keypad = code
        .strip_prefix("Numpad")
        .filter(|_| !(shift && key == "Insert"));
    if let Some(digit) = top_row.or(keypad).and_then(|digit| digit.parse().ok()) {
        return Some(match digit {
            1.. if shift && !is_name => Event::Note(digit),
            _ => Event::Text(char::from_digit(digit.into(), 10)?),
        });
    }
    Some(match (key, is_field) {
        ("Backspace" | "Delete", _) => Event::Shortcut(Shortcut::Erase),
        ("F2", _) => Event::Shortcut(Shortcut::NewGame),
        ("+" | "=", true) => Event::Shortcut(Shortcut::ZoomIn),
        ("-", true) => Event::Shortcut(Shortcut::ZoomOut),
        _ => match pad_button(key) {
            Some(button) => Event::Press(button),
            None => Event::Text(character(key, code)?),
        },
    })
}

/// What a key types. A letter of another alphabet gives way to the Latin one printed beside it.
fn character(key: &str, code: &str) -> Option<char> {
    let typed: char = key.parse().ok()?;
    // Latin letters end where the phonetic alphabet starts.
    match code.strip_prefix("Key").filter(|_| typed >= '\u{250}') {
        Some(letter) => letter.to_ascii_lowercase().parse().ok(),
        None => Some(typed),
    }
}
