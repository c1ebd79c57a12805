//! The `mines` field of the state.

use std::collections::BTreeSet;

use pixel_puzzles::inspect::MinesView;
use pixel_puzzles::mines::{self, Status, Tile};
use serde_json::{Map, Value, json};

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
        "ms": view.ms,
        "hint": hint(view),
        "odds": view.odds.filter(|_| view.shows_odds && game.status() == Status::Playing).map(|odds| {
            let cells = (0..spec.rows()).flat_map(|row| (0..spec.columns()).map(move |column| mines::Cell::new(row, column)));
            let covered = cells.filter(|&cell| !matches!(game.tile(cell), Tile::Open(_)));
            covered
                .map(|cell| (format!("{},{}", cell.row + 1, cell.column + 1), json!(odds.percent(cell))))
                .collect::<Map<_, _>>()
        }),
        "review": view.odds.zip(game.fatal_cell()).map(|(odds, fatal)| json!({
            "odds": odds.percent(fatal),
            "safe": places(&Vec::from_iter(odds.safe_cells())),
        })),
    }))
}

fn hint(view: &MinesView) -> Option<Value> {
    let (safe, because, counter) = match (view.guess, view.hint, view.proof) {
        (Some(guess), ..) => {
            let guess = places(&[guess])[0];
            return Some(json!({"safe": [], "because": [], "counter": false, "guess": guess}));
        }
        (_, Some(hint), _) => {
            let counter = hint.reason == mines::Reason::Count;
            (hint.safe, hint.because().to_vec(), counter)
        }
        (.., proof) => {
            let proof = proof?;
            let numbers = BTreeSet::from_iter(proof.numbers());
            (proof.cell, Vec::from_iter(numbers), proof.uses_counter())
        }
    };
    Some(json!({"safe": places(&[safe]), "because": places(&because), "counter": counter}))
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
