//! The `mines` field of the state.

use pixel_puzzles::inspect::MinesView;
use pixel_puzzles::mines::{self, Status, Tile};
use serde_json::{Value, json};

pub(super) fn describe(view: &MinesView) -> Option<Value> {
    let game = view.game;
    let spec = game.spec()?;
    let row = |row| -> String {
        let cells = (0..spec.columns()).map(|column| mines::Cell::new(row, column));
        cells.map(|cell| letter(game.tile(cell))).collect()
    };
    Some(json!({
        "status": match game.status() {
            Status::Ready | Status::Dealing => "ready",
            Status::Playing => "playing",
            Status::Won => "won",
            Status::Lost => "lost",
        },
        "seconds": view.seconds,
        "left": game.mines_left(),
        "rows": (0..spec.rows()).map(row).collect::<Vec<_>>(),
        "lit": places(&view.lit),
        "hint": view.hint.map(|hint| json!({
            "safe": places(&[hint.safe]),
            "because": places(hint.because()),
        })),
    }))
}

fn places(cells: &[mines::Cell]) -> Vec<[u8; 2]> {
    cells
        .iter()
        .map(|cell| [cell.row + 1, cell.column + 1])
        .collect()
}

fn letter(tile: Tile) -> char {
    match tile {
        Tile::Open(mines) => char::from(b'0' + mines),
        Tile::Covered => '#',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Mine | Tile::Fatal => '*',
        Tile::WrongFlag => 'X',
    }
}
