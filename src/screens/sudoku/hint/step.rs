//! The reason for a hint without the coach: a lit pattern, and one sentence.

use core::task::Poll;

use super::{Reason, sentence};
use crate::paint::Text;
use crate::paint::square::{Square, Wash};
use crate::screens::layout::Scene;
use crate::sudoku::{CandidateSet, Cell, CellSet, Digit, Game, Method, Step, Technique};

impl Reason for Step {
    /// One slice finds it.
    type Progress = ();

    fn begin(_: &Game) {}

    fn seek((): &mut (), game: &Game) -> Poll<Option<Self>> {
        Poll::Ready(game.next_step())
    }

    fn method(&self) -> Method {
        Method::Basic(self.technique())
    }

    fn cells(&self) -> CellSet {
        self.pattern()
    }

    fn places(&self) -> Option<(Cell, Digit)> {
        self.placement()
    }

    fn losses(&self) -> CandidateSet {
        Step::losses(self)
    }

    fn rests_on_candidates(&self, game: &Game) -> bool {
        !self.affected().is_empty() || game.has_ruled_out()
    }

    fn struck(&self, cell: Cell, notes: u16) -> u16 {
        match self.affected().contains(cell) {
            true => self.removed().bits() & notes,
            false => 0,
        }
    }

    fn look(&self, cell: Cell, digit: Option<Digit>, notes: u16) -> Square {
        let in_pattern = self.pattern().contains(cell);
        // The digit to place shows even where it is no note.
        let lit = match self.placement() {
            _ if !in_pattern => 0,
            Some(_) => self.digits().bits(),
            None => self.digits().bits() & notes,
        };
        let mut square = match digit {
            Some(digit) => Square::with_digit(digit.get()),
            None => Square::with_notes(notes, lit, self.struck(cell, notes)),
        };
        square.wash(match in_pattern {
            true => Wash::Lit,
            false => wash_around(self, cell, digit),
        });
        let mistaken = in_pattern && self.technique() == Technique::Mistake;
        square.mark(Square::WRONG, mistaken);
        square
    }

    fn text(&self, scene: &mut Scene, _: bool) -> Text {
        sentence::sentence(scene, self)
    }
}

/// The wash of a cell that is not part of the pattern.
fn wash_around(step: &Step, cell: Cell, digit: Option<Digit>) -> Wash {
    let spoken_of = match step.technique() {
        // The digits that block the other places.
        Technique::HiddenSingle if digit.is_some_and(|digit| step.digits().contains(digit)) => {
            return Wash::Twin;
        }
        Technique::NakedSingle => step.pattern().iter().any(|lit| lit.sees(cell)),
        Technique::Fish(_) => sentence::fish_lines(step).covers(cell),
        _ => step
            .house()
            .into_iter()
            .chain(step.crossing())
            .any(|house| house.contains(cell)),
    };
    if spoken_of { Wash::House } else { Wash::None }
}
