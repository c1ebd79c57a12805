//! Sudoku's pages, other than its board.

mod answer_key;
mod dealing;
#[cfg(feature = "coach")]
mod editor;
#[cfg(feature = "coach")]
mod lesson;
mod lobby;
#[cfg(feature = "full")]
mod set_exercise;
#[cfg(feature = "coach")]
mod syllabus;

pub(crate) use dealing::{Dealing, Order};
#[cfg(feature = "files")]
pub(crate) use {answer_key::AnswerKey, lobby::Lobby};
#[cfg(feature = "coach")]
pub(crate) use {
    editor::Editor,
    lesson::{COURSE, LessonPage},
};

/// The number of the lesson that teaches `method`.
#[cfg(feature = "full")]
pub(super) fn lesson_for(method: crate::sudoku::Method) -> Option<u8> {
    let place = syllabus::SYLLABUS
        .iter()
        .position(|topic| topic.method == method);
    place.map(|place| place as u8)
}
#[cfg(feature = "full")]
pub(crate) use set_exercise::SetExercise;
