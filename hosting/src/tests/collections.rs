use pixel_puzzles::GameKind;

use super::*;

/// Plays the first of puzzles with one, two and three blanks.
fn first_of_three(disk: &Disk) -> Tab {
    let mut tab = disk.open();
    tab.open([1, 2, 3].map(nearly).join("\n").as_bytes(), Some("a.sdm"));
    tab.click("ok");
    tab
}

#[test]
fn a_collection_outlives_restarts_in_a_game_and_after_one() {
    let disk = Disk::default();
    first_of_three(&disk);
    let mut tab = disk.open();
    tab.click("resume:sudoku");
    tab.solve(1);
    tab.click("next");
    assert_eq!(tab.givens(), nearly(2));
    tab.solve(2);

    let mut tab = disk.open();
    assert_eq!(tab.screen(), "menu");
    tab.click("resume:sudoku");
    assert_eq!(tab.givens(), nearly(3));
    tab.solve(3);
    assert!(!tab.has("next") && !disk.open().has("resume:sudoku"));
}

#[test]
fn a_collection_outlives_a_declined_file_and_the_other_game() {
    let mut tab = first_of_three(&Disk::default());
    tab.open(format!("{PUZZLE}\n{PUZZLE}").as_bytes(), Some("b.sdm"));
    tab.click("back");
    tab.follow(FIELD);
    tab.app.resume(GameKind::Sudoku);
    tab.solve(1);
    tab.click("next");
    assert_eq!(tab.givens(), nearly(2));
}

#[test]
fn another_puzzle_ends_the_collection() {
    let disk = Disk::default();
    let mut tab = first_of_three(&disk);
    tab.app.start_sudoku(pixel_puzzles::sudoku::Level::Easy);
    tab.wait(0);
    assert_eq!(disk.get(Item::Collection(GameKind::Sudoku)), None);
}

#[test]
fn a_malformed_puzzle_is_named_and_passed_also_after_a_restart() {
    let (disk, text) = (Disk::default(), [nearly(1), "1".repeat(81), nearly(2)]);
    let mut tab = disk.open();
    tab.open(text.join("\n").as_bytes(), Some("a.sdm"));
    tab.click("ok");
    let mut tab = disk.open();
    tab.click("resume:sudoku");
    tab.solve(1);
    tab.click("next");
    assert_eq!(tab.notice(), "a.sdm: Board 2 cannot be played.");
    tab.click("ok");
    if !tab.has("next") {
        tab.click("menu");
    }
    tab.click("next");
    assert_eq!(tab.givens(), nearly(2));
}

#[test]
fn the_first_of_several_minefields_plays_unasked_and_leads_to_the_next() {
    let mut tab = Disk::default().open();
    tab.open(b"*.*\n.S*\n***\n\n*...\n.S.*\n", Some("two.mines"));
    for cell in ["cell:1,2", "cell:2,1"] {
        tab.click(cell);
    }
    tab.wait(3000);
    tab.click("next");
    assert_eq!(tab.app.minefield().unwrap().spec().unwrap().columns(), 4);
}
