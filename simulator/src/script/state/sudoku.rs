//! The `sudoku` field of the state.

use pixel_puzzles::inspect::SudokuView;
use pixel_puzzles::sudoku::{self, CellSet, Digit};
use serde_json::{Map, Value, json};

use crate::values;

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
        "status": if view.won { "won" } else if view.shown { "shown" } else { "playing" },
        "selected": view.selected.map(|cell| [cell.row() + 1, cell.column() + 1]),
        "level": game.level().map(values::sudoku_level_name).or(game.is_unique().then_some("beyond")),
        "seconds": view.seconds,
        "score": view.score,
        "givens": game.givens().to_string(),
        "cells": game.cells().to_string(),
        "notes": notes,
        "red": places(view.red),
        "missing": view.missing_shown.then_some(missing),
        "hint": view.hint.map(|hint| json!({
            "technique": hint.method.name(),
            "cells": places(hint.cells),
            "proof": hint.proof.map(|proof| candidates(&proof.premises())),
            "removes": hint.proof.map(|proof| candidates(proof.removes())),
            "places": hint.places.map(|(cell, digit)| candidate(cell, digit)),
        })),
    })
}

fn candidate(cell: sudoku::Cell, digit: Digit) -> [u8; 3] {
    [cell.row() + 1, cell.column() + 1, digit.get()]
}

fn candidates(set: &sudoku::CandidateSet) -> Vec<[u8; 3]> {
    set.iter()
        .map(|one| candidate(one.cell, one.digit))
        .collect()
}

fn places(cells: CellSet) -> Vec<[u8; 2]> {
    cells
        .iter()
        .map(|cell| [cell.row() + 1, cell.column() + 1])
        .collect()
}
