//! Where the mines of a board lie.

use std::fmt;

use pixel_puzzles::mines::{Cell, Spec};

use crate::cause::Cause;

/// A Minesweeper board. It displays as the text of a `.mines` file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The width in cells.
    pub columns: u8,
    /// The height in cells.
    pub rows: u8,
    /// The safe cell to dig on loading.
    pub start: Option<Cell>,
    /// Row by row.
    pub(crate) mines: Vec<bool>,
}

impl Field {
    /// A board of the size of `spec`, with mines wherever `is_mine` says.
    pub fn new(spec: Spec, start: Option<Cell>, is_mine: impl Fn(Cell) -> bool) -> Self {
        let (columns, rows) = (spec.columns(), spec.rows());
        let mut mines = Vec::with_capacity(spec.cells());
        for row in 0..rows {
            mines.extend((0..columns).map(|column| is_mine(Cell { row, column })));
        }
        Self {
            columns,
            rows,
            start,
            mines,
        }
    }

    /// Whether `cell` is on the board and mined.
    pub fn is_mine(&self, cell: Cell) -> bool {
        let index = usize::from(cell.row) * usize::from(self.columns) + usize::from(cell.column);
        cell.column < self.columns && self.mines.get(index) == Some(&true)
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> usize {
        self.mines.iter().filter(|&&mine| mine).count()
    }

    /// The board, if it is within the game's limits.
    pub(crate) fn playable(self) -> Result<Self, Cause> {
        if self.columns.max(self.rows) > Spec::MAX_SIDE {
            Err(Cause::FieldTooLarge)
        } else if self.mines.contains(&true) && self.mines.contains(&false) {
            Ok(self)
        } else {
            Err(Cause::MineCount)
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(self.mines.len() + usize::from(self.rows));
        for row in 0..self.rows {
            text.extend(
                (0..self.columns).map(|column| match (Cell { row, column }) {
                    cell if self.is_mine(cell) => '*',
                    cell if self.start == Some(cell) => 'S',
                    _ => '.',
                }),
            );
            text.push('\n');
        }
        f.write_str(&text)
    }
}
