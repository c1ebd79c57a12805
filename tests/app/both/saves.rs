//! Winners, snapshots, and when they are asked for.

use pixel_puzzles::mines::Spec;
use pixel_puzzles::*;

use crate::monkey::Monkey;
use crate::player::{Player, SLOTS, desktop};
use crate::snapshots::reseal;

fn win(player: &mut Player, spec: Spec, ms: u32, name: &str) {
    player.app.start_mines(spec).unwrap();
    player.click("cell:1,1");
    player.wait(ms);
    player.clear();
    player.click("ok");
    if player.screen() == "name" {
        player.type_in(name);
        player.click("ok");
    }
}

/// Something of everything that a snapshot holds.
fn veteran() -> Player<'static> {
    let mut player = Player::desktop();
    player.change(|settings| {
        (settings.style, settings.entry, settings.question_marks) = (Style::Roman, Entry::Pad, true)
    });
    win(&mut player, mines::Level::Beginner.spec(), 12_400, "AÑO");
    win(&mut player, Spec::new(12, 9, 20).unwrap(), 30_000, "Zoë");
    player.app.start_mines(mines::Level::Expert.spec()).unwrap();
    ["cell:1,1", "cell:1,2", "cell:1,2"]
        .iter()
        .for_each(|cell| player.right_click(cell));
    player.click("cell:16,16");
    player.wait(17_000);
    player.app.start_sudoku(sudoku::Level::Easy);
    player.settle();
    player.wait(100_000);
    player.solve();
    player.app.start_sudoku(sudoku::Level::Hard);
    player.settle();
    while player
        .sudoku()
        .hint
        .is_none_or(|hint| hint.places.is_some())
    {
        player.click("hint");
    }
    player.click("hint missing notes");
    player.enter(player.todo()[0]);
    player.wait(41_000);
    player
}

/// All that the player could tell about the games.
fn view(player: &Player) -> String {
    let sudoku = inspect::sudoku(&player.app)
        .filter(|view| !view.won)
        .map(|view| {
            let marks: Vec<_> = sudoku::Cell::all()
                .map(|cell| (view.game.notes(cell), view.game.candidates(cell)))
                .collect();
            format!(
                "{} {} {marks:?} {} {} {}",
                view.game.givens(),
                view.game.cells(),
                view.seconds,
                view.score,
                view.missing_shown
            )
        });
    let unfinished = |view: &inspect::MinesView| {
        !matches!(view.game.status(), mines::Status::Won | mines::Status::Lost)
    };
    let mines = inspect::mines(&player.app)
        .filter(unfinished)
        .map(|view| (player.rows(), view.seconds));
    format!(
        "{sudoku:?} {mines:?} {:?} {:?}",
        player.winners(),
        player.app.settings()
    )
}

#[test]
fn the_five_best_are_kept_in_order_under_the_last_name_used() {
    let mut player = Player::desktop();
    player.change(|settings| settings.flood = Flood::Instant);
    for (name, ms) in [
        ("C", 9400),
        ("F", 30_000),
        ("A", 9100),
        ("E", 20_000),
        ("", 9101),
        ("Dámaso del Río", 9900),
        ("G", 40_000),
    ] {
        win(&mut player, mines::Level::Beginner.spec(), ms, name);
    }
    let places: Vec<_> = player
        .winners()
        .iter()
        .map(|line| line.rsplit_once(' ').unwrap().0.replace("beginner ", ""))
        .collect();
    assert_eq!(
        places,
        ["A 9100", "E 9101", "C 9400", "Dámaso d 9900", "E 20000"]
    );
    player.click("winners clear back");
    assert_eq!(player.winners().len(), 5);
    player.click("clear ok");
    assert!(player.winners().is_empty());
}

#[test]
fn custom_fields_rank_by_pace_from_a_3bv_of_ten() {
    let mut player = Player::desktop();
    win(&mut player, Spec::new(10, 10, 20).unwrap(), 20_000, "QUICK");
    win(&mut player, Spec::new(30, 30, 150).unwrap(), 25_000, "PACY");
    win(&mut player, Spec::new(4, 3, 2).unwrap(), 1, "LUCKY");
    let names: Vec<_> = player
        .winners()
        .iter()
        .map(|line| line.split(' ').nth(1).unwrap().to_owned())
        .collect();
    assert_eq!(names, ["PACY", "QUICK"]);
}

#[test]
fn a_snapshot_after_random_play_restores_to_the_same_game() {
    for seed in 0..40 {
        let (mut monkey, mut slots) = (Monkey::new(seed), [Slot::EMPTY; SLOTS]);
        let mut player = monkey.player(&mut slots);
        (0..300).for_each(|_| _ = monkey.act(&mut player));
        let (bytes, mut later) = (player.snapshot(), Player::desktop());
        later.now = 77_000_000;
        later.app.restore(&bytes).unwrap();
        later.wait(5000);
        // What is saved then is the game that the restart dropped.
        let restarted =
            inspect::mines(&player.app).is_some_and(|mines| mines.game.can_undo_restart());
        assert!(
            restarted || player.app.is_in_classroom() || view(&later) == view(&player),
            "seed {seed}"
        );
        assert_eq!(later.snapshot(), bytes, "seed {seed}");
    }
}

#[test]
fn every_truncation_and_every_flipped_bit_is_refused_and_changes_nothing() {
    let (bytes, mut player) = (veteran().snapshot(), Player::desktop());
    let before = player.snapshot();
    for len in 0..bytes.len() {
        assert_eq!(
            player.app.restore(&bytes[..len]),
            Err(RestoreError::Damaged)
        );
    }
    for bit in 0..8 * bytes.len() {
        let mut flipped = bytes.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(player.app.restore(&flipped), Err(RestoreError::Damaged));
    }
    assert!(player.notice().contains("damaged") && player.snapshot() == before);
}

#[test]
fn a_later_version_is_told_apart() {
    let mut bytes = veteran().snapshot();
    bytes[4] += 1;
    reseal(&mut bytes);
    assert_eq!(
        Player::desktop().app.restore(&bytes),
        Err(RestoreError::Newer)
    );
}

#[test]
fn arbitrary_bytes_under_a_valid_checksum_never_panic_then_or_later() {
    let (sound, mut accepted) = (veteran().snapshot(), 0);
    for seed in 0..3000 {
        let (mut monkey, mut bytes, mut slots) =
            (Monkey::new(seed), sound.clone(), [Slot::EMPTY; SLOTS]);
        for _ in 0..=monkey.below(3) {
            let at = 5 + monkey.below(bytes.len() as u32 - 9) as usize;
            bytes[at] = [0, 1, 255, monkey.below(256) as u8][monkey.below(4) as usize];
        }
        reseal(&mut bytes);
        let mut player = Player::new(&mut slots, Host::MIN_SIZE, desktop(Host::MIN_SIZE));
        let before = player.snapshot();
        if player.app.restore(&bytes).is_err() {
            assert_eq!(player.snapshot(), before);
            continue;
        }
        accepted += 1;
        player
            .app
            .resume([GameKind::Sudoku, GameKind::Mines][seed as usize % 2]);
        (0..25).for_each(|_| _ = monkey.act(&mut player));
        player.draw();
    }
    assert!(accepted > 300, "{accepted}");
}

#[test]
fn a_field_too_large_for_the_host_is_dropped_and_the_rest_is_kept() {
    let (mut large, mut slots) = (veteran(), [Slot::EMPTY; 16 * 16]);
    let mut small = Player::new(&mut slots, Host::MIN_SIZE, Host::new(Host::MIN_SIZE));
    small.app.restore(&large.snapshot()).unwrap();
    assert!(inspect::mines(&small.app).is_none() && small.notice().contains("does not fit"));
    assert_eq!(
        (small.winners(), small.app.settings(), small.sudoku().score),
        (large.winners(), large.app.settings(), large.sudoku().score)
    );
    assert_eq!(large.app.snapshot(&mut [0; 100]), Err(BufferTooSmall));
}

#[test]
fn saves_are_asked_for_when_they_matter_and_not_otherwise() {
    let mut player = Player::desktop();
    let asks = |player: &mut Player| player.app.wants_saving() && !player.snapshot().is_empty();
    player.click("sudoku level:easy");
    for step in player.todo().into_iter().take(10) {
        player.enter(step);
        player.wait(1000);
        assert!(!asks(&mut player), "not on every move");
    }
    player.wait(20_000);
    assert!(asks(&mut player), "within half a minute");
    player.wait(600_000);
    assert!(!asks(&mut player), "not while idle");
    player.click("menu");
    assert!(asks(&mut player), "on pausing");
    player.click("settings field:theme");
    assert!(asks(&mut player), "on a change of settings");
    player.click("back resume");
    player.solve();
    assert!(asks(&mut player), "at the end");

    player.app.saved(false);
    player.click("ok");
    player.app.saved(false);
    assert!(player.notice().contains("Could not save") && !asks(&mut player));
}

#[test]
fn a_failed_save_is_tried_again() {
    let mut player = Player::desktop();
    player.app.saved(false);
    player.tick();
    player.wait(30_000);
    assert!(player.app.wants_saving());
}
