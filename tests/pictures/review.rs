//! The review of each game: its verdict, a moment, and that moment's proof.

use pixel_puzzles::journal::Journal;
use pixel_puzzles::{GameKind, Language};

use crate::album::Album;

const JOURNAL: &[u8] = include_bytes!("../fixtures/journal-1.bin");

#[test]
fn a_review_of_each_game() {
    let mut phone = Album::phone();
    phone.change(|settings| settings.language = Language::Spanish);
    for mut album in [Album::desktop(), phone] {
        for outcome in Journal::new(JOURNAL).outcomes() {
            let (name, moment) = match outcome.game {
                GameKind::Sudoku => ("sudoku", "moment:1"),
                _ => ("mines", "moment:2"),
            };
            album
                .app
                .review(Journal::new(JOURNAL).log(outcome.id).unwrap());
            album.settle();
            album.shot(&format!("review-{name}"));
            album.click(moment);
            album.shot(&format!("review-{name}-moment"));
            album.click("why");
            album.shot(&format!("review-{name}-why"));
        }
    }
}
