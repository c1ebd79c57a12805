//! Brings the cursor to a target with the pad alone, as the player of a lean edition must.

use std::collections::HashMap;

use pixel_puzzles::{Button, inspect};

use crate::player::Player;

/// The row and column of `cell:ROW,COLUMN`, counted from 0.
pub fn cell_of(name: &str) -> Option<(u8, u8)> {
    let (row, column) = name.strip_prefix("cell:")?.split_once(',')?;
    let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    Some((index(row)?, index(column)?))
}

impl Player {
    pub fn focus(&self) -> String {
        inspect::focus(self.app()).map_or(String::new(), |name| name.to_string())
    }

    /// False if the cursor has been everywhere, and the target is not there.
    pub fn steer(&mut self, name: &str) -> bool {
        use Button::{A, B, Down, Left, Right, Up};

        // Each visit to a target leaves it another way, so the walk knows no layout and misses nothing.
        let mut visits = HashMap::<String, usize>::new();
        loop {
            let focus = self.focus();
            if focus == name {
                return true;
            }
            let visit = visits.entry(focus.clone()).or_default();
            let button = match (cell_of(&focus), cell_of(name)) {
                _ if *visit == 6 => return false,
                (Some(from), Some(to)) if from.0 < to.0 => Down,
                (Some(from), Some(to)) if from.0 > to.0 => Up,
                (Some(from), Some(to)) if from.1 < to.1 => Right,
                (Some(_), Some(_)) => Left,
                (Some(_), None) if inspect::screen(self.app()) == "sudoku" => A,
                (Some(_), None) => return false,
                (None, Some(_)) => B,
                // Sideways would change the field's value.
                _ if focus.starts_with("field:") => Down,
                _ => [Down, Right, Up, Left][*visit % 4],
            };
            *visit += 1;
            self.nudge(button);
        }
    }
}
