//! The boards that are promised, and the rules of the streak.

use super::*;
use crate::GameKind;
use crate::journal::{Ending, GameId, Journal, LocalTime, Outcome};
use crate::mines::Cell;

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);

fn march(day: u8) -> Date {
    Date::new(2027, 3, day).unwrap()
}

/// The checksums of four weeks of boards, which lie years apart.
fn pins(board: impl Fn(Date) -> String) -> [u32; 7] {
    core::array::from_fn(|weekday| {
        let dates = [-400, -10, 0, 500].map(|weeks| march(1).plus(7 * weeks + weekday as i32));
        CRC.checksum(dates.map(&board).concat().as_bytes())
    })
}

/// If this fails, a dealer has changed boards that people have played. Keep the old way of dealing
/// for the dates before the release, and pin the new one beside it.
#[test]
fn the_sudokus_are_those_of_every_release() {
    let pins = pins(|date| {
        let givens = sudoku(date).finish().givens().to_string();
        let blanks = givens.bytes().map(|cell| cell == b'.');
        assert!(blanks.clone().eq(blanks.rev()), "{date} is not symmetric");
        givens
    });
    let week = [
        3419662216, 3254282338, 1969602404, 108271219, 2439355868, 308009412, 2856357328,
    ];
    assert_eq!(pins, week);
}

/// Likewise.
#[test]
fn the_minefields_are_those_of_every_release() {
    let pins = pins(|date| {
        let field = minefield(date).finish();
        let (rows, columns) = (field.spec().rows(), field.spec().columns());
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |at| Cell::new(row, at)));
        let mines: Vec<_> = cells.filter(|&cell| field.is_mine(cell)).collect();
        assert_eq!(mines.len(), field.spec().mines().into());
        let name = |cell: &Cell| format!("{},{} ", cell.row, cell.column);
        mines.iter().chain([&field.first()]).map(name).collect()
    });
    let week = [
        610877435, 3762504128, 2467861468, 3212862883, 70872218, 1283552913, 1297273662,
    ];
    assert_eq!(pins, week);
}

/// The board of that day of March, begun on the one day and ended on the other.
fn game(board: u8, begun: u8, ended: u8, ending: Ending) -> Outcome {
    let mut outcome = Outcome::new(GameKind::ALL[usize::from(board % 2)], 0, ending);
    let time = LocalTime::from_seconds(i64::from(march(ended).days()) * 86_400);
    (outcome.id, outcome.daily, outcome.late) =
        (GameId::new(time, 0), Some(march(board)), begun > board);
    outcome
}

fn won(day: u8) -> Outcome {
    game(day, day, day, Ending::Won)
}

fn record(games: &[Outcome], today: Date) -> Record {
    let mut bytes = Vec::new();
    for game in games {
        game.write_records(None, &mut |piece| bytes.extend_from_slice(piece));
    }
    Record::read(Journal::new(&bytes), today, march(1))
}

fn streak(games: &[Outcome], today: u8) -> u16 {
    record(games, march(today)).streak
}

#[test]
fn a_streak_lasts_until_a_whole_day_has_passed_without_a_win() {
    let games = [won(3), won(1), won(2), won(2), game(4, 4, 4, Ending::Lost)];
    assert_eq!([3, 4, 5].map(|today| streak(&games, today)), [3, 3, 0]);
    assert_eq!(record(&games, march(20)).best_streak, 3);
}

#[test]
fn a_past_board_mends_no_streak_but_one_won_after_midnight_counts() {
    let with = |second| [won(1), second, won(3)];
    assert_eq!(streak(&with(game(2, 2, 3, Ending::Won)), 3), 3);
    assert_eq!(streak(&with(game(2, 2, 4, Ending::Won)), 4), 1);
    let late = record(&with(game(2, 3, 3, Ending::Won)), march(3));
    let attempt = late.attempt(march(2), GameKind::Sudoku);
    assert!(late.streak == 1 && attempt.win.is_some() && !attempt.counts);
}

#[test]
fn a_clock_that_goes_back_or_is_wrong_loses_nothing() {
    let games = [won(1), won(2), won(25), won(3)];
    assert_eq!(streak(&games, 2), 3, "after a flight westward");
    for wrong in [Date::default(), Date::from_days(u32::MAX)] {
        assert_eq!(record(&games, wrong).streak, 0);
    }
    assert_eq!(streak(&games, 3), 3);
}

#[test]
fn the_first_win_stands_and_tells_of_a_loss_before_it() {
    let again = Outcome { ms: 5, ..won(1) };
    let record = record(&[game(1, 1, 1, Ending::Lost), won(1), again], march(1));
    let win = record.attempt(march(1), GameKind::Mines).win.unwrap();
    assert_eq!((win.ms, win.is_retry), (0, true));
    assert!(!record.attempt(march(1), GameKind::Sudoku).is_tried);
}
