//! A grid that is known to be playable.

use super::{Grid, Level, Verdict, assess};

/// Givens that have a solution, ready for [`Game::new`](super::Game::new).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) givens: Grid,
    /// The solution, or one of them.
    pub(super) solution: Grid,
    pub(super) level: Option<Level>,
    pub(super) unique: bool,
}

impl Puzzle {
    /// Solves and grades `givens`.
    ///
    /// # Errors
    ///
    /// The verdict, if there is nothing to play: the grid is solved already or cannot be.
    ///
    /// ```
    /// use pixel_puzzles::sudoku::{Grid, Puzzle, Verdict};
    ///
    /// assert!(!Puzzle::new(&Grid::EMPTY).unwrap().is_unique());
    /// let ones: Grid = "1".repeat(81).parse().unwrap();
    /// assert!(matches!(Puzzle::new(&ones), Err(Verdict::Conflict(..))));
    /// ```
    pub fn new(givens: &Grid) -> Result<Self, Verdict> {
        let (verdict, level) = assess(givens);
        match verdict {
            Verdict::Unique(solution) | Verdict::Multiple(solution) => Ok(Self {
                givens: *givens,
                solution,
                level,
                unique: matches!(verdict, Verdict::Unique(_)),
            }),
            _ => Err(verdict),
        }
    }

    /// The digits that the player starts from.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The level, unless the puzzle is beyond the techniques or has several solutions.
    pub const fn level(&self) -> Option<Level> {
        self.level
    }

    /// Whether there is just one solution.
    pub const fn is_unique(&self) -> bool {
        self.unique
    }
}
