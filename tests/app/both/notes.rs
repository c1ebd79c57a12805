//! Sudoku under a practised hand: selection, notes, and giving up.

use embedded_graphics::prelude::*;
use pixel_puzzles::sudoku::{Cell, Grid, Level, Score, Unplayable, deal};
use pixel_puzzles::*;

use super::sudoku::{digit_at, game, name};
use super::versions::restored;
use crate::player::Player;

/// Two blanks of one row.
fn neighbours(player: &Player) -> (Cell, Cell) {
    let todo = player.todo();
    let pair = todo
        .windows(2)
        .find(|pair| pair[0].0.row() == pair[1].0.row())
        .unwrap();
    (pair[0].0, pair[1].0)
}

fn has_notes(player: &Player) -> bool {
    Cell::all().any(|at| !player.notes(at).is_empty())
}

#[test]
fn the_picker_follows_the_mouse_into_a_cell_but_a_nudge_leaves_the_arrows_alone() {
    let mut player = game(Entry::Picker);
    let at = player.todo()[5].0;
    let point = player.middle(&name(at));
    player.send(Event::MouseMove(point));
    assert_eq!(player.sudoku().selected, Some(at));
    assert!(player.find("pick:1").is_some());
    player.key(Button::Down);
    let selected = player.sudoku().selected;
    player.send(Event::MouseMove(point + Point::new(2, 1)));
    assert_eq!(
        (player.sudoku().selected, player.find("pick:1")),
        (selected, None)
    );
    assert_ne!(selected, Some(at));
}

#[test]
fn the_panel_is_for_the_cell_that_was_clicked_not_one_that_the_mouse_crossed() {
    let mut player = game(Entry::Picker);
    let [at, crossed] = [0, 20].map(|index| player.todo()[index].0);
    player.send(Event::MouseMove(player.middle(&name(at))));
    player.click("pick:5");
    player.send(Event::MouseMove(player.middle(&name(crossed))));
    assert_eq!(player.sudoku().selected, Some(crossed));
    player.click("digit:7");
    assert_eq!([at, crossed].map(|at| digit_at(&player, at)), [7, 0]);
}

#[test]
fn shift_a_right_click_and_a_hold_each_make_a_note() {
    let mut player = game(Entry::Pad);
    let at = player.todo()[0].0;
    player.select(at);
    player.send(Event::Note(2));
    player.right_click("digit:5");
    player.send(Event::Touch(player.middle("digit:7")));
    player.wait(500);
    player.send(Event::Lift);
    assert_eq!(player.notes(at), "257");
    player.send(Event::Note(5));
    assert_eq!(player.notes(at), "27");
}

#[test]
fn buttons_put_several_notes_in_a_cell_in_one_visit() {
    let mut player = game(Entry::Pad);
    player.click("notes");
    use Button::{A, Left, Right};
    player.keys(&[A, A, Left, A, Right, Right, A]);
    assert_eq!(player.notes(player.sudoku().selected.unwrap()), "456");
}

#[test]
fn a_typo_costs_no_note_even_across_a_save() {
    let mut player = game(Entry::Pad);
    let (kept, at) = neighbours(&player);
    player.select(kept);
    player.send(Event::Note(4));
    player.enter((at, 4));
    assert_eq!(player.notes(kept), "");
    let mut later = restored(&player.snapshot());
    later.click("resume:sudoku");
    later.enter((at, 0));
    assert_eq!(later.notes(kept), "4");
}

#[test]
fn filling_the_notes_is_one_stroke_paid_for_once_and_not_in_class() {
    let mut player = game(Entry::Pad);
    player.choose("fill");
    let game = player.sudoku().game;
    assert!(Cell::all().all(|at| game.notes(at) == game.candidates(at)));
    player.shortcut(Shortcut::Undo);
    assert!(!has_notes(&player));
    let mut later = restored(&player.snapshot());
    later.click("resume:sudoku");
    later.choose("fill");
    assert_eq!(
        (later.sudoku().score, has_notes(&later)),
        (1000 - Score::FILL, true)
    );

    later.app.enter_classroom();
    later
        .app
        .play_grid(deal(Level::Easy, 2).givens(), None)
        .unwrap();
    assert_eq!(later.find("fill"), None);
    later.key(Button::Menu);
    assert_eq!(
        ["fill", "restart", "solution"].map(|name| later.find(name)),
        [None; 3]
    );
}

#[test]
fn the_selected_digit_stands_out_in_the_notes() {
    let mut player = game(Entry::Pad);
    let at = player.todo()[0].0;
    let apart = |cell: &Cell| !cell.sees(at) && digit_at(&player, *cell) > 0;
    let given = Cell::all().find(apart).unwrap();
    let digit = digit_at(&player, given);
    let other = Cell::all()
        .filter(apart)
        .find(|&cell| digit_at(&player, cell) != digit);
    player.select(at);
    player.send(Event::Note(digit));
    let [same, different] = [given, other.unwrap()].map(|cell| {
        player.select(cell);
        player.picture(&name(at))
    });
    assert_ne!(same, different);
}

#[cfg(feature = "coach")]
#[test]
fn a_digit_can_be_picked_first() {
    let mut player = game(Entry::Picker);
    player.change(|settings| settings.digit_first = true);
    let [a, b] = [0, 20].map(|index| player.todo()[index].0);
    player.click(&format!("digit:7 {} {}", name(a), name(b)));
    assert_eq!([a, b].map(|at| digit_at(&player, at)), [7, 7]);
    player.click(&format!("{} erase {}", name(a), name(b)));
    assert_eq!([a, b].map(|at| digit_at(&player, at)), [0, 0]);
    // With buttons, B leads to the panel once a digit is in hand.
    player.keys(&[Button::B, Button::Right, Button::A, Button::A]);
    assert_eq!(digit_at(&player, b), 6);
}

#[cfg(feature = "coach")]
#[test]
fn a_drag_or_ctrl_selects_several_cells_for_a_note_or_an_erase() {
    for (entry, digit_first) in [
        (Entry::Pad, false),
        (Entry::Picker, false),
        (Entry::Pad, true),
    ] {
        let mut player = game(entry);
        player.change(|settings| settings.digit_first = digit_first);
        let ((a, b), c) = (neighbours(&player), player.todo()[25].0);
        player.mouse(&format!("left-down {}; left-up {}", name(a), name(b)));
        player.click_with(&name(c), MouseButton::Left, Modifiers::new(false, true));
        player.type_in("3");
        assert_eq!([a, b, c].map(|at| player.notes(at)), ["3"; 3]);
        player.click("erase");
        assert!(!has_notes(&player));
        player.shortcut(Shortcut::Undo);
        assert_eq!([a, b, c].map(|at| player.notes(at)), ["3"; 3]);
    }
}

#[test]
fn a_restart_and_the_solution_ask_first_and_end_the_ranking() {
    let mut player = game(Entry::Pad);
    player.enter(player.todo()[0]);
    let (givens, entered) = (
        *player.sudoku().game.givens(),
        *player.sudoku().game.cells(),
    );
    player.choose("restart");
    player.click("back");
    assert_eq!(*player.sudoku().game.cells(), entered);
    player.choose("restart");
    player.click("ok");
    assert_eq!(*player.sudoku().game.cells(), givens);
    let mut later = restored(&player.snapshot());
    later.click("resume:sudoku");
    later.solve();
    assert!(later.sudoku().won && later.winners().is_empty());

    player.choose("solution");
    player.click("ok");
    let view = player.sudoku();
    assert!(view.shown && !view.won && view.game.is_solved() && player.winners().is_empty());
}

#[test]
fn of_several_solutions_the_one_that_is_shown_keeps_the_players_digits() {
    let sparse: Grid = format!("123456789{}", ".".repeat(72)).parse().unwrap();
    let at = Cell::new(4, 4).unwrap();
    for digit in [1, 2, 3] {
        let mut player = game(Entry::Pad);
        player.app.play_grid(&sparse, None).unwrap();
        player.enter((at, digit));
        player.choose("solution");
        player.click("ok");
        assert!(player.sudoku().shown && player.sudoku().game.is_solved());
        assert_eq!(digit_at(&player, at), digit);
    }
}

#[test]
fn a_step_that_is_undone_is_offered_again() {
    let mut player = game(Entry::Pad);
    player.app.start_sudoku(Level::Hard);
    player.settle();
    player.choose("fill");
    let next = |player: &mut Player| {
        player.choose("hint");
        let hint = player.sudoku().hint.unwrap();
        let step = (hint.places, hint.method, hint.cells);
        player.type_in("h");
        step
    };
    let mut steps = std::iter::repeat_with(|| next(&mut player));
    let removal = steps.find(|(places, ..)| places.is_none()).unwrap();
    player.shortcut(Shortcut::Undo);
    assert_eq!(next(&mut player), removal);
}

#[test]
fn repeats_can_be_marked_as_they_are_made_and_stand_out_from_verified_blanks() {
    let mut player = game(Entry::Pad);
    let (a, b) = neighbours(&player);
    player.enter((a, 4));
    player.enter((b, 4));
    let plain = player.picture(&name(a));
    player.change(|settings| settings.mark_repeats = true);
    let marked = player.picture(&name(a));
    assert_ne!(marked, plain);
    player.click("verify");
    let blank = player.todo().last().unwrap().0;
    let ground = |picture: Vec<_>| picture[picture.len() / 6];
    assert_ne!(ground(player.picture(&name(blank))), ground(marked));
}

#[test]
fn a_hidden_clock_runs_but_is_not_drawn() {
    let mut player = game(Entry::Pad);
    player.change(|settings| settings.show_clock = false);
    player.draw();
    player.wait(5000);
    assert_eq!((player.draw(), player.sudoku().seconds), (0, 5));
}

#[test]
fn every_hint_changes_something_visible_and_none_sells_what_the_notes_show() {
    let mut player = game(Entry::Pad);
    player.app.start_sudoku(Level::Expert);
    player.settle();
    let board = |player: &Player| {
        (
            *player.sudoku().game.cells(),
            Vec::from_iter(Cell::all().map(|at| player.notes(at))),
        )
    };
    let mut by_hand = None;
    while !player.sudoku().won {
        let (before, saved) = (board(&player), player.snapshot());
        player.choose("hint");
        let removes = player.sudoku().hint.unwrap().places.is_none();
        player.type_in("h");
        assert_ne!(board(&player), before);
        by_hand = by_hand.or(removes.then(|| (saved, board(&player).1)));
    }

    // The same notes, written by the player.
    let (saved, notes) = by_hand.unwrap();
    let mut player = restored(&saved);
    player.click("resume:sudoku");
    for (at, digits) in Cell::all()
        .zip(notes)
        .filter(|(_, digits)| !digits.is_empty())
    {
        player.select(at);
        digits
            .bytes()
            .for_each(|digit| player.send(Event::Note(digit - b'0')));
    }
    let (before, score) = (board(&player), player.sudoku().score);
    player.choose("hint");
    player.type_in("h");
    assert_ne!(board(&player), before);
    assert_eq!(player.sudoku().score, score - Score::HINT);
}

#[test]
fn moving_the_cursor_keeps_a_hints_text() {
    let mut player = Player::on(Host::MIN_SIZE, |size| Host::new(size).with_buttons());
    player.app.start_sudoku(Level::Easy);
    player.settle();
    player.choose("hint");
    let text = player.notice();
    player.key(Button::Left);
    assert!(text.contains("fits") && player.notice() == text);
}

#[test]
fn a_hosts_grid_can_be_solved_in_ticks() {
    let (mut player, puzzle) = (Player::desktop(), deal(Level::Hard, 4));
    player.app.begin_grid(puzzle.givens(), None);
    assert_eq!(player.screen(), "dealing");
    player.settle();
    assert_eq!(
        (player.sudoku().game.givens(), player.sudoku().game.level()),
        (puzzle.givens(), Some(Level::Hard))
    );

    let hopeless: Grid = format!("12345678.........9{}", ".".repeat(63))
        .parse()
        .unwrap();
    assert_eq!(
        player.app.play_grid(&hopeless, None),
        Err(Unplayable::NoSolution)
    );
    player.app.begin_grid(&hopeless, None);
    player.settle();
    assert_eq!(
        (player.screen(), player.notice().as_str()),
        ("sudoku", "No solution")
    );
    assert_eq!(player.sudoku().game.givens(), puzzle.givens());
}

#[cfg(feature = "sharing")]
#[test]
fn the_next_puzzle_of_a_collection_is_one_click_away() {
    let mut player = Player::desktop();
    player
        .app
        .play_grid(deal(Level::Easy, 2).givens(), None)
        .unwrap();
    player.app.set_collection(7, 30);
    player.solve();
    player.click("next");
    assert_eq!(player.app.take_request(), Some(Request::Board(8)));
    // A minefield in between does not lose the place, and the game menu leads on too.
    player
        .app
        .play_grid(deal(Level::Easy, 3).givens(), None)
        .unwrap();
    player.app.set_collection(8, 30);
    player
        .app
        .start_mines(mines::Level::Beginner.spec())
        .unwrap();
    player.click("menu home resume:sudoku");
    player.solve();
    player.click("menu next");
    assert_eq!(player.app.take_request(), Some(Request::Board(9)));
}

#[cfg(feature = "sharing")]
#[test]
fn a_collection_leads_on_only_in_its_own_game() {
    let mut player = Player::desktop();
    let puzzle = deal(Level::Easy, 2);
    player.app.play_grid(puzzle.givens(), None).unwrap();
    player.app.set_collection(7, 30);
    player
        .app
        .start_mines(mines::Level::Beginner.spec())
        .unwrap();
    player.click("cell:4,4");
    player.clear();
    assert_eq!(player.find("next"), None);
}

#[test]
fn a_notice_moves_no_row_of_the_game_menu() {
    let mut player = Player::on(Size::new(240, 240), crate::player::desktop);
    player.click("sudoku level:easy menu");
    let rows = |player: &Player| player.targets()[..4].to_vec();
    let before = rows(&player);
    player.app.notify(&"A long notice. ".repeat(12));
    assert_eq!(rows(&player), before);
}
