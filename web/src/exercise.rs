//! A classroom exercise. It is never saved, so the page carries it over a reload by itself.

use pixel_puzzles::sudoku::Grid;
use pixel_puzzles::{Event, Modifiers, MouseButton, inspect};
use pixel_puzzles_formats::Link;
use wasm_bindgen::prelude::*;

use crate::words::Word;
use crate::{Session, saver};

pub(crate) struct Exercise {
    /// As the teacher gave it, so perhaps an answer key.
    grid: Grid,
    /// What the pupil has to show the teacher, once it is over.
    outcome: Option<Word>,
}

#[wasm_bindgen]
impl Session {
    /// The link and the cells of the exercise that is under way, for [`Self::resume_exercise`].
    pub fn exercise(&self) -> Option<String> {
        let exercise = self.exercise.as_ref().filter(|it| it.outcome.is_none())?;
        let cells = inspect::sudoku(&self.app)?.game.cells().to_string();
        Some(format!("{} {cells}", Link::Classroom(exercise.grid)))
    }

    /// Goes on with an exercise that began `ms` ago, by entering the pupil's digits again.
    pub fn resume_exercise(&mut self, exercise: &str, ms: u32) -> bool {
        let (link, cells) = exercise.split_once(' ').unwrap_or_default();
        let Ok(Some(Link::Classroom(grid))) = Link::find(link) else {
            return false;
        };
        self.start_exercise(&grid);
        let then = self.page.now().wrapping_sub(ms);
        while self.app.tick(then) == Some(0) {}
        let givens = self.app.sudoku_givens().unwrap_or(grid).to_string();
        for (index, (digit, given)) in cells.chars().zip(givens.chars()).enumerate() {
            if digit != given
                && let Some(cell) =
                    self.target(&format!("cell:{},{}", index / 9 + 1, index % 9 + 1))
            {
                let (at, left) = (cell.center(), MouseButton::Left);
                self.app
                    .handle(Event::MouseDown(at, left, Modifiers::default()), then);
                self.app.handle(Event::MouseUp(at, left), then);
                self.app.handle(Event::Text(digit), then);
            }
        }
        self.handle(Event::MouseLeave);
        true
    }
}

impl Session {
    /// The player's own Sudoku is set aside meanwhile, so there is nothing to ask.
    pub(crate) fn start_exercise(&mut self, grid: &Grid) {
        if !self.app.is_in_classroom() {
            self.saver.save(&mut self.app, &self.page);
            self.app.enter_classroom();
        }
        let played = self.app.play_grid(grid, None);
        played.expect("a grid that was read has a solution");
        self.exercise = Some(Exercise {
            grid: *grid,
            outcome: None,
        });
    }

    /// Another file would restart the clock, or end the exercise by being invalid.
    pub(crate) fn refuses_during_exercise(&mut self) -> bool {
        if self.exercise.is_some() {
            self.app.notify(&self.say(&Word::ExerciseUnderWay));
        }
        self.exercise.is_some()
    }

    pub(crate) fn report(&mut self, outcome: Word) {
        if let Some(exercise) = &mut self.exercise {
            exercise.outcome = Some(outcome);
        }
    }

    /// A page cannot quit, so it goes to the main menu, as restoring does.
    pub(crate) fn leave_classroom(&mut self) {
        let snapshot = saver::snapshot(&mut self.app);
        self.app.restore(&snapshot).expect("it was just taken");
    }

    /// The app has left the classroom.
    pub(crate) fn end_exercise(&mut self) {
        let Some(exercise) = self.exercise.take() else {
            return;
        };
        self.page.forget_link();
        self.catch_up();
        if let Some(outcome) = exercise.outcome {
            self.app.alert(&self.say(&outcome));
        }
    }
}
