//! Every word on screen, in English and Spanish.

mod compose;
pub(crate) mod words;

pub(crate) use compose::{Arg, compose};

/// A language that the games speak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// Spanish.
    Spanish,
}

/// The same thing said in each language, a NUL between them.
#[derive(Clone, Copy)]
pub(crate) struct Phrase(&'static str);

impl Phrase {
    pub fn in_language(self, language: Language) -> &'static str {
        let between = self.0.bytes().position(|byte| byte == 0).unwrap_or(0);
        let words = match language {
            Language::English => self.0.get(..between),
            Language::Spanish => self.0.get(between + 1..),
        };
        words.unwrap_or_default()
    }
}
