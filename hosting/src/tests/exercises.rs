use pixel_puzzles::Shortcut;
use pixel_puzzles::sudoku::Cell;

use super::*;

fn exercise(grid: &str) -> Tab {
    let mut tab = Disk::default().open();
    tab.follow(&format!("#classroom={grid}"));
    tab
}

/// A new tab with the same exercise, once the system's clock has moved by `ms`.
fn reloaded(tab: &mut Tab, ms: i64) -> Tab {
    let mut again = Disk::default().open();
    again.platform.wall_ms = tab.platform.wall_ms + ms;
    assert!(again.resume_exercise(tab.exercise_memo().unwrap()));
    again
}

fn seconds(tab: &Tab) -> u32 {
    tab.app.situation().ms / 1000
}

#[test]
fn a_reload_keeps_notes_that_a_digit_covers_or_clashes_with() {
    let mut tab = exercise(&nearly(3));
    for note in [3, 9] {
        tab.key(1, Event::Note(note));
    }
    tab.key(2, Event::Note(4));
    tab.fill(2);
    let mut again = reloaded(&mut tab, 0);
    assert_eq!(again.cells(), tab.cells());
    for tab in [&mut tab, &mut again] {
        tab.key(2, Event::Shortcut(Shortcut::Erase));
    }
    let notes = |tab: &Tab| {
        let game = inspect::sudoku(tab.app).unwrap().game;
        Vec::from_iter(Cell::all().take(2).map(|cell| game.notes(cell).len()))
    };
    assert_eq!([notes(&tab), notes(&again)], [[2, 1], [2, 1]]);
}

#[test]
fn a_reload_counts_the_time_between_until_the_exercise_is_solved() {
    let mut tab = exercise(&nearly(1));
    tab.wait(20_000);
    assert_eq!(seconds(&reloaded(&mut tab, -3_600_000)), 20);
    let mut tab = reloaded(&mut tab, 63_000);
    tab.fill(1);
    let mut tab = reloaded(&mut tab, 0);
    tab.click("verify");
    let mut tab = reloaded(&mut tab, 60_000);
    assert_eq!(tab.notice(), "Solved!\n1:23");
    tab.click("ok");
    assert_eq!((tab.screen(), &*tab.notice()), ("menu", "Solved in 1:23"));
}

#[test]
fn a_memo_that_is_cut_or_altered_resumes_nothing() {
    let memo = exercise(PUZZLE).exercise_memo().unwrap().to_owned();
    let mut tab = Disk::default().open();
    for memo in ["", "1 2 zz", &memo[..memo.len() - 100]] {
        assert!(!tab.resume_exercise(memo));
        assert_eq!(tab.screen(), "menu");
    }
}

#[test]
fn only_an_exercise_counts_sleep_and_no_clock_follows_the_systems_back() {
    for (kind, counted) in [("classroom", 610), ("sudoku", 10)] {
        let mut tab = Disk::default().open();
        tab.follow(&format!("#{kind}={PUZZLE}"));
        for jump in [600_000, -7_200_000] {
            tab.platform.wall_ms += jump;
            tab.wait(5000);
        }
        assert_eq!(seconds(&tab), counted);
    }
}

#[test]
fn another_link_waits_until_the_exercise_is_solved() {
    let mut tab = exercise(&nearly(1));
    let second = format!("#classroom={PUZZLE}");
    tab.follow(&second);
    assert_eq!(tab.notice(), "Finish this exercise first.");
    tab.wait(7000);
    tab.fill(1);
    tab.click("verify");
    tab.follow(&second);
    assert_eq!((tab.givens(), seconds(&tab)), (PUZZLE.into(), 0));
    assert_eq!(tab.notice(), "The last exercise: Solved in 0:07");
    assert!(tab.has("verify") && !tab.has("hint"));
}

#[test]
fn an_exercise_is_shared_and_copied_as_a_link_to_its_puzzle() {
    let mut tab = exercise(SOLUTION);
    let link = format!("https://example.org/#classroom={}", tab.givens());
    assert!(tab.givens().contains('0'));
    tab.handle(Event::Shortcut(Shortcut::Copy));
    assert_eq!(std::mem::take(&mut tab.platform.copied), link);
    tab.click("menu");
    tab.click("share");
    assert_eq!(tab.platform.copied, link);
}
