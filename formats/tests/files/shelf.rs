//! Collections that are read once.

use pixel_puzzles_formats::Shelf;

use super::*;

#[test]
fn a_shelf_gives_what_reading_again_would() {
    let four = format!(
        "{}\n{}\n55{:.<79}\n{}\n",
        puzzle(1),
        "1".repeat(80),
        "",
        puzzle(2)
    );
    let text = four.repeat(1000);
    let mut shelf = Shelf::new(io::Cursor::new(Vec::new()));
    assert_eq!(
        shelf.read(text.as_bytes(), ""),
        Ok(Contents::Collection(4000))
    );
    for number in [4000, 1, 2, 3, 4, 1337, 1338, 1339, 2676, 2677, 3999, 4001] {
        assert_eq!(
            shelf.puzzle(number),
            formats::read_puzzle(text.as_bytes(), number)
        );
    }
}

#[test]
fn a_named_puzzle_has_a_thousand_more_read_behind_it() {
    let text = format!("{}\n{}\n", puzzle(1), puzzle(2)).repeat(1000);
    let mut shelf = Shelf::new(io::Cursor::new(Vec::new()));
    assert_eq!(shelf.read_puzzle(text.as_bytes(), 2), Ok(puzzle(2)));
    assert_eq!((shelf.count(), shelf.puzzle(3)), (1002, Ok(puzzle(1))));
}

#[test]
fn a_full_store_is_named() {
    let text = format!("{}\n", puzzle(1)).repeat(2000);
    let error = Shelf::new(io::Cursor::new([0; 100])).read(text.as_bytes(), "");
    assert!(error.unwrap_err().to_string().contains("no room"));
}
