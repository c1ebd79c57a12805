//! The mine counter, which ties the tangles to each other and to the cells that touch no number.

use heapless::Vec;

use super::layers::Layouts;
use super::weight::{Risk, Weight};
use super::{Full, Room};

/// The tangles that can hold more mines or fewer. Each has a *spread*: its layouts with the fewest
/// mines, with one more, and so on.
#[derive(Debug)]
pub(super) struct Counter {
    /// The mines that are left when every tangle has its fewest.
    spare: u16,
    /// The undecided cells that touch no number.
    pub loose: u16,
    /// The length of the product, which lives in lent entries.
    product: usize,
    /// Where the spreads end in `weights`. What [`Self::weigh`] found comes after them.
    end: usize,
    lens: Vec<u8, { Room::BUILT.spreads }>,
    weights: Vec<Weight, { Room::BUILT.weights }>,
}

/// The fewest mines of a tangle with this `last` layer, and the length of its spread.
pub(super) fn extent(last: &[Layouts]) -> (u8, u8) {
    let mines = |entry: Option<&Layouts>| entry.map_or(0, |entry| entry.key.mines());
    let fewest = mines(last.first());
    (fewest, mines(last.last()).saturating_sub(fewest) + 1)
}

impl Counter {
    pub const fn new() -> Self {
        Self {
            spare: 0,
            loose: 0,
            product: 0,
            end: 0,
            lens: Vec::new(),
            weights: Vec::new(),
        }
    }

    /// Starts with so many undecided `mines`.
    pub fn start(&mut self, mines: u16) {
        (self.spare, self.loose, self.end) = (mines, 0, 0);
        self.lens.clear();
        self.weights.clear();
    }

    pub fn spreads(&self) -> u16 {
        self.lens.len() as u16
    }

    /// Sets aside the mines that a tangle is sure to hold.
    pub fn spend(&mut self, mines: u8) {
        self.spare = self.spare.saturating_sub(mines.into());
    }

    /// Keeps the spread of the tangle with this `last` layer.
    pub fn record(&mut self, last: &[Layouts], room: &Room) -> Result<(), Full> {
        let (fewest, len) = extent(last);
        Full::unless(self.lens.len() < room.spreads)?;
        let spread = self.extend(len, room)?;
        for entry in last {
            if let Some(weight) = spread.get_mut(usize::from(entry.key.mines() - fewest)) {
                *weight = entry.weight;
            }
        }
        self.lens.push(len).ok();
        self.end = self.weights.len();
        self.spend(fewest);
        Ok(())
    }

    /// Makes room for `len` weights after the spreads.
    fn extend(&mut self, len: u8, room: &Room) -> Result<&mut [Weight], Full> {
        Full::unless(self.end + usize::from(len) <= room.weights)?;
        self.weights.truncate(self.end);
        for _ in 0..len {
            self.weights.push(Weight::ZERO).ok();
        }
        self.weights.get_mut(self.end..).ok_or(Full)
    }

    /// Starts the product of no spreads.
    pub fn begin_product(&mut self, product: &mut [Layouts]) {
        self.product = 1;
        if let Some(first) = product.first_mut() {
            first.weight = Weight::ONE;
        }
    }

    /// Multiplies the product by spread number `index`, and returns the terms that this took.
    pub fn multiply(&mut self, index: u16, product: &mut [Layouts]) -> Result<usize, Full> {
        let (before, rest) = self.lens.split_at_checked(index.into()).ok_or(Full)?;
        let start: usize = before.iter().map(|&len| usize::from(len)).sum();
        let len = usize::from(*rest.first().ok_or(Full)?);
        let spread = self.weights.get(start..start + len).ok_or(Full)?;
        let old = self.product;
        self.product = (old + len - 1).min(usize::from(self.spare) + 1);
        // Downward, so that each term is read before it is replaced.
        for total in (0..self.product).rev() {
            let mut sum = Weight::ZERO;
            for (own, &weight) in spread.iter().enumerate() {
                sum += weight * term(product, old, total.wrapping_sub(own));
            }
            product.get_mut(total).ok_or(Full)?.weight = sum;
        }
        Ok(self.product * len)
    }

    /// With the `product` of all other spreads, finds the ways to finish the field for each number
    /// of mines in spread `index`: see [`Self::onward`]. Past the last spread, where the product is
    /// of them all, it returns the risk of a loose cell. It also returns the terms that this took.
    pub fn weigh(
        &mut self,
        index: u16,
        product: &[Layouts],
        room: &Room,
    ) -> Result<(Risk, usize), Full> {
        let len = self.lens.get(usize::from(index)).copied().unwrap_or(1);
        let (spare, loose, terms) = (self.spare, self.loose, self.product);
        let onward = self.extend(len, room)?;
        let most_tangled = (terms + usize::from(len) - 2) as u16;
        // The ways to put `mines` in the loose cells, but for a factor that they all share.
        let (mut ways, mut risk) = (Weight::ONE, Risk::NONE);
        for mines in spare.saturating_sub(most_tangled)..spare.min(loose) + 1 {
            for (own, onward) in onward.iter_mut().enumerate() {
                let others = usize::from(spare - mines).wrapping_sub(own);
                *onward += ways * term(product, terms, others);
            }
            let all = ways * term(product, terms, (spare - mines).into());
            risk.add(all, mines, loose);
            ways = ways.times(loose - mines).over(mines + 1);
        }
        Ok((risk, usize::from(most_tangled) * usize::from(len + 4)))
    }

    /// The ways to finish the field, if the tangle just weighed has so many `more` than its fewest.
    pub fn onward(&self, more: u8) -> Weight {
        let weight = self.weights.get(self.end + usize::from(more));
        weight.copied().unwrap_or_default()
    }
}

/// A term of a product that has `len` of them.
fn term(product: &[Layouts], len: usize, index: usize) -> Weight {
    let entry = product.get(index).filter(|_| index < len);
    entry.map_or(Weight::ZERO, |entry| entry.weight)
}
