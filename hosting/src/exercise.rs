//! A classroom exercise: its start, its outcome, and how it outlives a reload without being saved.

use pixel_puzzles::App;
use pixel_puzzles::sudoku::Level;
use pixel_puzzles_formats::Link;

use crate::words::Word;
use crate::{Platform, Session, board, clock};

/// How far the clock in a memo may lag. Setting the system's clock back gains no more than this.
const MEMO_LAG_MS: u32 = 5000;

#[derive(Default)]
pub(crate) struct Exercise {
    is_over: bool,
    /// What the pupil has to show the teacher, where the host cannot print it.
    outcome: Option<String>,
    /// How many cells were right, if it was left unsolved.
    marks: Option<String>,
    memo: Option<Memo>,
}

struct Memo {
    board: Vec<u8>,
    ms: u32,
    text: String,
}

impl<P: Platform> Session<P> {
    /// The exercise on show, for [`resume_exercise`](Self::resume_exercise). The text changes with
    /// each move, and otherwise only every few seconds.
    pub fn exercise_memo(&mut self) -> Option<&str> {
        let mut buffer = [0; App::EXERCISE_LEN];
        let board = self.app.write_exercise(&mut buffer)?;
        let (situation, memo) = (self.app.situation(), &mut self.exercise.as_mut()?.memo);
        let ms = situation.ms;
        memo.take_if(|memo| memo.board != board || ms.abs_diff(memo.ms) >= MEMO_LAG_MS);
        let memo = memo.get_or_insert_with(|| {
            // A clock that has stopped is not caught up.
            let when = match situation.is_over {
                true => i64::MAX,
                false => self.platform.wall_ms(),
            };
            let text = format!("{ms} {when} {}", hex::encode(board));
            let board = board.to_vec();
            Memo { board, ms, text }
        });
        Some(&memo.text)
    }

    /// Goes on with an exercise, whose clock has run meanwhile. False if `memo` is none.
    pub fn resume_exercise(&mut self, memo: &str) -> bool {
        let Some((ms, when, board)) = read_memo(memo) else {
            return false;
        };
        let ms = ms.saturating_add(clock::between(when, self.platform.wall_ms()));
        let is_resumed = self.app.resume_exercise(&board, ms);
        self.exercise = is_resumed.then(Exercise::default);
        self.tick();
        is_resumed
    }

    /// The program is ending without a question, so an exercise is left where it is.
    pub fn abandon_exercise(&mut self) {
        self.tick();
        let situation = self.app.situation();
        if self.is_exercising() && situation.game.is_some() {
            self.report(&Word::Unsolved(situation.ms / 1000));
        }
    }

    /// Another file would restart the clock, or end the exercise by being invalid.
    pub fn refuses_during_exercise(&mut self) -> bool {
        if self.is_exercising() {
            self.notify(&Word::ExerciseUnderWay);
        }
        self.is_exercising()
    }

    pub(crate) fn is_exercising(&self) -> bool {
        self.exercise.as_ref().is_some_and(|one| !one.is_over)
    }

    pub(crate) fn start_exercise(&mut self, board: &Link, key_level: Option<Level>) {
        if !self.app.is_in_classroom() {
            self.save();
            self.app.visit_classroom();
        }
        board::play(self.app, board, key_level);
        let last = self.exercise.replace(Exercise::default());
        if let Some(outcome) = last.and_then(|last| last.outcome) {
            let text = Word::LastExercise(outcome).text(self.language());
            self.app.notify(&text);
        }
    }

    pub(crate) fn report(&mut self, outcome: &Word) {
        let text = outcome.text(self.language());
        let is_told = self.platform.report(&text);
        let exercise = self.exercise.get_or_insert_default();
        (exercise.is_over, exercise.outcome) = (true, Some(text).filter(|_| !is_told));
    }

    pub(crate) fn report_unsolved(&mut self, seconds: u32) {
        self.report(&Word::Unsolved(seconds));
        if let Some((right, blanks)) = self.app.exercise_marks() {
            let marks = Word::Marks(right, blanks).text(self.language());
            self.platform.tell_pupil(&marks);
            self.exercise.get_or_insert_default().marks = Some(marks);
        }
    }

    pub(crate) fn share_exercise(&mut self) {
        if let Some(puzzle) = self.app.exercise_to_share() {
            let address = format!("{}{}", self.platform.site(), Link::Classroom(puzzle));
            self.platform.copy(address);
        }
    }

    /// For a board that is no exercise, while the classroom waits for a file or shows a result.
    pub(crate) fn leave_classroom(&mut self) {
        self.app.leave_classroom();
        self.exercise = None;
    }

    /// Shows the outcome, once the app has left the classroom.
    pub(crate) fn track_exercise(&mut self) {
        if let Some(exercise) = self.exercise.take_if(|_| !self.app.is_in_classroom()) {
            self.catch_up();
            match (exercise.outcome, exercise.marks) {
                (Some(outcome), Some(marks)) => self.app.alert(&format!("{outcome}. {marks}")),
                (Some(outcome), None) => self.app.alert(&outcome),
                (None, Some(marks)) => self.app.notify(&marks),
                (None, None) => {}
            }
        }
    }
}

fn read_memo(memo: &str) -> Option<(u32, i64, Vec<u8>)> {
    let mut parts = memo.split(' ');
    let (ms, when) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    Some((ms, when, hex::decode(parts.next()?).ok()?))
}
