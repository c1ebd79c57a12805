//! The `winners` field of the state.

use pixel_puzzles::{App, GameKind, inspect};
use serde_json::{Value, json};

pub(super) fn describe(app: &App) -> Value {
    let mut tables = json!({
        "sudoku": {"easy": [], "medium": [], "hard": [], "expert": [], "extreme": []},
        "mines": {"beginner": [], "intermediate": [], "advanced": [], "expert": [], "9x9/10": [], "30x16/99": [], "custom": []},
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
