//! The player's choices.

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
}
