//! The tables of words, a file for each area. A row is a name, the English and the Spanish.
//!
//! `%1` is a blank, `%%` is a percent sign where there are blanks, and what follows a tab stands at
//! the right. A row does not compile unless it is Latin-1 and has the same blanks in both languages.
//! The linker drops each row that a build does not use.

macro_rules! words {
    ($($name:ident $english:literal $spanish:literal)*) => {
        $(pub const $name: $crate::text::Phrase =
            $crate::text::Phrase::new($english, $spanish, concat!($english, "\0", $spanish));)*
    };
}

mod common;
mod lessons;
mod mines;
mod mines_help;
mod mines_hints;
mod proofs;
mod settings;
mod sudoku;
mod sudoku_help;
mod sudoku_hints;
mod winners;

pub use common::*;
pub use lessons::*;
pub use mines::*;
pub use mines_help::*;
pub use mines_hints::*;
pub use proofs::*;
pub use settings::*;
pub use sudoku::*;
pub use sudoku_help::*;
pub use sudoku_hints::*;
pub use winners::*;
