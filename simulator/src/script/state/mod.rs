//! The JSON that `state` prints. Rows and columns count from 1.

mod mines;
mod review;
mod sudoku;
mod winners;

use pixel_puzzles::{App, inspect};
use serde_json::{Map, Value, json};

use crate::session::Session;

pub(super) fn describe(session: &mut Session, clipboard: Option<&str>) -> Value {
    let drawn = session.take_drawn();
    let feedback = session.take_feedback().into_iter();
    let feedback = feedback.map(|told| format!("{told:?}").to_lowercase());
    let app = session.app();
    json!({
        "screen": inspect::screen(app),
        "focus": inspect::focus(app).map(|name| name.to_string()),
        "notice": inspect::notice(app).as_deref(),
        "clipboard": clipboard,
        "feedback": feedback.collect::<Vec<_>>(),
        "drawn": {
            "pixels": drawn.pixels,
            "twice": drawn.twice,
            "outside": drawn.outside,
            "calls": drawn.calls,
        },
        "sudoku": inspect::sudoku(app).as_ref().map(sudoku::describe),
        "mines": inspect::mines(app).as_ref().and_then(mines::describe),
        "review": inspect::review(app).as_ref().map(review::describe),
        "daily": inspect::daily(app).map(|(date, streak)| json!({"date": date.to_string(), "streak": streak})),
        "winners": winners::describe(app),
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
