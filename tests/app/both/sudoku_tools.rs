//! Colours, centre notes, the nudge, and the way back from a mistake.

use pixel_puzzles::sudoku::{Cell, CellSet, Digit, Level, deal};
use pixel_puzzles::*;

use crate::player::{Player, cell};

fn hard() -> Player<'static> {
    let mut player = Player::desktop();
    player.change(|settings| settings.entry = Entry::Pad);
    player.app.start_sudoku(Level::Hard);
    player.settle();
    player
}

fn name(at: Cell) -> String {
    cell(at.row(), at.column())
}

fn centre(player: &Player, at: Cell) -> Vec<u8> {
    Vec::from_iter(player.sudoku().centre_notes(at).iter().map(Digit::get))
}

fn listed(cells: CellSet) -> Vec<Cell> {
    cells.iter().collect()
}

#[test]
fn the_colours_show_only_when_asked_for_and_never_in_class() {
    let mut player = hard();
    assert!(player.find("colour:1").is_none());
    player.choose("colours");
    assert!(player.find("colour:6").is_some());

    player.app.visit_classroom();
    let puzzle = deal(Level::Easy, 1);
    player.app.play_grid(puzzle.givens(), None).unwrap();
    player.type_in("kau");
    let sudoku = player.sudoku();
    assert!(sudoku.colour(sudoku.selected.unwrap()).is_none() && sudoku.nudge.is_none());
    assert!(player.find("colour:1").is_none() && player.find("nudge").is_none());
}

#[test]
fn a_colour_in_hand_colours_cells_and_notes_and_is_undone() {
    let mut player = hard();
    let [(first, _), (second, right), ..] = player.todo()[..] else {
        panic!("no blanks");
    };
    let digit = Digit::new(right).unwrap();
    player.click(&format!("fill colours colour:2 {}", name(first)));
    player.click(&format!("colour:5 notes {} digit:{right}", name(second)));
    let colours = |player: &Player| {
        let view = player.sudoku();
        let note = view.note_colour(second, digit);
        (view.colour(first), view.colour(second), note)
    };
    assert_eq!(colours(&player), (Some(2), None, Some(5)));
    assert_eq!(player.sudoku().game.cells(), player.sudoku().game.givens());

    player.click("clear-colours");
    assert_eq!(colours(&player), (None, None, None));
    player.click("undo");
    assert_eq!(colours(&player), (Some(2), None, Some(5)));
    player.click("undo");
    assert_eq!(colours(&player), (Some(2), None, None));
    player.click(&format!("notes {}", name(first)));
    assert_eq!(player.sudoku().colour(first), Some(5));
    player.click(&name(first));
    assert_eq!(player.sudoku().colour(first), None);
}

#[test]
fn keys_colour_a_cell_and_a_pad_does_too() {
    let mut player = hard();
    let at = player.sudoku().selected.unwrap();
    player.type_in("c");
    assert_eq!(player.sudoku().colour(at), Some(3));
    player.type_in("x");
    assert_eq!(player.sudoku().colour(at), None);
    player.click("colour:1");
    player.key(Button::A);
    assert_eq!(player.sudoku().colour(at), Some(1));
    player.keys(&[Button::B, Button::Right, Button::A, Button::A]);
    assert_eq!(player.sudoku().colour(at), Some(2));
}

#[test]
fn each_colour_looks_different_with_no_hue() {
    let mut player = hard();
    let at = player.sudoku().selected.unwrap();
    let mut patterns = std::collections::HashSet::new();
    for letter in ["a", "b", "c", "d", "e", "f"] {
        player.type_in(letter);
        let pixels = player.picture(&name(at));
        // Which pixels are like the middle one is all that is kept of the colours.
        let middle = pixels[pixels.len() / 2 + 20];
        patterns.insert(Vec::from_iter(pixels.iter().map(|&one| one == middle)));
    }
    assert_eq!(patterns.len(), 6);
}

#[test]
fn centre_notes_stand_beside_the_usual_ones_and_hide_under_a_digit() {
    let mut player = hard();
    let todo = player.todo();
    let (at, peer) = (todo[0].0, todo[1].0);
    assert!(at.sees(peer));
    player.type_in("n12m23m");
    assert_eq!(
        (player.notes(at), centre(&player, at)),
        ("12".into(), vec![2, 3])
    );
    player.enter((peer, 3));
    assert_eq!(centre(&player, at), [2]);
    player.click("undo");
    player.click(&format!("{} erase", name(at)));
    assert_eq!((player.notes(at), centre(&player, at)), ("".into(), vec![]));
    player.click("undo");
    assert_eq!(centre(&player, at), [2, 3]);
}

#[test]
fn a_nudge_names_then_lights_and_the_hint_costs_the_rest() {
    let mut player = hard();
    player.click("nudge");
    let (method, cells) = player.sudoku().nudge.unwrap();
    assert!(cells.is_empty() && player.sudoku().hint.is_none());
    player.click("nudge nudge");
    let (_, cells) = player.sudoku().nudge.unwrap();
    assert_eq!((player.sudoku().score, cells.len()), (2980, 9));
    player.click("hint");
    let hint = player.sudoku().hint.unwrap();
    assert_eq!((hint.method, player.sudoku().score), (method, 2950));
    assert!(cells.contains(hint.places.unwrap().0));
    player.click("hint hint");
    assert_eq!(player.sudoku().score, 2900);
}

#[test]
fn rewind_goes_to_before_the_first_mistake_that_stands() {
    let mut player = hard();
    let todo = player.todo();
    let wrong = |index: usize| (todo[index].0, todo[index].1 % 9 + 1);
    // This one is mended, so it does not count.
    player.enter(wrong(0));
    player.enter(todo[0]);
    let before = *player.sudoku().game.cells();
    let (noted, other) = wrong(30);
    player.type_in("n");
    player.enter((noted, other));
    player.type_in("n");
    player.enter(todo[2]);
    player.enter(wrong(3));
    assert!(player.find("rewind").is_none());

    player.click("errors");
    assert_eq!(listed(player.sudoku().red), [todo[3].0]);
    assert_eq!(listed(player.sudoku().lost_notes), [noted]);
    player.click("rewind");
    assert_eq!(
        (player.sudoku().game.cells(), player.notes(noted)),
        (&before, "".into())
    );
    player.click("errors");
    assert_eq!(player.notice(), "No errors so far.");
}

#[test]
fn a_mistake_older_than_the_history_is_erased() {
    let mut player = hard();
    let todo = player.todo();
    player.enter(todo[0]);
    let right = *player.sudoku().game.cells();
    player.enter((todo[1].0, todo[1].1 % 9 + 1));
    let (saved, mut again) = (player.snapshot(), Player::desktop());
    again.app.restore(&saved).unwrap();
    again.click("resume:sudoku errors rewind");
    assert_eq!(again.sudoku().game.cells(), &right);
}

#[test]
fn the_result_has_the_rating() {
    let (mut player, puzzle) = (Player::desktop(), deal(Level::Hard, 2));
    player.app.play_grid(puzzle.givens(), None).unwrap();
    player.solve();
    player.settle();
    let (said, rating) = (player.notice(), puzzle.rating().unwrap().to_string());
    assert!(said.contains("Rating") && said.contains(&rating), "{said}");
}

#[test]
fn colours_and_centre_notes_are_kept_over_a_restart_and_can_still_be_undone() {
    let mut player = Player::desktop();
    player.keep_journal(&[]);
    player.app.start_sudoku(Level::Hard);
    player.settle();
    let at = player.sudoku().selected.unwrap();
    player.type_in("m47mdnb7");
    let (saved, mut again) = (player.snapshot(), Player::desktop());
    again.keep_journal(player.journal());
    again.app.restore(&saved).unwrap();
    again.tick();
    again.click("resume:sudoku");
    let colours = |player: &Player| {
        let view = player.sudoku();
        (
            view.colour(at),
            view.note_colour(at, Digit::new(7).unwrap()),
        )
    };
    assert_eq!(colours(&again), (Some(4), Some(2)));
    assert_eq!(centre(&again, at), [4, 7]);
    again.click("undo");
    assert_eq!(colours(&again), (Some(4), None));
}
