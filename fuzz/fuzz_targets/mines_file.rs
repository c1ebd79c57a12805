//! Any bytes as a `.mines` file.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pixel_puzzles::mines::{Game, Slot};
use pixel_puzzles_formats::Field;
use pixel_puzzles_fuzz::assert_showable;

fuzz_target!(|bytes: &[u8]| {
    let field = match Field::read(bytes) {
        Ok(field) => field,
        Err(error) => return assert_showable(&error),
    };
    assert_eq!(
        Field::read(field.to_string().as_bytes()).as_ref(),
        Ok(&field)
    );
    assert!(field.start.is_none_or(|cell| !field.is_mine(cell)));

    let mut slots = vec![Slot::EMPTY; usize::from(field.columns) * usize::from(field.rows)];
    Game::new(&mut slots)
        .lay(field.columns, field.rows, &|cell| field.is_mine(cell))
        .expect("a board that was read can be played");
});
