//! Reads and writes the PC's files on the chip, in little-endian words.

use semihosting::fs::File;
use semihosting::io::{Read, Write};

/// `None` at the end of the file.
#[inline(never)]
pub fn read<const WORDS: usize>(file: &mut File) -> Option<[u32; WORDS]> {
    let mut words = [[0; 4]; WORDS];
    file.read_exact(words.as_flattened_mut()).ok()?;
    Some(words.map(u32::from_le_bytes))
}

/// Appends the words.
#[inline(never)]
pub fn write<const WORDS: usize>(file: &mut File, words: [u32; WORDS]) {
    file.write_all(words.map(u32::to_le_bytes).as_flattened())
        .expect("room for a reading");
}
