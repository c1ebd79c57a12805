//! Counts a grid's solutions and grades it.

use super::candidates::Candidates;
use super::{Cell, Grid, Level, search, techniques};

/// What a grid amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It has this solution and no other.
    Unique(Grid),
    /// It has this solution and others.
    Multiple(Grid),
    /// It is full, and right.
    Solved,
    /// No digit repeats, yet it cannot be completed.
    NoSolution,
    /// These two cells, given in reading order, see each other and hold the same digit.
    Conflict(Cell, Cell),
}

/// Finds out whether `grid` has no solution, one or more.
///
/// ```
/// use pixel_puzzles::sudoku::{Grid, Verdict, solve};
///
/// assert!(matches!(solve(&Grid::EMPTY), Verdict::Multiple(_)));
/// ```
pub fn solve(grid: &Grid) -> Verdict {
    assess(grid).0
}

/// The level of a puzzle with one solution, or `None` if it is beyond the techniques.
///
/// Any other grid has no level either.
pub fn grade(grid: &Grid) -> Option<Level> {
    reason(grid, &mut Candidates::new(grid))
}

/// [`solve`] and [`grade`] at once, for the cost of the first.
///
/// ```
/// use pixel_puzzles::sudoku::{Level, Verdict, assess, deal};
///
/// let (verdict, level) = assess(deal(Level::Hard, 1).givens());
/// assert!(matches!(verdict, Verdict::Unique(_)));
/// assert_eq!(level, Some(Level::Hard));
/// ```
pub fn assess(grid: &Grid) -> (Verdict, Option<Level>) {
    // The techniques lose no solution, so the search can start where they stop.
    let mut board = Candidates::new(grid);
    let level = reason(grid, &mut board);
    let mut solution = Grid::EMPTY;
    let solutions = search::count(&board, 2, u32::MAX, &mut |board| board.write(&mut solution));
    let verdict = match solutions {
        0 => conflict(grid).unwrap_or(Verdict::NoSolution),
        1 if grid.filled() == 81 => Verdict::Solved,
        1 => Verdict::Unique(solution),
        _ => Verdict::Multiple(solution),
    };
    (verdict, level)
}

/// Takes the board of `grid` as far as the techniques go. If that is to the end, gives the level.
fn reason(grid: &Grid, board: &mut Candidates) -> Option<Level> {
    let givens = Some(grid.filled()).filter(|&givens| givens < 81)?;
    let mut level = Level::least_for(givens);
    loop {
        board.fill_singles(None).ok()?;
        if board.open().is_empty() {
            return Some(level);
        }
        level = level.max(techniques::eliminate(board, Level::Expert)?);
    }
}

pub(super) fn conflict(grid: &Grid) -> Option<Verdict> {
    Cell::all().find_map(|first| {
        let digit = grid.get(first)?;
        let second = first
            .peers()
            .iter()
            .find(|&peer| grid.get(peer) == Some(digit))?;
        Some(Verdict::Conflict(first, second))
    })
}
