//! Waking from a sleep that lost the RAM.

use pixel_puzzles::mines::Level;
use pixel_puzzles::*;

use crate::monkey::Monkey;
use crate::player::Player;

fn oled() -> Player<'static> {
    Player::on(Host::MIN_SIZE, |size| {
        Host::new(size).with_buttons().with_pinned_seed()
    })
}

fn wakes_as_it_slept(player: &mut Player) {
    let (bytes, mut woken) = (player.app.bookmark().to_bytes(), oled());
    woken.app.restore(&player.snapshot()).unwrap();
    woken.app.go_to(Bookmark::from_bytes(bytes));
    assert_eq!(
        (woken.screen(), woken.focus()),
        (player.screen(), player.focus())
    );
    player.draw();
    woken.draw();
    assert!(
        woken.panel.pixels == player.panel.pixels,
        "on {}",
        player.screen()
    );
}

#[test]
fn a_bookmark_leads_to_the_same_screen_cursor_and_game() {
    use Button::{A, B, Down, Menu, Right};
    let mut player = oled();
    for button in [A, Down, A, Right, Down, A, Right, B, Menu, Down, Down] {
        player.key(button);
        player.settle();
        wakes_as_it_slept(&mut player);
    }
    player.app.start_mines(Level::Expert.spec()).unwrap();
    for button in [Down; 12].into_iter().chain([A, Right, Menu, Down]) {
        player.key(button);
        player.settle();
        wakes_as_it_slept(&mut player);
    }
    while player.focus() != "settings" {
        player.key(Down);
    }
    for button in [A, Down, Down, Down, Down, Down, B, B] {
        player.key(button);
        wakes_as_it_slept(&mut player);
    }
}

#[test]
fn any_bytes_are_a_safe_bookmark() {
    let (mut player, mut monkey) = (oled(), Monkey::new(1));
    player.app.start_sudoku(sudoku::Level::Easy);
    player.settle();
    player.app.start_mines(Level::Beginner.spec()).unwrap();
    for _ in 0..3000 {
        let byte = |_| {
            [monkey.below(3), monkey.below(9), monkey.below(256)][monkey.below(3) as usize] as u8
        };
        player
            .app
            .go_to(Bookmark::from_bytes(std::array::from_fn(byte)));
        player.key(Button::Down);
        player.draw();
    }
    for byte in [0, 0xff] {
        player.app.go_to(Bookmark::from_bytes([byte; _]));
        assert_eq!(player.screen(), "menu");
    }
    assert!(format!("{:?}", player.app).starts_with("App { host: Host {"));
}
