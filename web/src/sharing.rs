//! Puts the board that is being played on the clipboard.

use pixel_puzzles::GameKind;
use pixel_puzzles_formats::{Field, Link};

use crate::Session;

impl Session {
    pub(crate) fn copy(&self, game: GameKind) {
        if let Some(link) = self.link(game) {
            self.page.copy(&link.board_text());
        }
    }

    pub(crate) fn share(&self, game: GameKind) {
        let link = match self.link(game) {
            // As a plain puzzle, an exercise would come with hints and its solution.
            Some(Link::Sudoku(givens)) if self.exercise.is_some() => Link::Classroom(givens),
            Some(link) => link,
            None => return,
        };
        self.page.share(&link.to_string());
    }

    pub(crate) fn link(&self, game: GameKind) -> Option<Link> {
        if game == GameKind::Sudoku {
            return self.app.sudoku_givens().map(Link::Sudoku);
        }
        let game = self.app.minefield()?;
        let field = Field::new(game.spec()?, game.first_dig(), |cell| game.is_mine(cell));
        Some(Link::Mines(field))
    }
}
