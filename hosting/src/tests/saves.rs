use crc::{CRC_32_ISO_HDLC, Crc};
use pixel_puzzles::{GameKind, Language, Theme};

use super::*;

fn playing(disk: &Disk) -> Tab {
    let mut tab = disk.open();
    tab.follow(&format!("#sudoku={}", nearly(4)));
    tab
}

/// `save` with one more section.
fn with_section(save: &[u8], section: &[u8]) -> Vec<u8> {
    let mut later = [&save[..save.len() - 4], section].concat();
    let length = later.len() as u16 - 7;
    later[5..7].copy_from_slice(&length.to_le_bytes());
    let sum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(&later);
    [&later[..], &sum.to_le_bytes()].concat()
}

#[test]
fn a_tab_is_not_interrupted_by_a_clock_a_setting_or_the_other_game() {
    let disk = Disk::default();
    let mut first = playing(&disk);
    let mut second = playing(&disk);
    second.wait(30_000);
    first.fill(1);
    assert_eq!((first.screen(), &*first.notice()), ("sudoku", ""));

    second.follow(FIELD);
    second.press("cell:1,1", MouseButton::Right);
    let mut settings = second.app.settings();
    settings.theme = Theme::Dark;
    second.app.set_settings(settings);
    second.wait(0);
    first.fill(2);
    assert_eq!((first.screen(), &*first.notice()), ("sudoku", ""));

    let third = disk.open();
    assert!(third.cells().starts_with("5300") && third.has("resume:mines"));
    assert_eq!(third.app.settings().theme, Theme::Dark);
}

#[test]
fn a_tab_that_missed_a_move_catches_up_before_it_plays() {
    let disk = Disk::default();
    let mut first = playing(&disk);
    playing(&disk).fill(1);
    first.fill(2);
    assert_eq!(first.screen(), "menu");
    assert!(first.notice().contains("another tab"));
    assert!(disk.open().cells().starts_with("5000"));
}

#[test]
fn a_second_copy_takes_over_with_the_wins_of_both() {
    let (disk, is_busy) = (Disk::default(), Rc::new(RefCell::new(true)));
    let mut first = disk.open();
    let mut second = disk.open_unless(&is_busy);
    assert!(second.notice().contains("Another copy"));
    first.win(9000);
    let before = disk.get(Item::Save);
    second.win(20_000);
    assert_eq!(disk.get(Item::Save), before);

    // The place that waits to be signed is the second copy's own, though it is about to move down.
    is_busy.replace(false);
    second.wait(5000);
    second.click("ok");
    second.takes_paste("Bea");
    second.click("ok");
    second.wait(5000);
    let winners = [("PLAYER".to_owned(), 9), ("Bea".to_owned(), 20)];
    assert_eq!(disk.open().winners(), winners);
}

#[test]
fn a_later_releases_sections_and_settings_are_written_back() {
    let disk = Disk::default();
    let section = b"\xf0\x05\x00later";
    playing(&disk);
    let save = disk.get(Item::Save).unwrap();
    disk.put(Item::Save, &with_section(&save, section));
    let mut tab = disk.open();
    assert!(tab.notice().contains("newer version"));
    tab.app.resume(GameKind::Sudoku);
    tab.fill(1);
    let save = disk.get(Item::Save).unwrap();
    assert!(save[..save.len() - 4].ends_with(section));
    assert!(disk.open().cells().starts_with("5000"));

    let empty = b"PXPZ\x02\0\0\0\0\0\0";
    let settings = [&[1, 100, 0, 1][..], &[0; 98], &[7]].concat();
    disk.put(Item::Save, &with_section(empty, &settings));
    assert_eq!(playing(&disk).language(), Language::Spanish);
    assert_eq!(disk.get(Item::Save).unwrap()[7..110], settings);
}

#[test]
fn what_was_played_beside_a_newer_save_joins_it() {
    let (disk, spare) = (Disk::default(), Disk::default());
    disk.open().win(9000);
    spare.open().win(20_000);
    playing(&spare).fill(1);
    disk.put(Item::Spare(1), b"damaged");
    disk.put(Item::Spare(2), &spare.get(Item::Save).unwrap());
    for _ in 0..2 {
        let tab = disk.open();
        assert_eq!(tab.winners().len(), 2);
        assert!(tab.cells().starts_with("5000"));
    }
    assert_eq!(disk.get(Item::Spare(1)).unwrap(), b"damaged");
    assert_eq!(disk.get(Item::Spare(2)), None);
}

#[test]
fn an_exercise_writes_over_no_other_tabs_save() {
    let disk = Disk::default();
    let mut pupil = playing(&disk);
    pupil.follow(&format!("#classroom={PUZZLE}"));
    playing(&disk).fill(1);
    assert!(pupil.save());
    pupil.click("menu");
    pupil.click("home");
    pupil.click("ok");
    assert!(pupil.cells().starts_with("5000") && disk.open().cells().starts_with("5000"));
}
