//! One game, as each program would record it; and our games, written and read back.

use std::io::Cursor;

use pixel_puzzles::journal::{LocalTime, LogBuffer};
use pixel_puzzles::mines::{Event, Game, Move, Slot, Status};
use pixel_puzzles_formats::{Replay, Shelf, is_binary, write_evf};

use super::*;

const FIELD: &str = "*.*.\nS...\n....\n";
const THREE_BV: u8 = 3;

/// As RMV and EVF number them.
const LEFT_DOWN: u8 = 2;
const LEFT_UP: u8 = 3;
const RIGHT_DOWN: u8 = 4;
const RIGHT_UP: u8 = 5;

/// The time, what a button did, and its row and column.
const PRESSES: [(u16, u8, u8, u8); 16] = [
    (0, LEFT_DOWN, 1, 0),
    (0, LEFT_UP, 1, 0),
    (400, LEFT_DOWN, 2, 2),
    (500, LEFT_UP, 2, 3),
    // The button stays down after the flag, and the left one joins it on a number.
    (900, RIGHT_DOWN, 0, 0),
    (1000, LEFT_DOWN, 1, 0),
    (1100, LEFT_UP, 1, 0),
    (1200, RIGHT_UP, 1, 0),
    (1500, RIGHT_DOWN, 0, 2),
    (1600, RIGHT_UP, 0, 2),
    // A plain click on a number that a chord would clear.
    (2000, LEFT_DOWN, 1, 3),
    (2100, LEFT_UP, 1, 3),
    (2500, LEFT_DOWN, 1, 3),
    (2600, RIGHT_DOWN, 1, 3),
    (2700, RIGHT_UP, 1, 3),
    (2800, LEFT_UP, 1, 3),
];

fn moves() -> Vec<(u32, Event)> {
    let moves = [
        (0, Move::Dig(Cell::new(1, 0))),
        (500, Move::Dig(Cell::new(2, 3))),
        (900, Move::Flag(Cell::new(0, 0))),
        (1100, Move::Chord(Cell::new(1, 0))),
        (1500, Move::Flag(Cell::new(0, 2))),
        (2100, Move::Dig(Cell::new(1, 3))),
        (2700, Move::Chord(Cell::new(1, 3))),
    ];
    moves.map(|(ms, step)| (ms, Event::Move(step))).into()
}

fn avf() -> Vec<u8> {
    let mut file = vec![0x34, 9, 9, 9, 9, 6, 3, 2, 0, 2, 1, 1, 1, 3, 7, 8, 127, b'8'];
    file.extend(format!("[3|W4H3M2|1.1.2027|1|B{THREE_BV}T3.70]\x0c\x03").bytes());
    for (ms, code, row, column) in PRESSES {
        let (kind, second) = (1 << (code - 1) | 1, (ms / 1000) as u8 + 1);
        file.extend([
            kind,
            0,
            second,
            column * 16,
            (ms % 1000 / 10) as u8,
            0,
            0,
            row * 16,
        ]);
    }
    [&file[..], &[0; 8], b"cs="].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (corner, properties): (_, &[u8]) = match version {
        1 => ([12, 56], &[0, 0, 0, 3]),
        _ => ([0, 0], &[0, 0, 0, 3, THREE_BV, 0, 16]),
    };
    let mut events = Vec::new();
    // The first press is not recorded.
    for (ms, code, row, column) in &PRESSES[1..] {
        let [high, low] = ms.to_be_bytes();
        events.extend([
            *code,
            0,
            high,
            low,
            0,
            0,
            column * 16 + corner[0],
            0,
            row * 16 + corner[1],
        ]);
        events.extend([18, 0, 0]);
    }
    let board = [0, 0, 0, 0, 4, 3, 0, 2, 0, 0, 2, 0];
    let size = 4
        + 2
        + 4
        + 12
        + 6
        + 2 * (version - 1)
        + (board.len() + properties.len() + events.len()) as u8
        + 1;
    let header: &[u8] = match version {
        1 => &[0, 1, 0, 0, 0, size, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 4],
        _ => &[
            0, 2, 1, 5, 0, 0, 0, size, 0, 0, 0, 0, 0, 12, 0, 0, 0, 7, 0, 0,
        ],
    };
    [b"*rmv", header, &[0; 6], &board, properties, &events, &[16]].concat()
}

fn evf(version: u8) -> Vec<u8> {
    let mut file = vec![version, 0x80];
    file.extend((version == 3).then_some(0));
    file.extend([3, 4, 0, 2, 20, 0, 0, 0, THREE_BV, 0, 0x0a, 0x8c]);
    file.extend(vec![0; if version < 2 { 7 } else { 8 }]);
    file.extend([0b1010_0000, 0]);
    for (ms, code, row, column) in PRESSES {
        let [high, low] = (ms + 70).to_be_bytes();
        file.extend([code, 0, high, low, 0, column * 20, 0, row * 20]);
    }
    [file, vec![255]].concat()
}

fn logged(field: &str, events: &[(u32, Event)]) -> Box<LogBuffer> {
    let field = Field::read(field.as_bytes()).unwrap();
    let (mut slots, mut buffer) = ([Slot::EMPTY; 64], Box::new(LogBuffer::new()));
    let mut game = Game::new(&mut slots);
    game.lay(field.columns, field.rows, &|cell| field.is_mine(cell))
        .unwrap();
    game.begin_log(&mut buffer);
    for (ms, event) in events {
        event.log(*ms, &mut buffer).unwrap();
    }
    buffer
}

fn exported(field: &str, events: &[(u32, Event)]) -> Vec<u8> {
    write_evf(
        logged(field, events).log().unwrap(),
        LocalTime::from_seconds(1 << 30),
    )
    .unwrap()
}

fn files() -> [(&'static str, Vec<u8>); 7] {
    [
        ("a.avf", avf()),
        ("1.rmv", rmv(1)),
        ("2.rmv", rmv(2)),
        ("1.evf", evf(1)),
        ("2.evf", evf(2)),
        ("3.evf", evf(3)),
        ("4.evf", exported(FIELD, &moves())),
    ]
}

fn refusal(bytes: &[u8], name: &str) -> String {
    formats::read(bytes, name).unwrap_err().to_string()
}

#[test]
fn every_format_gives_the_same_game_whatever_its_name() {
    let field = Field::read(FIELD.as_bytes()).unwrap();
    for (name, bytes) in files() {
        let mut shelf = Shelf::new(Cursor::new(Vec::new()));
        assert_eq!(
            shelf.read(&bytes[..], "a.txt"),
            Ok(Contents::Field(field.clone())),
            "{name}"
        );
        let replay = shelf.take_replay().unwrap();
        assert_eq!(
            Vec::from_iter(Event::all_in(replay.log())),
            moves(),
            "{name}"
        );
        assert!(is_binary(&bytes), "{name}");
    }
}

#[test]
fn a_replay_that_is_cut_anywhere_is_refused_as_one() {
    for (name, bytes) in files() {
        for length in 0..bytes.len() {
            let why = Replay::read(&bytes[..length], name)
                .unwrap_err()
                .to_string();
            assert_eq!(why, "The replay is cut short.", "{name}: {length}");
        }
    }
}

#[test]
fn an_altered_replay_is_refused() {
    // A mine has moved, the 3BV is another, the time is shorter, and a click is elsewhere.
    for (at, byte) in [(23, 0b1001_0000), (11, 9), (13, 0), (25 + 8 * 8 + 5, 60)] {
        let mut bytes = evf(3);
        bytes[at] = byte;
        assert!(refusal(&bytes, "").contains("altered"), "{at}");
    }
    for (name, bytes) in files() {
        for (at, bit) in (0..bytes.len()).flat_map(|at| [1, 16, 128].map(|bit| (at, bit))) {
            let mut bytes = bytes.clone();
            bytes[at] ^= bit;
            // AVF does not state its result, so its last click may be moved onto a mine.
            if let Ok(replay) = Replay::read(&bytes[..], name) {
                let is_unstated = name == "a.avf" && replay.log().end_ms() > 1800;
                assert!(
                    end_of(&replay) == Status::Won || is_unstated,
                    "{name}: {at}"
                );
            }
        }
    }
}

#[test]
fn what_is_not_read_is_named() {
    let mut recursive = evf(3);
    recursive[9] = 11;
    let endless = evf(3).into_iter().chain(vec![0; 16 << 20]).collect();
    for (bytes, name, cause) in [
        (b"\x11Minesweeper Clone\x092004".into(), "", "replay in MVF"),
        (
            b"RawVF_Version: Rev5\nBoard:\n*.\n".into(),
            "a.txt",
            "replay in RAWVF",
        ),
        (b"*rmv\0\x03".into(), "", "unknown version"),
        (vec![5; 99], "a.evf", "unknown version"),
        (recursive, "", "other rules"),
        (endless, "", "16 MiB"),
    ] {
        let why = refusal(&bytes, name);
        assert!(why.contains(cause), "{why}");
    }
}

fn end_of(replay: &Replay) -> Status {
    let mut slots = [Slot::EMPTY; 2000];
    let mut game = Game::new(&mut slots);
    assert!(game.set_up(replay.log()));
    Event::all_in(replay.log()).for_each(|(_, event)| game.replay(event));
    game.status()
}

#[test]
fn what_the_classic_mouse_cannot_do_is_exported_as_what_it_can() {
    let dig = |row, column| Event::Move(Move::Dig(Cell::new(row, column)));
    let mark = Event::Move(Move::Mark(Cell::new(0, 3)));
    let field = "*...\n....\n*...\n....\n...*\n";
    let events = [
        (0, dig(4, 0)),
        (100, mark),
        (200, mark),
        (300, dig(0, 0)),
        (400, Event::TakeBack),
        (500, Event::Hint),
        (90_000, dig(0, 3)),
        (200_000, Event::ClearEasy),
        (200_100, dig(1, 0)),
    ];
    for (length, status) in [
        (0, Status::Ready),
        (4, Status::Lost),
        (7, Status::Playing),
        (9, Status::Won),
    ] {
        let replay = Replay::read(&exported(field, &events[..length])[..], "").unwrap();
        assert_eq!(end_of(&replay), status, "{length}");
    }
    let replay = Replay::read(&exported(field, &events[..7])[..], "").unwrap();
    assert_eq!(replay.log().end_ms(), 90_000);
}
