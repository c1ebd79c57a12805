//! What every kind of Sudoku hint says, page by page, against a stored text that has been read.

use std::{fs, path::Path};

use pixel_puzzles::Language;

use crate::player::Player;

#[test]
fn every_page_of_every_lesson() {
    let mut text = String::new();
    for language in [Language::English, Language::Spanish] {
        let mut player = Player::desktop();
        player.change(|settings| settings.language = language);
        player.click("learn");
        for number in 1..=32 {
            player.choose(&format!("lesson:sudoku-{number}"));
            while player.find("why").is_some() {
                player.click("why");
                text += &(player.notice() + "\n");
            }
            text += "\n";
            player.click("back");
        }
    }
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures/stored/proofs.txt");
    if std::env::var_os("RENEW_PICTURES").is_some() {
        fs::write(&stored, &text).unwrap();
    }
    assert_eq!(
        Vec::from_iter(fs::read_to_string(stored).unwrap().lines()),
        Vec::from_iter(text.lines())
    );
}
