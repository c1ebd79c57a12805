//! The order in which a tangle is swept: one that keeps few numbers half filled at a time.

use heapless::Vec;

use super::layers::{Constraint, Demand, Key};
use super::map::{Map, Note, Site};
use super::{Full, Room};

/// A group of cells that touch the same numbers, and so differ in nothing.
#[derive(Clone, Copy, Debug)]
struct Stride {
    /// One of the cells.
    place: Site,
    /// Its first link, times 8, plus the other cells of the group.
    link_and_size: u16,
}

/// What a step has to do with one of its numbers: the number's lane in a [`Key`], times 8, plus the
/// cells that the number has left after the step.
#[derive(Clone, Copy, Debug)]
struct Tie(u8);

/// A number with some of its cells in the plan, and some not.
#[derive(Clone, Copy, Debug)]
struct Begun {
    clue: Site,
    lane: u8,
    cells_left: u8,
}

#[derive(Debug)]
pub(super) struct Plan {
    /// The lanes that the numbers in `begun` take.
    taken: u32,
    begun: Vec<Begun, { Room::BUILT.begun }>,
    steps: Vec<Stride, { Room::BUILT.steps }>,
    links: Vec<Tie, { Room::BUILT.links }>,
}

/// The bits that a count of up to `need` takes.
fn mask(need: u8) -> u8 {
    need | need >> 1 | need >> 2
}

impl Plan {
    pub const fn new() -> Self {
        Self {
            taken: 0,
            begun: Vec::new(),
            steps: Vec::new(),
            links: Vec::new(),
        }
    }

    pub fn clear(&mut self) {
        self.taken = 0;
        self.begun.clear();
        self.steps.clear();
        self.links.clear();
    }

    pub fn len(&self) -> u16 {
        self.steps.len() as u16
    }

    /// Whether there may be no room for another step.
    pub fn is_too_long(&self, room: &Room) -> bool {
        self.steps.len() >= room.steps || self.links.len() + 8 > room.links
    }

    /// One cell of the group that is swept at `step`.
    pub fn place(&self, step: u16) -> Option<Site> {
        Some(self.steps.get(usize::from(step))?.place)
    }

    /// The cell to go on with: it begins few numbers, and brings those that are begun near their end.
    /// Each `attempt` after the first blurs that choice in another way.
    pub fn next(&self, map: &Map, attempt: u8) -> Option<Site> {
        const NEARNESS: [i8; 8] = [0, 12, 6, 4, 3, 2, 2, 1];
        const BEGINNING: i8 = 12;
        const SCRAMBLE: u32 = 0x9e37_79b1;
        let mut best = (i8::MAX, None);
        for begun in &self.begun {
            for &place in &map.around(begun.clue, Note::is_waiting) {
                let blur =
                    (u32::from(place) + 1).wrapping_mul(u32::from(attempt).wrapping_mul(SCRAMBLE));
                let mut cost = (blur >> 28) as i8;
                for &clue in &map.clues(place) {
                    cost += match self.begun.iter().find(|begun| begun.clue == clue) {
                        Some(begun) => -NEARNESS[usize::from(begun.cells_left) % 8],
                        None => BEGINNING,
                    };
                }
                if cost < best.0 {
                    best = (cost, Some(place));
                }
            }
        }
        best.1
    }

    /// Adds the group of `place`, and marks its cells.
    pub fn add(&mut self, map: &mut Map, place: Site, room: &Room) -> Result<(), Full> {
        let (group, clues) = (map.group(place), map.clues(place));
        let links = self.links.len();
        Full::unless(!self.is_too_long(room))?;
        let link_and_size = (links * 8 + group.len().saturating_sub(1)) as u16;
        self.steps
            .push(Stride {
                place,
                link_and_size,
            })
            .ok();
        group.iter().for_each(|&cell| map.mark(cell, true));
        let mut freed = 0;
        for &clue in &clues {
            let bits = u32::from(mask(map.note(clue).need()));
            let lane = match self.begun.iter().position(|begun| begun.clue == clue) {
                Some(index) => self.begun.remove(index).lane,
                None => (0..Key::LANES)
                    .find(|&lane| bits << lane & self.taken == 0 && bits << lane < 1 << Key::LANES)
                    .ok_or(Full)?,
            };
            self.taken |= bits << lane;
            let cells_left = map.around(clue, Note::is_waiting).len() as u8;
            self.links.push(Tie(lane * 8 + cells_left)).ok();
            if cells_left == 0 {
                freed |= bits << lane;
            } else {
                let begun = Begun {
                    clue,
                    lane,
                    cells_left,
                };
                self.begun.push(begun).map_err(|_| Full)?;
            }
        }
        self.taken &= !freed;
        Ok(())
    }

    /// What the numbers demand of `step`. For a proof, only those that are marked have a say.
    #[inline(never)]
    pub fn rule(&self, map: &Map, step: u16, for_proof: bool) -> Option<Constraint> {
        let step = self.steps.get(usize::from(step))?;
        let links = self.links.get(usize::from(step.link_and_size / 8)..)?;
        let mut rule = Constraint::new((step.link_and_size % 8) as u8 + 1, !for_proof);
        for (&clue, &Tie(link)) in map.clues(step.place).iter().zip(links) {
            let note = map.note(clue);
            if note.is_marked() || !for_proof {
                rule.add(Demand {
                    lane: link / 8,
                    mask: mask(note.need()),
                    need: note.need(),
                    cells_left: link % 8,
                });
            }
        }
        Some(rule)
    }
}
