//! Sudoku and Minesweeper boards, in the layouts that people and programs save, and in links; and
//! the replays of other Minesweeper programs.
//!
//! Every reader takes any [`Read`](std::io::Read) and holds a bounded part of it. Whatever looks like
//! a puzzle is read or reported: where two readings are equally good, the result is an error, in
//! English or Spanish. `docs/file-formats.md` says what each reader accepts.
//!
//! ```
//! use pixel_puzzles::Language;
//! use pixel_puzzles_formats::{Contents, read};
//!
//! let Ok(Contents::Field(field)) = read("*..\n.S*".as_bytes(), "") else { panic!() };
//! assert_eq!(field.mine_count(), 2);
//!
//! let error = read("1".repeat(80).as_bytes(), "short.txt").unwrap_err();
//! assert_eq!(error.message(Language::English), "Line 1: the puzzle has 80 cells, not 81.");
//! ```

mod cause;
mod classroom;
mod contents;
mod document;
mod error;
mod field;
mod lines;
mod link;
mod mines;
mod name;
mod passed;
mod replay;
mod shelf;
mod sudoku;
mod text;
mod words;

pub use classroom::read_exercise;
pub use contents::{Boards, Contents, read, read_puzzle};
pub use document::{Document, is_binary};
pub use error::FileError;
pub use field::Field;
pub use link::Link;
pub use mines::Fields;
pub use replay::{Replay, write_evf};
pub use shelf::Shelf;
pub use sudoku::{Found, Puzzles};
