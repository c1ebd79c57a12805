//! Sets of cells as bit boards. The bit tricks that make the solver fast all live here.

use core::fmt;
use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub, SubAssign};

use super::cell::third;
use super::{Cell, House};

// Shapes at the top left of a band. In octal, a digit is three cells and three digits are a row.
const ROW: u32 = 0o000_000_777;
const COLUMN: u32 = 0o001_001_001;
const BOX: u32 = 0o007_007_007;
const BAND: u32 = 0o777_777_777;

/// For each cell of a band, its peers in that band.
const NEAR_PEERS: [u32; 27] = {
    let mut peers = [0; 27];
    let mut bit = 0;
    while bit < 27 {
        peers[bit] = (ROW << (bit / 9 * 9) | BOX << (bit % 9 / 3 * 3)) & !(1 << bit);
        bit += 1;
    }
    peers
};

/// A set of cells.
// One word for each band of three rows, which suits 32-bit chips.
#[derive(Clone, Copy, Default, Eq)]
pub struct CellSet([u32; 3]);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; 3]);
    pub(super) const ALL: Self = Self([BAND; 3]);

    /// Whether `cell` is in the set.
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.band()] >> cell.bit() & 1 != 0
    }

    /// The cells, row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> + Clone {
        let mut rest = self;
        core::iter::from_fn(move || rest.pop())
    }

    /// How many cells there are.
    pub fn len(self) -> usize {
        self.0.iter().map(|band| band.count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub(super) fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// The cells whose entry in `entries`, which are in reading order, is `wanted`.
    pub(super) fn matching<T: PartialEq>(entries: &[T; 81], wanted: T) -> Self {
        let mut set = Self::EMPTY;
        for (word, band) in set.0.iter_mut().zip(entries.as_chunks::<27>().0) {
            *word =
                (band.iter().rev()).fold(0, |word, entry| word << 1 | u32::from(*entry == wanted));
        }
        set
    }

    /// The cells of `house`: none if its number is not under 9.
    pub(super) fn of_house(house: House) -> Self {
        let (band, shape) = match house {
            House::Column(n @ ..9) => return Self([COLUMN << n; 3]),
            House::Row(n @ ..9) => (third(n), ROW << (9 * (n - 3 * third(n)))),
            House::Box(n @ ..9) => (third(n), BOX << (3 * (n - 3 * third(n)))),
            _ => return Self::EMPTY,
        };
        let word = |n| if n == band { shape } else { 0 };
        Self([word(0), word(1), word(2)])
    }

    pub(super) fn peers_of(cell: Cell) -> Self {
        let (near, far) = (NEAR_PEERS[usize::from(cell.bit())], COLUMN << cell.column());
        let word = |band| if band == cell.band() { near } else { far };
        Self([word(0), word(1), word(2)])
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[cell.band()] |= 1 << cell.bit();
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0[cell.band()] &= !(1 << cell.bit());
    }

    /// Takes out the first cell.
    pub(super) fn pop(&mut self) -> Option<Cell> {
        let (band, word) = self
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros();
        *word &= *word - 1;
        Some(Cell::in_band(band, bit))
    }

    pub(super) fn first(mut self) -> Option<Cell> {
        self.pop()
    }

    /// The cell of a set that has just one.
    pub(super) fn only(mut self) -> Option<Cell> {
        self.pop().filter(|_| self.is_empty())
    }

    /// Which of the nine cells of `house` are in the set: bit 0 is its first.
    pub(super) fn positions(&self, house: House) -> u16 {
        let band = |n| self.0[usize::from(third(n))];
        let positions = match house {
            House::Row(n) => band(n) >> (9 * (n - 3 * third(n))),
            House::Box(n) => {
                let cells = band(n) >> (3 * (n - 3 * third(n))) & BOX;
                cells | cells >> 6 | cells >> 12
            }
            House::Column(n) => {
                let [top, middle, bottom] = self.0;
                let cells = top >> n & COLUMN | (middle >> n & COLUMN) << 3;
                let cells = cells | (bottom >> n & COLUMN) << 6;
                cells | cells >> 8 | cells >> 16
            }
        };
        (positions & ROW) as u16
    }

    /// Those of the set's first 32 cells whose bit is set in `positions`.
    pub(super) fn select(self, mut positions: u32) -> Self {
        let mut selected = Self::EMPTY;
        for cell in self.iter() {
            if positions & 1 != 0 {
                selected.insert(cell);
            }
            positions >>= 1;
        }
        selected
    }

    /// The cells that are the set's only one in some house, or `None` if it misses a house.
    pub(super) fn loners(&self) -> Option<Self> {
        const FIRST_OF_THREE: u32 = 0o111_111_111;

        // Nine bits a band: how many cells each column has within that band.
        let mut stubs = Count::default();
        for band in self.0.iter().rev() {
            let stub = Count::of(*band).fold(9, ROW);
            stubs.some = stubs.some << 9 | stub.some;
            stubs.many = stubs.many << 9 | stub.many;
        }
        let (columns, boxes) = (stubs.fold(9, ROW), stubs.fold(1, FIRST_OF_THREE));
        if columns.some != ROW || boxes.some != FIRST_OF_THREE {
            return None;
        }

        let mut lone_boxes = (FIRST_OF_THREE - boxes.many) * 0o7;
        let mut loners = *self;
        for band in &mut loners.0 {
            if occupied_rows(*band) != COLUMN {
                return None;
            }
            // No row is empty, so this takes each row's first cell without a borrow from the next.
            let lone_rows = COLUMN - occupied_rows(*band & (*band - COLUMN));
            let lone_columns = (lone_boxes | !columns.many) & ROW;
            *band &= (lone_rows * ROW) | (lone_columns * COLUMN);
            lone_boxes >>= 9;
        }
        Some(loners)
    }

    pub(super) fn words(self) -> [u32; 3] {
        self.0
    }

    /// The reverse of [`Self::words`], if no bit is set that stands for no cell.
    pub(super) fn from_words(words: [u32; 3]) -> Option<Self> {
        Some(Self(words)).filter(|&set| (set - Self::ALL).is_empty())
    }

    fn zip(self, other: Self, op: impl Fn(u32, u32) -> u32) -> Self {
        let (Self([a, b, c]), Self([x, y, z])) = (self, other);
        Self([op(a, x), op(b, y), op(c, z)])
    }
}

/// The first cell of each row of `band` that has any.
fn occupied_rows(band: u32) -> u32 {
    const LOW: u32 = 0xff * COLUMN;
    (((band & LOW) + LOW) | band) >> 8 & COLUMN
}

/// A counter in each bit that tells none, one and many apart.
#[derive(Clone, Copy, Default)]
struct Count {
    some: u32,
    many: u32,
}

impl Count {
    fn of(some: u32) -> Self {
        Self { some, many: 0 }
    }

    /// Adds to each counter of `mask` the next two, which lie `stride` bits apart.
    fn fold(self, stride: u32, mask: u32) -> Self {
        let (a, b, c) = (self.some, self.some >> stride, self.some >> (2 * stride));
        let many = self.many | self.many >> stride | self.many >> (2 * stride);
        Self {
            some: (a | b | c) & mask,
            many: (many | a & b | (a | b) & c) & mask,
        }
    }
}

impl PartialEq for CellSet {
    // Deriving this calls `memcmp`, which on a small chip goes byte by byte.
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_empty()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl BitXor for CellSet {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        self.zip(other, |a, b| a ^ b)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for CellSet {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Chance;

    fn random_sets() -> impl Iterator<Item = CellSet> {
        let mut chance = Chance::new(1);
        (0..2000).map(move |_| Cell::all().filter(|_| chance.below(3) == 0).collect())
    }

    #[test]
    fn loners_agree_with_counting_house_by_house() {
        for set in random_sets() {
            let shares = || House::all().map(|house| set & house.cells());
            let expected = shares()
                .all(|share| !share.is_empty())
                .then(|| shares().filter_map(CellSet::only).collect());
            assert_eq!(set.loners(), expected, "{set:?}");
        }
    }

    #[test]
    fn positions_select_the_same_cells_again() {
        for set in random_sets().take(100) {
            for house in House::all() {
                let positions = set.positions(house).into();
                assert_eq!(house.cells().select(positions), set & house.cells());
            }
        }
    }
}
