//! One line of a script, parsed.

use std::fmt;
use std::path::PathBuf;
use std::str::SplitWhitespace;

use embedded_graphics::geometry::{Point, Size};
use pixel_puzzles::{Button, Event, Modifiers, MouseButton, Shortcut};

use crate::panel;

/// The longest line, in bytes.
pub(super) const MAX_LINE: usize = 4096;

/// The longest wait: a week.
const MAX_MS: u32 = 7 * 24 * 60 * 60 * 1000;

/// A line of a script. `docs/simulator.md` describes each command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Instruction {
    Move(Place),
    Click(Click),
    Press(Click),
    /// Without a button, all that are down.
    Release(Option<Place>, Option<MouseButton>),
    Tap(Place, u32),
    Drag(Place, Place),
    Wheel(Point),
    Key(Key, u32),
    Type(String),
    /// Without a text, what was last copied.
    Paste(Option<String>),
    Wait(u32),
    Settle,
    Open(PathBuf),
    Resize(Size),
    Repaint,
    Shot(PathBuf),
    State,
}

/// Where a pointer goes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    Point(Point),
    /// The centre of the target with this name.
    Target(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Click {
    pub(super) place: Place,
    pub(super) button: MouseButton,
    pub(super) modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Pad(Button),
    /// A key that has no release: a digit, a shortcut or a step of an encoder.
    Stroke(Event),
}

/// Shows a script's own text in a message: quoted, cut short, and free of control codes.
pub(super) struct Quoted<'a>(pub(super) &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.char_indices().nth(120) {
            Some((end, _)) => write!(f, "{:?}...", &self.0[..end]),
            None => write!(f, "{:?}", self.0),
        }
    }
}

impl Instruction {
    /// Parses a line without its line end. A blank line or a comment gives `None`.
    pub(super) fn parse(line: &[u8]) -> Result<Option<Self>, String> {
        if line.len() > MAX_LINE {
            return Err(format!("the line is longer than {MAX_LINE} bytes"));
        }
        let line = str::from_utf8(line).map_err(|_| "the line is not UTF-8 text")?;
        let line = line.trim_start_matches('\u{feff}').trim();
        // A link starts with `#`, so a pasted text takes no comment.
        if let Some(("paste", text)) = line.split_once(char::is_whitespace) {
            let text = text.replace("\\n", "\n");
            return Ok(Some(Self::Paste(Some(text))));
        }
        let line = without_comment(line).trim_end();
        let (name, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let text = |what| match rest.trim_start() {
            "" => Err(format!("{what} is missing")),
            text => Ok(text),
        };
        Ok(Some(match name {
            "" => return Ok(None),
            "type" => Self::Type(text("the text")?.into()),
            "open" => Self::Open(text("a path")?.into()),
            "shot" => Self::Shot(text("a path")?.into()),
            _ => Self::from_words(name, Words(rest.split_whitespace()))?,
        }))
    }

    fn from_words(name: &str, mut words: Words) -> Result<Self, String> {
        let command = match name {
            "move" => Self::Move(words.place()?),
            "click" => Self::Click(words.click()?),
            "press" => Self::Press(words.click()?),
            "release" => words.release()?,
            "paste" => Self::Paste(None),
            "tap" => Self::Tap(words.place()?, words.hold()?),
            "drag" => Self::Drag(words.place()?, words.place()?),
            "wheel" => Self::Wheel(Point::new(words.cells()?, words.cells()?)),
            "key" => Self::Key(words.key()?, words.hold()?),
            "wait" => Self::Wait(words.ms()?),
            "settle" => Self::Settle,
            "resize" => Self::Resize(panel::parse_size(words.next("a size")?)?),
            "repaint" => Self::Repaint,
            "state" => Self::State,
            _ => return Err(format!("unknown command {}", Quoted(name))),
        };
        match words.0.next() {
            Some(extra) => Err(format!("unexpected {}", Quoted(extra))),
            None => Ok(command),
        }
    }
}

/// A `#` within a word is no comment, as a path or a name may hold one.
fn without_comment(line: &str) -> &str {
    let starts_word = |at: &usize| {
        line[..*at]
            .chars()
            .next_back()
            .is_none_or(char::is_whitespace)
    };
    let start = line.match_indices('#').map(|(at, _)| at).find(starts_word);
    &line[..start.unwrap_or(line.len())]
}

fn mouse_button(word: &str) -> Option<MouseButton> {
    match word {
        "left" => Some(MouseButton::Left),
        "right" => Some(MouseButton::Right),
        "middle" => Some(MouseButton::Middle),
        _ => None,
    }
}

/// A command's arguments.
struct Words<'a>(SplitWhitespace<'a>);

impl<'a> Words<'a> {
    fn next(&mut self, what: &str) -> Result<&'a str, String> {
        self.0.next().ok_or_else(|| format!("{what} is missing"))
    }

    /// Takes a word that `read` must accept.
    fn read<T>(&mut self, what: &str, read: impl Fn(&str) -> Option<T>) -> Result<T, String> {
        let word = self.next(what)?;
        read(word).ok_or_else(|| format!("{} is not {what}", Quoted(word)))
    }

    fn optional<T>(
        &mut self,
        take: fn(&mut Self) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        self.0.clone().next().map(|_| take(self)).transpose()
    }

    fn place(&mut self) -> Result<Place, String> {
        self.read("a target or a point X,Y", |word| {
            if word.starts_with(char::is_alphabetic) {
                return Some(Place::Target(word.into()));
            }
            let (x, y) = word.split_once(',')?;
            Some(Place::Point(Point::new(x.parse().ok()?, y.parse().ok()?)))
        })
    }

    fn click(&mut self) -> Result<Click, String> {
        let mut click = Click {
            place: self.place()?,
            button: MouseButton::Left,
            modifiers: Modifiers::default(),
        };
        for word in &mut self.0 {
            match word {
                "shift" => click.modifiers.shift = true,
                "ctrl" => click.modifiers.ctrl = true,
                _ => {
                    click.button = mouse_button(word).ok_or_else(|| {
                        format!("{} is not right, middle, left, shift or ctrl", Quoted(word))
                    })?;
                }
            }
        }
        Ok(click)
    }

    fn release(&mut self) -> Result<Instruction, String> {
        let place = match self.0.clone().next().and_then(mouse_button) {
            Some(_) => None,
            None => self.optional(Self::place)?,
        };
        let button = self.optional(|words| words.read("left, right or middle", mouse_button))?;
        Ok(Instruction::Release(place, button))
    }

    fn key(&mut self) -> Result<Key, String> {
        let shortcut = |shortcut| Key::Stroke(Event::Shortcut(shortcut));
        let what = "a key (up down left right a b menu next previous 0-9 shift+1-9 \
                    erase undo redo new open help copy zoom-in zoom-out tab shift+tab)";
        self.read(what, |word| {
            Some(match word {
                "up" => Key::Pad(Button::Up),
                "down" => Key::Pad(Button::Down),
                "left" => Key::Pad(Button::Left),
                "right" => Key::Pad(Button::Right),
                "a" => Key::Pad(Button::A),
                "b" => Key::Pad(Button::B),
                "menu" => Key::Pad(Button::Menu),
                "erase" => shortcut(Shortcut::Erase),
                "undo" => shortcut(Shortcut::Undo),
                "redo" => shortcut(Shortcut::Redo),
                "new" => shortcut(Shortcut::NewGame),
                "open" => shortcut(Shortcut::OpenFile),
                "help" => shortcut(Shortcut::Help),
                "copy" => shortcut(Shortcut::Copy),
                "zoom-in" => shortcut(Shortcut::ZoomIn),
                "zoom-out" => shortcut(Shortcut::ZoomOut),
                "tab" => shortcut(Shortcut::Next),
                "shift+tab" => shortcut(Shortcut::Previous),
                "next" => Key::Stroke(Event::Turn(1)),
                "previous" => Key::Stroke(Event::Turn(-1)),
                _ => Key::Stroke(match word.strip_prefix("shift+").map(str::as_bytes) {
                    Some(&[digit @ b'1'..=b'9']) => Event::Note(digit - b'0'),
                    _ => Event::Text(word.parse().ok().filter(char::is_ascii_digit)?),
                }),
            })
        })
    }

    fn cells(&mut self) -> Result<i32, String> {
        self.read("a number of cells", |word| word.parse().ok())
    }

    fn ms(&mut self) -> Result<u32, String> {
        self.read("a time in milliseconds (up to a week)", |word| {
            word.parse().ok().filter(|&ms| ms <= MAX_MS)
        })
    }

    fn hold(&mut self) -> Result<u32, String> {
        Ok(self.optional(Self::ms)?.unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Result<Option<Instruction>, String> {
        Instruction::parse(line.as_bytes())
    }

    #[test]
    fn a_click_takes_a_button_and_modifiers_in_any_order() {
        let click = Click {
            place: Place::Target("cell:1,2".into()),
            button: MouseButton::Right,
            modifiers: Modifiers::new(false, true),
        };
        let line = "  click\tcell:1,2 ctrl right # a flag\r";
        assert_eq!(parse(line), Ok(Some(Instruction::Click(click))));
    }

    #[test]
    fn a_point_may_lie_outside_the_display() {
        let place = Place::Point(Point::new(-5, 9000));
        assert_eq!(parse("tap -5,9000"), Ok(Some(Instruction::Tap(place, 0))));
    }

    #[test]
    fn a_path_keeps_its_spaces_and_hashes() {
        let open = Instruction::Open("my puzzles/no#1.txt".into());
        assert_eq!(parse("open my puzzles/no#1.txt # mine"), Ok(Some(open)));
    }

    #[test]
    fn a_release_takes_a_place_a_button_both_or_neither() {
        let ok = || Some(Place::Target("ok".into()));
        for (line, place, button) in [
            ("release", None, None),
            ("release ok", ok(), None),
            ("release left", None, Some(MouseButton::Left)),
            ("release ok right", ok(), Some(MouseButton::Right)),
        ] {
            assert_eq!(parse(line), Ok(Some(Instruction::Release(place, button))));
        }
    }

    #[test]
    fn a_pasted_text_keeps_its_hashes_and_may_have_lines() {
        let paste = Instruction::Paste(Some("#mines=1 #2\n3".into()));
        assert_eq!(parse("paste #mines=1 #2\\n3"), Ok(Some(paste)));
    }

    #[test]
    fn blank_lines_and_comments_are_nothing() {
        for line in ["", " \t", "#", "\u{feff}# state"] {
            assert_eq!(parse(line), Ok(None));
        }
    }

    #[test]
    fn a_bad_line_is_refused_with_its_cause() {
        for (line, cause) in [
            ("jump", "unknown command \"jump\""),
            ("click", "is missing"),
            ("click 3,", "\"3,\" is not a target"),
            ("click ok twice", "\"twice\" is not right"),
            ("state now", "unexpected \"now\""),
            ("key 10", "\"10\" is not a key"),
            ("wait -1", "\"-1\" is not a time"),
            ("wait 604800001", "up to a week"),
            ("wheel 1", "is missing"),
            ("resize 127x64", "128x64"),
            ("resize 9000x9000", "8192"),
            ("shot", "a path is missing"),
            ("\u{1b}[2J", "\\u{1b}[2J"),
            (&"x".repeat(MAX_LINE + 1), "longer than"),
        ] {
            let error = parse(line).unwrap_err();
            assert!(error.contains(cause), "{line}: {error}");
        }
        assert!(
            Instruction::parse(b"type \xff")
                .unwrap_err()
                .contains("UTF-8")
        );
    }
}
