//! Names the games.

/// One of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GameKind {
    /// Sudoku.
    Sudoku,
    /// Minesweeper.
    Mines,
}

impl GameKind {
    pub(crate) const ALL: [Self; 2] = [Self::Sudoku, Self::Mines];
}
