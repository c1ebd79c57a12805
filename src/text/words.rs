//! Every row of the tables in `words/`, as `build/words.rs` has packed it. The linker drops each one
//! that a build does not use.

use super::Phrase;

include!(concat!(env!("OUT_DIR"), "/words.rs"));
