//! The coach's reason for a hint: a proof, a page at a time.

use core::task::Poll;

use super::Reason;
use crate::paint::Text;
use crate::paint::square::Square;
use crate::screens::layout::Scene;
use crate::screens::sudoku::walk::Walk;
use crate::sudoku::{CandidateSet, Cell, CellSet, Digit, Game, Method, Prover};

impl Reason for Walk {
    type Progress = Prover;

    fn begin(game: &Game) -> Prover {
        Prover::new(&game.position())
    }

    fn seek(prover: &mut Prover, game: &Game) -> Poll<Option<Self>> {
        let proof = match game.correction() {
            Some(correction) => Some(correction),
            None if !prover.step() => return Poll::Pending,
            None => prover.proof().cloned().or_else(|| game.gift()),
        };
        Poll::Ready(proof.map(Self::new))
    }

    fn percent(prover: &Prover) -> Option<u8> {
        Some(prover.percent())
    }

    fn method(&self) -> Method {
        self.proof.method()
    }

    fn cells(&self) -> CellSet {
        self.proof.cells()
    }

    fn places(&self) -> Option<(Cell, Digit)> {
        self.proof.places().map(|one| (one.cell, one.digit))
    }

    fn losses(&self) -> CandidateSet {
        self.proof.removes().clone()
    }

    fn rests_on_candidates(&self, _: &Game) -> bool {
        self.needs_candidates()
    }

    fn struck(&self, cell: Cell, _: u16) -> u16 {
        Walk::struck(self, cell)
    }

    fn look(&self, cell: Cell, digit: Option<Digit>, notes: u16) -> Square {
        Walk::look(self, cell, digit, notes)
    }

    fn text(&self, scene: &mut Scene, titled: bool) -> Text {
        Walk::text(self, scene, titled, false)
    }

    fn walk(&self) -> Option<&Walk> {
        Some(self)
    }

    fn walk_mut(&mut self) -> Option<&mut Walk> {
        Some(self)
    }
}
