//! The Sudoku screen.
//!
//! A press goes from [`input`] to [`moves`], where it becomes a `Command` for the rules. The page is
//! laid out by [`view`], in one [`arrangement`] of the [`pieces`].

mod aids;
mod arrangement;
mod board;
mod cells;
mod descriptor;
mod drawn;
#[cfg(feature = "full")]
mod exercise;
#[cfg(feature = "full")]
mod expert;
mod hint;
mod input;
#[cfg(feature = "full")]
mod logging;
#[cfg(feature = "full")]
mod marks;
mod moves;
pub(super) mod pages;
mod pieces;
mod play;
mod preview;
#[cfg(feature = "full")]
pub(crate) mod review;
mod save;
mod selection;
mod target;
mod tools;
mod view;
mod walk;

pub(super) use save::SAVED_LEN;
pub(crate) use target::SudokuTarget;

use super::next::Next;
use super::round::{Round, Standing};
use super::shell::Shell;
use crate::edition::ForCoach;
use crate::paint::Spot;
use crate::sudoku::{Cell, Game, Grid, Puzzle};
use crate::text::words;
use board::Board;
use drawn::Drawn;

// In this order the compiler clears `drawn` where it stands, not in a copy on the stack.
#[repr(C)]
pub(crate) struct SudokuScreen {
    drawn: Drawn,
    aside: Option<save::Aside>,
    /// The editor's grid, which is saved.
    typed: ForCoach<Grid>,
    /// `None` until there is a game.
    pub board: Option<Board>,
}

fn cell_at(spot: Spot) -> Option<Cell> {
    Cell::new(spot.row, spot.column)
}

fn spot_of(cell: Cell) -> Spot {
    Spot {
        row: cell.row(),
        column: cell.column(),
    }
}

impl SudokuScreen {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            drawn: Drawn::BLANK,
            aside: None,
            typed: ForCoach::NONE,
            board: None,
        }
    }

    /// Plays `puzzle` in place of the present game.
    #[inline(never)] // Or a game would lie on the stack under the dealer.
    pub fn begin(&mut self, shell: &mut Shell, puzzle: &Puzzle, standing: Standing) -> Next {
        let (game, round) = (Game::new(puzzle), Round::new(standing));
        Board::place(&mut self.board, game, round, false);
        #[cfg(feature = "full")]
        self.board.iter().for_each(|board| board.open_log(shell));
        shell.saver.on_move();
        if !puzzle.is_unique() {
            shell.announce(words::SEVERAL);
        }
        Next::Board
    }

    pub fn givens(&self) -> Option<Grid> {
        Some(*self.board.as_ref()?.game.givens())
    }
}
