//! The player's choices.

use crate::bytes::{Reader, Writer};
use crate::paint::{Style, Theme};
use crate::text::Language;

/// What the player can choose on the settings screen.
///
/// ```
/// use pixel_puzzles::{Language, Settings};
///
/// let mut settings = Settings::new();
/// settings.language = Language::Spanish;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The language of every word.
    pub language: Language,
    /// Light or dark.
    pub theme: Theme,
    /// How a mouse enters Sudoku digits.
    pub entry: Entry,
    /// How a minefield is drawn.
    pub style: Style,
    /// How large a minefield's cells are.
    pub scaling: Scaling,
    /// How an empty region of a minefield opens.
    pub flood: Flood,
    /// Whether new minefields can be cleared by logic alone.
    pub no_guess: bool,
    /// Whether flagging a flag leaves a question mark.
    pub question_marks: bool,
}

/// How a mouse enters Sudoku digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// The cell under the mouse shows 1 to 9 to click on.
    Picker,
    /// A click on a cell, then one on the digit panel.
    Pad,
}

/// How large a minefield's cells are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scaling {
    /// The largest squares that fit.
    Proportional,
    /// Small squares of a fixed size.
    Original,
    /// Filling the room, out of square if need be.
    Stretched,
}

/// How an empty region of a minefield opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flood {
    /// Cell by cell, within a second.
    Animated,
    /// All at once.
    Instant,
}

impl Default for Settings {
    fn default() -> Self {
        Self::new()
    }
}

impl Settings {
    pub(crate) const SAVED_LEN: usize = 8;

    /// English, light, picker, classic, proportional, animated, no guessing, no question marks.
    pub const fn new() -> Self {
        Self {
            language: Language::English,
            theme: Theme::Light,
            entry: Entry::Picker,
            style: Style::Classic,
            scaling: Scaling::Proportional,
            flood: Flood::Animated,
            no_guess: true,
            question_marks: false,
        }
    }

    /// The number of each field's choice, in the order of the fields. These are the saved bytes.
    pub(crate) fn choices(&self) -> [u8; Self::SAVED_LEN] {
        [
            self.language as u8,
            self.theme as u8,
            self.entry as u8,
            self.style as u8,
            self.scaling as u8,
            self.flood as u8,
            self.no_guess.into(),
            self.question_marks.into(),
        ]
    }

    pub(crate) fn write(&self, writer: &mut Writer) {
        writer.bytes(&self.choices());
    }

    pub(crate) fn read(reader: &mut Reader) -> Option<Self> {
        use Style::{Classic, Geometric, Modern, Roman, Smileys};
        Some(Self {
            language: reader.one_of(&[Language::English, Language::Spanish])?,
            theme: reader.one_of(&[Theme::Light, Theme::Dark])?,
            entry: reader.one_of(&[Entry::Picker, Entry::Pad])?,
            style: reader.one_of(&[Classic, Smileys, Geometric, Roman, Modern])?,
            scaling: reader.one_of(&[
                Scaling::Proportional,
                Scaling::Original,
                Scaling::Stretched,
            ])?,
            flood: reader.one_of(&[Flood::Animated, Flood::Instant])?,
            no_guess: reader.bool()?,
            question_marks: reader.bool()?,
        })
    }
}
