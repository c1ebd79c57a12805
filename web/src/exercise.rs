//! A classroom exercise. It is never saved, so the page carries it over a reload by itself.

use std::iter::once;

use pixel_puzzles::sudoku::{Cell, Digit, Grid};
use pixel_puzzles::{Event, Modifiers, MouseButton, inspect};
use pixel_puzzles_formats::Link;
use wasm_bindgen::prelude::*;

use crate::Session;
use crate::words::Word;

const VERIFY_KEY: char = 'v';

pub(crate) struct Exercise {
    /// As the teacher gave it, so perhaps an answer key.
    grid: Grid,
    /// What the pupil has to show the teacher, once it is over.
    outcome: Option<Word>,
}

#[wasm_bindgen]
impl Session {
    /// The exercise on show, for [`Self::resume_exercise`]: its link, its seconds if it has been
    /// solved, and each cell's digit or else a dot and its notes, all between spaces.
    pub fn exercise(&self) -> Option<String> {
        let exercise = self.exercise.as_ref()?;
        let seconds = match exercise.outcome {
            None => String::new(),
            Some(Word::Solved(seconds)) => seconds.to_string(),
            Some(_) => return None,
        };
        let game = inspect::sudoku(&self.app)?.game;
        let mut text = format!("{} {seconds}", Link::Classroom(exercise.grid));
        for cell in Cell::all() {
            text.push(' ');
            let character = |digit: Digit| char::from(b'0' + digit.get());
            match game.cells().get(cell) {
                Some(digit) => text.push(character(digit)),
                None => text.extend(once('.').chain(game.notes(cell).iter().map(character))),
            }
        }
        Some(text)
    }

    /// Goes on with an exercise that began `ms` ago, by making the pupil's moves again.
    pub fn resume_exercise(&mut self, exercise: &str, ms: u32) -> bool {
        let mut parts = exercise.split(' ');
        let Some(Ok(Some(Link::Classroom(grid)))) = parts.next().map(Link::find) else {
            return false;
        };
        let solved_in = parts.next().and_then(|seconds| seconds.parse::<u32>().ok());
        self.start_exercise(&grid);
        let now = self.page.now();
        let then = now.wrapping_sub(solved_in.map_or(ms, |seconds| seconds.saturating_mul(1000)));
        while self.app.tick(then) == Some(0) {}
        let givens = self.app.sudoku_givens().unwrap_or(grid);
        for (cell, entry) in Cell::all().zip(parts) {
            if givens.get(cell).is_none() && entry != "." {
                self.enter_again(cell, entry, then);
            }
        }
        if solved_in.is_some() {
            self.app.handle(Event::Text(VERIFY_KEY), now);
        }
        self.handle(Event::MouseLeave);
        true
    }
}

impl Session {
    fn enter_again(&mut self, cell: Cell, entry: &str, now: u32) {
        let name = format!("cell:{},{}", cell.row() + 1, cell.column() + 1);
        let Some(at) = self.target(&name).map(|area| area.center()) else {
            return;
        };
        let mut send = |event| self.app.handle(event, now);
        let left = MouseButton::Left;
        send(Event::MouseDown(at, left, Modifiers::default()));
        send(Event::MouseUp(at, left));
        match entry.strip_prefix('.') {
            Some(notes) => notes.bytes().for_each(|note| send(Event::Note(note & 0xf))),
            None => entry.chars().for_each(|digit| send(Event::Text(digit))),
        }
    }

    /// The player's own Sudoku is set aside meanwhile, so there is nothing to ask.
    pub(crate) fn start_exercise(&mut self, grid: &Grid) {
        if !self.app.is_in_classroom() {
            self.saver.save(&mut self.app, &self.page);
            self.app.visit_classroom();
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
