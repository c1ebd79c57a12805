//! SDL's key events, turned into the core's, whatever the keyboard's layout.

use pixel_puzzles::{Button, Event, Modifiers, Shortcut};
use sdl2::keyboard::{Keycode, Mod, Scancode};

use crate::options::Input;

const SHIFT: Mod = Mod::LSHIFTMOD.union(Mod::RSHIFTMOD);
const CTRL: Mod = Mod::LCTRLMOD.union(Mod::RCTRLMOD);
const ALT: Mod = Mod::LALTMOD.union(Mod::RALTMOD);
const SUPER: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);

/// The keys that make a letter a shortcut: Ctrl, and on macOS also Cmd.
const COMMAND: Mod = if cfg!(target_os = "macos") {
    CTRL.union(SUPER)
} else {
    CTRL
};

/// The keys whose combinations belong to the desktop, or type further characters.
const FOREIGN: Mod = ALT.union(SUPER).union(Mod::MODEMOD).difference(COMMAND);

/// A key that went down.
#[derive(Clone, Copy, Debug)]
pub(super) struct KeyPress {
    /// Where it lies, by the name that it has on a US keyboard.
    pub(super) place: Scancode,
    /// What the layout puts there.
    pub(super) code: Option<Keycode>,
    pub(super) mods: Mod,
    pub(super) is_repeat: bool,
}

/// What the screen wants of the top row, which on French and Czech keyboards has letters and signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TopRow {
    Digits,
    /// The letters of a name.
    Text,
    /// Plus and minus.
    Zoom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Core(Event),
    Paste,
    FullScreen,
}

pub(super) struct Keyboard {
    input: Input,
    /// Followed from key events, because SDL's own record runs ahead of the event queue.
    mods: Mod,
    held: Vec<(Scancode, Button)>,
    /// The last key has been dealt with, so the text that SDL reports for it next is dropped.
    mute_text: bool,
}

impl Keyboard {
    pub(super) fn new(input: Input) -> Self {
        Self {
            input,
            mods: Mod::NOMOD,
            held: Vec::new(),
            mute_text: false,
        }
    }

    pub(super) fn modifiers(&self) -> Modifiers {
        Modifiers::new(self.mods.intersects(SHIFT), self.mods.intersects(COMMAND))
    }

    pub(super) fn press(&mut self, key: KeyPress, wanted: TopRow) -> Option<Stroke> {
        use Shortcut::{Erase, Next, Previous, Redo, Undo, ZoomIn, ZoomOut};
        self.mods = key.mods;
        let stroke = if key.mods.intersects(FOREIGN) {
            None
        } else {
            self.command(key)
                .or_else(|| self.plain(key, wanted).map(Stroke::Core))
        };
        self.mute_text = stroke.is_some() || key.is_repeat;
        match stroke? {
            Stroke::Core(
                Event::Shortcut(Erase | Undo | Redo | ZoomIn | ZoomOut | Next | Previous)
                | Event::Turn(_),
            ) => {}
            // The core repeats directions itself, and a repeated digit would make its note blink.
            _ if key.is_repeat => return None,
            Stroke::Core(Event::Press(button)) => self.held.push((key.place, button)),
            _ => {}
        }
        stroke
    }

    pub(super) fn release(&mut self, place: Scancode, mods: Mod) -> Option<Event> {
        self.mods = mods;
        self.mute_text = false;
        let index = self.held.iter().position(|&(held, _)| held == place)?;
        Some(Event::Release(self.held.remove(index).1))
    }

    /// For when the focus goes: another window will get the releases.
    pub(super) fn release_all(&mut self) -> impl Iterator<Item = Event> {
        self.mods = Mod::NOMOD;
        self.held
            .drain(..)
            .map(|(_, button)| Event::Release(button))
    }

    pub(super) fn text(&self, text: &str, wanted: TopRow) -> impl Iterator<Item = Event> {
        let text = if self.mute_text { "" } else { text };
        // X11 reports the `h` of Alt+H as text. AltGr and Option type other characters than these.
        let is_chord = self.mods.intersects(COMMAND | FOREIGN);
        let is_typed =
            move |c: &char| !(is_chord && (c.is_ascii_alphanumeric() || " .".contains(*c)));
        text.chars()
            .filter(is_typed)
            .map(move |c| match (c, wanted) {
                ('+' | '=', TopRow::Zoom) => Event::Shortcut(Shortcut::ZoomIn),
                ('-', TopRow::Zoom) => Event::Shortcut(Shortcut::ZoomOut),
                _ => Event::Text(c),
            })
    }

    /// The shortcut that `key` is, if any.
    fn command(&self, key: KeyPress) -> Option<Stroke> {
        let Modifiers { shift, ctrl, .. } = self.modifiers();
        let shortcut = match key.latin_code()? {
            Keycode::V if ctrl => return Some(Stroke::Paste),
            Keycode::INSERT if shift => return Some(Stroke::Paste),
            Keycode::F11 => return Some(Stroke::FullScreen),
            Keycode::Z if ctrl && !shift => Shortcut::Undo,
            Keycode::Z | Keycode::Y if ctrl => Shortcut::Redo,
            Keycode::O if ctrl => Shortcut::OpenFile,
            Keycode::C | Keycode::INSERT if ctrl => Shortcut::Copy,
            Keycode::PLUS | Keycode::EQUALS | Keycode::KP_PLUS if ctrl => Shortcut::ZoomIn,
            Keycode::MINUS | Keycode::KP_MINUS if ctrl => Shortcut::ZoomOut,
            Keycode::DELETE | Keycode::BACKSPACE => Shortcut::Erase,
            Keycode::TAB if shift && !ctrl => Shortcut::Previous,
            Keycode::TAB if !ctrl => Shortcut::Next,
            Keycode::F1 => Shortcut::Help,
            Keycode::F2 => Shortcut::NewGame,
            _ => return None,
        };
        Some(Stroke::Core(Event::Shortcut(shortcut)))
    }

    /// What `key` does, unless that is to type the text that its layout gives it.
    fn plain(&self, key: KeyPress, wanted: TopRow) -> Option<Event> {
        let Modifiers { shift, ctrl, .. } = self.modifiers();
        if let Some(digit) = key.digit(wanted).filter(|_| !ctrl) {
            return Some(match digit {
                1.. if shift && wanted == TopRow::Digits => Event::Note(digit),
                _ => Event::Text(char::from(b'0' + digit)),
            });
        }
        let code = key.latin_code()?;
        Some(match (code, self.input) {
            (Keycode::UP | Keycode::LEFT, Input::Encoder) => Event::Turn(-1),
            (Keycode::DOWN | Keycode::RIGHT, Input::Encoder) => Event::Turn(1),
            (Keycode::UP, _) => Event::Press(Button::Up),
            (Keycode::DOWN, _) => Event::Press(Button::Down),
            (Keycode::LEFT, _) => Event::Press(Button::Left),
            (Keycode::RIGHT, _) => Event::Press(Button::Right),
            (Keycode::RETURN | Keycode::KP_ENTER, _) => Event::Press(Button::A),
            (Keycode::ESCAPE, _) => Event::Press(Button::Menu),
            (Keycode::Z, Input::Buttons) => Event::Press(Button::A),
            (Keycode::X, Input::Buttons) => Event::Press(Button::B),
            _ if !ctrl && key.code != Some(code) => Event::Text(key.us_letter()?),
            _ => return None,
        })
    }
}

impl KeyPress {
    /// The key's code. A letter of another alphabet gives way to the Latin one printed beside it.
    fn latin_code(self) -> Option<Keycode> {
        // Latin letters end where the phonetic alphabet starts.
        let is_other_alphabet = |code: Keycode| (0x250..=0xffff).contains(&code.into_i32());
        match self.us_letter() {
            Some(letter) if self.code.is_none_or(is_other_alphabet) => {
                Keycode::from_i32(letter as i32)
            }
            _ => self.code,
        }
    }

    fn us_letter(self) -> Option<char> {
        ('a'..='z').nth(self.after(Scancode::A)?)
    }

    /// The keypad types digits whether Num Lock is on or not.
    fn digit(self, wanted: TopRow) -> Option<u8> {
        let from = |one| {
            [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]
                .get(self.after(one)?)
                .copied()
        };
        from(Scancode::Kp1).or(from(Scancode::Num1).filter(|_| wanted == TopRow::Digits))
    }

    /// How many scancodes this one comes after `first`. They are USB's, so their order is fixed.
    fn after(self, first: Scancode) -> Option<usize> {
        (self.place as usize).checked_sub(first as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Mod = Mod::NOMOD;

    /// A key on which the layout has `sign`.
    fn key(place: Scancode, sign: char, mods: Mod) -> KeyPress {
        KeyPress {
            place,
            code: Keycode::from_i32(sign as i32),
            mods,
            is_repeat: false,
        }
    }

    /// The core's events for a key that SDL follows with `text`.
    fn stroke(input: Input, key: KeyPress, text: &str, wanted: TopRow) -> Vec<Event> {
        let mut keyboard = Keyboard::new(input);
        let pressed = keyboard.press(key, wanted).map(|stroke| match stroke {
            Stroke::Core(event) => event,
            other => panic!("{other:?} is not for the core"),
        });
        pressed
            .into_iter()
            .chain(keyboard.text(text, wanted))
            .collect()
    }

    fn in_sudoku(key: KeyPress, text: &str) -> Vec<Event> {
        stroke(Input::Mouse, key, text, TopRow::Digits)
    }

    #[test]
    fn a_digit_is_typed_once_from_either_row_however_long_it_is_held() {
        for (place, text) in [
            (Scancode::Num4, "4"),
            (Scancode::Kp4, "4"),
            (Scancode::Kp4, ""),
        ] {
            let mut four = key(place, '4', NONE);
            assert_eq!(in_sudoku(four, text), [Event::Text('4')]);
            four.is_repeat = true;
            assert_eq!(in_sudoku(four, text), []);
        }
    }

    #[test]
    fn the_french_top_row_gives_what_the_screen_wants() {
        let (two, six) = (
            key(Scancode::Num2, 'é', NONE),
            key(Scancode::Num6, '-', NONE),
        );
        assert_eq!(in_sudoku(two, "é"), [Event::Text('2')]);
        assert_eq!(
            in_sudoku(KeyPress { mods: SHIFT, ..two }, "2"),
            [Event::Note(2)]
        );
        assert_eq!(
            stroke(Input::Mouse, two, "é", TopRow::Text),
            [Event::Text('é')]
        );
        let zoom_out = Event::Shortcut(Shortcut::ZoomOut);
        assert_eq!(stroke(Input::Mouse, six, "-", TopRow::Zoom), [zoom_out]);
    }

    #[test]
    fn letters_follow_a_latin_layout_and_their_places_on_any_other() {
        let undo = [Event::Shortcut(Shortcut::Undo)];
        assert_eq!(in_sudoku(key(Scancode::W, 'z', CTRL), ""), undo);
        assert_eq!(in_sudoku(key(Scancode::Z, 'w', CTRL), ""), []);
        assert_eq!(in_sudoku(key(Scancode::Z, 'я', CTRL), "я"), undo);
        assert_eq!(
            in_sudoku(key(Scancode::H, 'η', NONE), "η"),
            [Event::Text('h')]
        );
        let redo = [Event::Shortcut(Shortcut::Redo)];
        assert_eq!(in_sudoku(key(Scancode::Z, 'z', CTRL | SHIFT), ""), redo);
    }

    #[test]
    fn the_desktops_chords_type_nothing_but_alt_gr_does() {
        for mods in [Mod::LALTMOD, Mod::RALTMOD, Mod::LGUIMOD, Mod::LCTRLMOD] {
            assert_eq!(in_sudoku(key(Scancode::H, 'h', mods), "h"), []);
            assert_eq!(in_sudoku(key(Scancode::Num1, '1', mods), "1"), []);
        }
        let alt_gr = key(Scancode::Z, 'z', Mod::LCTRLMOD | Mod::RALTMOD);
        assert_eq!(
            stroke(Input::Mouse, alt_gr, "æ", TopRow::Text),
            [Event::Text('æ')]
        );
    }

    #[test]
    fn x_is_a_button_only_on_a_pad() {
        let x = |input| stroke(input, key(Scancode::X, 'x', NONE), "x", TopRow::Digits);
        assert_eq!(x(Input::Mouse), [Event::Text('x')]);
        assert_eq!(x(Input::Buttons), [Event::Press(Button::B)]);
    }

    #[test]
    fn losing_the_focus_releases_a_held_arrow_once() {
        let mut keyboard = Keyboard::new(Input::Mouse);
        let mut left = key(Scancode::Left, '\0', SHIFT);
        left.code = Some(Keycode::LEFT);
        keyboard.press(left, TopRow::Digits);
        left.is_repeat = true;
        assert_eq!(keyboard.press(left, TopRow::Digits), None);
        let released: Vec<_> = keyboard.release_all().collect();
        assert_eq!(released, [Event::Release(Button::Left)]);
        assert_eq!(keyboard.modifiers(), Modifiers::default());
        assert_eq!(keyboard.release(Scancode::Left, NONE), None);
    }
}
