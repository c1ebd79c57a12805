//! The 324 things that a solution must have: a digit in each cell, and each digit in each house.

use super::Candidate;
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, Digit, House, band};

/// What a [`Need`] asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    /// A digit for this cell.
    Cell(Cell),
    /// A place in this house for this digit.
    Digit(House, Digit),
}

/// Nine candidates, of which exactly one is true. Those still open are its *options*.
// The low five bits are a house's number or a cell's bit, and the rest a digit or 9 more than a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Need(u16);

const NEEDS: usize = 12 << 5;

/// The cells of each house, in the order of [`House::all`].
const MEMBERS: [[Cell; 9]; 27] = {
    let (mut members, mut index) = ([[Cell::FIRST; 9]; 27], 0);
    while let Some(cell) = Cell::new(index / 9, index % 9) {
        let [block, place, row, column] = SEATS[index as usize];
        members[block as usize][place as usize] = cell;
        members[9 + row as usize][column as usize] = cell;
        members[18 + column as usize][row as usize] = cell;
        index += 1;
    }
    members
};

/// Each cell's box, its place in that box, its row and its column.
const SEATS: [[u8; 4]; 81] = {
    let (mut seats, mut index) = ([[0; 4]; 81], 0);
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        let (block, place) = (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
        seats[index as usize] = [block, place, row, column];
        index += 1;
    }
    seats
};

impl Need {
    pub(super) const fn of_cell(cell: Cell) -> Self {
        Self((9 + cell.band() as u16) << 5 | cell.bit() as u16)
    }

    pub(super) const fn of_digit(house: House, digit: Digit) -> Self {
        Self((digit.index() as u16) << 5 | house.number() as u16)
    }

    /// The four needs that `candidate` would meet, its cell's first, and its bit in each.
    #[inline(always)]
    pub(super) fn met_by(candidate: Candidate) -> [(Self, u16); 4] {
        let [block, place, row, column] = SEATS[candidate.cell.index()];
        let digit = candidate.digit.index() as u16;
        let in_house = |house: u8, place: u8| (Self(digit << 5 | u16::from(house)), 1 << place);
        [
            (Self::of_cell(candidate.cell), 1 << digit),
            in_house(block, place),
            in_house(9 + row, column),
            in_house(18 + column, row),
        ]
    }

    pub fn subject(self) -> Subject {
        match self.digit() {
            Some(digit) => Subject::Digit(House::numbered(self.0 as u8 & 31), digit),
            None => Subject::Cell(self.cell()),
        }
    }

    /// The candidate that the lowest bit of `options` stands for.
    #[inline(always)]
    pub(super) fn first_of(self, options: u16) -> Option<Candidate> {
        let place = (options != 0).then(|| band::first(options.into()))?;
        Some(match self.digit() {
            Some(digit) => {
                let cells = MEMBERS.get(usize::from(self.0 & 31))?;
                Candidate::new(*cells.get(usize::from(place))?, digit)
            }
            None => Candidate::new(self.cell(), Digit::new(place + 1)?),
        })
    }

    /// The candidates that the bits of `options` stand for.
    #[inline(always)]
    pub(super) fn each(self, mut options: u16) -> impl Iterator<Item = Candidate> + Clone {
        core::iter::from_fn(move || {
            let option = self.first_of(options)?;
            options &= options - 1;
            Some(option)
        })
    }

    /// The options on `board`, a bit for each. A need that is met has none.
    pub(super) fn options(self, board: &Candidates) -> u16 {
        match self.subject() {
            Subject::Cell(cell) if board.open().contains(cell) => board.candidates(cell).bits(),
            Subject::Cell(_) => 0,
            Subject::Digit(house, digit) => board.places(digit).positions(house),
        }
    }

    #[inline(always)]
    const fn digit(self) -> Option<Digit> {
        Digit::new((self.0 >> 5) as u8 + 1)
    }

    #[inline(always)]
    const fn cell(self) -> Cell {
        Cell::in_band((self.0 >> 5) as usize - 9, self.0 as u8 & 31)
    }
}

/// The options of every need, at hand for a search that asks thousands of times.
#[derive(Clone)]
pub(super) struct Options([u16; NEEDS]);

impl Options {
    pub fn new(board: &Candidates) -> Self {
        let mut all = Self([0; NEEDS]);
        for digit in Digit::all() {
            for cell in board.places(digit).iter() {
                for (need, bit) in Need::met_by(Candidate::new(cell, digit)) {
                    *all.of_mut(need) |= bit;
                }
            }
        }
        all
    }

    #[inline(always)]
    pub fn of(&self, need: Need) -> u16 {
        self.0[usize::from(need.0).min(NEEDS - 1)]
    }

    #[inline(always)]
    pub fn of_mut(&mut self, need: Need) -> &mut u16 {
        &mut self.0[usize::from(need.0).min(NEEDS - 1)]
    }

    /// Whether a digit can be placed once `candidate` is gone.
    pub fn frees_a_single(&self, candidate: Candidate) -> bool {
        let needs = Need::met_by(candidate);
        needs
            .iter()
            .any(|&(need, bit)| is_lone(self.of(need) & !bit))
    }
}

/// Whether there is just one option.
#[inline(always)]
pub(super) const fn is_lone(options: u16) -> bool {
    // With no branch: only a lone bit and those under it outweigh the rest.
    options ^ options.wrapping_sub(1) > options.wrapping_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::{Level, deal};

    #[test]
    fn a_candidate_is_an_option_of_its_cell_and_its_three_houses() {
        let board = Candidates::new(deal(Level::Hard, 1).givens());
        let table = Options::new(&board);
        for (cell, digit) in Cell::all().zip(Digit::all().cycle().step_by(2)) {
            let candidate = Candidate::new(cell, digit);
            let needs = Need::met_by(candidate);
            assert_eq!(needs[0].0.subject(), Subject::Cell(cell));
            for (house, (need, _)) in cell.houses().into_iter().zip(&needs[1..]) {
                assert_eq!(need.subject(), Subject::Digit(house, digit));
                assert_eq!(*need, Need::of_digit(house, digit));
            }
            for (need, bit) in needs {
                assert_eq!(need.first_of(bit), Some(candidate));
                assert_eq!(table.of(need), need.options(&board));
            }
        }
    }
}
