//! Promises that more than one fuzz target checks.
//!
//! From the repository's root, with `cargo-fuzz` and a nightly toolchain:
//!
//! ```text
//! mkdir -p fuzz/corpus/sudoku_file
//! cargo +nightly fuzz run sudoku_file fuzz/corpus/sudoku_file samples -- -max_total_time=600
//! ```

use pixel_puzzles::Language;
use pixel_puzzles_formats::FileError;

/// Asserts that the error fits a small display's font and cannot steer a terminal.
pub fn assert_showable(error: &FileError) {
    for language in [Language::English, Language::Spanish] {
        let message = error.message(language);
        assert!(message.chars().count() <= 120, "{message}");
        assert!(
            message.chars().all(|c| c <= 'ÿ' && !c.is_control()),
            "{message:?}"
        );
    }
}
