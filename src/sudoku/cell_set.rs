//! Sets of cells as bit boards, and the whole-board tricks that make the solver fast.

use core::fmt;
use core::ops::{BitAnd, BitOr, Sub};

use super::band::{self, BOX, COLUMN, Count, ROW, THIRDS, occupied_rows};
use super::cell::third;
use super::{Cell, DigitSet, House};

/// For each cell of a band, the cells of that band in its houses, and its column.
const LINES_OF_SIGHT: [[u32; 2]; 27] = {
    let (mut lines, mut bit) = ([[0; 2]; 27], 0);
    while bit < 27 {
        let (row, column) = (bit / 9, bit % 9);
        let near = ROW << (row * 9) | BOX << (column / 3 * 3);
        lines[bit] = [near, COLUMN << column];
        bit += 1;
    }
    lines
};

/// A set of cells.
// One word for each band of three rows, which suits 32-bit chips.
#[derive(Clone, Copy, Default, Eq)]
pub struct CellSet([u32; 3]);

impl CellSet {
    /// No cell.
    pub const EMPTY: Self = Self([0; 3]);
    pub(super) const ALL: Self = Self([band::ALL; 3]);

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
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn len(self) -> usize {
        self.0.iter().map(|band| band.count_ones() as usize).sum()
    }

    /// Whether there is no cell.
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    pub(crate) fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// The rows that have a cell of the set, counted from 1.
    pub(crate) fn row_numbers(self) -> DigitSet {
        DigitSet::from_bits(self.iter().fold(0, |rows, cell| rows | 1 << cell.row()))
    }

    /// The columns that have a cell of the set, counted from 1.
    pub(crate) fn column_numbers(self) -> DigitSet {
        let [top, middle, bottom] = self.0;
        DigitSet::from_bits(Count::of(top | middle | bottom).fold(9, ROW).some as u16)
    }

    /// The cells that pass `test`.
    pub(crate) fn matching(test: &dyn Fn(Cell) -> bool) -> Self {
        Cell::all().filter(|&cell| test(cell)).collect()
    }

    /// The cells of `house`: none if its number is not under 9.
    pub(super) fn of_house(house: House) -> Self {
        let mut set = Self::EMPTY;
        let (n, shape, stride) = match house {
            House::Column(n @ ..9) => return Self([COLUMN << n; 3]),
            House::Row(n @ ..9) => (n, ROW, 9),
            House::Box(n @ ..9) => (n, BOX, 3),
            _ => return set,
        };
        set.0[usize::from(third(n))] = shape << (stride * (n - 3 * third(n)));
        set
    }

    /// Puts `cell` in and takes its peers out.
    pub(super) fn claim(&mut self, cell: Cell) {
        let [near, column] = LINES_OF_SIGHT[usize::from(cell.bit()).min(26)];
        let own = self.0[cell.band()] & !near | 1 << cell.bit();
        *self = *self - Self([column, column, column]);
        self.0[cell.band()] = own;
    }

    /// Keeps its cells outside `open`, and of `open` takes just those that see none of them.
    pub(super) fn spread(&mut self, open: Self) {
        *self = *self - open;
        let stubs = self.stubs().some;
        let columns = Count::of(stubs).fold(9, ROW).some;
        let mut boxes = Count::of(stubs).fold(1, THIRDS).some * 0o7;
        for (band, open) in self.0.iter_mut().zip(&open.0) {
            let seen = (occupied_rows(*band) * ROW) | (((columns | boxes) & ROW) * COLUMN);
            *band |= open & !seen;
            boxes >>= 9;
        }
    }

    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.0[cell.band()] ^= 1 << cell.bit();
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.band()] |= 1 << cell.bit();
    }

    pub(super) fn remove(&mut self, cell: Cell) {
        self.0[cell.band()] &= !(1 << cell.bit());
    }

    /// Takes out the first cell.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn pop(&mut self) -> Option<Cell> {
        let (n, word) = match &mut self.0 {
            [0, 0, 0] => return None,
            [0, 0, word] => (2, word),
            [0, word, _] => (1, word),
            [word, _, _] => (0, word),
        };
        let bit = band::first(*word);
        *word &= *word - 1;
        Some(Cell::in_band(n, bit))
    }

    pub(crate) fn first(mut self) -> Option<Cell> {
        self.pop()
    }

    /// The cell of a set that has just one.
    pub(crate) fn only(mut self) -> Option<Cell> {
        self.pop().filter(|_| self.is_empty())
    }

    /// Which of the nine cells of `house` are in the set: bit 0 is its first.
    pub(super) fn positions(&self, house: House) -> u16 {
        let band = |n| self.0[usize::from(third(n)).min(2)];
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

    /// The cells of the set in order, each only if its bit of `positions` is set.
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

    /// Which of `sets` have `cell`: bit 0 stands for the first.
    pub(super) fn having(sets: &[Self; 9], cell: Cell) -> u16 {
        let (band, bit) = (cell.band(), 1 << cell.bit());
        // Rotating leaves room for nine bits wherever the cell's lies.
        let add = |bits: u32, set: &Self| (bits | set.0[band] & bit).rotate_right(1);
        sets.iter()
            .fold(0, add)
            .rotate_left(9)
            .rotate_right(cell.bit().into()) as u16
    }

    /// Takes `cell` out of each of `sets`.
    pub(super) fn remove_from(sets: &mut [Self; 9], cell: Cell) {
        let (band, others) = (cell.band(), !(1 << cell.bit()));
        sets.iter_mut().for_each(|set| set.0[band] &= others);
    }

    /// The cells that are in at least one, two and three of `sets`.
    pub(super) fn tally(sets: &[Self; 9]) -> [Self; 3] {
        let mut tally = [Self::EMPTY; 3];
        for band in 0..3 {
            let [mut one, mut two, mut three] = [0; 3];
            for set in sets {
                three |= two & set.0[band];
                two |= one & set.0[band];
                one |= set.0[band];
            }
            [tally[0].0[band], tally[1].0[band], tally[2].0[band]] = [one, two, three];
        }
        tally
    }

    /// The cells that are the set's only one in some house, or `None` if it misses a house.
    pub(super) fn loners(&self) -> Option<Self> {
        let stubs = self.stubs();
        let (columns, boxes) = (stubs.fold(9, ROW), stubs.fold(1, THIRDS));
        if columns.some != ROW || boxes.some != THIRDS {
            return None;
        }

        let mut lone_boxes = (THIRDS - boxes.many) * 0o7;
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

    /// A box and a line that cross, where the set keeps to the crossing in one but not the other.
    /// With `in_box`, it is the box that has no further cell of the set.
    pub(super) fn confinement(&self, in_box: bool) -> Option<(House, House)> {
        // Each word has a bit for each crossing that holds a cell of the set.
        let first = |crossings: u32, box_shared: u32, line_shared: u32| {
            let shared = if in_box { line_shared } else { box_shared };
            let found = crossings & (box_shared ^ line_shared) & shared;
            (found != 0).then(|| band::first(found))
        };
        for (n, &band) in self.0.iter().enumerate() {
            let thirds = Count::of(Count::of(band).fold(1, THIRDS).some);
            let (boxes, rows) = (thirds.fold(9, ROW), thirds.fold(3, COLUMN));
            if let Some(bit) = first(thirds.some, boxes.many * COLUMN, rows.many * ROW) {
                let [block, row, _] = Cell::in_band(n, bit).houses();
                return Some((block, row));
            }
        }
        let stubs = Count::of(self.stubs().some);
        let (boxes, columns) = (stubs.fold(1, THIRDS), stubs.fold(9, ROW));
        let bit = first(stubs.some, boxes.many * 0o7, columns.many * COLUMN)?;
        let column = Cell::in_band(0, bit).column();
        Some((House::Box(third(bit)), House::Column(column)))
    }

    /// How many cells each column has within each band: nine counters a band.
    fn stubs(&self) -> Count {
        let mut stubs = Count::default();
        for band in self.0.iter().rev() {
            let stub = Count::of(*band).fold(9, ROW);
            stubs.some = stubs.some << 9 | stub.some;
            stubs.many = stubs.many << 9 | stub.many;
        }
        stubs
    }

    fn zip(self, other: Self, op: impl Fn(u32, u32) -> u32) -> Self {
        let (Self([a, b, c]), Self([x, y, z])) = (self, other);
        Self([op(a, x), op(b, y), op(c, z)])
    }
}

impl PartialEq for CellSet {
    // Deriving this calls `memcmp`, which on a small chip goes byte by byte.
    fn eq(&self, other: &Self) -> bool {
        self.zip(*other, |a, b| a ^ b).is_empty()
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    #[cfg_attr(target_os = "none", inline(never))]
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

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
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
    fn a_set_spreads_to_the_open_cells_that_it_does_not_see() {
        let mut chance = Chance::new(2);
        for set in random_sets().take(300) {
            let open: CellSet = Cell::all().filter(|_| chance.below(6) != 0).collect();
            let kept = set - open;
            let unseen = |cell: &Cell| (cell.peers() & kept).is_empty();
            let mut spread = set;
            spread.spread(open);
            assert_eq!(spread, kept | open.iter().filter(unseen).collect());
        }
    }

    #[test]
    fn positions_select_the_same_cells_again() {
        for set in random_sets().take(100) {
            for house in House::all() {
                let positions = set.positions(house);
                assert_eq!(house.cells().select(positions.into()), set & house.cells());
            }
        }
    }
}
