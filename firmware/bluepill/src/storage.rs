//! Keeps the app's snapshot in two banks of raw flash, so that a power cut loses one save at most.
//!
//! A save goes to the bank that does not hold the newest, and its stamp is written last. A stamp is
//! a count and its complement. An erase only sets bits and a write only clears them, so neither can
//! be cut short and leave a sound stamp that it did not mean.

use pixel_puzzles::{App, snapshot_capacity};

/// The bytes of a bank: two of the chip's pages.
pub const BANK: usize = 2048;

const STAMP: usize = 4;
/// The chip writes two bytes at a time.
const CAPACITY: usize = snapshot_capacity(crate::SLOTS).next_multiple_of(2);
const _: () = assert!(
    STAMP + CAPACITY <= BANK,
    "a save outgrows its bank: lower SLOTS"
);

/// Two banks of flash, 0 and 1. An erase or a write returns false if it failed.
pub trait Flash {
    fn read(&self, bank: usize) -> &[u8];
    fn erase(&mut self, bank: usize) -> bool;
    fn write(&mut self, bank: usize, offset: usize, bytes: &[u8]) -> bool;
}

pub fn load(flash: &impl Flash, app: &mut App) {
    if let Some((bank, _)) = newest(flash) {
        // The snapshot knows its own length. On an error the player sees a notice.
        app.restore(&flash.read(bank)[STAMP..]).ok();
    }
}

#[inline(never)] // so that the buffer is on the stack only now
pub fn save(flash: &mut impl Flash, app: &mut App) {
    let mut buffer = [0xff; CAPACITY];
    let len = app.snapshot(&mut buffer).map(<[u8]>::len);
    app.saved(len.is_ok_and(|len| store(flash, &buffer[..len.next_multiple_of(2)])));
}

fn store(flash: &mut impl Flash, bytes: &[u8]) -> bool {
    let (bank, count) = match newest(flash) {
        // A page lasts 10,000 erases, so none is spent on nothing.
        Some((bank, _)) if flash.read(bank)[STAMP..].starts_with(bytes) => return true,
        Some((bank, count)) => (1 - bank, count.wrapping_add(1)),
        None => (0, 0),
    };
    let stamp = [count.to_le_bytes(), (!count).to_le_bytes()];
    flash.erase(bank)
        && flash.write(bank, STAMP, bytes)
        && flash.write(bank, 0, stamp.as_flattened())
}

/// The bank that was saved to last, and its count.
fn newest(flash: &impl Flash) -> Option<(usize, u16)> {
    let count = |bank| {
        let &[a, b, c, d] = flash.read(bank).first_chunk()?;
        ([a, b] == [!c, !d]).then_some((bank, u16::from_le_bytes([a, b])))
    };
    match (count(0), count(1)) {
        (Some((_, first)), Some(second)) if second.1 == first.wrapping_add(1) => Some(second),
        (first, second) => first.or(second),
    }
}
