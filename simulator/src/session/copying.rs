//! The board in play, as text or as a link, for the clipboard.

use pixel_puzzles::{App, GameKind};
use pixel_puzzles_formats::{Field, Link};

/// `None` until that game has a board.
pub(super) fn board(app: &App, game: GameKind) -> Option<Link> {
    if game == GameKind::Sudoku {
        return app.sudoku_givens().map(Link::Sudoku);
    }
    let game = app.minefield()?;
    let field = Field::new(game.spec()?, game.first_dig(), |cell| game.is_mine(cell));
    // Mines are laid at the first dig.
    (field.mine_count() > 0).then_some(Link::Mines(field))
}
