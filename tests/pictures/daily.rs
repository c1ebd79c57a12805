//! The day's boards in the third week of a habit.

use pixel_puzzles::journal::{Date, Ending, GameId, LocalTime, Outcome};
use pixel_puzzles::{GameKind, Language};

use crate::album::Album;

#[test]
fn the_main_menu_and_the_calendar() {
    let noon = |date: Date| LocalTime::from_seconds(i64::from(date.days()) * 86_400 + 43_200);
    let (first, mut journal) = (Date::new(2027, 3, 1).unwrap(), Vec::new());
    for day in (0..18).filter(|&day| day != 5) {
        for &game in &[GameKind::Sudoku, GameKind::Mines][..1 + usize::from(day % 3 == 0)] {
            let (mut outcome, date) = (Outcome::new(game, 0, Ending::Won), first.plus(day));
            (outcome.id, outcome.daily) = (GameId::new(noon(date), game as u32), Some(date));
            (outcome.ms, outcome.late) = (372_000, day == 9);
            outcome.write_records(None, &mut |piece| journal.extend_from_slice(piece));
        }
    }
    let mut phone = Album::phone();
    phone.change(|settings| settings.language = Language::Spanish);
    for mut album in [Album::desktop(), phone, Album::touch()] {
        album.app.set_local_time(noon(first.plus(17)));
        album.keep_journal(&journal);
        album.shot("home-with-a-streak");
        album.click("daily");
        album.shot("daily");
    }
}
