//! Chains: a true candidate rules out a rival, whose need has one other option, and so on.
//!
//! The search supposes a candidate and follows all its chains at once, breadth first. When two of
//! them force rivals, one read backwards and the other forwards make a chain that rules the
//! candidate out. Meeting in the middle like this halves the depth.

use core::ops::Range;

use heapless::Vec;

use super::hunt::Hunt;
use super::need::{Options, is_lone};
use super::proof::MOST_LINKS;
use super::{Candidate, Link, Method, Need, Proof};
use crate::sudoku::candidates::Candidates;

/// A candidate that the supposed one forces.
#[derive(Clone, Copy)]
struct Forced {
    candidate: Candidate,
    need: Need,
    /// Which entry ruled out the need's other option.
    parent: u8,
    links: u8,
}

/// Stands for no entry.
const NONE: u8 = u8::MAX;

/// The chains from one candidate.
pub(super) struct Tree<'a> {
    options: &'a Options,
    /// Which of a candidate's needs, its cell's being the first, may rule out a rival.
    weak: Range<usize>,
    /// Which may force their other option.
    strong: Range<usize>,
    /// The supposed candidate comes first.
    entries: Vec<Forced, { NONE as usize }>,
    /// For each candidate, the entry that it is, and the entry that rules it out.
    roles: [[u8; 2]; Candidate::COUNT],
}

impl<'a> Tree<'a> {
    #[inline(always)]
    pub fn new(options: &'a Options, method: Method) -> Self {
        let (weak, strong) = match method {
            Method::XChain => (1..4, 1..4),
            Method::XyChain => (1..4, 0..1),
            _ => (0..4, 0..4),
        };
        Self {
            options,
            weak,
            strong,
            entries: Vec::new(),
            roles: [[NONE; 2]; Candidate::COUNT],
        }
    }

    /// The shortest chain against `supposed`, if it has fewer than `limit` links.
    pub fn refute(
        &mut self,
        supposed: Candidate,
        limit: usize,
        hunt: &mut Hunt,
    ) -> Option<Vec<Link, MOST_LINKS>> {
        self.entries.clear();
        self.roles = [[NONE; 2]; Candidate::COUNT];
        self.add(Forced {
            candidate: supposed,
            need: Need::of_cell(supposed.cell),
            parent: NONE,
            links: 0,
        });
        let (mut limit, mut meeting, mut cut_short) = (limit, None, false);
        for next in 0..NONE {
            let Some(entry) = self.entries.get(usize::from(next)) else {
                if meeting.is_none() && !cut_short {
                    hunt.acquit(&mut self.entries.iter().map(|entry| entry.candidate));
                }
                break;
            };
            if 2 * usize::from(entry.links) >= limit {
                break;
            }
            hunt.work += 1;
            // What this entry forces could only be part of a chain that is too long.
            let is_last = 2 * usize::from(entry.links) + 1 >= limit;
            cut_short |= is_last;
            self.grow(next, is_last, &mut |links, ends| {
                if links < limit {
                    (limit, meeting) = (links, Some(ends));
                }
            });
        }
        self.join(meeting?)
    }

    /// Adds what the entry at `index` forces, unless it `is_last`, and tells `meet` of any two
    /// entries that are rivals.
    fn grow(
        &mut self,
        index: u8,
        is_last: bool,
        meet: &mut dyn FnMut(usize, [u8; 2]),
    ) -> Option<()> {
        let entry = *self.entries.get(usize::from(index))?;
        let links = usize::from(entry.links);
        for &(need, bit) in Need::met_by(entry.candidate).get(self.weak.clone())? {
            for rival in need.each(self.options.of(need) & !bit) {
                let [own, against] = &mut self.roles[rival.index()];
                if let Some(other) = self.entries.get(usize::from(*own)) {
                    meet(links + usize::from(other.links), [index, *own]);
                }
                if *against != NONE || is_last {
                    continue;
                }
                *against = index;
                for &(need, bit) in Need::met_by(rival).get(self.strong.clone())? {
                    let rest = self.options.of(need) & !bit;
                    if !is_lone(rest) {
                        continue;
                    }
                    let candidate = need.first_of(rest)?;
                    let [own, against] = self.roles[candidate.index()];
                    if own != NONE {
                        continue;
                    }
                    let added = self.add(Forced {
                        candidate,
                        need,
                        parent: index,
                        links: entry.links + 1,
                    })?;
                    if let Some(other) = self.entries.get(usize::from(against)) {
                        meet(links + 1 + usize::from(other.links), [added, against]);
                    }
                }
            }
        }
        Some(())
    }

    fn add(&mut self, entry: Forced) -> Option<u8> {
        let index = self.entries.len() as u8;
        self.entries.push(entry).ok()?;
        self.roles[entry.candidate.index()][0] = index;
        Some(index)
    }

    /// The links from the supposed candidate to one entry, and back from its rival.
    fn join(&self, [there, back]: [u8; 2]) -> Option<Vec<Link, MOST_LINKS>> {
        let mut links = Vec::new();
        for entry in self.ancestry(there) {
            links.push(Link::to(entry.candidate, entry.need)).ok()?;
        }
        links.reverse();
        for entry in self.ancestry(back) {
            let other = other_option(entry.need, self.options.of(entry.need), entry.candidate)?;
            links.push(Link::to(other, entry.need)).ok()?;
        }
        Some(links)
    }

    /// An entry and those that led to it, short of the supposed candidate.
    fn ancestry(&self, index: u8) -> impl Iterator<Item = &Forced> {
        let at = |index: u8| self.entries.get(usize::from(index));
        core::iter::successors(at(index), move |entry| at(entry.parent))
            .take_while(|entry| entry.links > 0)
    }
}

/// The proof that `links` make.
pub(super) fn proof(method: Method, board: &Candidates, links: &[Link]) -> Option<Proof> {
    let first = links.first()?;
    let start = other_option(first.need, first.need.options(board), first.forced?)?;
    Proof::chain(method, board, start, links)
}

fn other_option(need: Need, options: u16, one: Candidate) -> Option<Candidate> {
    need.each(options).find(|&option| option != one)
}
