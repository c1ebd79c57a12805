//! Points for a game.

use super::Level;

/// What a game is worth, and what has been taken off.
///
/// ```
/// use pixel_puzzles::sudoku::{Game, Level, Score, deal};
///
/// let mut game = Game::new(&deal(Level::Easy, 1));
/// game.buy_missing();
/// assert_eq!(game.score(60).total(), 1000 - 30 - Score::MISSING);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The puzzle's worth: from 1000 for easy to 4000 for expert, 5000 beyond that, and 1000
    /// if it has several solutions.
    pub base: u32,
    /// Points lost to the clock: one every two seconds.
    pub time: u32,
    /// Points spent on aids.
    pub aids: u32,
}

impl Score {
    /// The price of [`Game::show_errors`](super::Game::show_errors), each time.
    pub const ERRORS: u32 = 50;
    /// The price of [`Game::buy_missing`](super::Game::buy_missing), once a game.
    pub const MISSING: u32 = 100;
    /// The price of [`Game::fill_notes`](super::Game::fill_notes), once a game.
    pub const FILL: u32 = 100;
    /// The price of each [`Game::hint`](super::Game::hint).
    pub const HINT: u32 = 50;
    /// The price of the name of a hint's technique, which counts towards that hint.
    pub(crate) const NUDGE: u32 = 20;

    pub(super) fn new(level: Option<Level>, unique: bool, seconds: u32, aids: u32) -> Self {
        let base = match level {
            Some(Level::Easy) => 1000,
            Some(Level::Medium) => 2000,
            Some(Level::Hard) => 3000,
            Some(Level::Expert) => 4000,
            None if unique => 5000,
            None => 1000,
        };
        let time = seconds / 2;
        Self { base, time, aids }
    }

    /// The points that are left, or 0.
    pub const fn total(&self) -> u32 {
        self.base
            .saturating_sub(self.time)
            .saturating_sub(self.aids)
    }
}
