//! The journal of a player who has been improving for some time.

use pixel_puzzles::GameKind;
use pixel_puzzles::journal::{Date, Ending, Fields, Findings, GameId, LocalTime, Outcome};

/// The evening after the last game.
pub fn now() -> LocalTime {
    let today = Date::new(2027, 3, 31).unwrap();
    LocalTime::from_seconds(i64::from(today.days()) * 86_400 + 20 * 3600)
}

/// Of every five games, the last is a hard Sudoku, and the others are 30×16/99: one random and
/// three with no guess. Every fourth minefield is lost.
pub fn game(number: u32, count: u32) -> Outcome {
    let luck = number.wrapping_mul(2_654_435_761) >> 24;
    let ms = 95_000 + 60_000 * u64::from(count - number) / u64::from(count) + u64::from(luck) * 157;
    let mut findings = Findings::default();
    let mut game = if number.is_multiple_of(5) {
        let mut game = Outcome::new(GameKind::Sudoku, 2, Ending::Won);
        (game.ms, game.points, game.hints) = (4 * ms as u32, 2600 + luck as u16, luck as u16 % 3);
        findings.mistakes = luck as u16 % 4;
        game
    } else {
        let is_lost = number.is_multiple_of(4);
        let mut game = Outcome::new(
            GameKind::Mines,
            5,
            if is_lost { Ending::Lost } else { Ending::Won },
        );
        (game.ms, game.points) = (ms as u32 >> u32::from(is_lost), 150 + luck as u16 / 5);
        game.size = (30, 16, 99);
        game.fields = if number % 5 == 1 {
            Fields::Random
        } else {
            Fields::NoGuess
        };
        (findings.guesses, findings.needless_guesses) = (luck as u16 % 3, luck as u16 % 3 / 2);
        game
    };
    let ago = 600 + i64::from(count - number) * 4 * 3600 / i64::from(1 + count / 1000);
    game.id = GameId::new(LocalTime::from_seconds(now().seconds() - ago), number);
    game.findings = Some(findings);
    game
}

/// The results of so many games, with no logs.
pub fn journal(count: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    for number in 1..=count {
        game(number, count).write_records(None, &mut |piece| bytes.extend_from_slice(piece));
    }
    bytes
}
