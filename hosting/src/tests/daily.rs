//! A day's result, and what a teacher and a pupil are given.

use pixel_puzzles::journal::Date;
use pixel_puzzles::mines::Cell;
use pixel_puzzles::{daily, sudoku};
use pixel_puzzles_formats::Link;

use super::*;

#[test]
fn a_days_result_is_a_line_and_a_link_to_its_board() {
    let mut tab = Disk::default().open();
    let field = daily::minefield(Date::new(2027, 3, 1).unwrap()).finish();
    tab.click("daily");
    tab.click("daily:mines");
    tab.wait(72_000);
    for (row, column) in (0..81).map(|index| (index / 9, index % 9)) {
        if !field.is_mine(Cell { row, column }) && !tab.app.situation().is_over {
            tab.click(&format!("cell:{},{}", row + 1, column + 1));
            tab.save();
        }
    }
    tab.wait(3000);
    tab.click("daily");
    tab.click("copy:mines");
    let (line, address) = tab.platform.copied.split_once('\n').unwrap();
    assert_eq!(line, "Minesweeper 2027-03-01: 1:12, no hints, 9×9/10");
    assert!(address.starts_with("https://example.org/#mines=9x9-r5c5-"));
    let link = Link::find(&tab.platform.copied).unwrap().unwrap();
    assert!(crate::board::is_in_play(tab.app, &link));
}

#[test]
fn a_teacher_gets_the_link_to_a_puzzle_of_the_level() {
    let mut tab = Disk::default().open();
    tab.app.visit_classroom();
    tab.click("set-exercise");
    tab.click("level:hard");
    let [one, other] = [(); 2].map(|()| {
        tab.click("new");
        tab.click("share");
        match Link::find(&tab.platform.copied) {
            Ok(Some(Link::Classroom(grid))) => grid,
            other => panic!("{other:?}"),
        }
    });
    assert_ne!(one, other);
    assert_eq!(sudoku::grade(&one), Some(sudoku::Level::Hard));
}

#[test]
fn a_pupil_sees_the_right_cells_only_after_leaving() {
    let mut tab = Disk::default().open();
    tab.follow(&format!("#classroom={}", nearly(4)));
    tab.fill(1);
    tab.fill(2);
    tab.key(3, Event::Text('9'));
    tab.click("menu");
    tab.click("home");
    assert!(!inspect::notice(tab.app).unwrap().contains("right"));
    tab.click("ok");
    let told = inspect::notice(tab.app).unwrap();
    assert_eq!(
        told,
        "Not solved: left after 0:00. You had 2 of 4 cells right."
    );
}
