//! One thing to say, in each language.

use super::Language;
use crate::edition::SPANISH;

/// The English, and if the build has Spanish, a NUL and the Spanish.
#[derive(Clone, Copy)]
pub(crate) struct Phrase(&'static str);

impl Phrase {
    /// For constants only: a faulty row of words then fails to compile.
    pub(super) const fn new(english: &'static str, spanish: &str, both: &'static str) -> Self {
        assert!(is_latin_1(both), "the fonts have Latin-1 only");
        assert!(
            blanks(english) == blanks(spanish),
            "the languages differ in their blanks, tabs or newlines"
        );
        Self(if SPANISH { both } else { english })
    }

    /// For a table: no words at all in a build that has no use for them.
    pub const fn only_if(self, built: bool) -> Self {
        if built { self } else { Self("\0") }
    }

    /// Falls back on English in a build that lacks `language`.
    pub fn in_language(self, language: Language) -> &'static str {
        if !SPANISH {
            return self.0;
        }
        let between = self.0.bytes().position(|byte| byte == 0).unwrap_or(0);
        let words = match language {
            Language::English => self.0.get(..between),
            Language::Spanish => self.0.get(between + 1..),
        };
        words.unwrap_or_default()
    }
}

const fn is_latin_1(text: &str) -> bool {
    let mut bytes = text.as_bytes();
    // In UTF-8, 0xc3 leads the last 64 characters of Latin-1.
    while let [..=0xc3, rest @ ..] = bytes {
        bytes = rest;
    }
    bytes.is_empty()
}

/// A bit for each of `%1` to `%9` that `text` has, one for a tab, and one for a newline.
const fn blanks(text: &str) -> u16 {
    let (mut bytes, mut found) = (text.as_bytes(), 0);
    while let [_, rest @ ..] = bytes {
        found |= match bytes {
            [b'%', number @ b'1'..=b'9', ..] => 1 << (*number - b'1'),
            [b'\t', ..] => 1 << 9,
            [b'\n', ..] => 1 << 10,
            _ => 0,
        };
        bytes = rest;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_language_falls_back_on_english() {
        let phrase = Phrase::new("yes", "sí", "yes\0sí");
        assert_eq!(phrase.in_language(Language::English), "yes");
        let expected = if SPANISH { "sí" } else { "yes" };
        assert_eq!(phrase.in_language(Language::Spanish), expected);
    }

    #[test]
    #[should_panic = "differ in their blanks"]
    fn a_lost_blank_is_refused() {
        Phrase::new("%1 of %2", "%1 de %1", "");
    }

    #[test]
    #[should_panic = "Latin-1"]
    fn a_letter_that_no_font_has_is_refused() {
        Phrase::new("…", "…", "…\0…");
    }
}
