//! Any bytes as a journal, and as a log: read, merged, trimmed, reviewed and played on from.
#![no_main]

use std::collections::HashSet;

use embedded_graphics::prelude::*;
use libfuzzer_sys::fuzz_target;
use pixel_puzzles::journal::{self, Ending, Journal, Log, Outcome};
use pixel_puzzles::{App, Button, Event, Host, Palette, Slot};
use pixel_puzzles_fuzz::Nowhere;

/// A review that needs more is cut short, so that one tangled field does not take the whole run.
const MOST_TICKS: usize = 200;

fuzz_target!(|bytes: &[u8]| {
    read(bytes);
    // No mutation hits on a checksum, so the bytes also go under a sound envelope.
    for kind in 0..5 {
        read(&sealed(kind, bytes));
    }
    let journal = Journal::new(bytes);
    let kept = journal.outcomes().filter_map(|game| journal.log(game.id));
    kept.take(2).chain(Log::read(bytes)).for_each(watch);
});

fn sealed(kind: u8, body: &[u8]) -> Vec<u8> {
    let body = &body[..body.len().min(u16::MAX.into())];
    let len = (body.len() as u16).to_le_bytes();
    let mut record = [&[0xa7, 1, kind][..], &len, &[0; 8], body].concat();
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    record.extend(crc.checksum(&record).to_le_bytes());
    record
}

fn read(bytes: &[u8]) {
    let outcomes = |bytes: &[u8]| Vec::from_iter(Journal::new(bytes).outcomes());
    let found = outcomes(bytes);
    Journal::new(bytes).drills().count();
    journal::trim(bytes, &mut |_| {});

    let (mut seen, mut merged) = (HashSet::new(), Vec::new());
    let mut keep = |record: &[u8]| merged.extend_from_slice(record);
    journal::merge(bytes, bytes, &mut |record| seen.insert(record), &mut keep);
    assert_eq!(
        outcomes(&merged),
        found,
        "a merge with itself changes nothing"
    );

    let (next, mut longer) = (
        Outcome::new(pixel_puzzles::GameKind::Mines, 0, Ending::Won),
        bytes.to_vec(),
    );
    next.write_records(None, &mut |piece| longer.extend_from_slice(piece));
    assert_eq!(
        outcomes(&longer).last(),
        Some(&next),
        "what is appended is read"
    );
}

fn watch(log: Log) {
    let mut slots = vec![Slot::EMPTY; 40 * 40];
    let size = Size::new(160, 128);
    let mut app = Box::new(App::new(
        &mut slots,
        Host::new(size).with_buttons().with_keyboard(),
        0,
    ));
    app.lend_journal(&[]);
    app.review(log);
    let mut now = 0;
    // To a moment and its proof, through the replay, and then to each button in turn.
    let keys = "]ww]wp ".chars().map(Event::Text);
    let buttons = [Button::Up, Button::Down, Button::Down, Button::A, Button::A];
    for event in keys.chain(
        buttons
            .into_iter()
            .flat_map(|one| [Event::Press(one), Event::Release(one)]),
    ) {
        now += 300;
        (0..MOST_TICKS).find(|_| app.tick(now) != Some(0));
        app.handle(event, now);
    }
    let Ok(_) = app.draw(&mut Nowhere, &Palette::MONO);
}
