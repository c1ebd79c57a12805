//! The player's choices.

use crate::edition::FULL;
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
    /// Whether those fields also have places where no single number or pair helps. It needs
    /// [`no_guess`](Self::no_guess), and the feature `full`.
    pub hard_fields: bool,
    /// Whether flagging a flag leaves a question mark.
    pub question_marks: bool,
    /// Whether a Sudoku digit is picked first, and then the cells that it goes in.
    pub digit_first: bool,
    /// Whether a repeated Sudoku digit is marked as it is entered. Never in the classroom.
    pub mark_repeats: bool,
    /// Whether Sudoku's clock and running score show.
    pub show_clock: bool,
    /// How long a finger must stay for a hold.
    pub hold: Hold,
    /// Whether a wide minefield is turned to fit a tall display.
    pub turn_fields: bool,
    /// Whether a host [with sounds](crate::Host::with_sounds) plays them. At first it does not.
    #[cfg(feature = "full")]
    pub sounds: bool,
}

/// How long a finger must stay for a hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hold {
    /// A quarter of a second.
    Short,
    /// Half a second.
    Medium,
    /// Eight tenths of a second.
    Long,
}

impl Hold {
    pub(crate) fn ms(self) -> u16 {
        match self {
            Self::Short => 250,
            Self::Medium => 500,
            Self::Long => 800,
        }
    }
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
    /// English, light, picker, classic, proportional, animated, no guessing, no question marks,
    /// cell first, no repeats marked, the clock shown, a medium hold, and fields not turned.
    pub const fn new() -> Self {
        Self {
            language: Language::English,
            theme: Theme::Light,
            entry: Entry::Picker,
            style: Style::Classic,
            scaling: Scaling::Proportional,
            flood: Flood::Animated,
            no_guess: true,
            hard_fields: false,
            question_marks: false,
            digit_first: false,
            mark_repeats: false,
            show_clock: true,
            hold: Hold::Medium,
            turn_fields: false,
            #[cfg(feature = "full")]
            sounds: false,
        }
    }

    pub(crate) fn deals_hard_fields(&self) -> bool {
        FULL && self.no_guess && self.hard_fields
    }
}
