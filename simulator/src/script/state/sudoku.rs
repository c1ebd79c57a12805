//! The `sudoku` field of the state.

use pixel_puzzles::inspect::SudokuView;
use pixel_puzzles::sudoku::{self, CellSet, Digit};
use serde_json::{Map, Value, json};

use crate::values;

pub(super) fn describe(view: &SudokuView) -> Value {
    let game = view.game;
    let note_colours = |cell| {
        let colour = |digit: Digit| {
            Some((
                digit.get().to_string(),
                json!(view.note_colour(cell, digit)?),
            ))
        };
        let colours: Map<_, _> = Digit::all().filter_map(colour).collect();
        (!colours.is_empty()).then(|| colours.into())
    };
    let missing: Vec<_> = Digit::all().map(|digit| game.missing(digit)).collect();
    json!({
        "status": if view.won { "won" } else if view.shown { "shown" } else { "playing" },
        "selected": view.selected.map(|cell| [cell.row() + 1, cell.column() + 1]),
        "level": game.level().map(values::sudoku_level_name).or(game.is_unique().then_some("beyond")),
        "seconds": view.seconds,
        "score": view.score,
        "givens": game.givens().to_string(),
        "cells": game.cells().to_string(),
        "notes": by_cell(|cell| digits(game.notes(cell))),
        "centre_notes": by_cell(|cell| digits(view.centre_notes(cell))),
        "colours": by_cell(|cell| view.colour(cell).map(Value::from)),
        "note_colours": by_cell(note_colours),
        "lost_notes": places(view.lost_notes),
        "nudge": view.nudge.map(|(method, cells)| json!({"technique": method.name(), "cells": places(cells)})),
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

/// The cells that have a `value`, by `"row,column"`.
fn by_cell(value: impl Fn(sudoku::Cell) -> Option<Value>) -> Map<String, Value> {
    let entry = |cell: sudoku::Cell| {
        Some((
            format!("{},{}", cell.row() + 1, cell.column() + 1),
            value(cell)?,
        ))
    };
    sudoku::Cell::all().filter_map(entry).collect()
}

fn digits(set: sudoku::DigitSet) -> Option<Value> {
    let digits: String = set.iter().map(|digit| digit.get().to_string()).collect();
    (!digits.is_empty()).then(|| digits.into())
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
