//! Any bytes as a Sudoku file and as a classroom file.
#![no_main]

use std::io::Cursor;

use libfuzzer_sys::fuzz_target;
use pixel_puzzles_formats::{Contents, Puzzles, Shelf, read_exercise, read_puzzle};
use pixel_puzzles_fuzz::assert_showable;

fuzz_target!(|bytes: &[u8]| {
    let puzzles: Vec<_> = Puzzles::new(bytes).collect();
    assert!(!puzzles.is_empty(), "neither a puzzle nor an error");
    for error in puzzles.iter().filter_map(|puzzle| puzzle.as_ref().err()) {
        assert_showable(error);
    }

    let mut shelf = Shelf::new(Cursor::new(Vec::new()));
    match shelf.read(bytes, "") {
        Ok(Contents::Collection(count)) => {
            assert_eq!(count as usize, puzzles.len());
            assert_eq!(shelf.puzzle(count), read_puzzle(bytes, count));
        }
        Ok(_) => {}
        Err(error) => assert_showable(&error),
    }

    match read_exercise(bytes, None) {
        // The strict reader is the lenient one's witness.
        Ok(found) => assert_eq!(puzzles, [Ok(found)]),
        Err(error) => assert_showable(&error),
    }
});
