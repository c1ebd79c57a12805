//! Playing Sudoku.

use pixel_puzzles::sudoku::{self, Cell, Digit, Grid, Level, Score, Verdict};
use pixel_puzzles::*;

use crate::player::{Player, cell};

pub fn game(entry: Entry) -> Player<'static> {
    let mut player = Player::desktop();
    player.change(|settings| settings.entry = entry);
    player.click("sudoku level:easy");
    player
}

pub fn name(at: Cell) -> String {
    cell(at.row(), at.column())
}

pub fn digit_at(player: &Player, at: Cell) -> u8 {
    player.sudoku().game.cells().get(at).map_or(0, Digit::get)
}

fn answer_key() -> Grid {
    let Verdict::Unique(key) = sudoku::solve(sudoku::deal(Level::Easy, 9).givens()) else {
        panic!()
    };
    key
}

#[test]
fn a_pinned_seed_deals_its_own_board_and_timing_stirs_any_other() {
    assert_eq!(
        game(Entry::Pad).sudoku().game.givens(),
        sudoku::deal(Level::Easy, 1).givens()
    );
    let [early, late] = [100, 101].map(|ms| {
        let mut player = Player::on(Host::MIN_SIZE, Host::new);
        player.wait(ms);
        player.key(Button::A);
        player.key(Button::A);
        player.settle();
        *player.sudoku().game.givens()
    });
    assert_ne!(early, late);
}

#[test]
fn the_picker_enters_replaces_and_erases_but_not_on_a_given() {
    let mut player = game(Entry::Picker);
    let (at, _) = player.todo()[3];
    player.send(Event::MouseMove(player.middle(&name(at))));
    player.click("pick:2");
    assert_eq!(digit_at(&player, at), 2);
    assert_eq!(player.find("pick:9"), None, "the picker hides the digit");
    player.click(&format!("{} pick:9", name(at)));
    assert_eq!(digit_at(&player, at), 9);
    player.right_click(&name(at));
    assert_eq!(digit_at(&player, at), 0);

    let given = Cell::all()
        .find(|&cell| player.sudoku().game.is_given(cell))
        .unwrap();
    player.click(&name(given));
    assert_eq!(player.find("pick:1"), None);
    player.click("digit:1 digit:2 erase");
    assert_eq!(player.sudoku().game.cells(), player.sudoku().game.givens());
}

#[test]
fn the_panel_and_the_keys_act_on_the_selected_cell_wherever_the_mouse_rests() {
    let mut player = game(Entry::Pad);
    let (selected, pointed) = (player.todo()[0].0, player.todo()[9].0);
    player.click(&name(selected));
    player.send(Event::MouseMove(player.middle(&name(pointed))));
    player.click("digit:3");
    player.enter((pointed, 4));
    assert_eq!([selected, pointed].map(|at| digit_at(&player, at)), [3, 4]);
    player.click(&name(selected));
    player.send(Event::MouseMove(player.middle(&name(pointed))));
    player.send(Event::Shortcut(Shortcut::Erase));
    assert_eq!([selected, pointed].map(|at| digit_at(&player, at)), [0, 4]);
    player.send(Event::Shortcut(Shortcut::Undo));
    assert_eq!(digit_at(&player, selected), 3);
    player.send(Event::Shortcut(Shortcut::Redo));
    assert_eq!(digit_at(&player, selected), 0);
}

#[test]
fn aids_cost_their_price_and_mark_until_the_next_edit() {
    let mut player = game(Entry::Pad);
    let (at, right) = player.todo()[0];
    player.enter((at, right % 9 + 1));
    player.click("errors");
    assert_eq!(player.sudoku().red.iter().collect::<Vec<_>>(), [at]);
    player.click("undo");
    assert!(player.sudoku().red.is_empty());
    player.click("missing missing missing verify");
    assert!(player.sudoku().missing_shown);
    assert_eq!(player.sudoku().red.len(), player.todo().len());
    assert_eq!(player.sudoku().score, 1000 - Score::ERRORS - Score::MISSING);
}

#[test]
fn a_hint_explains_then_acts() {
    let mut player = game(Entry::Pad);
    player.click("hint");
    let (at, digit) = player.sudoku().hint.unwrap().places.unwrap();
    assert!(
        player.notice().contains(&format!("{} fits", digit.get())),
        "{}",
        player.notice()
    );
    assert_eq!(digit_at(&player, at), 0);
    player.click("hint");
    assert_eq!(
        (digit_at(&player, at), player.notice().as_str()),
        (digit.get(), "")
    );
}

#[test]
fn a_wrong_full_board_says_so_and_a_right_one_wins_for_good() {
    let mut player = game(Entry::Pad);
    let todo = player.todo();
    player.wait(65_000);
    player.enter((todo[0].0, todo[0].1 % 9 + 1));
    todo[1..].iter().for_each(|&step| player.enter(step));
    assert!(player.notice().contains("wrong") && !player.sudoku().won);
    player.enter(todo[0]);
    player.wait(9000);
    assert!(player.sudoku().won && player.notice().contains("1:05"));
    assert_eq!(player.winners(), ["easy PLAYER 65000 968"]);
    player.click("new");
    assert_eq!((player.sudoku().won, player.sudoku().seconds), (false, 0));
}

#[test]
fn the_menu_and_minimising_pause_and_hide_the_board() {
    let mut player = game(Entry::Pad);
    for pause in [Event::Press(Button::Menu), Event::Hidden] {
        player.wait(2000);
        player.send(pause);
        player.wait(60_000);
        assert_eq!(player.find("cell:1,1"), None);
        player.click("resume");
    }
    assert_eq!(player.sudoku().seconds, 4);
}

#[test]
fn replacing_a_game_in_progress_asks_first() {
    let mut player = game(Entry::Pad);
    player.enter(player.todo()[0]);
    let before = *player.sudoku().game.cells();
    player.click("menu new level:hard back resume");
    player.app.offer(GameKind::Sudoku, 1);
    assert_eq!(
        (player.app.take_request(), *player.sudoku().game.cells()),
        (None, before)
    );
    player.click("ok");
    assert_eq!(player.app.take_request(), Some(Request::Board(1)));
}

#[test]
fn a_collection_asks_which_puzzle() {
    let mut player = Player::desktop();
    player.app.offer(GameKind::Sudoku, 50);
    player.type_in("47");
    player.click("more:puzzle ok");
    assert_eq!(player.app.take_request(), Some(Request::Board(48)));
    player.click("much-more:puzzle ok");
    assert_eq!(player.app.take_request(), Some(Request::Board(50)));
}

#[test]
fn an_answer_key_asks_for_a_level_and_is_not_ranked() {
    let mut player = Player::desktop();
    player.app.play_grid(&answer_key(), None).unwrap();
    player.click("level:hard");
    assert_eq!(
        sudoku::assess(player.sudoku().game.givens()),
        (Verdict::Unique(answer_key()), Some(Level::Hard))
    );
    player.solve();
    assert!(player.notice().contains("Not ranked") && player.winners().is_empty());
}

#[test]
fn time_spent_in_the_file_chooser_is_not_on_the_new_clock() {
    let mut player = game(Entry::Pad);
    player.now += 50_000;
    player.app.play_grid(&Grid::EMPTY, None).unwrap();
    player.tick();
    assert_eq!(player.sudoku().seconds, 0);
    assert!(player.notice().contains("several"));
}

#[test]
fn the_classroom_never_pauses_wins_by_verifying_and_spares_the_players_own_game() {
    let mut player = game(Entry::Picker);
    player.enter(player.todo()[0]);
    player.click("menu home");
    let own = player.snapshot();
    player.click("classroom new");
    assert_eq!(player.app.take_request(), Some(Request::ChooseFile));
    assert!(inspect::sudoku(&player.app).is_none());

    player.app.play_grid(&answer_key(), None).unwrap();
    player.settle();
    assert!(
        ["hint", "errors", "missing", "entry"]
            .iter()
            .all(|aid| player.find(aid).is_none())
    );
    player.type_in("h");
    assert!(player.sudoku().hint.is_none());
    player.click("menu");
    player.wait(83_000);
    player.click("resume");
    player.solve();
    player.click("undo");
    assert_eq!(player.todo().len(), 1);
    player.click("redo");
    assert!(!player.sudoku().won);
    player.click("verify");
    assert_eq!(
        player.app.take_request(),
        Some(Request::ReportTime { seconds: 83 })
    );
    assert!(!player.app.wants_saving() && player.snapshot() == own);
    player.click("ok");
    assert_eq!((player.screen(), player.snapshot()), ("menu", own));
}

#[test]
fn a_program_that_is_only_a_classroom_ends_on_a_bad_file() {
    let mut player = Player::desktop();
    player.app.enter_classroom();
    player.app.alert("bad.txt: line 4 is short");
    assert_eq!(player.app.take_request(), None);
    player.click("ok");
    assert_eq!(player.app.take_request(), Some(Request::Quit));
}

#[test]
fn an_exercise_that_a_host_begins_in_mid_game_leads_back_to_that_game() {
    let mut player = game(Entry::Pad);
    player.enter(player.todo()[0]);
    let own = *player.sudoku().game.cells();
    player.app.visit_classroom();
    let puzzle = pixel_puzzles::sudoku::deal(Level::Hard, 2);
    player.app.play_grid(puzzle.givens(), None).unwrap();
    player.click("menu home ok resume:sudoku");
    let requests = [(); 2].map(|()| player.app.take_request());
    assert_eq!(
        requests,
        [Some(Request::ReportUnsolved { seconds: 0 }), None]
    );
    assert_eq!(*player.sudoku().game.cells(), own);

    player.app.visit_classroom();
    player.app.leave_classroom();
    assert_eq!(
        (player.screen(), *player.sudoku().game.cells()),
        ("menu", own)
    );
}

#[test]
fn a_slip_onto_the_pickers_margin_is_still_a_click() {
    let mut player = game(Entry::Picker);
    let (at, _) = player.todo()[0];
    player.send(Event::MouseMove(player.middle(&name(at))));
    player.send(Event::MouseDown(
        player.middle("pick:1"),
        MouseButton::Left,
        Modifiers::default(),
    ));
    player.send(Event::MouseUp(
        player.find(&name(at)).unwrap().top_left,
        MouseButton::Left,
    ));
    assert_eq!(digit_at(&player, at), 1);
}

#[test]
fn no_clock_runs_on_a_board_that_cannot_be_seen() {
    let mut player = Player::on(Host::MIN_SIZE, |size| Host::new(size).with_slow_panel());
    player.app.start_sudoku(Level::Expert);
    player.send(Event::Hidden);
    player.settle();
    assert!(inspect::sudoku(&player.app).is_none());

    player.app.start_sudoku(Level::Expert);
    while inspect::is_busy(&player.app) {
        player.now += 1000;
        player.tick();
    }
    player.key(Button::Down);
    player.resize(Host::MIN_SIZE / 2);
    player.wait(5000);
    player.key(Button::Down);
    assert_eq!(player.sudoku().seconds, 0);
}

#[test]
fn a_button_that_a_hint_hides_is_in_the_menu() {
    let mut player = game(Entry::Pad);
    player.resize(Host::MIN_SIZE);
    player.click("hint");
    assert_eq!(player.find("notes"), None);
    player.choose("notes");
    assert_eq!(player.screen(), "sudoku");
}

#[test]
fn asking_for_a_file_pauses() {
    let mut player = game(Entry::Pad);
    player.send(Event::Shortcut(Shortcut::OpenFile));
    assert_eq!(
        (player.app.take_request(), player.screen()),
        (Some(Request::ChooseFile), "pause")
    );
}

/// The coach's sentences are in `tests/pictures`.
#[cfg(not(feature = "coach"))]
#[test]
fn every_kind_of_plain_hint_has_its_sentence() {
    let (mut player, mut said) = (Player::desktop(), Vec::new());
    for grid in [
        "74....2..956...81.182.6.7..819.4..73427.1....365..8421678...5..2.1.....65.468.1..",
        "...74.6.24..269...26.5....4..6.....7..3.......24.87.3...2316849618974253349852...",
        "..2.....993.47.6.25....9....1.9627..396547128257183946.4....89..8..9.2..72983..61",
        "8...3..2...2.8..1.13....578713824965628.1.734459673281.41..785...7.58.42.8..4..97",
        "8....7.166..28..4..34.6..8....6.85.1.617..498.8..196.2..8..61239.31.2864..6834759",
        ".28.9.3.....6.298..9138..25..98..172214739.5.87652143914.2..59.98....2.3.629...1.",
        "2576.19.8.8.2.917...98.7..2.3..7249.7...9.28..92.8...7.7.314629.4692875.92.7658..",
        ".8.7...9..7.......4368297157985631426.2......3.4.......23.874.186715492314.....87",
        ".71.6...346..1.72..2.7..1.6132697...845.3.967796...23165..2..74287345619.14.76..2",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ] {
        player.app.play_grid(&grid.parse().unwrap(), None).unwrap();
        player.click("hint");
        said.push(player.notice());
    }
    let (at, right) = player.todo()[0];
    player.enter((at, right % 9 + 1));
    player.click("hint");
    said.push(player.notice());
    let sentences = [
        "In this box, the 3 fits only here.",
        "Only 3 fits here: its row, column and box hold or rule out the rest.",
        "In this box, the 6 fits only in column 1, so cross it out in the rest of column 1.",
        "In row 3, the 9 fits only in this box, so cross it out in the rest of this box.",
        "The lit cells can hold only 5 and 9, so cross those out in the rest of column 4.",
        "In this box, the digits 3 and 8 fit only in the lit cells, so cross out all else there.",
        "In rows 2 and 4, the 6 fits only in columns 1 and 9, so cross it out in the rest of those columns.",
        "Row 7, column 4 has only 6 and 9 left: either way another lit cell is 2, so cross out each 2 that those two block.",
        "Row 2, column 4 has only 5, 8 and 9 left: either way one lit cell is 8, so cross out each 8 that all three block.",
        "No known technique helps now, so here is a gift: this is 9.",
        "This 2 is wrong.",
    ];
    assert_eq!(said, sentences);
}
