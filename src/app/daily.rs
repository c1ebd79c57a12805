//! What a host needs to put a day's result, or a teacher's exercise, on the clipboard.

use super::App;
use crate::daily::Win;
use crate::sudoku::Grid;

impl App<'_> {
    /// The win that [`Request::ShareDaily`](crate::Request::ShareDaily) is about.
    pub fn daily_to_share(&self) -> Option<Win> {
        self.screens.shell.days.shared
    }

    /// The puzzle that [`Request::ShareExercise`](crate::Request::ShareExercise) is about.
    pub fn exercise_to_share(&self) -> Option<Grid> {
        self.screens.pages.set_exercise.puzzle
    }

    /// Of the exercise that was [left unsolved](crate::Request::ReportUnsolved) last: the cells
    /// that the pupil had right, and those that there were to fill.
    pub fn exercise_marks(&self) -> Option<(u8, u8)> {
        self.screens.shell.exercise_marks
    }
}
