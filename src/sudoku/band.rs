//! Three rows of cells in one word, and counting in all its bits at once.
//!
//! In octal, a digit is three cells and three digits are a row, with the first cell on the right.

pub(super) const ALL: u32 = 0o777_777_777;
pub(super) const ROW: u32 = 0o000_000_777;
pub(super) const COLUMN: u32 = 0o001_001_001;
pub(super) const BOX: u32 = 0o007_007_007;
/// The first cell of each three in a row.
pub(super) const THIRDS: u32 = 0o111_111_111;

/// The first cell of each row of `band` that has any.
pub(super) const fn occupied_rows(band: u32) -> u32 {
    const LOW: u32 = 0xff * COLUMN;
    (((band & LOW) + LOW) | band) >> 8 & COLUMN
}

/// The number of the lowest bit of `band`, or 0 if it is empty.
pub(super) const fn first(band: u32) -> u8 {
    // De Bruijn's method: a Cortex-M0 takes three times as long over `trailing_zeros`.
    const fn hash(bit: u32) -> usize {
        (bit.wrapping_mul(0x077c_b531) >> 27) as usize
    }
    const NUMBERS: [u8; 32] = {
        let (mut numbers, mut n) = ([0; 32], 0);
        while n < 27 {
            numbers[hash(1 << n)] = n;
            n += 1;
        }
        numbers
    };
    NUMBERS[hash(band & band.wrapping_neg())]
}

/// How many of nine bits are set.
#[cfg_attr(target_os = "none", inline(never))]
pub(super) const fn count(row: u16) -> usize {
    const COUNTS: [u8; 32] = {
        let (mut counts, mut n) = ([0; 32], 0);
        while n < 32 {
            counts[n] = n.count_ones() as u8;
            n += 1;
        }
        counts
    };
    COUNTS[row as usize & 31] as usize + COUNTS[row as usize >> 5 & 31] as usize
}

/// A counter in each bit that tells none, one and many apart.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    pub some: u32,
    pub many: u32,
}

impl Count {
    pub const fn of(some: u32) -> Self {
        Self { some, many: 0 }
    }

    /// Adds to each counter of `mask` the next two, which lie `stride` bits apart.
    pub const fn fold(self, stride: u32, mask: u32) -> Self {
        let (a, b, c) = (self.some, self.some >> stride, self.some >> (2 * stride));
        let many = self.many | self.many >> stride | self.many >> (2 * stride);
        Self {
            some: (a | b | c) & mask,
            many: (many | a & b | (a | b) & c) & mask,
        }
    }
}
