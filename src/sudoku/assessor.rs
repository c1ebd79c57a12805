//! Solves and grades a grid, a little at a time.

use super::candidates::Candidates;
use super::search::{Outcome, Search};
use super::solver::conflict;
use super::{CellSet, Grid, Level, Puzzle, Verdict, techniques};

/// [`Puzzle::new`] in short slices, for a program that has other things to do meanwhile.
///
/// ```
/// use pixel_puzzles::sudoku::{Assessor, Level, deal};
///
/// let puzzle = deal(Level::Hard, 3);
/// let mut assessor = Assessor::new(puzzle.givens());
/// let outcome = loop {
///     if let Some(outcome) = assessor.step() {
///         break outcome;
///     }
///     // Poll the buttons, turn the spinner.
/// };
/// assert_eq!(outcome, Ok(puzzle));
/// ```
#[derive(Clone, Debug)]
pub struct Assessor {
    /// The givens, and around them a solution once one is found.
    digits: Grid,
    given: CellSet,
    task: Inquiry,
}

#[derive(Clone, Debug)]
enum Inquiry {
    Count(Search),
    /// Follow the techniques, which so far have called for this level.
    Grade(Candidates, Level),
    /// There are no solutions, one, or two and perhaps more.
    Done(u8, Option<Level>),
}

impl Assessor {
    /// Starts on `givens`.
    pub fn new(givens: &Grid) -> Self {
        Self {
            digits: *givens,
            given: CellSet::matching(&|cell| givens.get(cell).is_some()),
            task: Inquiry::Count(Search::new()),
        }
    }

    /// The grid that it was started on.
    pub fn givens(&self) -> Grid {
        let mut givens = Grid::EMPTY;
        for cell in self.given.iter() {
            givens.set(cell, self.digits.get(cell));
        }
        givens
    }

    /// Does a slice of the work. Once that is done, gives what [`Puzzle::new`] would, but perhaps
    /// with another of several solutions.
    pub fn step(&mut self) -> Option<Result<Puzzle, Verdict>> {
        let givens = self.givens();
        match &mut self.task {
            Inquiry::Count(search) => {
                let board = Candidates::new(&givens);
                self.task = match search.seek(&board, 2, &mut self.digits) {
                    Outcome::Unfinished => return None,
                    Outcome::Found(1) => Inquiry::Grade(board, Level::least_for(givens.filled())),
                    Outcome::Found(solutions) => Inquiry::Done(solutions, None),
                };
            }
            Inquiry::Grade(board, level) => {
                if board.fill_singles(None).is_ok() && board.open().is_empty() {
                    self.task = Inquiry::Done(1, Some(*level));
                } else if let Some(used) = techniques::eliminate(board, Level::Expert) {
                    *level = used.max(*level);
                } else {
                    self.task = Inquiry::Done(1, None);
                }
            }
            Inquiry::Done(0, _) => {
                return Some(Err(conflict(&givens).unwrap_or(Verdict::NoSolution)));
            }
            Inquiry::Done(..) if givens.filled() == 81 => return Some(Err(Verdict::Solved)),
            &mut Inquiry::Done(solutions, level) => {
                return Some(Ok(Puzzle {
                    givens,
                    solution: self.digits,
                    level,
                    unique: solutions == 1,
                }));
            }
        }
        None
    }
}
