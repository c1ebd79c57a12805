//! The `sudoku` field of the state.

use pixel_puzzles::inspect::SudokuView;
use pixel_puzzles::sudoku::{self, CellSet, Digit};
use serde_json::{Map, Value, json};

use crate::commands::values;

pub(super) fn describe(view: &SudokuView) -> Value {
    let game = view.game;
    let notes: Map<_, _> = sudoku::Cell::all()
        .filter(|&cell| !game.notes(cell).is_empty())
        .map(|cell| {
            let digits = game.notes(cell).iter().map(|digit| digit.get().to_string());
            let place = format!("{},{}", cell.row() + 1, cell.column() + 1);
            (place, digits.collect::<String>().into())
        })
        .collect();
    let missing: Vec<_> = Digit::all().map(|digit| game.missing(digit)).collect();
    json!({
        "status": if view.won { "won" } else { "playing" },
        "level": game.level().map(values::sudoku_level_name).or(game.is_unique().then_some("beyond")),
        "seconds": view.seconds,
        "score": view.score,
        "givens": game.givens().to_string(),
        "cells": game.cells().to_string(),
        "notes": notes,
        "red": places(view.red),
        "missing": view.missing_shown.then_some(missing),
        "hint": view.hint.map(|step| json!({
            "technique": step.technique().name(),
            "cells": places(step.pattern()),
        })),
    })
}

fn places(cells: CellSet) -> Vec<[u8; 2]> {
    cells
        .iter()
        .map(|cell| [cell.row() + 1, cell.column() + 1])
        .collect()
}
