//! The coach on a minefield, and a field's zoom and turn.

use embedded_graphics::prelude::*;
use pixel_puzzles::mines::{Cell, Level, Spec, Status};
use pixel_puzzles::*;

use crate::player::{Player, cell};

fn laid(rows: &[&str]) -> Player<'static> {
    let mut player = Player::desktop();
    player.lay(rows);
    player
}

fn odds(player: &Player, row: u8, column: u8) -> Option<u8> {
    player.mines().odds?.percent(Cell::new(row, column))
}

#[test]
fn odds_show_stay_live_and_forfeit_the_ranking() {
    let mut player = laid(&["S*..", "....", "..*."]);
    let bare = player.picture("cell:2,2");
    player.click("odds");
    assert_eq!(
        (odds(&player, 1, 1), odds(&player, 2, 3)),
        (Some(33), Some(13))
    );
    let third = player.picture("cell:2,2");
    player.click("cell:2,1");
    assert_eq!(
        (odds(&player, 1, 1), odds(&player, 2, 0)),
        (Some(50), Some(0))
    );
    assert!(third != bare && player.picture("cell:2,2") != third);
    player.click("odds");
    assert_eq!(player.picture("cell:2,2"), bare);

    player.app.start_mines(Level::Beginner.spec()).unwrap();
    player.click("cell:4,4 odds odds");
    player.clear();
    assert!(player.mines().game.status() == Status::Won && player.winners().is_empty());
}

#[test]
fn hints_alone_clear_random_fields_but_for_true_guesses() {
    let (mut player, mut proved, mut guessed) = (Player::desktop(), 0, 0);
    player.change(|settings| (settings.no_guess, settings.flood) = (false, Flood::Instant));
    for _ in 0..6 {
        player.app.start_mines(Spec::WINDOWS_EXPERT).unwrap();
        player.click("cell:8,15");
        while player.mines().game.status() == Status::Playing {
            player.type_in("h");
            player.settle();
            let (view, notice) = (player.mines(), player.notice());
            if let Some(safe) = view.proved {
                assert!(notice.contains("the ticked cell is safe") && !view.game.is_mine(safe));
                proved += 1;
            } else if let Some(guess) = view.guess {
                let percent = view.odds.unwrap().percent(guess).unwrap();
                assert!(
                    notice.starts_with("No cell is safe")
                        && notice.contains(&format!("{percent}%"))
                );
                assert_eq!(view.odds.unwrap().safe_cells().count(), 0);
                guessed += 1;
            }
            player.key(Button::A);
        }
    }
    assert!(
        proved > 0 && guessed > 0,
        "{proved} proved, {guessed} guessed"
    );
}

#[test]
fn a_loss_is_judged() {
    for (rows, fatal, verdict) in [
        (
            &[".*.*.", ".....", "..S.."][..],
            "cell:1,2",
            "A mistake: its odds were 100%",
        ),
        (
            &["*...", "...S"],
            "cell:1,1",
            "Bad luck: no cell was safe, and none better than its 50%",
        ),
        (
            &["S*..", "....", "..*."],
            "cell:1,2",
            "its odds were 33% and the best 13%",
        ),
    ] {
        let mut player = laid(rows);
        player.click(fatal);
        assert!(player.notice().contains(verdict), "{}", player.notice());
    }
}

#[test]
fn undo_takes_a_fatal_dig_back_unranked() {
    let mut player = Player::desktop();
    player.app.start_mines(Level::Beginner.spec()).unwrap();
    player.click("cell:4,4");
    let before = player.rows();
    let mut cells = (0..64).map(|index| Cell::new(index / 8, index % 8));
    let mine = cells.find(|&at| player.mines().game.is_mine(at)).unwrap();
    player.click(&format!("{} undo", cell(mine.row, mine.column)));
    assert_eq!(player.rows(), before);
    player.clear();
    assert!(player.mines().game.status() == Status::Won && player.winners().is_empty());
}

#[test]
fn a_field_zooms_about_the_mouse_and_back() {
    let mut player = Player::desktop();
    player.app.start_mines(Level::Expert.spec()).unwrap();
    let before = player.find("cell:30,29").unwrap();
    player.mouse("move cell:30,29");
    (0..3).for_each(|_| player.shortcut(Shortcut::ZoomIn));
    assert!(player.find("cell:30,29").unwrap().size.width > before.size.width * 3 / 2);
    (0..3).for_each(|_| player.choose("zoom-out"));
    player.choose("resume");
    assert_eq!(player.find("cell:30,29"), Some(before));
}

#[test]
fn a_wide_field_can_turn_to_fit_a_tall_display() {
    let mut player = Player::on(Size::new(390, 844), |size| Host::new(size).with_mouse());
    player.lay(&["*.......*", "S...*...."]);
    let flat = player.find("cell:1,9").unwrap();
    player.change(|settings| settings.turn_fields = true);
    let (first, last) = (player.middle("cell:1,1"), player.find("cell:1,9").unwrap());
    assert!(last.size.width > flat.size.width && last.center().x == first.x);
    player.right_click("cell:1,9");
    player.keys(&[Button::Right, Button::B]);
    assert_eq!(player.rows(), ["########F", "1#######F"]);
}

#[test]
fn odds_asked_of_a_new_field_do_not_come_back_with_the_ranked_game_before_it() {
    let mut player = Player::desktop();
    player.app.start_mines(Level::Intermediate.spec()).unwrap();
    player.click("cell:4,4 face odds undo");
    assert!(player.mines().game.status() == Status::Playing && !player.mines().shows_odds);
}

#[test]
fn a_restart_between_two_frames_leaves_no_stale_odds() {
    let mut player = laid(&["S*..", "....", "..*."]);
    let bare = player.picture("cell:2,2");
    player.click("odds");
    player.draw();
    player.click("face odds");
    assert_eq!(player.picture("cell:2,2"), bare);
}
