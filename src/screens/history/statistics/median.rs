//! The exact median of any number of values, in two passes over them and a fixed room.

const BITS: u32 = 12;
const BUCKETS: usize = 1 << BITS;
/// A greater value counts as this one.
const MOST: u32 = (1 << (2 * BITS)) - 1;

/// The first pass, which counts the values by their high bits.
pub(super) struct Coarse {
    counts: [u32; BUCKETS],
    count: u32,
}

/// The second, which counts those of the middle one's bucket by their low bits.
pub(super) struct Fine {
    counts: [u32; BUCKETS],
    bucket: u32,
    /// The places in that bucket of the two middle values, which are one if the count is odd.
    places: [u32; 2],
    /// The least value beyond that bucket.
    beyond: u32,
}

impl Coarse {
    pub fn new() -> Self {
        Self {
            counts: [0; BUCKETS],
            count: 0,
        }
    }

    pub fn add(&mut self, value: u32) {
        self.counts[(value.min(MOST) >> BITS) as usize] += 1;
        self.count += 1;
    }

    /// `None` if there was no value.
    pub fn refine(&self) -> Option<Fine> {
        let (bucket, place) = find(&self.counts, self.count.checked_sub(1)? / 2)?;
        Some(Fine {
            counts: [0; BUCKETS],
            bucket,
            places: [place, place + 1 - self.count % 2],
            beyond: MOST,
        })
    }
}

impl Fine {
    pub fn add(&mut self, value: u32) {
        let value = value.min(MOST);
        if value >> BITS == self.bucket {
            self.counts[value as usize % BUCKETS] += 1;
        } else if value >> BITS > self.bucket {
            self.beyond = self.beyond.min(value);
        }
    }

    pub fn median(&self) -> u32 {
        let value = |place| {
            find(&self.counts, place).map_or(self.beyond, |(low, _)| self.bucket << BITS | low)
        };
        let [one, other] = self.places.map(value);
        one.midpoint(other)
    }
}

/// The bucket of the value with this `place` in order, and its place within that.
fn find(counts: &[u32], mut place: u32) -> Option<(u32, u32)> {
    for (bucket, &count) in (0..).zip(counts) {
        match place.checked_sub(count) {
            Some(rest) => place = rest,
            None => return Some((bucket, place)),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn it_is_the_middle_of_the_sorted_values(mut values in prop::collection::vec(0..20_000u32, 1..12)) {
            let mut coarse = Coarse::new();
            values.iter().for_each(|&value| coarse.add(value));
            let mut fine = coarse.refine().unwrap();
            values.iter().for_each(|&value| fine.add(value));
            values.sort_unstable();
            let middle = values[(values.len() - 1) / 2] + values[values.len() / 2];
            prop_assert_eq!(fine.median(), middle / 2);
        }
    }
}
