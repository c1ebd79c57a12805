//! Forcing nets: suppose a candidate, and place the singles that follow until a need has no option.
//!
//! Of the singles at hand, the one that rests on the fewest others is placed first. So the first
//! contradiction is a small one, and a search can stop once nothing small enough is left.

use heapless::Vec;

use super::hunt::Hunt;
use super::need::Options;
use super::proof::MOST_LINKS;
use super::{Candidate, Link, Need};

/// A need that is down to one option, or to none.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))] // A quarter less stack.
struct Single {
    /// The placed singles that it rests on, a bit for each.
    grounds: u64,
    need: Need,
    /// How many those are.
    links: u8,
}

/// What follows from one candidate.
pub(super) struct Net<'a> {
    before: &'a Options,
    left: Options,
    /// The supposed candidate comes first. Each counts among its own grounds.
    placed: Vec<(Single, Candidate), MOST_LINKS>,
    waiting: Vec<Single, MOST_LINKS>,
    /// For each candidate that is ruled out, which of `placed` did it.
    culprits: [u8; Candidate::COUNT],
    /// The smallest contradiction so far, and the size that the next must stay under.
    contradiction: Option<Single>,
    limit: usize,
    /// Whether a single was passed over, so that the net may have more to give.
    cut_short: bool,
}

impl<'a> Net<'a> {
    #[inline(always)]
    pub fn new(before: &'a Options) -> Self {
        Self {
            before,
            left: before.clone(),
            placed: Vec::new(),
            waiting: Vec::new(),
            culprits: [0; Candidate::COUNT],
            contradiction: None,
            limit: 0,
            cut_short: false,
        }
    }

    /// A net against `supposed` of fewer than `limit` links.
    pub fn refute(
        &mut self,
        supposed: Candidate,
        limit: usize,
        hunt: &mut Hunt,
    ) -> Option<Vec<Link, MOST_LINKS>> {
        self.left.clone_from(self.before);
        self.placed.clear();
        self.waiting.clear();
        (self.contradiction, self.limit, self.cut_short) = (None, limit, false);
        let root = Single {
            grounds: 0,
            need: Need::of_cell(supposed.cell),
            links: 0,
        };
        let mut next = Some((root, supposed));
        while let Some((single, candidate)) = next {
            hunt.work += 3;
            self.cut_short |= self.place(single, candidate).is_none();
            next = self.simplest_waiting();
        }
        if self.contradiction.is_none() && !self.cut_short {
            hunt.acquit(&mut self.placed.iter().map(|&(_, candidate)| candidate));
        }
        self.links(self.contradiction?)
    }

    fn simplest_waiting(&mut self) -> Option<(Single, Candidate)> {
        loop {
            // The place goes in the low byte, so that the least is found with no branch.
            let keys = (self.waiting.iter().zip(0..))
                .map(|(single, index)| u32::from(single.links) << 8 | index);
            let index = keys.fold(u32::MAX, u32::min) as usize & 0xff;
            let single = *self.waiting.get(index)?;
            let last = self.waiting.pop()?;
            if let Some(gap) = self.waiting.get_mut(index) {
                *gap = last;
            }
            if !self.is_short_enough(single.links + 1) {
                return None;
            }
            if let Some(candidate) = single.need.first_of(self.left.of(single.need)) {
                return Some((single, candidate));
            }
        }
    }

    fn is_short_enough(&mut self, links: u8) -> bool {
        let short = usize::from(links) < self.limit;
        self.cut_short |= !short;
        short
    }

    /// Meets the needs of `candidate`, and takes its rivals from theirs.
    fn place(&mut self, mut single: Single, candidate: Candidate) -> Option<()> {
        let index = self.placed.len() as u8;
        single.grounds |= 1u64.checked_shl(index.into())?;
        self.placed.push((single, candidate)).ok()?;
        // All four are met before any rival goes, or they would pass for singles.
        let met = Need::met_by(candidate)
            .map(|(need, bit)| (need, core::mem::take(self.left.of_mut(need)) & !bit));
        for (need, rivals) in met {
            for rival in need.each(rivals) {
                self.culprits[rival.index()] = index;
                for (need, bit) in Need::met_by(rival) {
                    let options = self.left.of_mut(need);
                    let had = *options & bit != 0;
                    *options &= !bit;
                    // One branch and not three, as no processor can predict them.
                    if had & (*options & options.wrapping_sub(1) == 0) {
                        self.notice(need);
                    }
                }
            }
        }
        Some(())
    }

    /// Takes note of a need that is down to one option, or to none.
    fn notice(&mut self, need: Need) {
        let left = self.left.of(need);
        let mut grounds = 0;
        for gone in need.each(self.before.of(need) & !left) {
            let culprit = self.placed.get(usize::from(self.culprits[gone.index()]));
            grounds |= culprit.map_or(0, |(single, _)| single.grounds);
        }
        // The supposed candidate is no link, but this need is.
        let links = grounds.count_ones() as u8;
        let single = Single {
            grounds,
            need,
            links,
        };
        if left == 0 && self.is_short_enough(links) {
            (self.contradiction, self.limit) = (Some(single), links.into());
        } else if left != 0 && self.is_short_enough(links + 1) {
            self.cut_short |= self.waiting.push(single).is_err();
        }
    }

    /// The singles that `contradiction` rests on, and then itself.
    fn links(&self, contradiction: Single) -> Option<Vec<Link, MOST_LINKS>> {
        let (mut links, mut grounds) = (Vec::new(), contradiction.grounds);
        for &(single, candidate) in self.placed.get(1..)? {
            grounds >>= 1;
            if grounds & 1 != 0 {
                links.push(Link::to(candidate, single.need)).ok()?;
            }
        }
        links.push(Link::open(contradiction.need)).ok()?;
        Some(links)
    }
}
