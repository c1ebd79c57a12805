//! Puts the coach's Sudoku proofs into words, for the screen and for hosts alike.

#[cfg(feature = "full")]
mod groups;
mod names;
mod sentences;
mod uniqueness;
mod writer;

use core::fmt;

use crate::Language;
use crate::sudoku::{Method, Proof};
use crate::text::characters;
pub(crate) use names::name_of;
pub(crate) use sentences::narrate;

/// The most bytes in a page of a proof.
pub(crate) const LONGEST_PAGE: usize = 176;

/// Displays a text.
struct Spelled<T>(T);

impl<T: AsRef<[u8]>> fmt::Display for Spelled<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // As a whole, so that it can be padded.
        let text: heapless::String<{ 2 * LONGEST_PAGE }> = characters(self.0.as_ref()).collect();
        f.pad(&text)
    }
}

impl Method {
    /// The name that a hint shows, such as "Hidden single".
    pub fn title(self, language: Language) -> impl fmt::Display {
        Spelled(name_of(self).in_language(language))
    }
}

impl Proof {
    /// The sentences of a page: 0 sums the step up, and 1 to [`Self::pages`] say why, a link at a
    /// time. A cell is called by its row and column, as `r4c5`.
    ///
    /// ```
    /// use pixel_puzzles::Language;
    /// use pixel_puzzles::sudoku::Puzzle;
    ///
    /// let grid = format!("12345678{}", ".".repeat(73)).parse().unwrap();
    /// let proof = Puzzle::new(&grid).unwrap().path().next().unwrap();
    /// let summary = proof.text(0, Language::English).to_string();
    /// assert_eq!(summary, "In row 1, the 9 fits only in r1c9.");
    /// ```
    pub fn text(&self, page: usize, language: Language) -> impl fmt::Display + use<> {
        let mut text = heapless::Vec::<u8, LONGEST_PAGE>::new();
        narrate(self, self.page(page), language, &mut text);
        Spelled(text)
    }
}
