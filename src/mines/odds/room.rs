//! How much memory and time the solver has.

use crate::edition::{COACH, LARGE_ODDS};

/// The solver's memory has run out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Full;

impl Full {
    pub fn unless(fits: bool) -> Result<(), Self> {
        if fits { Ok(()) } else { Err(Self) }
    }
}

/// The solver's limits. They are a value, so that a desktop can test those of a chip.
#[derive(Debug)]
pub(super) struct Room {
    /// The cells of a field, and one more a row.
    pub notes: usize,
    /// In one tangle: the groups of cells, and the numbers that each touches.
    pub steps: usize,
    pub links: usize,
    /// The numbers that are half filled at one time.
    pub begun: usize,
    pub entries: usize,
    /// The tangles whose mines vary, and the counts that they can have.
    pub spreads: usize,
    pub weights: usize,
    /// The work of one slice, in roughly the instructions of a Cortex-M0.
    pub slice: u32,
}

impl Room {
    pub const CHIP: Self = Self {
        notes: 33 * 32,
        steps: 160,
        links: 448,
        begun: 16,
        entries: 480,
        spreads: 48,
        weights: 160,
        slice: 1_000_000,
    };

    pub const LARGE: Self = Self {
        notes: 101 * 100,
        steps: 1024,
        links: 3072,
        begun: 25,
        entries: 8192,
        spreads: 512,
        weights: 2048,
        slice: 16_000_000,
    };

    const NONE: Self = Self {
        notes: 0,
        steps: 0,
        links: 0,
        begun: 0,
        entries: 0,
        spreads: 0,
        weights: 0,
        slice: 0,
    };

    pub const BUILT: Self = match (COACH, LARGE_ODDS) {
        (false, _) => Self::NONE,
        (true, false) => Self::CHIP,
        (true, true) => Self::LARGE,
    };
}
