use pixel_puzzles::journal::{Journal, LOG_LIMIT};
use pixel_puzzles::{GameKind, Shortcut};
use pixel_puzzles_formats::write_evf;

use super::*;

impl Disk {
    fn journal(&self) -> Vec<u8> {
        self.0.borrow().journal.clone()
    }

    /// The seconds of each game in the journal.
    fn games(&self) -> Vec<u32> {
        let bytes = self.journal();
        Vec::from_iter(Journal::new(&bytes).outcomes().map(|game| game.ms / 1000))
    }
}

#[test]
fn a_game_is_dated_by_the_players_own_calendar() {
    let disk = Disk::default();
    disk.open().win(9000);
    let outcome = Journal::new(&disk.journal()).outcomes().next().unwrap();
    assert_eq!(outcome.id.time().date().to_string(), "2027-03-01");
}

#[test]
fn undo_reaches_back_across_a_restart_and_into_another_tabs_moves() {
    let disk = Disk::default();
    let mut idle = disk.open();
    let mut tab = disk.open();
    tab.follow(&format!("#sudoku={}", nearly(4)));
    (1..=3).for_each(|column| tab.fill(column));
    for (tab, cells) in [(&mut disk.open(), "5300"), (&mut idle, "5000")] {
        tab.catch_up();
        tab.app.resume(GameKind::Sudoku);
        tab.handle(Event::Shortcut(Shortcut::Undo));
        tab.wait(0);
        assert_eq!(&tab.cells()[..4], cells);
    }
}

#[test]
fn a_full_journal_costs_no_save_and_catches_up_later() {
    let disk = Disk::default();
    let mut tab = disk.open();
    disk.0.borrow_mut().is_journal_full = true;
    tab.follow(&format!("#sudoku={}", nearly(4)));
    tab.fill(1);
    assert!(tab.notice().contains("history"));
    tab.win(9000);
    assert_eq!((disk.open().winners().len(), disk.games()), (1, vec![]));
    disk.0.borrow_mut().is_journal_full = false;
    tab.save();
    assert_eq!(disk.games(), [9]);
}

#[test]
fn a_damaged_journal_costs_no_save_and_no_later_game() {
    let disk = Disk::default();
    disk.open().win(9000);
    disk.0.borrow_mut().journal.fill(0xa7);
    disk.open().win(20_000);
    assert_eq!((disk.open().winners().len(), disk.games()), (2, vec![20]));
}

#[test]
fn a_second_copys_games_follow_the_firsts() {
    let (disk, is_busy) = (Disk::default(), Rc::new(RefCell::new(true)));
    let mut second = disk.open_unless(&is_busy);
    second.win(20_000);
    disk.open().win(9000);
    assert_eq!(disk.games(), [9]);
    is_busy.replace(false);
    second.save();
    assert_eq!(disk.games(), [9, 20]);
}

#[test]
fn a_downloaded_save_carries_the_journal_and_merges_once_in_order() {
    let mut theirs = Disk::default().open();
    theirs.win(9000);
    theirs.export_save();
    let download = &theirs.platform.downloaded;

    let disk = Disk::default();
    let mut tab = disk.open();
    tab.win(20_000);
    for _ in 0..2 {
        tab.import_save(download);
        assert_eq!(disk.games(), [9, 20]);
    }

    // On the desktop it is put in the folder, where it sheds its journal.
    let disk = Disk::default();
    disk.open().win(20_000);
    disk.put(Item::Save, download);
    disk.open();
    assert_eq!(disk.games(), [9, 20]);
    assert!(disk.get(Item::Save).unwrap().len() < download.len() - 100);
}

#[test]
fn a_journal_past_its_limit_sheds_logs_and_keeps_every_result() {
    let disk = Disk::default();
    let mut tab = disk.open();
    tab.follow(FIELD);
    for _ in 0..400 {
        tab.press("cell:5,5", MouseButton::Right);
    }
    let drafts = disk.journal().len();
    tab.click("cell:1,1");
    tab.save();
    let game = disk.journal().split_off(drafts);
    let times = LOG_LIMIT / game.len() * 2;
    disk.0.borrow_mut().journal = game.repeat(times);
    disk.open();
    assert!(disk.journal().len() < LOG_LIMIT);
    assert_eq!(disk.games().len(), times);
}

#[test]
fn a_replay_is_reviewed_without_a_question_and_disturbs_no_game() {
    let disk = Disk::default();
    let mut tab = disk.open();
    tab.win(9000);
    let bytes = disk.journal();
    let journal = Journal::new(&bytes);
    let id = journal.outcomes().next().unwrap().id;
    let replay = write_evf(journal.log(id).unwrap(), id.time()).unwrap();

    tab.follow(FIELD);
    tab.press("cell:1,1", MouseButton::Right);
    let before = disk.get(Item::Save);
    tab.open(&replay, Some("game.evf"));
    tab.wait(5000);
    assert_eq!(tab.screen(), "review");
    tab.save();
    assert_eq!((disk.get(Item::Save), disk.games()), (before, vec![9]));
}
