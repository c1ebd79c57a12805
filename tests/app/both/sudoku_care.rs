//! On a Sudoku, nothing happens that the player did not mean.

use pixel_puzzles::sudoku::Level;
use pixel_puzzles::*;

use crate::player::{Player, cell};

fn easy(mut player: Player<'static>) -> Player<'static> {
    player.app.start_sudoku(Level::Easy);
    player.settle();
    player
}

fn with_finger(size: (u32, u32), finger: u8) -> Player<'static> {
    Player::on(size.into(), |size| {
        let host = Host::new(size).with_touch().with_keyboard();
        host.with_finger_size(finger).with_pinned_seed()
    })
}

#[test]
fn errors_are_paid_for_once_between_two_moves() {
    let mut player = easy(Player::desktop());
    player.click("errors verify errors");
    assert_eq!(player.sudoku().score, 950);
    player.type_in("1");
    player.choose("errors");
    assert_eq!(player.sudoku().score, 900);
}

#[test]
fn a_digit_goes_to_the_hinted_cell_after_the_mouse_has_crossed_the_board() {
    let mut player = easy(Player::desktop());
    let (earlier, right) = *player.todo().last().unwrap();
    let at = player.middle(&cell(earlier.row(), earlier.column()));
    player.send(Event::MouseMove(at));
    player.click(&format!("pick:{right} hint"));
    let (hinted, digit) = player.sudoku().hint.unwrap().places.unwrap();
    for column in 0..9 {
        let at = player.middle(&cell(8, column));
        player.send(Event::MouseMove(at));
    }
    let key = format!("digit:{}", digit.get());
    let at = player.middle(&key);
    player.send(Event::MouseMove(at));
    player.click(&key);
    let cells = player.sudoku().game.cells();
    assert_eq!(cells.get(hinted), Some(digit));
    assert_eq!(cells.get(earlier).map(|one| one.get()), Some(right));
}

#[test]
fn a_hold_that_becomes_a_pinch_leaves_no_note() {
    let mut player = easy(with_finger((390, 844), 44));
    let (selected, at) = (player.sudoku().selected.unwrap(), player.middle("digit:4"));
    player.send(Event::Touch(at));
    player.wait(1000);
    assert_eq!(player.notes(selected), "4");
    player.send(Event::TouchCancel);
    assert_eq!(player.notes(selected), "");
}

#[test]
fn a_hint_leaves_the_digits_and_the_menu() {
    let sizes = [
        (240, 320),
        (320, 240),
        (480, 320),
        (568, 270),
        (390, 844),
        (844, 390),
        (600, 700),
        (768, 1024),
        (820, 1180),
        (1366, 768),
    ];
    for size in sizes {
        for finger in [20, 44, 72] {
            let mut player = easy(with_finger(size, finger));
            player.type_in("h");
            player.settle();
            assert_ne!(player.notice(), "", "{size:?}");
            for name in ["menu", "hint", "digit:1", "digit:5", "digit:9"] {
                assert!(player.find(name).is_some(), "{name}, {size:?}, {finger}");
            }
        }
    }
}

/// A player whose hint is a proof of many pages.
#[cfg(feature = "coach")]
fn on_a_long_proof(mut player: Player<'static>) -> (Player<'static>, usize) {
    let grid = super::coach::HARDEST.parse().unwrap();
    player.app.play_grid(&grid, None).unwrap();
    loop {
        player.type_in("h");
        player.settle();
        let pages = player.sudoku().hint.map(|hint| hint.proof.unwrap().pages());
        if let Some(pages @ 4..) = pages {
            return (player, pages);
        }
    }
}

#[cfg(feature = "coach")]
#[test]
fn next_stays_in_its_place_on_every_page_of_a_proof() {
    let widths = [64, 96, 128, 160, 240, 320, 390, 568, 800, 1280, 1366];
    let heights = [128, 240, 270, 320, 590, 640, 768, 844, 1180];
    for host in [Player::desktop(), with_finger((800, 640), 44)] {
        let (mut player, pages) = on_a_long_proof(host);
        for language in [Language::English, Language::Spanish] {
            player.change(|settings| settings.language = language);
            for size in widths.map(|w| heights.map(|h| (w, h))).concat() {
                player.app.resize(size.into());
                let places = (0..=pages).map(|_| {
                    player.type_in("w");
                    player.find("why")
                });
                let places: Vec<_> = places.collect();
                let stays = places.iter().all(|place| *place == places[0]);
                assert!(places[0].is_some() && stays, "{size:?}: {places:?}");
            }
        }
    }
}

#[cfg(feature = "coach")]
#[test]
fn on_a_desktop_a_proof_covers_no_tool() {
    let (mut player, _) = on_a_long_proof(Player::desktop());
    for size in [(800, 640), (1366, 768), (1920, 1080)] {
        player.app.resize(size.into());
        player.type_in("w");
        for name in "notes erase undo redo verify hint errors missing fill".split(' ') {
            assert!(player.find(name).is_some(), "{name} at {size:?}");
        }
        assert!(player.middle("hint").y < player.middle("errors").y);
    }
}

#[test]
fn a_hint_that_has_to_choose_says_so() {
    let mut player = Player::desktop();
    let grid = format!("{:.<81}", "1").parse().unwrap();
    player.app.play_grid(&grid, None).unwrap();
    player.type_in("h");
    player.settle();
    let said = player.notice();
    assert!(
        said.contains("Several solutions") && said.contains("I choose"),
        "{said}"
    );
}
