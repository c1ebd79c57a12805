//! Makes puzzles that are beyond expert, a little at a time.

use super::candidates::Candidates;
use super::trial::Trial;
use super::{Cell, CellSet, Dealer, Level, Puzzle, search};
use crate::chance::Chance;

/// How many dead ends to meet in looking for a second solution, before keeping the given.
const PATIENCE: u32 = 8;

/// Deals an extreme puzzle: no pattern finishes it, but plain chains do, with no
/// forcing net. A seed gives the same puzzle on every target, but `full` knows more patterns, and so
/// turns down more.
///
/// ```
/// use pixel_puzzles::sudoku::{Method, deal_extreme};
///
/// let puzzle = deal_extreme(42);
/// assert!(puzzle.is_unique() && puzzle.level().is_none());
/// assert!(puzzle.path().all(|proof| proof.method() != Method::ForcingNet));
/// ```
pub fn deal_extreme(seed: u64) -> Puzzle {
    let mut dealer = ExtremeDealer::new(seed);
    loop {
        if let Some(puzzle) = dealer.step() {
            return puzzle;
        }
    }
}

/// [`deal_extreme`] in short slices, as [`Dealer`] is for the four levels.
///
/// It takes a medium puzzle, hides every given that the one solution can do without, and has the
/// coach solve the rest. If that is too easy or too hard, it starts over.
#[derive(Clone, Debug)]
pub struct ExtremeDealer {
    chance: Chance,
    /// What there is of the puzzle, once a medium one has been dealt.
    puzzle: Option<Puzzle>,
    task: Attempt,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is no heap to box one in")]
enum Attempt {
    Deal(Dealer),
    /// Try to hide each of these givens.
    Hide(CellSet),
    Try(Trial),
}

impl ExtremeDealer {
    /// Starts on a puzzle.
    pub fn new(seed: u64) -> Self {
        Self {
            chance: Chance::new(seed),
            puzzle: None,
            // Not the medium puzzle of the same seed.
            task: Attempt::Deal(Dealer::new(Level::Medium, !seed)),
        }
    }

    /// Does a slice of the work, and gives the puzzle once it is ready.
    pub fn step(&mut self) -> Option<Puzzle> {
        if let Attempt::Try(trial) = &self.task
            && trial.is_passed()
        {
            return self.puzzle.clone();
        }
        if self.advance().is_none() {
            let mut part = || u64::from(self.chance.below(u16::MAX));
            let seed = part() << 32 | part() << 16 | part();
            self.task = Attempt::Deal(Dealer::new(Level::Medium, seed));
        }
        None
    }

    /// Gives `None` if the puzzle in hand is of no use.
    fn advance(&mut self) -> Option<()> {
        match &mut self.task {
            Attempt::Deal(dealer) => {
                if let Some(medium) = dealer.step() {
                    let givens = CellSet::matching(&|cell| medium.givens.get(cell).is_some());
                    self.task = Attempt::Hide(givens);
                    self.puzzle = Some(Puzzle {
                        level: None,
                        ..medium
                    });
                }
            }
            Attempt::Hide(untried) => {
                let puzzle = self.puzzle.as_mut()?;
                let chosen = self.chance.below(untried.len() as u16);
                if let Some(cell) = untried.iter().nth(chosen.into()) {
                    untried.remove(cell);
                    hide_if_spare(puzzle, cell);
                } else {
                    self.task = Attempt::Try(Trial::new(&puzzle.givens));
                }
            }
            Attempt::Try(trial) => trial.advance(&self.puzzle.as_ref()?.givens)?,
        }
        Some(())
    }
}

/// Takes away the given in `cell`, if the puzzle surely keeps to one solution without it.
fn hide_if_spare(puzzle: &mut Puzzle, cell: Cell) {
    puzzle.givens.set(cell, None);
    let mut rival = Candidates::new(&puzzle.givens);
    rival.rule_out(cell, puzzle.solution.digit_set(cell));
    if !search::has_none(&rival, PATIENCE) {
        puzzle.givens.set(cell, puzzle.solution.get(cell));
    }
}
