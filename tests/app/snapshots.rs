//! Takes a snapshot apart into its sections, and puts one together.

use crc::{CRC_32_ISO_HDLC, Crc};

pub type Section = (u8, Vec<u8>);

pub fn sections(snapshot: &[u8]) -> Vec<Section> {
    let (mut rest, mut sections) = (&snapshot[7..snapshot.len() - 4], Vec::new());
    while let [tag, low, high, after @ ..] = rest {
        let bytes;
        (bytes, rest) = after.split_at(u16::from_le_bytes([*low, *high]).into());
        sections.push((*tag, bytes.to_vec()));
    }
    sections
}

pub fn snapshot_of(sections: &[Section]) -> Vec<u8> {
    let sized = |bytes: &[u8]| [&(bytes.len() as u16).to_le_bytes(), bytes].concat();
    let contents = sections
        .iter()
        .flat_map(|(tag, bytes)| [vec![*tag], sized(bytes)].concat());
    let mut snapshot = [
        b"PXPZ\x02",
        &sized(&contents.collect::<Vec<_>>())[..],
        &[0; 4],
    ]
    .concat();
    reseal(&mut snapshot);
    snapshot
}

pub fn reseal(bytes: &mut [u8]) {
    let (body, checksum) = bytes.split_last_chunk_mut().unwrap();
    *checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC)
        .checksum(body)
        .to_le_bytes();
}

#[cfg(not(all(feature = "sudoku-lean", feature = "mines-lean")))]
#[test]
fn a_game_that_the_build_lacks_is_missed_only_if_it_was_unfinished() {
    let absent = if cfg!(feature = "sudoku-lean") {
        80
    } else {
        64
    };
    let mut saved = sections(include_bytes!("../fixtures/snapshot-2.bin"));
    let mut player = crate::player::Player::desktop();
    player.app.restore(&snapshot_of(&saved)).unwrap();
    assert_eq!(player.notice(), "A saved game does not fit this device.");

    saved.retain(|(tag, _)| *tag != absent);
    saved.push((absent + 9, vec![1]));
    let mut player = crate::player::Player::desktop();
    player.app.restore(&snapshot_of(&saved)).unwrap();
    assert_eq!(player.notice(), "");
}
