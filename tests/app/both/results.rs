//! How a game of Minesweeper ends, and what is kept of it.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::{Spec, Status};
use pixel_puzzles::*;

use super::mines::small;
use super::versions::restored;
use crate::player::{Player, cell, desktop};
use crate::snapshots::{sections, snapshot_of};

fn begun(spec: Spec) -> Player<'static> {
    let mut player = Player::desktop();
    player.change(|settings| settings.flood = Flood::Instant);
    player.app.start_mines(spec).unwrap();
    player.click("cell:5,5");
    player
}

#[test]
fn a_win_counts_at_its_click_though_a_restart_cuts_its_flood_short() {
    let mut player = Player::on(Size::new(800, 640), |size| desktop(size).with_feedback());
    let mut rows = vec!["..*....................."; 12];
    rows[0] = "S.*.....................";
    player.lay(&rows);
    let before = player.mines().ms;
    player.wait(1000);
    player.feedback();
    player.mouse("left-down cell:6,20; left-up cell:6,20");
    assert!(player.mines().game.is_flooding());
    assert_eq!(player.feedback(), [Feedback::Move, Feedback::Won]);
    player.wait(40);
    player.click("face");
    player.shortcut(Shortcut::Undo);
    assert_eq!(
        (player.mines().game.status(), player.mines().ms),
        (Status::Won, before + 1000)
    );
}

#[test]
fn a_result_has_the_time_the_pace_and_the_effort() {
    let mut player = begun(Spec::WINDOWS_BEGINNER);
    player.wait(12_349);
    player.clear();
    let clicks = u32::from(player.mines().game.clicks().unwrap());
    let three_bv: u32 = player.winners()[0]
        .rsplit(' ')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    let pace = three_bv * 100_000 / 12_349;
    let notice = player.notice();
    for part in [
        "New best!".into(),
        "12.34 s".into(),
        format!("{}.{:02}", pace / 100, pace % 100),
        format!("{clicks}"),
        format!("{}%", 100 * three_bv / clicks),
    ] {
        assert!(notice.contains(&part), "no {part} in {notice}");
    }
    assert!(player.winners()[0].starts_with("9x9/10 PLAYER 12349"));
}

#[test]
fn a_loss_tells_what_was_cleared_and_keeps_the_flags_that_were_right() {
    let mut player = small();
    player.right_click("cell:3,3");
    player.click("cell:1,1");
    assert!(
        player.notice().contains("5% cleared"),
        "{}",
        player.notice()
    );
    let [fatal, missed, flagged] =
        ["cell:1,1", "cell:1,5", "cell:3,3"].map(|name| player.picture(name));
    assert!(fatal != missed && missed != flagged && flagged != fatal);
}

#[test]
fn a_second_a_within_half_a_second_does_not_wipe_a_lost_field() {
    let mut player = small();
    player.keys(&[Button::Up, Button::Left, Button::A]);
    player.wait(499);
    player.key(Button::A);
    assert_eq!(player.mines().game.status(), Status::Lost);
    player.wait(1);
    player.key(Button::A);
    assert_eq!(player.mines().game.status(), Status::Ready);
}

#[test]
fn undo_brings_a_dropped_game_back_until_the_new_field_is_touched() {
    let mut player = begun(Spec::WINDOWS_EXPERT);
    player.wait(300_000);
    let before = (
        player.rows(),
        player.mines().ms,
        player.mines().game.clicks(),
    );
    player.click("face");
    assert!(player.notice().contains("Undo"));
    player.shortcut(Shortcut::NewGame);
    let later = restored(&player.snapshot());
    assert_eq!(
        (later.rows(), later.mines().ms, later.mines().game.clicks()),
        before
    );
    player.choose("undo");
    assert_eq!(
        (
            player.rows(),
            player.mines().ms,
            player.mines().game.clicks()
        ),
        before
    );

    player.click("face");
    player.right_click(&cell(0, 0));
    player.shortcut(Shortcut::Undo);
    assert_eq!(player.mines().game.status(), Status::Ready);
}

#[test]
fn the_last_size_and_the_custom_one_are_remembered() {
    let mut player = begun(Spec::new(11, 7, 12).unwrap());
    player.app.start_mines(Spec::WINDOWS_EXPERT).unwrap();
    player.click("cell:5,5");
    player.clear();
    let mut later = restored(&player.snapshot());
    later.app.start_last_mines().unwrap();
    assert_eq!(later.mines().game.spec(), Some(Spec::WINDOWS_EXPERT));
    later.click("menu new level:custom ok");
    assert_eq!(later.mines().game.spec(), Spec::new(11, 7, 12).ok());
}

#[test]
fn the_list_of_levels_opens_on_the_last_one_and_shows_it() {
    let mut before = begun(Spec::new(30, 16, 99).unwrap());
    before.clear();
    let mut player = Player::on(Host::MIN_SIZE, |size| Host::new(size).with_buttons());
    player.app.restore(&before.snapshot()).unwrap();
    player.keys(&[Button::Down, Button::A]);
    assert_eq!(player.focus(), "level:30x16/99");
    player.key(Button::A);
    assert_eq!((player.rows()[0].len(), player.rows().len()), (30, 16));
}

#[test]
fn saved_custom_winners_of_a_windows_size_move_to_its_table() {
    let winner = |name: u8, ms: u32, columns: u8, rows: u8, mines: u8| {
        [
            &[name, 0, 0, 0, 0, 0, 0, 0][..],
            &ms.to_le_bytes(),
            &[50, 0, columns, rows, mines, 0],
        ]
        .concat()
    };
    let table = [
        vec![9, 0, 4, 0, 4],
        winner(b'A', 9000, 9, 9, 10),
        winner(b'B', 9500, 12, 12, 20),
        winner(b'C', 70_000, 30, 16, 99),
        winner(b'D', 8000, 9, 9, 10),
    ];
    let mut player = restored(&snapshot_of(&[(40, table.concat())]));
    let moved = [
        "9x9/10 D 8000 50",
        "9x9/10 A 9000 50",
        "30x16/99 C 70000 50",
        "custom B 9500 50",
    ];
    assert_eq!(player.winners(), moved);
    let saved = player.snapshot();
    assert_eq!(restored(&saved).winners(), moved);
    let custom = sections(&saved).into_iter().find(|section| section.0 == 40);
    assert_eq!(custom.unwrap().1[..5], [6, 0, 1, 0, 1]);
}

/// Returns its sentence.
fn ask_for_hint(player: &mut Player) -> String {
    player.type_in("h");
    player.settle();
    player.notice()
}

#[test]
fn a_plain_hint_marks_what_it_names_and_says_why_a_mine_is_one() {
    let mut player = Player::desktop();
    player.lay(&["..*.*", ".....", "S...."]);
    let first = ask_for_hint(&mut player);
    assert!(
        first.contains("framed") && first.ends_with("the ticked cell is safe."),
        "{first}"
    );
    let mines = player.mines().hint.unwrap().mines().len();
    for _ in 0..mines {
        ask_for_hint(&mut player);
        assert!(
            player.notice().starts_with("Why that mine?"),
            "{}",
            player.notice()
        );
    }
    ask_for_hint(&mut player);
    assert_eq!(player.notice(), first);
}

#[test]
fn every_kind_of_plain_hint_has_its_sentence() {
    let hints = |rows: &[&str], before: &dyn Fn(&mut Player), count: usize| {
        let mut player = Player::desktop();
        player.lay(rows);
        before(&mut player);
        Vec::from_iter((0..count).map(|_| ask_for_hint(&mut player)))
    };
    assert_eq!(
        hints(
            &["S...", ".*..", "...*"],
            &|player| player.click("cell:1,2 cell:2,1"),
            2
        ),
        [
            "The framed 1 has all its mines, so the ticked cell is safe.",
            "Why that mine? The framed 1 needs every covered cell by it."
        ]
    );
    assert_eq!(
        hints(&["*..*..*", ".......", "...S..."], &|_| {}, 1),
        [
            "The underlined 1 puts mines in the dotted cells. The framed 1 needs no more, so the ticked cell is safe."
        ]
    );
    assert_eq!(
        hints(&["S*..", "...."], &|_| {}, 1),
        ["The numbers account for all 1 mines, so the ticked cell is safe."]
    );
    let flag_then_dig = |player: &mut Player| {
        player.right_click("cell:1,1");
        player.click("cell:2,2");
    };
    assert_eq!(
        hints(&["....*", "....."], &flag_then_dig, 1),
        ["No mine touches a blank, so the lit flag is wrong."]
    );
}

#[test]
fn a_host_is_told_of_moves_flags_refusals_and_a_loss_only_if_it_asks() {
    use Feedback::*;
    let mut player = Player::on(Size::new(800, 640), |size| desktop(size).with_feedback());
    player.lay(&["*...*", ".S...", "..*.."]);
    player.right_click("cell:1,5");
    player.click("cell:2,2");
    assert_eq!(player.feedback(), [Move, Flag, Refused]);
    player.click("cell:1,5");
    player.mouse("right-down cell:2,2; right-up cell:2,2");
    assert_eq!(player.feedback(), [Refused], "digging a flag");
    player.click("cell:1,1");
    assert_eq!(player.feedback(), [Move, Lost]);
    assert_eq!(small().feedback(), []);
}
