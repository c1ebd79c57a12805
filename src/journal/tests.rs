use std::collections::HashSet;

use super::*;
use crate::GameKind::{Mines, Sudoku};

fn at(seconds: i64) -> LocalTime {
    LocalTime::from_seconds(seconds)
}

fn log_of(len: usize) -> LogBuffer {
    let mut buffer = LogBuffer::new();
    buffer.begin(Mines, 0, &vec![0xa7; len]);
    buffer
}

/// A game that ended at this second, and took as many milliseconds.
fn game(second: u32) -> Outcome {
    let mut outcome = Outcome::new(Mines, 5, Ending::Won);
    (outcome.id, outcome.ms) = (GameId::new(at(second.into()), 7), second);
    outcome
}

fn journal_of(games: impl IntoIterator<Item = Outcome>, log_len: usize) -> Vec<u8> {
    let (mut bytes, buffer) = (Vec::new(), log_of(log_len));
    for game in games {
        game.write_records(buffer.log(), &mut |piece| bytes.extend_from_slice(piece));
    }
    bytes
}

fn times(bytes: &[u8]) -> Vec<u32> {
    Journal::new(bytes).outcomes().map(|game| game.ms).collect()
}

fn merged(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    let (mut seen, mut bytes) = (HashSet::new(), Vec::new());
    merge(ours, theirs, &mut |r| seen.insert(r), &mut |r| {
        bytes.extend_from_slice(r)
    });
    bytes
}

fn trimmed(journal: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    trim(journal, &mut |record| bytes.extend_from_slice(record)).then_some(bytes)
}

/// A sound record of a later version.
fn from_the_future() -> Vec<u8> {
    let mut bytes = vec![0xa7, 2, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 42];
    bytes.extend(record::checksum(&bytes).to_le_bytes());
    bytes
}

#[test]
fn an_outcome_comes_back_whole() {
    let mut findings = Findings::default();
    (
        findings.mistakes,
        findings.guesses,
        findings.needless_guesses,
    ) = (1, 3, 2);
    (0..9).for_each(|n| findings.miss(n));
    let outcome = Outcome {
        standing: Standing::Hinted,
        placed: true,
        late: true,
        daily: Date::new(2027, 3, 1),
        points: 212,
        hints: 4,
        fields: Fields::Hard,
        size: (30, 16, 99),
        clicks: Some(235),
        findings: Some(findings),
        ..game(47_210)
    };
    let bytes = journal_of([outcome.clone()], 10);
    let journal = Journal::new(&bytes);
    assert_eq!(journal.log(outcome.id), log_of(10).log());
    assert_eq!(Vec::from_iter(journal.outcomes()), [outcome]);
    assert!(!journal.is_damaged());
}

#[test]
fn a_torn_record_costs_only_itself() {
    let (whole, first) = (journal_of([1, 2].map(game), 10), journal_of([game(1)], 10));
    for cut in first.len() + 1..whole.len() {
        let bytes = [&whole[..cut], &journal_of([3, 4].map(game), 10)].concat();
        assert_eq!(times(&bytes), [1, 3, 4], "cut at {cut}");
    }
}

#[test]
fn a_flipped_bit_costs_one_record() {
    let whole = journal_of([1, 2, 3].map(game), 10);
    for bit in 0..whole.len() * 8 {
        let mut bytes = whole.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Journal::new(&bytes).records().count(), 5, "bit {bit}");
        assert!(Journal::new(&bytes).is_damaged());
    }
}

#[test]
fn a_merge_has_each_game_once_in_the_order_of_time() {
    let ours = journal_of([1, 4, 5].map(game), 10);
    let theirs = [from_the_future(), journal_of([1, 2, 6].map(game), 10)].concat();
    let both = merged(&ours, &theirs);
    assert_eq!(times(&both), [1, 2, 4, 5, 6]);
    assert!(both.starts_with(&from_the_future()));
    assert_eq!(merged(&both, &theirs), both);
}

#[test]
fn trimming_drops_the_oldest_logs_but_no_winners() {
    let games = || {
        (0..150).map(|second| Outcome {
            placed: second == 3,
            ..game(second)
        })
    };
    assert_eq!(trimmed(&journal_of(games(), 20_000)), None);
    let bytes = trimmed(&[from_the_future(), journal_of(games(), 30_000)].concat()).unwrap();
    assert!(bytes.starts_with(&from_the_future()) && bytes.len() < LOG_LIMIT);
    assert_eq!(times(&bytes).len(), 150);
    let has_log = |second| Journal::new(&bytes).log(game(second).id).is_some();
    assert_eq!(
        [0, 3, 45, 46, 149].map(has_log),
        [false, true, false, true, true]
    );
}

#[test]
fn a_restored_game_finds_its_log_as_far_as_its_snapshot() {
    let (mut recorder, mut bytes) = (Box::new(Recorder::new()), Vec::new());
    recorder.buffer(Sudoku).begin(Sudoku, 0, b"board");
    recorder.set_outcome(Outcome::new(Sudoku, 0, Ending::Left));
    for (ms, saved) in [(5, b"one"), (300, b"two"), (70_000, b"end")] {
        let entry = Entry {
            ms,
            kind: 3,
            detail: saved,
        };
        recorder.buffer(Sudoku).push(entry).unwrap();
        recorder.on_snapshot(Sudoku, saved);
        recorder.take_records(&mut |piece| bytes.extend_from_slice(piece));
    }
    let mut found = |saved: &[u8]| {
        recorder.on_restore(Sudoku, Some(saved));
        recorder.on_loan(Journal::new(&bytes));
        let log = recorder.log(Sudoku)?;
        Some(Vec::from_iter(log.entries().map(|entry| entry.ms)))
    };
    assert_eq!(found(b"end"), Some(vec![5, 300, 70_000]));
    assert_eq!(found(b"two"), Some(vec![5, 300]));
    assert_eq!(found(b"other"), None);
}

#[test]
fn dates_follow_each_other() {
    let mut days = 0;
    for year in 1970..2401 {
        for (month, day) in (0..14).flat_map(|month| (0..33).map(move |day| (month, day))) {
            if let Some(date) = Date::new(year, month, day) {
                assert_eq!(date.days(), days);
                days += 1;
            }
        }
    }
    assert_eq!(days, 431 * 365 + 105);
    assert_eq!(Date::new(2027, 3, 1).map(Date::weekday), Some(0));
    assert_eq!(at(i64::MAX).date().to_string(), "9999-12-31");
    assert_eq!(at(1_803_902_520).hour_minute(), (12, 2));
}
