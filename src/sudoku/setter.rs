//! Deals puzzles to order: symmetric ones, and those that need one technique.

use super::candidates::Candidates;
use super::dealer::givens_wanted;
use super::stock::stock;
use super::trial::Trial;
use super::{
    Cell, Grid, Level, Method, Position, Proof, Prover, Puzzle, Symmetry, deal, grade, search,
};
use crate::chance::Chance;

/// How many dead ends to meet in looking for a second solution, before keeping a given.
const PATIENCE: u32 = 64;

/// What a [`Setter`] is to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wish {
    /// A puzzle of this level.
    Level(Level),
    /// A puzzle such as [`deal_extreme`](super::deal_extreme) gives.
    Extreme,
    /// A puzzle whose [path](Puzzle::path) has this method, and none that [comes after](Method::all)
    /// it. There is none for a mistake or a reveal, so the search for those never ends.
    Technique(Method),
}

/// Deals a puzzle to order, in slices. A seed gives the same puzzle on every target.
///
/// ```
/// use pixel_puzzles::sudoku::{Method, Setter, Wish};
///
/// let puzzle = Setter::new(Wish::Technique(Method::WWing), 1).symmetric().finish();
/// assert!(puzzle.path().any(|proof| proof.method() == Method::WWing));
/// ```
#[derive(Clone, Debug)]
pub struct Setter {
    wish: Wish,
    symmetric: bool,
    chance: Chance,
}

impl Setter {
    /// Starts on a puzzle.
    pub fn new(wish: Wish, seed: u64) -> Self {
        // Wishes differ in their solutions too, or one sheet would give another away.
        let kind = match wish {
            Wish::Level(level) => level as u64,
            Wish::Extreme => 4,
            Wish::Technique(method) => 5 + u64::from(method.number()),
        };
        Self {
            wish,
            symmetric: false,
            chance: Chance::new(seed ^ kind << 40),
        }
    }

    /// Asks for givens that look the same turned upside down. With a rare technique, such as a quad or
    /// a jellyfish, that can take minutes.
    #[must_use]
    pub const fn symmetric(mut self) -> Self {
        self.symmetric = true;
        self
    }

    /// Makes one attempt, which takes a desktop about a millisecond, and gives the puzzle if it will do.
    pub fn step(&mut self) -> Option<Puzzle> {
        let (start, solution) = self.stocked().unwrap_or_else(|| {
            let solution = deal(Level::Easy, self.seed()).solution;
            (solution, solution)
        });
        let (fewest, most) = match self.wish {
            Wish::Level(level) => givens_wanted(level),
            _ => (17, 81),
        };
        let givens = self.dig(start, &solution, fewest);
        let puzzle = Puzzle {
            givens,
            solution,
            level: grade(&givens),
            unique: true,
        };
        (givens.filled() <= most && self.will_do(&puzzle)).then_some(puzzle)
    }

    /// Does all the work at once.
    pub fn finish(mut self) -> Puzzle {
        loop {
            if let Some(puzzle) = self.step() {
                return puzzle;
            }
        }
    }

    fn seed(&mut self) -> u64 {
        (0..4).fold(0, |seed, _| {
            seed << 16 | u64::from(self.chance.below(u16::MAX))
        })
    }

    /// For a rare technique, a stored puzzle in a new disguise and with a few more givens, so that
    /// others can go; and its solution.
    fn stocked(&mut self) -> Option<(Grid, Grid)> {
        let puzzles = match self.wish {
            Wish::Technique(method) if !self.symmetric => stock(method)?,
            _ => return None,
        };
        let stored = puzzles[usize::from(self.chance.below(puzzles.len() as u16))];
        let Puzzle {
            mut givens,
            solution,
            ..
        } = Puzzle::new(&Symmetry::new(self.seed()).of_grid(&stored.parse().ok()?)).ok()?;
        for cell in Cell::all().filter(|_| self.chance.below(12) == 0) {
            givens.set(cell, solution.get(cell));
        }
        Some((givens, solution))
    }

    /// Hides cells in random order, each unless that gives a second solution, down to `fewest` givens.
    fn dig(&mut self, mut givens: Grid, solution: &Grid, fewest: usize) -> Grid {
        let mut untried: heapless::Vec<Cell, 81> = Cell::all()
            .filter(|&cell| givens.get(cell).is_some())
            .collect();
        untried.truncate(if self.symmetric { 41 } else { 81 });
        while !untried.is_empty() && givens.filled() > fewest {
            let cell = untried.swap_remove(self.chance.below(untried.len() as u16).into());
            let across = Cell::new(8 - cell.row(), 8 - cell.column()).filter(|_| self.symmetric);
            let hidden = [cell].into_iter().chain(across);
            let mut fewer = givens;
            hidden.clone().for_each(|cell| fewer.set(cell, None));
            let board = Candidates::new(&fewer);
            let is_forced = |cell| {
                let mut rival = board.clone();
                rival.rule_out(cell, solution.digit_set(cell));
                search::has_none(&rival, PATIENCE)
            };
            if hidden.clone().all(is_forced) {
                givens = fewer;
            }
        }
        givens
    }

    fn will_do(&self, puzzle: &Puzzle) -> bool {
        match self.wish {
            Wish::Level(level) => puzzle.level == Some(level),
            Wish::Extreme => {
                let mut trial = Trial::new(&puzzle.givens);
                while !trial.is_passed() && trial.advance(&puzzle.givens).is_some() {}
                trial.is_passed()
            }
            Wish::Technique(method) => clearest_use(puzzle, method).is_some(),
        }
    }
}

/// The step by `method` on the path of `puzzle` that has the smallest proof and then the fewest blanks,
/// if the path takes none that comes after it.
pub(crate) fn clearest_use(puzzle: &Puzzle, method: Method) -> Option<Proof> {
    let is_allowed =
        |tried| Method::all().find(|&one| one == tried || one == method) == Some(tried);
    let (mut position, mut clearest) = (Position::new(puzzle), None::<Proof>);
    while !position.is_solved() {
        let mut prover = Prover::new(&position);
        while !prover.step() {
            prover.method().filter(|&tried| is_allowed(tried))?;
        }
        let proof = prover.proof().filter(|proof| is_allowed(proof.method()))?;
        let is_clearer = |other: &Proof| proof.premises().len() <= other.premises().len();
        if proof.method() == method
            && !proof.is_trivial()
            && clearest.as_ref().is_none_or(is_clearer)
        {
            clearest = Some(proof.clone());
        }
        position.apply(proof);
        // Singles come before all else, and their order changes nothing that follows.
        if proof.places().is_none() || !Method::all().take(2).any(|single| single == method) {
            position.board.fill_singles(None).ok()?;
        }
    }
    clearest
}
