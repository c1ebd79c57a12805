//! Minesweeper's pages, other than its board.

mod custom_form;
#[cfg(feature = "coach")]
mod lesson;

pub(crate) use custom_form::CustomForm;
#[cfg(feature = "coach")]
pub(crate) use lesson::{COURSE, LessonPage};
