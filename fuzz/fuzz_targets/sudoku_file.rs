//! Any bytes as a Sudoku file and as a classroom file.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pixel_puzzles_formats::{Puzzles, read_exercise};
use pixel_puzzles_fuzz::assert_showable;

fuzz_target!(|bytes: &[u8]| {
    let puzzles: Vec<_> = Puzzles::new(bytes).collect();
    assert!(!puzzles.is_empty(), "neither a puzzle nor an error");
    for error in puzzles.iter().filter_map(|puzzle| puzzle.as_ref().err()) {
        assert_showable(error);
    }

    match read_exercise(bytes, None) {
        // The strict reader is the lenient one's witness.
        Ok(found) => assert_eq!(puzzles, [Ok(found)]),
        Err(error) => assert_showable(&error),
    }
});
