//! Each version of the save format, and saves from editions and releases that know more or less.

use pixel_puzzles::*;

use crate::player::Player;
use crate::snapshots::{reseal, sections, snapshot_of};

/// These must open for good.
const VERSION_1: &[u8] = include_bytes!("../../fixtures/snapshot-1.bin");
const VERSION_2: &[u8] = include_bytes!("../../fixtures/snapshot-2.bin");

pub fn restored(bytes: &[u8]) -> Player<'static> {
    let mut player = Player::desktop();
    player.app.restore(bytes).unwrap();
    player
}

/// Both fixtures hold the same games, winners and settings.
fn plays_to_the_end(fixture: &[u8]) {
    let mut player = Player::desktop();
    player.app.restore(fixture).unwrap();
    assert_eq!(
        player.winners(),
        [
            "easy Zoë 100000 950",
            "beginner AÑO 12400 19",
            "custom Zoë 30000 46"
        ]
    );
    let settings = player.app.settings();
    assert_eq!(
        (settings.style, settings.entry, settings.question_marks),
        (Style::Roman, Entry::Pad, true)
    );
    assert_eq!(
        (
            player.sudoku().seconds,
            player.sudoku().missing_shown,
            player.mines().seconds
        ),
        (41, true, 17)
    );
    assert!(player.rows()[0].starts_with("F?#"));
    // Later releases may add sections, and bytes to the settings, but must keep all that was there.
    let saved = sections(&player.snapshot());
    for (tag, bytes) in sections(VERSION_2) {
        assert!(
            saved
                .iter()
                .any(|new| new.0 == tag && new.1.starts_with(&bytes)),
            "section {tag}"
        );
    }
    player.click("resume:sudoku");
    player.solve();
    player.click("ok ok back menu home resume:mines");
    player.right_click("cell:1,2");
    (0..2).for_each(|_| player.right_click("cell:1,1"));
    player.clear();
    assert_eq!(player.winners().len(), 5);
}

#[test]
fn version_1_opens_whole() {
    plays_to_the_end(VERSION_1);
}

#[test]
fn version_2_opens_whole() {
    plays_to_the_end(VERSION_2);
}

#[test]
fn an_unknown_section_is_skipped_with_a_notice() {
    let mut later = sections(VERSION_2);
    later.insert(1, (200, b"a third game".to_vec()));
    let mut player = restored(&snapshot_of(&later));
    assert!(player.notice().contains("does not fit"));
    assert_eq!(player.snapshot(), restored(VERSION_2).snapshot());
}

#[test]
fn the_order_of_sections_does_not_matter() {
    let mut backwards = sections(VERSION_2);
    backwards.reverse();
    assert_eq!(
        restored(&snapshot_of(&backwards)).snapshot(),
        restored(VERSION_2).snapshot()
    );
}

#[test]
fn an_unknown_choice_falls_back_and_unknown_settings_are_passed_over() {
    let mut choices = vec![9, 1];
    choices.resize(60, 200);
    let mut expected = Settings::new();
    expected.theme = Theme::Dark;
    assert_eq!(
        restored(&snapshot_of(&[(1, choices)])).app.settings(),
        expected
    );
}

#[test]
fn a_padded_page_restores_in_both_versions() {
    for fixture in [VERSION_1, VERSION_2] {
        for padding in [0xff, 0, 0x5a] {
            let mut page = fixture.to_vec();
            page.resize(2048, padding);
            assert_eq!(restored(&page).snapshot(), restored(fixture).snapshot());
        }
    }
}

#[test]
fn a_padded_page_of_a_later_version_is_told_apart() {
    let mut page = VERSION_2.to_vec();
    page[4] = 3;
    reseal(&mut page);
    page.resize(2048, 0xff);
    assert_eq!(
        Player::desktop().app.restore(&page),
        Err(RestoreError::Newer)
    );
}

#[test]
fn an_erased_page_is_empty_and_alarms_nobody() {
    let mut player = Player::desktop();
    assert_eq!(player.app.restore(&[0xff; 1024]), Err(RestoreError::Empty));
    assert_eq!(inspect::notice(&player.app), None);
}
