//! Any bytes as a minefield: text, MBF or a link.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pixel_puzzles::mines::{Game, Slot};
use pixel_puzzles_formats::{Boards, Field, Link};
use pixel_puzzles_fuzz::assert_showable;

fuzz_target!(|bytes: &[u8]| {
    for name in ["", "a.mines", "a.mbf"] {
        match Boards::new(bytes, name) {
            Ok(Boards::Field(field)) => check(&field),
            Ok(_) => {}
            Err(error) => assert_showable(&error),
        }
    }
});

fn check(field: &Field) {
    let link = Link::Mines(field.clone());
    assert_eq!(Link::find(&link.to_string()), Ok(Some(link)));
    assert_eq!(
        Field::read(field.to_string().as_bytes()).as_ref(),
        Ok(field)
    );
    assert!(field.start.is_none_or(|cell| !field.is_mine(cell)));

    let mut slots = vec![Slot::EMPTY; usize::from(field.columns) * usize::from(field.rows)];
    Game::new(&mut slots)
        .lay(field.columns, field.rows, &|cell| field.is_mine(cell))
        .expect("a board that was read can be played");
}
