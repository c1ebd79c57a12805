//! One thing to say, in each language.

use super::Language;
use crate::edition::SPANISH;

// `RUNS` has the common runs of letters, and `STARTS` where each begins.
include!(concat!(env!("OUT_DIR"), "/runs.rs"));

/// The English, and if the build has Spanish, a NUL and the Spanish. See [`letters`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Phrase(&'static [u8]);

impl Phrase {
    pub(super) const fn new(codes: &'static [u8]) -> Self {
        Self(codes)
    }

    /// For a table: no words at all in a build that has no use for them.
    pub const fn only_if(self, built: bool) -> Self {
        if built { self } else { Self(b"") }
    }

    /// Falls back on English in a build that lacks `language`.
    pub fn in_language(self, language: Language) -> &'static [u8] {
        if !SPANISH {
            return self.0;
        }
        let between = find(self.0, 0).unwrap_or(0);
        let words = match language {
            Language::English => self.0.get(..between),
            Language::Spanish => self.0.get(between + 1..),
        };
        words.unwrap_or_default()
    }
}

/// The Latin-1 letters that a code of any text stands for: itself, or a common run of them.
#[inline(always)]
pub(crate) fn letters(code: &u8) -> &[u8] {
    if code & 0x60 != 0 {
        return core::slice::from_ref(code);
    }
    run(*code)
}

fn run(code: u8) -> &'static [u8] {
    let index = usize::from(code & 31 | code >> 7 << 5);
    RUNS.get(STARTS[index].into()..STARTS[index + 1].into())
        .unwrap_or_default()
}

/// Where a tab, a newline or a NUL is in a text. The standard search is larger, and no quicker here.
pub(crate) fn find(text: &[u8], wanted: u8) -> Option<usize> {
    text.iter().position(|&code| code == wanted)
}

/// The characters of a text.
pub(crate) fn characters(codes: &[u8]) -> impl Iterator<Item = char> {
    codes.iter().flat_map(letters).map(|&letter| letter.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::words;

    #[test]
    fn packed_words_read_as_they_were_written() {
        let said = |language| String::from_iter(characters(words::ASK_LEAVE.in_language(language)));
        assert_eq!(said(Language::English), "Leave the exercise unsolved?");
        assert!(words::ASK_LEAVE.in_language(Language::English).len() < 24);
        #[cfg(feature = "spanish")]
        assert_eq!(said(Language::Spanish), "¿Dejar el ejercicio sin resolver?");
    }
}
