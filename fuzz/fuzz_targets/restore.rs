//! Any bytes as a snapshot under a sound envelope, and then some play with whatever was accepted.
#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use libfuzzer_sys::fuzz_target;
use pixel_puzzles::{App, Button, Event, GameKind, Host, Palette, Slot, snapshot_capacity};
use pixel_puzzles_fuzz::Nowhere;

const SLOTS: usize = 32 * 32;
const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

fuzz_target!(|bytes: &[u8]| {
    // The last four bytes give way to the right checksum, so that a real save is a good seed.
    let mut sealed = bytes[..bytes.len().saturating_sub(4)].to_vec();
    let checksum = CRC.checksum(&sealed);
    sealed.extend(checksum.to_le_bytes());

    let (mut slots, mut buffer) = ([Slot::EMPTY; SLOTS], [0; snapshot_capacity(SLOTS)]);
    let mut app = App::new(&mut slots, Host::new(Host::MIN_SIZE).with_buttons(), 0);
    if app.restore(&sealed).is_err() {
        return;
    }
    let mut now = 0;
    for game in [GameKind::Sudoku, GameKind::Mines] {
        app.resume(game);
        for turn in 0..16 {
            let event = match checksum >> (2 * turn) & 3 {
                0 => Event::Press(Button::A),
                1 => Event::Press(Button::Down),
                _ => Event::Text('h'),
            };
            now += 300;
            app.handle(event, now);
            app.tick(now);
        }
        let Ok(_) = app.draw(&mut Nowhere, &Palette::MONO);
    }
    let again = app.snapshot(&mut buffer).expect("the capacity suffices");
    app.restore(again).expect("its own snapshot is sound");
});
