//! The journal and the review, as a player meets them.

use embedded_graphics::prelude::*;
use pixel_puzzles::journal::{Ending, Journal, Outcome, Standing};
use pixel_puzzles::*;

use crate::monkey::Monkey;
use crate::player::*;

/// The first dig proves the third row's mines, and leaves the last cell an even chance.
const FIELD: [&str; 5] = ["S.....", "......", ".*.*..", "......", "*....*"];

fn keeping(mut player: Player<'static>, journal: &[u8]) -> Player<'static> {
    player.keep_journal(journal);
    player
}

fn outcomes(player: &Player) -> Vec<Outcome> {
    Journal::new(player.journal()).outcomes().collect()
}

fn restarted(player: &mut Player, with_journal: bool) -> Player<'static> {
    let snapshot = player.snapshot();
    let mut next = keeping(
        Player::desktop(),
        if with_journal { player.journal() } else { &[] },
    );
    next.app.restore(&snapshot).unwrap();
    next.tick();
    next
}

fn moments(player: &Player) -> Vec<(&'static str, u32)> {
    let mut all = Vec::new();
    inspect::review(&player.app)
        .unwrap()
        .moments(&mut |one| all.push((one.kind, one.ms)));
    all
}

fn board(player: &Player) -> String {
    let mut board = String::new();
    inspect::review(&player.app)
        .unwrap()
        .board(&mut |sign| board.push(sign));
    board
}

/// An easy Sudoku with a stall, a wrong digit and a hint.
pub fn play_a_sudoku(player: &mut Player) {
    player.click("sudoku level:easy");
    let todo = player.todo();
    player.wait(3000);
    player.enter(todo[0]);
    player.wait(240_000);
    player.enter(todo[1]);
    player.enter((todo[2].0, todo[2].1 % 9 + 1));
    player.wait(20_000);
    player.enter(todo[2]);
    player.type_in("h");
    player.settle();
    player.key(Button::B);
    for step in player.todo() {
        player.wait(2000);
        player.enter(step);
    }
    player.settle();
}

/// A field with a stall, and lost to a needless guess.
pub fn lose_a_field(player: &mut Player) {
    player.change(|settings| settings.flood = Flood::Instant);
    player.lay(&FIELD);
    player.wait(9000);
    player.click("cell:3,1");
    player.wait(500);
    player.click("cell:5,6");
}

#[test]
fn a_sudoku_is_reviewed_and_filed() {
    let mut player = keeping(Player::desktop(), &[]);
    play_a_sudoku(&mut player);
    let [outcome] = &outcomes(&player)[..] else {
        panic!()
    };
    assert_eq!(
        (outcome.ending, outcome.level_name(), outcome.hints),
        (Ending::Won, "easy", 1)
    );
    assert_eq!(outcome.findings.as_ref().unwrap().mistakes, 1);

    player.click("review");
    assert_eq!(
        moments(&player),
        [("stall", 3000), ("mistake", 243_000), ("hint", 263_000)]
    );
    player.click("moment:1");
    assert_eq!(player.notice().lines().next(), Some("Stalled for 4:00"));
    player.click("why");
    assert!(player.notice().contains("fits only"), "{}", player.notice());
}

#[test]
fn undo_reaches_back_across_a_restart_if_there_is_a_log() {
    let mut player = keeping(Player::desktop(), &[]);
    player.click("sudoku level:easy");
    let todo = player.todo();
    todo[..3].iter().for_each(|&step| player.enter(step));
    for (with_journal, undone) in [(true, 2), (false, 0)] {
        // Twice, as each run writes the log anew.
        let mut next = restarted(&mut restarted(&mut player, with_journal), true);
        next.click("resume:sudoku");
        next.shortcut(Shortcut::Undo);
        next.shortcut(Shortcut::Undo);
        assert_eq!(next.todo().len(), todo.len() - 3 + undone);
        next.solve();
        next.settle();
        assert_eq!(outcomes(&next).len(), 1);
    }
}

#[test]
fn a_journal_that_is_ahead_of_the_save_follows_the_save() {
    let mut player = keeping(Player::desktop(), &[]);
    player.click("sudoku level:easy");
    let todo = player.todo();
    player.enter(todo[0]);
    let earlier = player.snapshot();
    player.enter(todo[1]);
    player.snapshot();
    let mut next = keeping(Player::desktop(), player.journal());
    next.app.restore(&earlier).unwrap();
    next.tick();
    next.click("resume:sudoku");
    next.shortcut(Shortcut::Undo);
    assert_eq!((next.todo(), next.sudoku().game.can_undo()), (todo, false));
}

#[test]
fn a_game_is_left_only_once_it_cannot_come_back() {
    let mut player = keeping(Player::desktop(), &[]);
    player.click("mines level:intermediate cell:8,8 face");
    player.shortcut(Shortcut::Undo);
    assert_eq!(outcomes(&player), []);
    player.click("face cell:8,8");
    assert_eq!(
        Vec::from_iter(outcomes(&player).iter().map(|one| one.ending)),
        [Ending::Left]
    );
}

#[test]
fn a_classroom_exercise_is_not_logged() {
    let mut player = keeping(Player::desktop(), &[]);
    player.click("sudoku level:easy");
    player.enter(player.todo()[0]);
    player.choose("home");
    player.click("classroom");
    player
        .app
        .play_grid(sudoku::deal(sudoku::Level::Easy, 9).givens(), None)
        .unwrap();
    player.settle();
    player.solve();
    player.click("verify");
    assert_eq!((outcomes(&player), player.find("review")), (vec![], None));
    player.app.leave_classroom();
    player.click("resume:sudoku");
    assert!(player.sudoku().game.can_undo());
}

#[test]
fn a_lost_field_says_why_the_safe_cell_was_safe() {
    let mut player = keeping(Player::desktop(), &[]);
    lose_a_field(&mut player);
    player.click("review");
    let view = inspect::review(&player.app).unwrap();
    let times = view.mines().unwrap().moments().iter().map(|one| one.ms);
    assert_eq!(Vec::from_iter(times), [0, 9500]);
    player.click("moment:2");
    assert!(
        player.notice().starts_with("Fatal guess"),
        "{}",
        player.notice()
    );
    assert!(!board(&player).contains('*'));
    player.click("why");
    assert!(player.notice().contains("safe"), "{}", player.notice());
    player.click("why");
    assert!(player.notice().contains("is a mine"), "{}", player.notice());
    let findings = outcomes(&player)[0].findings.clone().unwrap();
    assert_eq!((findings.guesses, findings.needless_guesses), (1, 1));
}

#[test]
fn the_replay_runs_steps_and_is_dragged() {
    let mut player = keeping(
        Player::on(Size::new(800, 640), |size| desktop(size).with_touch()),
        &[],
    );
    play_a_sudoku(&mut player);
    player.click("review");
    let blanks = |player: &Player| board(player).matches('.').count();
    player.click("play");
    let all = blanks(&player);
    player.wait(2999);
    assert_eq!(blanks(&player), all);
    player.wait(1);
    assert_eq!(blanks(&player), all - 1);
    player.click("speed speed");
    player.wait(60_000);
    assert_eq!(blanks(&player), all - 3);
    player.click("previous");
    assert_eq!(blanks(&player), all - 2);

    let line = player.find("field:timeline").unwrap();
    let (start, end) = (line.top_left, line.bottom_right().unwrap());
    player.send(Event::MouseDown(
        line.center(),
        MouseButton::Left,
        Modifiers::default(),
    ));
    assert_eq!(blanks(&player), all - 1);
    player.send(Event::MouseMove(end + Point::new(50, 50)));
    assert_eq!(blanks(&player), 0);
    player.send(Event::MouseUp(end, MouseButton::Left));
    for event in [
        Event::Touch(line.center()),
        Event::Touch(start),
        Event::Lift,
    ] {
        player.send(event);
    }
    assert_eq!(blanks(&player), all);
    player.keys(&[Button::Right, Button::Right]);
    assert_eq!(blanks(&player), all - 2);
}

#[test]
fn watching_disturbs_no_game_and_playing_on_asks_first() {
    let mut player = keeping(Player::desktop(), &[]);
    lose_a_field(&mut player);
    let journal = player.journal().to_vec();
    let log = Journal::new(&journal).log(outcomes(&player)[0].id).unwrap();
    player.click("new cell:1,1");
    player.key(Button::Menu);
    let before = player.snapshot();
    player.app.review(log);
    player.settle();
    player.click("play");
    player.wait(20_000);
    player.click("moment:2 why back moment:2 play-on back");
    assert_eq!(player.snapshot(), before);

    let shown = board(&player);
    player.click("play-on ok");
    assert_eq!(
        (player.screen(), player.rows().join("\n")),
        ("mines", shown)
    );
    player.clear();
    let last = outcomes(&player).pop().unwrap();
    assert_eq!((last.ending, last.standing), (Ending::Won, Standing::Retry));
}

#[test]
fn every_page_of_a_review_fits_every_display() {
    let sizes = [
        (128, 64),
        (240, 240),
        (320, 240),
        (360, 640),
        (740, 360),
        (800, 640),
        (1080, 2200),
        (3840, 2160),
    ];
    for play in [play_a_sudoku, lose_a_field] {
        let mut player = keeping(Player::desktop(), &[]);
        play(&mut player);
        player.click("review");
        for press in ["moment:1", "why", "why", "moment:2", "next", "back"] {
            for language in [Language::Spanish, Language::English] {
                player.change(|settings| settings.language = language);
                for (width, height) in sizes {
                    player.app.resize(Size::new(width, height));
                    assert!(
                        !inspect::is_cramped(&player.app),
                        "{width}x{height} before {press}"
                    );
                }
            }
            player.resize(Size::new(800, 640));
            player.draw();
            player.click(press);
            // What a change repaints is all that a whole frame would.
            player.draw();
            let partial = player.panel.pixels.clone();
            player.app.repaint();
            player.draw();
            assert!(partial == player.panel.pixels, "after {press}");
        }
    }
}

/// The fixtures are kept for good. The journal has the two games above, and the log of the
/// snapshot's Sudoku, in which two digits were entered.
#[test]
fn a_journal_of_version_1_opens_whole() {
    let journal = include_bytes!("../../fixtures/journal-1.bin");
    let mut player = keeping(Player::desktop(), journal);
    let told = |one: &Outcome| {
        (
            one.game,
            one.ending,
            one.ms,
            one.id.time().date().to_string(),
        )
    };
    assert_eq!(
        Vec::from_iter(outcomes(&player).iter().map(told)),
        [
            (GameKind::Sudoku, Ending::Won, 343_000, "2027-03-01".into()),
            (GameKind::Mines, Ending::Lost, 9500, "2027-03-01".into())
        ]
    );
    player
        .app
        .restore(include_bytes!("../../fixtures/journal-1-save.bin"))
        .unwrap();
    player.tick();
    player.click("resume:sudoku");
    player.shortcut(Shortcut::Undo);
    player.shortcut(Shortcut::Undo);
    assert_eq!(player.sudoku().game.cells(), player.sudoku().game.givens());
}

#[test]
fn a_field_that_does_not_fit_follows_the_wheel() {
    let mut player = keeping(Player::on(Size::new(320, 240), desktop), &[]);
    player
        .app
        .play_field(40, 40, &|cell| cell.row == 1, Some(mines::Cell::new(0, 0)))
        .unwrap();
    player.click("cell:2,1");
    player.choose("review");
    player.choose("play");
    assert!(player.find("cell:1,1").is_some() && player.find("cell:40,40").is_none());
    player.send(Event::Wheel(Point::new(50, 50)));
    assert!(player.find("cell:40,40").is_some());
}

#[test]
fn random_input_finds_no_review_cramped() {
    let journal = Journal::new(include_bytes!("../../fixtures/journal-1.bin"));
    for (seed, outcome) in (0..50).flat_map(|n| (2 * n..).zip(journal.outcomes())) {
        let (mut monkey, mut slots) = (Monkey::new(seed), [Slot::EMPTY; SLOTS]);
        let mut player = monkey.player(&mut slots);
        player.app.review(journal.log(outcome.id).unwrap());
        for _ in 0..40 {
            monkey.act(&mut player);
            let shows = player.screen() == "review" && player.find("back").is_some();
            assert!(!(shows && inspect::is_cramped(&player.app)), "seed {seed}");
        }
    }
}

#[test]
fn a_log_that_fills_up_starts_again_where_the_game_stands() {
    let mut player = keeping(Player::desktop(), &[]);
    player.lay(&FIELD);
    player.wait(1000);
    player.right_click("cell:3,2");
    player.send(Event::MouseMove(player.middle("cell:5,1")));
    player.type_in(&"f".repeat(journal::LogBuffer::CAPACITY / 4));
    player.clear();
    player.click("review");
    assert_eq!(board(&player), player.rows().join("\n"));
    let log = inspect::review(&player.app).unwrap().log;
    assert!(log.start_ms() >= 1000);
    assert_eq!(outcomes(&player).len(), 1);
}

#[test]
fn a_review_tells_that_the_easy_cells_were_cleared() {
    let mut player = keeping(Player::desktop(), &[]);
    player.lay(&["S.*.", "..*."]);
    player.click("easy");
    player.clear();
    player.click("review");
    let mut words = String::new();
    player
        .app
        .describe(&mut |item| words += item.name, &mut |_| {});
    assert!(words.contains("The easy cells were cleared"), "{words}");
}
