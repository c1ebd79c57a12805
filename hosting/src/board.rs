//! A board on its way into the app or out of it. A [`Link`] holds any of them.

use pixel_puzzles::sudoku::{Cell, Level};
use pixel_puzzles::{App, GameKind};
use pixel_puzzles_formats::{Field, Link};

pub(crate) fn game_of(board: &Link) -> GameKind {
    match board {
        Link::Mines(_) => GameKind::Mines,
        _ => GameKind::Sudoku,
    }
}

/// `None` until that game has a board. An exercise gives its puzzle, never the key that it came from.
pub(crate) fn in_play(app: &App, game: GameKind) -> Option<Link> {
    if game == GameKind::Sudoku {
        let givens = app.sudoku_givens()?;
        return Some(match app.is_in_classroom() {
            true => Link::Classroom(givens),
            false => Link::Sudoku(givens),
        });
    }
    let game = app.minefield()?;
    let field = Field::new(game.spec()?, game.first_dig(), |cell| game.is_mine(cell));
    // Mines are laid at the first dig.
    (field.mine_count() > 0).then_some(Link::Mines(field))
}

/// Whether the app's game was made from `board`.
pub(crate) fn is_in_play(app: &App, board: &Link) -> bool {
    match (board, in_play(app, game_of(board))) {
        // Without a first cell in the link, the player has chosen one.
        (Link::Mines(field), Some(Link::Mines(mut present))) => {
            present.start = field.start;
            *field == present
        }
        (Link::Sudoku(key), Some(Link::Sudoku(givens))) if key.filled() == 81 => {
            Cell::all().all(|cell| givens.get(cell).is_none() || givens.get(cell) == key.get(cell))
        }
        (_, present) => present.as_ref() == Some(board),
    }
}

/// A solved grid becomes a puzzle of `key_level`, or the player is asked for one.
pub(crate) fn play(app: &mut App, board: &Link, key_level: Option<Level>) {
    match board {
        Link::Sudoku(grid) | Link::Classroom(grid) => {
            let played = app.play_grid(grid, key_level);
            played.expect("a grid that was read has a solution");
        }
        Link::Mines(field) => {
            let is_mine = |cell| field.is_mine(cell);
            let played = app.play_field(field.columns, field.rows, &is_mine, field.start);
            played.expect("a field that was read is within the limits");
        }
        _ => {}
    }
}
