//! The one table of settings, which the settings page and the snapshot both read.

use super::slug::Slug;
use crate::bytes::Writer;
use crate::edition::{ANY_SIZE, COACH, COMFORTS, FULL, POINTER, SPANISH};
use crate::profile::{Sections, tag};
use crate::text::{Phrase, words};
use crate::{Entry, Flood, GameKind, Hold, Host, Language, Scaling, Settings, Style, Theme};

/// Each row is a field of [`Settings`]:
///
/// ```text
/// Name = saved tag, "slug", field, the game that it belongs to, WORDS,
///     if the edition has it, |host| whether it is of use there,
///     [each value => WORDS, in the order that its type declares them];
/// ```
///
/// The rows are in the order of the page. A tag is never changed or used again.
macro_rules! settings {
    ($($(#[$only:meta])? $name:ident = $tag:literal, $slug:literal, $field:ident, $game:expr, $words:ident,
        if $built:expr, |$host:pat_param| $useful:expr,
        [$($value:expr => $value_words:ident $(if $listed:meta)?),+ $(,)?];)*) => {
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub(crate) enum Setting {
            $($(#[$only])? $name = $tag,)*
        }

        impl Setting {
            pub const ALL: &[Self] = &[$($(#[$only])? Self::$name,)*];

            #[cfg_attr(not(feature = "inspect"), expect(dead_code))]
            pub fn slug(self) -> Slug {
                match self {
                    $($(#[$only])? Self::$name => Slug::new($slug),)*
                }
            }

            /// `None` if it belongs to all.
            pub fn game(self) -> Option<GameKind> {
                match self {
                    $($(#[$only])? Self::$name => $game,)*
                }
            }

            /// Its name, then the names of its choices. Empty if it is of no use on this host.
            pub fn words(self, host: &Host) -> &'static [Phrase] {
                match (self, host) {
                    $($(#[$only])? (Self::$name, $host) if $built && $useful => {
                        &[words::$words, $($(#[cfg($listed)])? words::$value_words),+]
                    })*
                    _ => &[],
                }
            }

            /// The number of the present choice. This is the saved byte.
            pub fn choice(self, settings: &Settings) -> u8 {
                match self {
                    Self::NoGuess if settings.deals_hard_fields() => HARD,
                    $($(#[$only])? Self::$name => settings.$field as u8,)*
                }
            }

            /// `None`, and nothing changes, if there is no such choice.
            pub fn choose(self, settings: &mut Settings, choice: u8) -> Option<()> {
                match self {
                    $($(#[$only])? Self::$name => settings.$field = *[$($(#[cfg($listed)])? $value),+].get(usize::from(choice))?,)*
                }
                if FULL && self == Self::NoGuess {
                    settings.hard_fields = choice == HARD;
                }
                Some(())
            }
        }
    };
}

/// The third kind of field. It has a flag of its own, as `no_guess` is public.
const HARD: u8 = 2;

const GENERAL: Option<GameKind> = None;
const SUDOKU: Option<GameKind> = Some(GameKind::Sudoku);
const MINES: Option<GameKind> = Some(GameKind::Mines);

settings! {
    Language = 0, "lang", language, GENERAL, LANGUAGE,
        if SPANISH, |_| true,
        [Language::English => ENGLISH, Language::Spanish => SPANISH];
    Theme = 1, "theme", theme, GENERAL, THEME,
        if true, |_| true,
        [Theme::Light => LIGHT, Theme::Dark => DARK];

    #[cfg(feature = "full")]
    Sounds = 15, "sounds", sounds, GENERAL, SOUNDS,
        if true, |host| host.sounds,
        [false => NO, true => YES];

    Hold = 11, "hold", hold, GENERAL, HOLD,
        if POINTER, |host| host.has_touch(),
        [Hold::Short => SHORT_HOLD, Hold::Medium => MEDIUM_HOLD, Hold::Long => LONG_HOLD];

    Entry = 2, "entry", entry, SUDOKU, ENTRY,
        if POINTER, |host| host.has_mouse(),
        [Entry::Picker => PICKER, Entry::Pad => PAD];

    DigitFirst = 8, "first", digit_first, SUDOKU, PICK_FIRST,
        if COACH, |_| true,
        [false => THE_CELL, true => THE_DIGIT];

    MarkRepeats = 9, "repeats", mark_repeats, SUDOKU, MARK_REPEATS,
        if COMFORTS, |_| true,
        [false => NO, true => YES];

    ShowClock = 10, "clock", show_clock, SUDOKU, CLOCK,
        if COMFORTS, |_| true,
        [false => NO, true => YES];

    Style = 3, "style", style, MINES, STYLE,
        if true, |_| true,
        [
            Style::Classic => CLASSIC,
            Style::Smileys => SMILEYS,
            Style::Geometric => GEOMETRIC,
            Style::Roman => ROMAN,
            Style::Modern => MODERN,
        ];
    Scaling = 4, "scaling", scaling, MINES, SCALING,
        if ANY_SIZE, |_| true,
        [
            Scaling::Proportional => PROPORTIONAL,
            Scaling::Original => ORIGINAL,
            Scaling::Stretched => STRETCHED,
        ];
    TurnFields = 12, "turn", turn_fields, MINES, TURN_FIELDS,
        if COACH, |host| host.size.height > host.size.width,
        [false => NO, true => YES];

    Flood = 5, "flood", flood, MINES, FLOOD,
        if true, |host| host.animates(),
        [Flood::Animated => ANIMATED, Flood::Instant => INSTANT];
    NoGuess = 6, "boards", no_guess, MINES, FIELDS,
        if true, |_| true,
        [false => RANDOM, true => NO_GUESS, true => HARD_FIELDS if feature = "full"];
    QuestionMarks = 7, "marks", question_marks, MINES, QUESTION_MARKS,
        if true, |_| true,
        [false => NO, true => YES];
}

impl Setting {
    /// The bytes of the settings' section: one for each tag up to the highest.
    pub const SAVED_LEN: usize = {
        let (mut len, mut index) = (0, 0);
        while index < Self::ALL.len() {
            if Self::ALL[index] as usize >= len {
                len = Self::ALL[index] as usize + 1;
            }
            index += 1;
        }
        len
    };

    /// Writes the settings' section: the choice of each, at the place of its tag.
    pub fn write_all(settings: &Settings, writer: &mut Writer) {
        writer.section(tag::SETTINGS, &mut |writer| {
            for tag in 0..Self::SAVED_LEN as u8 {
                writer.u8(Self::with_tag(tag).map_or(0, |setting| setting.choice(settings)));
            }
        });
    }

    /// Changes `settings` as the section says. A choice that is absent or unknown stays as it is.
    pub fn read_all(settings: &mut Settings, sections: &Sections) {
        let choices = sections
            .get(tag::SETTINGS)
            .map_or(&[][..], |reader| reader.rest());
        for &setting in Self::ALL {
            if let Some(&choice) = choices.get(setting as usize) {
                setting.choose(settings, choice);
            }
        }
    }

    pub fn with_tag(tag: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|&row| row as u8 == tag)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_reads_back_and_changes_its_own_setting_only() {
        for &setting in Setting::ALL {
            let mut settings = Settings::new();
            let mut choice = 0;
            while setting.choose(&mut settings, choice).is_some() {
                assert_eq!(setting.choice(&settings), choice);
                choice += 1;
            }
            assert!(choice >= 2);
            setting.choose(&mut settings, setting.choice(&Settings::new()));
            assert_eq!(settings, Settings::new());
        }
    }
}
