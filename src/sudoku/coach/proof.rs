//! One step, and the argument for it.

use heapless::Vec;

use super::{Candidate, CandidateSet, Method, Need, Rectangle};
use crate::sudoku::candidates::Candidates;
use crate::sudoku::{Cell, CellSet, Digit, DigitSet, House, Technique};

/// The longest chain or net. A puzzle has no more blanks than this.
pub(super) const MOST_LINKS: usize = 64;

/// A need that a proof calls on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub need: Need,
    /// The one option that the links before it leave, in a chain or a net.
    pub forced: Option<Candidate>,
}

impl Link {
    pub(super) const fn to(forced: Candidate, need: Need) -> Self {
        let forced = Some(forced);
        Self { need, forced }
    }

    pub(super) const fn open(need: Need) -> Self {
        Self { need, forced: None }
    }
}

/// How a proof's links add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// There is none: the step comes from the solution, and says so.
    Given(Candidate),
    /// The one link has one option.
    Single(Candidate),
    /// Wherever the links are met, they use up as many other needs, here those of a house or, for
    /// a fish, of lines like it. A hidden subset uses up cells.
    Lock(House),
    /// If the first of these is false, the links force the second. What both rule out goes.
    Chain(Candidate, Candidate),
    /// If this is true, the links leave the last of them with no option.
    Net(Candidate),
    /// Four cells that would give the puzzle a second solution.
    Rectangle(Rectangle),
    /// Without this candidate every need would have two options, and the puzzle two solutions.
    Grave(Candidate),
    /// The links make a swordfish, unless one of these cells has their digit.
    Finned(CellSet),
    /// A chain from one group to another, whose links are the proof's strides.
    #[cfg(feature = "full")]
    Groups(super::Group, super::Group),
}

/// A step that places a digit or removes candidates, with all that it takes to check it.
///
/// ```
/// use pixel_puzzles::sudoku::{Method, deal_extreme};
///
/// let puzzle = deal_extreme(1);
/// let hard = puzzle.path().find(|proof| !matches!(proof.method(), Method::Basic(_))).unwrap();
/// println!("{}: {:?} rule out {:?}", hard.method().name(), hard.premises(), hard.removes());
/// ```
#[derive(Clone, Debug)]
pub struct Proof {
    method: Method,
    pub(crate) argument: Argument,
    pub(crate) links: Vec<Link, MOST_LINKS>,
    #[cfg(feature = "full")]
    pub(crate) strides: super::groups::Strides,
    pub(super) removes: CandidateSet,
    /// A reveal that picks one of several solutions.
    pub(crate) is_choice: bool,
    /// As it was before the step.
    pub(super) board: Candidates,
}

impl Proof {
    /// A proof with no link yet, which removes nothing yet.
    pub(super) fn new(method: Method, argument: Argument, board: &Candidates) -> Self {
        Self {
            method,
            argument,
            links: Vec::new(),
            #[cfg(feature = "full")]
            strides: Vec::new(),
            removes: CandidateSet::EMPTY,
            is_choice: false,
            board: board.clone(),
        }
    }

    /// A mistake or a reveal.
    pub(in crate::sudoku) fn given(what: Technique, at: Candidate, board: &Candidates) -> Self {
        Self::new(Method::Basic(what), Argument::Given(at), board)
    }

    /// The chain of `links` from `start`, if its ends rule anything out.
    pub(super) fn chain(
        method: Method,
        board: &Candidates,
        start: Candidate,
        links: &[Link],
    ) -> Option<Self> {
        let end = links.last()?.forced?;
        let mut proof = Self::new(method, Argument::Chain(start, end), board);
        proof.links.extend_from_slice(links).ok()?;
        for digit in Digit::all() {
            let rivals = |of: Candidate| match of.digit == digit {
                true => of.cell.peers(),
                false => CellSet::of(of.cell),
            };
            proof.remove(rivals(start) & rivals(end), digit);
        }
        (!proof.removes.is_empty()).then_some(proof)
    }

    /// The net of `links`, which is the same for `digit` in each of `cells`.
    pub(super) fn net(
        method: Method,
        board: &Candidates,
        (cells, digit): (CellSet, Digit),
        links: &[Link],
    ) -> Option<Self> {
        let supposed = Candidate::new(cells.first()?, digit);
        let mut proof = Self::new(method, Argument::Net(supposed), board);
        proof.links.extend_from_slice(links).ok()?;
        proof.remove(cells, digit);
        Some(proof)
    }

    /// Makes the step take `digit` from those of `cells` that have it.
    pub(super) fn remove(&mut self, cells: CellSet, digit: Digit) {
        self.removes
            .insert_all(cells & self.board.places(digit), digit);
    }

    /// The kind of step.
    pub const fn method(&self) -> Method {
        self.method
    }

    /// The digit that a single or a reveal places. Its rivals go without being listed.
    pub fn places(&self) -> Option<Candidate> {
        match self.argument {
            _ if self.method == Method::Basic(Technique::Mistake) => None,
            Argument::Given(placed) | Argument::Single(placed) => Some(placed),
            _ => None,
        }
    }

    /// The candidates that the step rules out.
    pub const fn removes(&self) -> &CandidateSet {
        &self.removes
    }

    /// The candidates that make the proof: all the options of each cell, and of each digit in a
    /// house, that it calls on. A hint colours these. A mistake and a reveal have none.
    pub fn premises(&self) -> CandidateSet {
        let mut premises = CandidateSet::EMPTY;
        for link in &self.links {
            self.options(link.need).for_each(|one| premises.insert(one));
        }
        if let Argument::Rectangle(rectangle) = self.argument {
            rectangle.add_premises(&mut premises);
        }
        #[cfg(feature = "full")]
        for stride in &self.strides {
            self.add_premises_of(stride, &mut premises);
        }
        premises
    }

    /// The cells of the premises, or the one cell of a mistake or a reveal.
    pub fn cells(&self) -> CellSet {
        match self.argument {
            Argument::Given(at) => CellSet::of(at.cell),
            _ => self.premises().cells(),
        }
    }

    /// The candidates that `cell` had before the step. A cell with a digit has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(Need::of_cell(cell).options(&self.board))
    }

    /// The candidates that could meet `need` before the step.
    pub(crate) fn options(&self, need: Need) -> impl Iterator<Item = Candidate> + Clone + use<> {
        need.each(need.options(&self.board))
    }
}
