//! Puzzles of other sizes than nine that are written on one line.

use super::glyph::{self, tokens};

const SIDES: [usize; 5] = [4, 6, 12, 16, 25];

/// The side of the puzzle on this line, whose cells are written together or all set apart.
pub(super) fn other_side(text: &str) -> Option<usize> {
    let side_of = |cells: usize| SIDES.into_iter().find(|side| side * side == cells);
    let together = tokens(text).find_map(|token| {
        let side = side_of(token.len()).filter(|_| token.is_ascii())?;
        let cells: Vec<&str> = (0..token.len()).map(|at| &token[at..=at]).collect();
        is_puzzle(&cells, side).then_some(side)
    });
    together.or_else(|| {
        let side = side_of(tokens(text).count())?;
        is_puzzle(&tokens(text).collect::<Vec<_>>(), side).then_some(side)
    })
}

/// Whether `cells` have a blank and as many signs as a row has places, and no row repeats one.
fn is_puzzle(cells: &[&str], side: usize) -> bool {
    let times = |sign: &&&str| cells.iter().filter(|cell| cell == sign).count();
    let blank = cells.iter().max_by_key(times);
    let is_sign = |cell: &&str| match cell.parse::<usize>() {
        Ok(number) => number <= side,
        Err(_) if side < 9 => cell.len() == 1 && cell.chars().all(glyph::is_cell),
        Err(_) => cell.len() == 1,
    };
    let repeats =
        |row: &[&str]| (1..side).any(|at| Some(&row[at]) != blank && row[..at].contains(&row[at]));
    let givens = cells.iter().filter(|&cell| Some(cell) != blank).count();
    givens >= side && cells.iter().all(is_sign) && !cells.chunks(side).any(repeats)
}
