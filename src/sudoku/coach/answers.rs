//! Judges the answer to an exercise, which need not be the step that the coach would have taken.

#[cfg(feature = "full")]
use super::Subject;
use super::{Argument, Candidate, Link, Method, Need, Position, Proof, Prover};
use crate::edition::FULL;
#[cfg(feature = "full")]
use crate::sudoku::Grid;
use crate::sudoku::Technique;

/// How many uses of one pattern a position is searched for.
const MOST_USES: usize = 8;

impl Proof {
    /// The position before the step, of a puzzle with one solution.
    pub(crate) fn position(&self) -> Position {
        let board = self.board.clone();
        Position {
            board,
            unique: true,
        }
    }

    /// The digits that were on the board.
    #[cfg(feature = "full")]
    pub(crate) fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        self.board.write(&mut grid);
        self.board
            .open()
            .iter()
            .for_each(|cell| grid.set(cell, None));
        grid
    }

    /// Whether it is a hidden single in a house so full that there is nothing to look for.
    #[cfg(feature = "full")]
    pub(crate) fn is_trivial(&self) -> bool {
        let is_full = |subject| match subject {
            Subject::Digit(house, _) => (self.board.open() & house.cells()).len() < 4,
            Subject::Cell(_) => false,
        };
        self.places().is_some() && self.last_subject().is_some_and(is_full)
    }

    /// Whether the step is about a digit that goes in, not about candidates that go.
    pub(crate) fn settles(&self) -> Option<Candidate> {
        match self.argument {
            Argument::Grave(extra) => Some(extra),
            _ => self.places(),
        }
    }

    /// A step of the same kind from the same position that places `answer`, or removes it.
    ///
    /// Some long chain or net refutes nearly every false candidate, so those count only if they are
    /// about as short as this one.
    pub(crate) fn alike_for(&self, answer: Candidate) -> Option<Self> {
        let (method, position) = (self.method(), self.position());
        match self.settles() {
            Some(placed) if placed == answer => return Some(self.clone()),
            Some(_) => return self.single(answer),
            None if self.removes().contains(answer) => return Some(self.clone()),
            None if !self.candidates(answer.cell).contains(answer.digit) => return None,
            None => {}
        }
        let spare = usize::from(method.is_plain_chain());
        Prover::against(&position, method, answer, self.length() + spare)
            .filter(|proof| proof.removes().contains(answer))
            // A chip's stored exercises have one use of their pattern.
            .or_else(|| FULL.then(|| self.other_pattern(position, answer))?)
    }

    /// How many links it has.
    pub(crate) fn length(&self) -> usize {
        #[cfg(feature = "full")]
        if let Argument::Groups(..) = self.argument {
            return self.strides.len();
        }
        self.links.len()
    }

    fn single(&self, answer: Candidate) -> Option<Self> {
        let [cell, houses @ ..] = Need::met_by(answer);
        let needs = match self.method() {
            Method::Basic(Technique::NakedSingle) => &[cell][..],
            Method::Basic(Technique::HiddenSingle) => &houses,
            _ => return None,
        };
        let &(need, _) = (needs.iter()).find(|&&(need, bit)| need.options(&self.board) == bit)?;
        let mut proof = Self::new(self.method(), Argument::Single(answer), &self.board);
        proof.links.push(Link::to(answer, need)).ok()?;
        Some(proof)
    }

    /// Takes one use of the pattern after another, until one removes `answer`.
    fn other_pattern(&self, mut position: Position, answer: Candidate) -> Option<Self> {
        position.apply(self);
        for _ in 0..MOST_USES {
            let mut proof = position.pattern(self.method())?;
            if proof.removes().contains(answer) {
                // It must not owe anything to those before it.
                let (premises, later) = (proof.premises(), proof.board);
                proof.board = self.board.clone();
                let is_as_it_was = |cell| later.candidates(cell) == self.board.candidates(cell);
                let stands = match proof.argument {
                    Argument::Rectangle(four) => four.corners().iter().all(is_as_it_was),
                    _ => true,
                };
                return (stands && proof.premises().len() == premises.len()).then_some(proof);
            }
            position.apply(&proof);
        }
        None
    }
}

#[cfg(all(test, feature = "full"))]
mod tests {
    use super::*;
    use crate::sudoku::{Cell, Setter, Wish, clearest_use};

    /// For a few exercises: the step, how many notes there are, and the proof of each right answer.
    fn exercises(method: Method) -> impl Iterator<Item = (Proof, usize, Vec<Proof>)> {
        (0..8).map(move |seed| {
            let puzzle = Setter::new(Wish::Technique(method), seed).finish();
            let step = clearest_use(&puzzle, method).unwrap();
            let notes = |cell| {
                step.candidates(cell)
                    .iter()
                    .map(move |digit| Candidate::new(cell, digit))
            };
            let notes = Vec::from_iter(Cell::all().flat_map(notes));
            let right = notes.iter().filter_map(|&note| {
                let proof = step.alike_for(note)?;
                let is_true = puzzle.solution.get(note.cell) == Some(note.digit);
                assert_eq!(
                    (is_true, proof.method()),
                    (step.settles().is_some(), method)
                );
                Some(proof)
            });
            let right = right.collect();
            (step, notes.len(), right)
        })
    }

    #[test]
    fn another_use_of_the_technique_is_right_too() {
        let basic = [Technique::HiddenSingle, Technique::Pointing].map(Method::Basic);
        for method in basic.into_iter().chain([Method::Aic]) {
            let has_another = |(step, _, right): (Proof, _, Vec<Proof>)| {
                right.iter().any(|other| other.links != step.links)
            };
            assert!(exercises(method).any(has_another), "{method:?}");
        }
    }

    #[test]
    fn few_notes_are_right_even_for_a_net() {
        for method in [
            Method::XyChain,
            Method::Aic,
            Method::GroupedAic,
            Method::ForcingNet,
        ] {
            let add =
                |(notes, right), one: (_, usize, Vec<_>)| (notes + one.1, right + one.2.len());
            let (notes, right) = exercises(method).fold((0, 0), add);
            assert!(right * 15 < notes, "{method:?}: {right} of {notes}");
        }
    }
}
