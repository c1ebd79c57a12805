//! Which cells a cell sees, and which a house holds.

use super::cell::third;
use super::{Cell, CellSet, House};

impl Cell {
    /// Whether the two are different cells of one row, column or box.
    pub fn sees(self, other: Self) -> bool {
        let (mine, theirs) = (self.column(), other.column());
        let in_row_or_box = self.band() == other.band()
            && (self.bit() - mine == other.bit() - theirs || third(mine) == third(theirs));
        self != other && (mine == theirs || in_row_or_box)
    }

    /// The 20 cells that this one sees.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn peers(self) -> CellSet {
        let mut unseen = CellSet::ALL;
        unseen.claim(self);
        CellSet::ALL - unseen
    }
}

impl House {
    /// Whether `cell` is one of the nine.
    pub fn contains(self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }

    pub(crate) fn cells(self) -> CellSet {
        CellSet::of_house(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_house_has_nine_cells_unless_it_is_off_the_board() {
        assert!(House::all().all(|house| house.cells().len() == 9));
        for house in [House::Row(9), House::Column(40), House::Box(255)] {
            assert!(Cell::all().all(|cell| !house.contains(cell)));
        }
    }

    #[test]
    fn a_cell_sees_the_rest_of_its_row_column_and_box() {
        let block = |cell: Cell| (cell.row() / 3, cell.column() / 3);
        for a in Cell::all() {
            for b in Cell::all() {
                let shared = a.row() == b.row() || a.column() == b.column() || block(a) == block(b);
                assert_eq!(a.sees(b), shared && a != b);
                assert_eq!(a.houses().iter().any(|house| house.contains(b)), shared);
            }
        }
    }
}
