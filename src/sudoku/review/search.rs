//! The proofs that a review rests on, each found in slices.

use super::{MomentKind, Replay};
use crate::sudoku::{
    Audit, Candidate, CellSet, Grid, Position, Proof, Prover, Puzzle, Technique, coach,
};

/// Finds the simplest step on a replayed board, as a hint would: a wrong digit comes first.
#[allow(clippy::large_enum_variant, reason = "there is no heap to box one in")]
pub(crate) enum StepSearch {
    Auditing(Audit, Position),
    Proving(Prover, Position),
}

impl StepSearch {
    /// For a moment of this `kind`, at which `replay` stands.
    pub fn new(replay: &Replay, kind: MomentKind) -> Self {
        let position = match kind {
            MomentKind::Stall { .. } => replay.position(),
            _ => replay.game.position(),
        };
        Self::Auditing(replay.game.audit_errors(), position)
    }

    /// Does a slice. At the end it gives the step, which a solved board lacks.
    pub fn step(&mut self, replay: &mut Replay) -> Option<Option<Proof>> {
        let game = &mut replay.game;
        match self {
            Self::Auditing(audit, position) => match game.pursue(audit)?.first() {
                Some(cell) => Some(game.cells().get(cell).map(|digit| {
                    let wrong = Candidate::new(cell, digit);
                    Proof::given(Technique::Mistake, wrong, &position.board)
                })),
                None => {
                    *self = Self::Proving(Prover::new(position), position.clone());
                    None
                }
            },
            Self::Proving(prover, position) => prover.step().then(|| {
                let gift = || coach::reveal(position, &game.puzzle().solution);
                prover.proof().cloned().or_else(gift)
            }),
        }
    }
}

/// The hardest step on a puzzle's way from its givens to its solution.
pub(crate) struct Hardest {
    pub proof: Proof,
    /// The digits that are placed by then.
    pub grid: Grid,
}

/// Walks that way.
pub(super) struct HardestSearch {
    grid: Grid,
    position: Position,
    prover: Prover,
}

impl HardestSearch {
    pub fn new(puzzle: &Puzzle) -> Self {
        let position = Position::new(puzzle);
        Self {
            grid: *puzzle.givens(),
            prover: Prover::new(&position),
            position,
        }
    }

    /// Does a slice, which may find a harder step than `hardest`, and tells whether it was the last.
    pub fn step(&mut self, puzzle: &Puzzle, hardest: &mut Option<Hardest>) -> bool {
        if !self.prover.step() {
            return false;
        }
        let gift = || coach::reveal(&self.position, &puzzle.solution);
        let Some(proof) = self.prover.proof().cloned().or_else(gift) else {
            return true;
        };
        let (grid, open) = (self.grid, self.position.board.open());
        self.position.apply(&proof);
        let placed: CellSet = open - self.position.board.open();
        for cell in placed.iter() {
            self.grid.set(cell, puzzle.solution.get(cell));
        }
        self.prover = Prover::new(&self.position);
        let is_harder = |than: &Hardest| proof.rating().tenths() > than.proof.rating().tenths();
        if hardest.as_ref().is_none_or(is_harder) {
            *hardest = Some(Hardest { proof, grid });
        }
        false
    }
}
