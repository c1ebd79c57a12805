//! Seeded chance that runs the same on every target.

use rand_core::{Rng, SeedableRng};
use rand_xorshift::XorShiftRng;

/// A seed at rest. As a plain `u64` it would align the whole app to 8 bytes, which costs a chip
/// padding and one more routine to clear memory.
#[derive(Clone, Copy, Debug)]
#[repr(Rust, packed(4))]
pub(crate) struct Seed(pub u64);

#[derive(Clone, Debug)]
pub(crate) struct Chance(XorShiftRng);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(XorShiftRng::seed_from_u64(seed))
    }

    /// An unbiased number under `bound`, or 0 if there is none.
    pub fn below(&mut self, bound: u16) -> u16 {
        // Lemire's method in 16 bits: a Cortex-M0 has no wide multiply and no divide.
        let bound = u32::from(bound);
        loop {
            let product = (self.0.next_u32() >> 16) * bound;
            let low = product & 0xffff;
            if low >= bound || low >= 0x1_0000 % bound {
                return (product >> 16) as u16;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_number_under_the_bound_is_about_as_likely() {
        let mut chance = Chance::new(1);
        let mut counts = [0; 7];
        for _ in 0..70_000 {
            counts[usize::from(chance.below(7))] += 1;
        }
        assert!(counts.iter().all(|n| (9_600..10_400).contains(n)));
        assert_eq!(chance.below(0), 0);
    }
}
