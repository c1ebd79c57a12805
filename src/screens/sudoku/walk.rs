//! The coach at work on a board: the search for a proof, and then the proof, a page at a time.

use crate::narration::{name_of, narrate};
use crate::paint::square::{Piece, SPELLED_NOTES, Square, Thread, Wash, inside, note_place};
use crate::paint::{Lattice, Look, Text};
use crate::screens::layout::Scene;
use crate::sudoku::{
    Argument, Candidate, CandidateSet, Cell, CellSet, Digit, Link, Passage, Proof, Prover, Subject,
};
use crate::text::compose;

/// More links than this at once would hide the board.
const MOST_LINES: usize = 12;

pub(crate) enum Tutor {
    Seeking(Prover),
    Showing(Walk),
}

impl Tutor {
    pub fn walk(&self) -> Option<&Walk> {
        match self {
            Self::Showing(walk) => Some(walk),
            Self::Seeking(_) => None,
        }
    }
}

/// A proof, and what the page on show picks out of it.
pub(crate) struct Walk {
    pub proof: Proof,
    /// 0 is the summary.
    pub page: u8,
    lit: CandidateSet,
    /// The candidates that are true, as far as the page has come.
    supposed: CandidateSet,
    struck: CandidateSet,
    /// The cells that the page speaks of.
    cells: CellSet,
    /// The houses that it speaks of.
    houses: CellSet,
    /// The digits on the board that block the other options of a single.
    blockers: CellSet,
}

impl Walk {
    pub fn new(proof: Proof) -> Self {
        let mut walk = Self {
            proof,
            page: 0,
            lit: CandidateSet::EMPTY,
            supposed: CandidateSet::EMPTY,
            struck: CandidateSet::EMPTY,
            cells: CellSet::EMPTY,
            houses: CellSet::EMPTY,
            blockers: CellSet::EMPTY,
        };
        walk.turn_to(0);
        walk
    }

    pub fn has_more(&self) -> bool {
        usize::from(self.page) < self.proof.pages()
    }

    /// Goes `on` to the next page, or round to the summary; or else back.
    pub fn turn(&mut self, on: bool) {
        self.turn_to(match on {
            true if self.has_more() => self.page + 1,
            true => 0,
            false => self.page.saturating_sub(1),
        });
    }

    fn turn_to(&mut self, number: u8) {
        self.page = number;
        for set in [&mut self.lit, &mut self.supposed, &mut self.struck] {
            *set = CandidateSet::EMPTY;
        }
        (self.houses, self.blockers) = (CellSet::EMPTY, CellSet::EMPTY);
        let (argument, page) = (self.proof.argument, self.proof.page(number.into()));
        if let Argument::Net(supposed) = argument {
            self.supposed.insert(supposed);
        }
        match (argument, page) {
            (Argument::Net(supposed), Passage::Opening) => self.cells = CellSet::of(supposed.cell),
            (_, Passage::Link(index, link)) => self.pick_link(index, link),
            _ => self.pick_all(page),
        }
    }

    fn pick_all(&mut self, page: Passage) {
        let proof = &self.proof;
        (self.lit, self.cells) = (proof.premises(), proof.cells());
        if matches!(page, Passage::Summary | Passage::Conclusion) {
            self.struck = proof.removes().clone();
            self.supposed = CandidateSet::EMPTY;
        }
        let forced = proof.links.iter().filter_map(|link| link.forced);
        forced
            .chain(proof.places())
            .for_each(|one| self.supposed.insert(one));
        if let Argument::Single(_) | Argument::Lock(_) = proof.argument {
            for link in &proof.links {
                self.houses = self.houses | house_of(link);
            }
        }
        if let Argument::Single(placed) = proof.argument {
            self.blockers = proof.blocked().filter_map(|(_, blocker)| blocker).collect();
            if self.houses.is_empty() {
                self.houses = CellSet::matching(&|cell| cell.sees(placed.cell));
            }
        }
    }

    fn pick_link(&mut self, index: usize, link: Link) {
        let proof = &self.proof;
        let so_far = proof.links.iter().take(index + 1);
        so_far
            .filter_map(|link| link.forced)
            .for_each(|one| self.supposed.insert(one));
        (self.lit, self.houses) = (proof.options(link.need).collect(), house_of(&link));
        self.cells = self.lit.cells();
        if let Argument::Chain(..) | Argument::Net(_) = proof.argument {
            for option in proof.ruled_out(link) {
                self.struck.insert(option);
                if let Some(culprit) = proof.culprit(index, option) {
                    self.cells.insert(culprit.cell);
                }
            }
        }
    }

    /// The cells that should be labelled.
    pub fn named(&self) -> CellSet {
        self.cells | self.struck.cells()
    }

    /// Whether the picture can be followed only with every cell's candidates in it.
    pub fn needs_candidates(&self) -> bool {
        match self.proof.argument {
            Argument::Given(_) => false,
            Argument::Single(_) => self.proof.blocked().any(|(_, blocker)| blocker.is_none()),
            _ => true,
        }
    }

    /// The candidates that the page strikes from `cell`, as bits.
    pub fn struck(&self, cell: Cell) -> u16 {
        self.struck.at(cell).bits()
    }

    /// How `cell` looks, with its `digit` or else these `notes`.
    pub fn look(&self, cell: Cell, digit: Option<Digit>, notes: u16) -> Square {
        let mut square = match digit {
            Some(digit) => Square::with_digit(digit.get()),
            None => {
                let supposed = self.supposed.at(cell);
                let lit = self.lit.at(cell) | supposed;
                let mut square = Square::with_notes(notes, lit.bits(), self.struck(cell));
                if let Some(digit) = supposed.iter().next() {
                    square.suppose(digit.get());
                }
                square
            }
        };
        let named = self.cells.contains(cell);
        square.wash(match () {
            () if named => Wash::Lit,
            () if self.blockers.contains(cell) => Wash::Twin,
            () if self.houses.contains(cell) => Wash::House,
            () => Wash::None,
        });
        // Only a mistake names a cell that has a digit.
        square.mark(Square::WRONG, named && digit.is_some());
        square
    }

    /// The page's sentences, under the name of the method if it is `titled`. A card with no
    /// buttons is `bare`, and points on while there is more.
    pub fn text(&self, scene: &mut Scene, titled: bool, bare: bool) -> Text {
        use crate::text::Arg::{Number, Phrase};
        let (proof, page) = (&self.proof, usize::from(self.page));
        scene.compose_with(&|language, out| {
            let template: &[u8] = if page == 0 { b"%1\n" } else { b"%1\t%2/%3\n" };
            let args = [
                Phrase(name_of(proof.method())),
                Number(page as u32),
                Number(proof.pages() as u32),
            ];
            if titled || page == 0 {
                compose(
                    out,
                    language,
                    if titled { template } else { b"%1. " },
                    &args,
                );
            }
            narrate(proof, proof.page(page), language, out);
            if bare && self.has_more() {
                compose(out, language, b" \xbb", &[]);
            }
        })
    }

    /// Draws the links of a chain or a net: all of them if they are few, or else the page's own.
    pub fn lay_out_links(&self, scene: &mut Scene, lattice: &Lattice) {
        let proof = &self.proof;
        let linked = matches!(proof.argument, Argument::Chain(..) | Argument::Net(_));
        if !linked || inside(lattice.cell(lattice.first)).w < SPELLED_NOTES {
            return;
        }
        let shown = match proof.page(self.page.into()) {
            Passage::Link(index, _) => index..index + 1,
            Passage::Opening => 0..0,
            _ if proof.links.len() > MOST_LINES => 0..0,
            _ => 0..proof.links.len(),
        };
        let mut budget = 0..2 * MOST_LINES;
        let mut draw = |from: Candidate, to: Candidate, strong: bool| {
            let place = |one: Candidate| {
                note_place(
                    inside(lattice.cell(super::spot_of(one.cell))),
                    one.digit.get(),
                )
            };
            let (a, b) = (place(from), place(to));
            let line = Thread {
                note: a.w.min(255) as u8,
                rising: (b.x - a.x).signum() * (b.y - a.y).signum() < 0,
                strong,
            };
            // Within a cell the colours say enough.
            if from.cell != to.cell && budget.next().is_some() {
                scene.put(a.envelope(&b), Look::Sudoku(Piece::Link(line)), None);
            }
        };
        for (index, &link) in proof
            .links
            .iter()
            .enumerate()
            .take(shown.end)
            .skip(shown.start)
        {
            let alone = proof.ruled_out(link).count() == 1;
            for option in proof.ruled_out(link) {
                if let Some(culprit) = proof.culprit(index, option) {
                    draw(culprit, option, false);
                }
                if let Some(forced) = link.forced.filter(|_| alone) {
                    draw(option, forced, true);
                }
            }
        }
    }
}

/// The cells of the house that `link` is about, if it is about one.
fn house_of(link: &Link) -> CellSet {
    match link.need.subject() {
        Subject::Digit(house, _) => house.cells(),
        Subject::Cell(_) => CellSet::EMPTY,
    }
}
