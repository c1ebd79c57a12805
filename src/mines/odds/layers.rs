//! Counts a tangle's layouts a step at a time, without listing them.
//!
//! Partial layouts that have the same number of mines, and give each half-filled number the same
//! share, can be finished in the same ways. So a *layer* holds one weight for each such [`Key`].
//! Sweeping forward counts the ways to reach a key, and sweeping back the ways to go on from it.
//! Their product is the layouts that pass through it.

use core::ops::RangeInclusive;

use heapless::Vec;

use super::weight::{Risk, Weight};
use super::{Full, Room};

/// The mines so far in its low bits, and above them a lane for each half-filled number, with the
/// mines that it has been given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Key(u32);

impl Key {
    const MINE_BITS: u8 = 7;
    pub const LANES: u8 = 32 - Self::MINE_BITS;
    const MOST_MINES: u8 = (1 << Self::MINE_BITS) - 1;
    /// Sorts after every key.
    const END: Self = Self(u32::MAX);

    pub fn mines(self) -> u8 {
        self.0 as u8 & Self::MOST_MINES
    }
}

/// What one number asks of a step.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))]
pub(super) struct Demand {
    pub lane: u8,
    pub mask: u8,
    pub need: u8,
    /// The number's cells in later steps.
    pub cells_left: u8,
}

/// How one step leads from key to key.
#[derive(Debug)]
pub(super) struct Constraint {
    cells: u8,
    /// The fewest mines that the step's cells may hold, and the most.
    pub least: u8,
    pub most: u8,
    /// What one mine adds to a key.
    unit: u32,
    /// The lanes of the numbers that the step fills, as they are then. They are cleared for reuse.
    filled: u32,
    demands: Vec<Demand, 8>,
}

impl Constraint {
    pub fn new(cells: u8, counts_mines: bool) -> Self {
        Self {
            cells,
            least: 0,
            most: cells,
            unit: counts_mines.into(),
            filled: 0,
            demands: Vec::new(),
        }
    }

    pub fn add(&mut self, demand: Demand) {
        let one = 1 << (Key::MINE_BITS + demand.lane);
        self.unit += one;
        if demand.cells_left == 0 {
            self.filled += one * u32::from(demand.need);
        }
        self.demands.push(demand).ok();
    }

    /// The mines that the step's cells can hold after `key`.
    #[inline(never)]
    fn choices(&self, key: Key) -> RangeInclusive<u8> {
        let (mut least, mut most) = (self.least, self.most);
        for demand in &self.demands {
            let given = (key.0 >> (Key::MINE_BITS + demand.lane)) as u8 & demand.mask;
            let lacking = demand.need.saturating_sub(given);
            least = least.max(lacking.saturating_sub(demand.cells_left));
            most = most.min(lacking);
        }
        least..=most
    }

    /// For a given number of `mines`, this keeps keys in their order.
    fn after(&self, key: Key, mines: u8) -> Key {
        Key(key.0 + u32::from(mines) * self.unit - self.filled)
    }

    /// The ways to put so many `mines` in the step's cells.
    fn ways(&self, mines: u8) -> u16 {
        // Pascal's triangle, from its row for one cell.
        const WAYS: [u8; 44] = [
            1, 1, 1, 2, 1, 1, 3, 3, 1, 1, 4, 6, 4, 1, 1, 5, 10, 10, 5, 1, 1, 6, 15, 20, 15, 6, 1,
            1, 7, 21, 35, 35, 21, 7, 1, 1, 8, 28, 56, 70, 56, 28, 8, 1,
        ];
        let row = self.cells * (self.cells + 1) / 2 - 1;
        WAYS.get(usize::from(row + mines)).map_or(0, |&w| w.into())
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layouts {
    pub key: Key,
    pub weight: Weight,
}

impl Layouts {
    /// Lies under each forward layer. No key is reached in no ways, so it is told by its weight.
    pub const DIVIDER: Self = Self {
        key: Key(0),
        weight: Weight::ZERO,
    };
}

/// A stack of forward layers that grows from the start of the memory, and one backward layer at its
/// end. Each is sorted by key. When the two meet, the older forward layers are dropped, to be worked
/// out again when the backward sweep comes to them.
#[derive(Debug)]
pub(super) struct Layers {
    /// The end of the stack.
    top: usize,
    /// The backward layer.
    back: usize,
    end: usize,
    entries: [Layouts; Room::BUILT.entries],
}

impl Layers {
    pub const fn new() -> Self {
        Self {
            top: 0,
            back: 0,
            end: 0,
            entries: [Layouts::DIVIDER; Room::BUILT.entries],
        }
    }

    /// Drops every layer, and lends out the memory.
    pub fn clear(&mut self, room: &Room) -> &mut [Layouts] {
        (self.top, self.back, self.end) = (0, room.entries, room.entries);
        self.memory()
    }

    pub fn memory(&mut self) -> &mut [Layouts] {
        self.entries.get_mut(..self.end).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.top == 0
    }

    /// Starts the stack with the layer before the first step.
    pub fn begin(&mut self) -> Result<(), Full> {
        self.top = 0;
        self.push(Layouts::DIVIDER)?;
        self.push(Layouts {
            key: Key(0),
            weight: Weight::ONE,
        })
    }

    /// The newest forward layer.
    #[inline(never)]
    pub fn newest(&self) -> &[Layouts] {
        let stack = self.entries.get(..self.top).unwrap_or_default();
        let mut layers = stack.rsplit(|entry| entry.weight.is_zero());
        layers.next().unwrap_or_default()
    }

    /// Stacks the layer that `rule` leads to, and returns the entries that it read and wrote.
    pub fn forward(&mut self, rule: &Constraint) -> Result<usize, Full> {
        let (len, mut end) = (self.newest().len(), self.top);
        while self.merge(rule, end - len, end).is_err() {
            Full::unless(end > len + 1)?;
            for index in 0..len {
                self.set(1 + index, self.get(end - len + index));
            }
            end = 1 + len;
            self.top = end;
        }
        Ok(len + self.top - end)
    }

    /// Each number of mines turns the layer at `start..end` into a sorted run. This merges the runs.
    fn merge(&mut self, rule: &Constraint, start: usize, end: usize) -> Result<(), Full> {
        let head = |layers: &Self, from: usize, mines: u8| {
            let source = layers.entries.get(from..end).unwrap_or_default();
            (from..)
                .zip(source)
                .find(|(_, entry)| rule.choices(entry.key).contains(&mines))
                .map_or((Key::END, end), |(at, entry)| {
                    (rule.after(entry.key, mines), at)
                })
        };
        let mut heads = Vec::<_, 9>::new();
        for mines in 0..=rule.cells {
            heads.push(head(self, start, mines)).ok();
        }
        self.push(Layouts::DIVIDER)?;
        loop {
            let key = heads.iter().fold(Key::END, |key, head| key.min(head.0));
            if key == Key::END {
                return Ok(());
            }
            // The next step's mines must not spill into the lanes.
            Full::unless(key.mines() <= Key::MOST_MINES - 8)?;
            let mut weight = Weight::ZERO;
            for (mines, run) in (0..).zip(&mut heads) {
                if run.0 == key {
                    weight += self.get(run.1).weight.times(rule.ways(mines));
                    *run = head(self, run.1 + 1, mines);
                }
            }
            self.push(Layouts { key, weight })?;
        }
    }

    /// Turns the last layer of a sweep into the backward layer. `onward` gives the ways to finish
    /// the field once the tangle has so many mines.
    pub fn turn(&mut self, onward: &dyn Fn(u8) -> Weight) {
        let start = self.top - self.newest().len();
        for entry in self.entries.get_mut(start..self.top).unwrap_or_default() {
            entry.weight = onward(entry.key.mines());
        }
        self.retire(start);
    }

    /// Takes the backward layer back over the step that follows the newest forward layer. Returns
    /// the risk of that step's cells, and the entries that it read.
    pub fn backward(&mut self, rule: &Constraint) -> (Risk, usize) {
        let (start, mut risk) = (self.top - self.newest().len(), Risk::NONE);
        let read = self.top - start + self.end - self.back;
        // As in `merge`, each number of mines passes over the later layer once.
        let mut runs = [self.back; 9];
        for index in start..self.top {
            let Layouts { key, weight } = self.get(index);
            let mut onward = Weight::ZERO;
            for mines in rule.choices(key) {
                let (run, after) = (&mut runs[usize::from(mines) % 9], rule.after(key, mines));
                while *run < self.end && self.get(*run).key < after {
                    *run += 1;
                }
                if *run < self.end && self.get(*run).key == after {
                    let ways = self.get(*run).weight.times(rule.ways(mines));
                    onward += ways;
                    risk.add(weight * ways, mines.into(), rule.cells.into());
                }
            }
            let weight = onward;
            self.set(index, Layouts { key, weight });
        }
        self.retire(start);
        (risk, read)
    }

    /// Makes the backward layer of the entries from `start` up, but for the dead ends.
    fn retire(&mut self, start: usize) {
        self.back = self.end;
        for index in (start..self.top).rev() {
            let entry = self.get(index);
            if !entry.weight.is_zero() {
                self.back -= 1;
                self.set(self.back, entry);
            }
        }
        self.top = start.saturating_sub(1);
    }

    fn get(&self, index: usize) -> Layouts {
        *self.entries.get(index).unwrap_or(&Layouts::DIVIDER)
    }

    fn set(&mut self, index: usize, entry: Layouts) {
        if let Some(old) = self.entries.get_mut(index) {
            *old = entry;
        }
    }

    fn push(&mut self, entry: Layouts) -> Result<(), Full> {
        Full::unless(self.top < self.back)?;
        self.set(self.top, entry);
        self.top += 1;
        Ok(())
    }
}
