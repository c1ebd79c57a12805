//! The review on show, as JSON.

use pixel_puzzles::inspect::{MomentView, ReviewView};
use serde_json::{Value, json};

use crate::commands::review::mines_json;

pub(super) fn describe(view: &ReviewView) -> Value {
    let (ms, mut board) = (view.log.end_ms(), String::new());
    view.board(&mut |sign| board.push(sign));
    if let Some(review) = view.mines() {
        let mut review = mines_json(review, ms);
        review["board"] = board.lines().collect();
        return review;
    }
    let (mut moments, (result, hardest)) = (Vec::new(), view.sudoku().unzip());
    view.moments(&mut |one| moments.push(moment(&one)));
    json!({"result": result, "ms": ms, "hardest": hardest, "moments": moments, "board": board})
}

fn moment(view: &MomentView) -> Value {
    json!({
        "kind": view.kind,
        "ms": view.ms,
        "cell": view.cell.map(|(row, column)| [row + 1, column + 1]),
        "for": view.for_ms,
        "technique": view.technique,
    })
}
