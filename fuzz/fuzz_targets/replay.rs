//! Any bytes as a replay. One that is read can be exported, and is then the same game.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pixel_puzzles::journal::LocalTime;
use pixel_puzzles_formats::{Replay, write_evf};
use pixel_puzzles_fuzz::assert_showable;

fuzz_target!(|bytes: &[u8]| {
    for name in ["a.avf", "a.rmv", "a.evf"] {
        match Replay::read(bytes, name) {
            Ok(replay) => return check(&replay),
            Err(error) => assert_showable(&error),
        }
    }
});

fn check(replay: &Replay) {
    let evf = write_evf(replay.log(), LocalTime::default()).expect("the log is a minefield's");
    let again = Replay::read(&evf[..], "").expect("our own EVF is read");
    assert_eq!(again.field(), replay.field());
    assert!(again.log().end_ms() <= replay.log().end_ms());
}
