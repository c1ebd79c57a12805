//! What a file holds that looks like a puzzle, and is passed over on purpose.

use pixel_puzzles::Language;

use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passed {
    Solution,
    /// A puzzle again, perhaps with the player's digits.
    Repeat,
    Notes,
    Section,
    Comment,
}

/// How many were passed over for each reason, in the order met.
#[derive(Clone, Default)]
pub(crate) struct Tally(Vec<(Passed, u64)>);

impl Tally {
    pub fn add(&mut self, what: Passed) {
        match self.0.iter_mut().find(|(known, _)| *known == what) {
            Some((_, count)) => *count += 1,
            None => self.0.push((what, 1)),
        }
    }

    pub fn sentences(&self, language: Language) -> Vec<String> {
        let say = |&(what, count): &_| words::passed_over(what, count, language);
        self.0.iter().map(say).collect()
    }
}
