//! The groups of a position, which of them are rivals, and the bonds between them.

use heapless::Vec;

use super::{Bond, Group};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// A digit's groups are the bits of a `u128`. Where there are more, the largest sets are left out.
const GROUPS_A_DIGIT: usize = 128;
pub(super) const NODES: usize = 9 * GROUPS_A_DIGIT;
pub(super) const MOST_KNOTS: usize = 768;
const MOST_TIES: usize = 3 * MOST_KNOTS;
/// The most cells in an almost locked set.
const LARGEST_SET: usize = 5;
/// The most cells in a group: as many as a sentence names.
const LARGEST_GROUP: usize = 4;

/// The number of a group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Node(u16);

impl Node {
    pub fn new(digit: usize, place: u32) -> Self {
        Self((digit * GROUPS_A_DIGIT) as u16 + place as u16)
    }

    /// A number under [`NODES`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The index of its digit.
    pub fn digit(self) -> usize {
        self.index() / GROUPS_A_DIGIT
    }

    /// Its bit among the groups of that digit.
    pub fn bit(self) -> u128 {
        1 << (self.index() % GROUPS_A_DIGIT)
    }
}

/// Nodes of which at most one is false, and why.
pub(super) struct Knot {
    pub nodes: Vec<Node, { LARGEST_SET + 1 }, u8>,
    pub bond: Bond,
}

/// An entry in the list of a node's knots.
#[derive(Clone, Copy)]
struct Tie {
    knot: u16,
    next: u16,
}

/// Ends a list of ties.
const END: u16 = u16::MAX;

pub(super) struct Graph<'a> {
    board: &'a Candidates,
    /// A digit's single candidates come first.
    groups: [Vec<CellSet, GROUPS_A_DIGIT>; 9],
    singles: [Option<Node>; Candidate::COUNT],
    /// For each node, the groups of its digit that it rules out.
    rivals: [u128; NODES],
    /// For each node, the first and the last of its ties.
    lists: [[u16; 2]; NODES],
    ties: Vec<Tie, MOST_TIES>,
    knots: Vec<Knot, MOST_KNOTS>,
}

impl<'a> Graph<'a> {
    pub fn new(board: &'a Candidates) -> Self {
        Self {
            board,
            groups: [const { Vec::new() }; 9],
            singles: [None; Candidate::COUNT],
            rivals: [0; NODES],
            lists: [[END; 2]; NODES],
            ties: Vec::new(),
            knots: Vec::new(),
        }
    }

    /// Adds every candidate, and the bonds of cells; then of `houses` and of `sets`, if wanted. The
    /// simpler bonds come first in each list, so the search prefers them.
    pub fn build(&mut self, houses: bool, sets: bool) {
        for digit in Digit::all() {
            for cell in self.board.places(digit).iter() {
                let candidate = Candidate::new(cell, digit);
                self.singles[candidate.index()] = self.node(Group::of(candidate));
            }
        }
        for cell in self.board.pairs().iter() {
            self.bind_digits(CellSet::of(cell), self.board.candidates(cell), Bond::Cell);
        }
        for house in House::all().filter(|_| houses) {
            Digit::all().for_each(|digit| self.bind_places(house, digit));
        }
        if sets {
            self.bind_sets();
        }
        self.find_rivals();
    }

    pub fn group(&self, node: Node) -> Option<Group> {
        Some(Group {
            digit: Digit::new(node.digit() as u8 + 1)?,
            cells: *self.groups[node.digit()].get(node.index() % GROUPS_A_DIGIT)?,
        })
    }

    /// The node's candidate, if it has just one.
    pub fn candidate(&self, node: Node) -> Option<Candidate> {
        let group = self.group(node)?;
        Some(Candidate::new(group.cells.only()?, group.digit))
    }

    pub fn single(&self, candidate: Candidate) -> Option<Node> {
        self.singles[candidate.index()]
    }

    /// The candidates of a cell.
    pub fn singles_in(&self, cell: Cell) -> impl Iterator<Item = Node> {
        let first = cell.index() * 9;
        self.singles[first..first + 9].iter().flatten().copied()
    }

    pub fn rivals(&self, node: Node) -> u128 {
        self.rivals[node.index()]
    }

    /// The numbers of the knots that `node` is in.
    pub fn knots_of(&self, node: Node) -> impl Iterator<Item = u16> {
        let at = |index: u16| self.ties.get(usize::from(index));
        let [first, _] = self.lists[node.index()];
        core::iter::successors(at(first), move |tie| at(tie.next)).map(|tie| tie.knot)
    }

    pub fn knot(&self, number: u16) -> &Knot {
        &self.knots[usize::from(number)]
    }

    /// Binds the two parts of a digit's places, wherever a crossing house takes one of them.
    fn bind_places(&mut self, house: House, digit: Digit) {
        let places = self.board.places(digit) & house.cells();
        let Some(first) = places.first() else { return };
        let mut bind = |part: CellSet| {
            let groups = [part, places - part].map(|cells| Group { digit, cells });
            if groups.iter().all(|&group| self.is_of_use(group)) {
                self.bind(&groups, Bond::House(house));
            }
        };
        match (places.len(), house) {
            (2, _) => bind(CellSet::of(first)),
            (_, House::Box(_)) => {
                for cell in places.iter() {
                    let [_, row, column] = cell.houses();
                    bind(places & row.cells());
                    bind(places & column.cells());
                }
            }
            _ => bind(places & first.houses()[0].cells()),
        }
    }

    fn bind_sets(&mut self) {
        let mut sets = Vec::<(CellSet, DigitSet), MOST_KNOTS>::new();
        for house in House::all() {
            let open = (self.board.open() & house.cells()).iter();
            let cells: Vec<_, 9> = open.map(|at| (at, self.board.candidates(at))).collect();
            gather(&cells, (CellSet::EMPTY, DigitSet::EMPTY), 1, &mut |set| {
                // A set that lies in a line and a box has been found in the box.
                let in_box = |cell: Cell| (set.0 - cell.houses()[0].cells()).is_empty();
                if matches!(house, House::Box(_)) || !set.0.first().is_some_and(in_box) {
                    sets.push(set).ok();
                }
            });
        }
        for size in 2..=LARGEST_SET {
            for &(cells, digits) in sets.iter().filter(|set| set.1.len() == size + 1) {
                self.bind_digits(cells, digits, Bond::Set(cells));
            }
        }
    }

    /// Binds the groups that `digits` make in `cells`.
    fn bind_digits(&mut self, cells: CellSet, digits: DigitSet, bond: Bond) {
        let group = |digit| Group {
            digit,
            cells: cells & self.board.places(digit),
        };
        let useful = digits.iter().map(group).filter(|&one| self.is_of_use(one));
        let groups: Vec<_, 9> = useful.collect();
        if groups.len() > 1 {
            self.bind(&groups, bond);
        }
    }

    /// Whether the group has a rival, without which no chain goes through it.
    fn is_of_use(&self, group: Group) -> bool {
        let size = group.cells.len();
        let has_rival = || !(group.rivals(group.digit) & self.board.places(group.digit)).is_empty();
        size == 1 || (2..=LARGEST_GROUP).contains(&size) && has_rival()
    }

    /// Records that at most one of `groups` is false.
    fn bind(&mut self, groups: &[Group], bond: Bond) -> Option<()> {
        let nodes = groups.iter().filter_map(|&one| self.node(one)).collect();
        let knot = self.knots.len() as u16;
        self.knots.push(Knot { nodes, bond }).ok()?;
        for node in &self.knots.last()?.nodes {
            let (number, [first, last]) = (self.ties.len() as u16, &mut self.lists[node.index()]);
            self.ties.push(Tie { knot, next: END }).ok()?;
            match self.ties.get_mut(usize::from(*last)) {
                Some(tie) => tie.next = number,
                None => *first = number,
            }
            *last = number;
        }
        Some(())
    }

    /// The node of `group`, which is added if it is new and there is room.
    fn node(&mut self, group: Group) -> Option<Node> {
        if let Some(cell) = group.cells.only()
            && let known @ Some(_) = self.single(Candidate::new(cell, group.digit))
        {
            return known;
        }
        let groups = &mut self.groups[group.digit.index()];
        let known = groups.iter().position(|&cells| cells == group.cells);
        let place = known.or_else(|| groups.push(group.cells).ok().map(|()| groups.len() - 1))?;
        Some(Node::new(group.digit.index(), place as u32))
    }

    fn find_rivals(&mut self) {
        for (digit, groups) in Digit::all().zip(&self.groups) {
            // For each cell, the groups that have it.
            let (mut having, mut all) = ([0u128; 81], 0);
            for (place, cells) in groups.iter().enumerate() {
                all |= 1 << place;
                (cells.iter()).for_each(|cell| having[cell.index()] |= 1 << place);
            }
            // For each cell, the groups that it wholly sees.
            let (places, mut seen) = (self.board.places(digit), [0u128; 81]);
            for cell in places.iter() {
                let unseen = (places - cell.peers()).iter();
                seen[cell.index()] = unseen.fold(all, |seen, far| seen & !having[far.index()]);
            }
            for (cells, place) in groups.iter().zip(0..) {
                self.rivals[Node::new(digit.index(), place).index()] =
                    (cells.iter()).fold(all, |rivals, cell| rivals & seen[cell.index()]);
            }
        }
    }
}

/// Tells `found` of each almost locked set that one or more of `rest` make with the cells `so_far`,
/// which with one more are `size`.
fn gather(
    mut rest: &[(Cell, DigitSet)],
    so_far: (CellSet, DigitSet),
    size: usize,
    found: &mut dyn FnMut((CellSet, DigitSet)),
) {
    while let Some(&(cell, digits)) = rest.split_off_first() {
        let set = (so_far.0 | CellSet::of(cell), so_far.1 | digits);
        if size > 1 && set.1.len() == size + 1 {
            found(set);
        }
        if size < LARGEST_SET && set.1.len() <= LARGEST_SET + 1 {
            gather(rest, set, size + 1, found);
        }
    }
}
