//! The JSON that `state` prints. Rows and columns count from 1.

use pixel_puzzles::inspect::{self, MinesView, SudokuView};
use pixel_puzzles::mines::{self, Status, Tile};
use pixel_puzzles::sudoku::{self, CellSet, Digit};
use pixel_puzzles::{App, GameKind};
use serde_json::{Map, Value, json};

use crate::commands::values;
use crate::panel::Drawn;

pub(super) fn describe(app: &App, drawn: Drawn) -> Value {
    json!({
        "screen": inspect::screen(app),
        "focus": inspect::focus(app).map(|name| name.to_string()),
        "notice": inspect::notice(app).as_deref(),
        "drawn": {
            "pixels": drawn.pixels,
            "twice": drawn.twice,
            "outside": drawn.outside,
            "calls": drawn.calls,
        },
        "sudoku": inspect::sudoku(app).as_ref().map(sudoku_game),
        "mines": inspect::mines(app).as_ref().and_then(mines_game),
        "winners": winners(app),
        "targets": targets(app),
    })
}

fn targets(app: &App) -> Map<String, Value> {
    let mut targets = Map::new();
    inspect::targets(app, &mut |name, area| {
        let (corner, size) = (area.top_left, area.size);
        targets.insert(
            name.to_string(),
            json!([corner.x, corner.y, size.width, size.height]),
        );
    });
    targets
}

fn sudoku_game(view: &SudokuView) -> Value {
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
        "red": sudoku_cells(view.red),
        "missing": view.missing_shown.then_some(missing),
        "hint": view.hint.map(|step| json!({
            "technique": step.technique().name(),
            "cells": sudoku_cells(step.pattern()),
        })),
    })
}

fn sudoku_cells(cells: CellSet) -> Vec<[u8; 2]> {
    cells
        .iter()
        .map(|cell| [cell.row() + 1, cell.column() + 1])
        .collect()
}

fn mines_game(view: &MinesView) -> Option<Value> {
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
        "lit": mines_cells(&view.lit),
        "hint": view.hint.map(|hint| json!({
            "safe": mines_cells(&[hint.safe]),
            "because": mines_cells(hint.because()),
        })),
    }))
}

fn mines_cells(cells: &[mines::Cell]) -> Vec<[u8; 2]> {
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

fn winners(app: &App) -> Value {
    let mut tables = json!({
        "sudoku": {"easy": [], "medium": [], "hard": [], "expert": []},
        "mines": {"beginner": [], "intermediate": [], "advanced": [], "expert": [], "custom": []},
    });
    inspect::winners(app, &mut |kind, level, winner| {
        let mut entry = json!({"name": winner.name.as_str(), "ms": winner.ms});
        let game = if kind == GameKind::Sudoku {
            entry["score"] = winner.score.into();
            "sudoku"
        } else {
            "mines"
        };
        if let Some(table) = tables[game][level].as_array_mut() {
            table.push(entry);
        }
    });
    tables
}
