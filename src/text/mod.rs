//! Every word on screen, in English and Spanish.

mod compose;
mod phrase;
pub(crate) mod words;

pub(crate) use compose::{Arg, Composed, compose};
pub(crate) use phrase::{Phrase, characters, find, letters};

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
