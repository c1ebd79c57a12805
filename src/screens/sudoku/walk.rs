//! The coach at work on a board: the search for a proof, and then the proof, a page at a time.

use crate::narration::{name_of, narrate};
use crate::paint::square::{Piece, SPELLED_NOTES, Square, Thread, Wash, inside, note_place};
use crate::paint::{Lattice, Look, Text};
use crate::screens::layout::Scene;
use crate::sudoku::{
    Argument, Candidate, Cell, CellSet, Digit, MOST_LINES, Picture, Proof, Prover,
};
use crate::text::{Composed, Language, compose};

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
    picture: Picture,
}

impl Walk {
    pub fn new(proof: Proof) -> Self {
        let mut walk = Self {
            proof,
            page: 0,
            picture: Picture::BLANK,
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
        self.picture
            .show(&self.proof, self.proof.page(number.into()));
    }

    /// The cells that should be labelled.
    pub fn named(&self) -> CellSet {
        self.picture.cells
            | self.picture.supposed.cells() & self.picture.apart
            | self.picture.struck.cells()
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
        self.picture.struck.at(cell).bits()
    }

    /// How `cell` looks, with its `digit` or else these `notes`.
    pub fn look(&self, cell: Cell, digit: Option<Digit>, notes: u16) -> Square {
        let mut square = match digit {
            Some(digit) => Square::with_digit(digit.get()),
            None => {
                let supposed = self.picture.supposed.at(cell);
                let lit = self.picture.lit.at(cell) | supposed;
                let mut square = Square::with_notes(notes, lit.bits(), self.struck(cell));
                if let Some(digit) = supposed.iter().next() {
                    square.suppose(digit.get());
                }
                square
            }
        };
        let named = self.picture.cells.contains(cell);
        square.wash(match () {
            () if named => Wash::Lit,
            () if self.picture.apart.contains(cell) => Wash::Twin,
            () if self.picture.houses.contains(cell) => Wash::House,
            () => Wash::None,
        });
        // Only a mistake names a cell that has a digit.
        square.mark(Square::WRONG, named && digit.is_some());
        square
    }

    /// Appends the page's sentences.
    pub fn narrate(&self, language: Language, out: &mut Composed) {
        narrate(
            &self.proof,
            self.proof.page(self.page.into()),
            language,
            out,
        );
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
            self.narrate(language, out);
            if bare && self.has_more() {
                compose(out, language, b" \xbb", &[]);
            }
        })
    }

    /// Draws the page's links.
    pub fn lay_out_links(&self, scene: &mut Scene, lattice: &Lattice) {
        if inside(lattice.cell(lattice.first)).w < SPELLED_NOTES {
            return;
        }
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
        self.proof
            .draw_lines(self.proof.page(self.page.into()), &mut draw);
    }
}
