//! A game as bytes.

use super::Game;
use crate::bytes::{Reader, Writer};
use crate::sudoku::marks::Marks;
use crate::sudoku::{Cell, CellSet, Digit, Grid, Level, Puzzle};

/// A puzzle's level, and whether it has just one solution.
const KINDS: [(Option<Level>, bool); 6] = [
    (Some(Level::Easy), true),
    (Some(Level::Medium), true),
    (Some(Level::Hard), true),
    (Some(Level::Expert), true),
    (None, true),
    (None, false),
];

impl Game {
    /// How many bytes [`Self::write`] writes.
    pub(crate) const SAVED_LEN: usize = 1 + 12 + 81 + 2 * 108 + 4 + 2;

    /// Writes all but the undo history.
    ///
    /// | Bytes | Content |
    /// |---|---|
    /// | 1 | 0 to 3: easy to expert; 4: beyond; 5: several solutions |
    /// | 12 | The set of the givens |
    /// | 81 | A byte a cell, row by row: the solution's digit × 16 + the digit held, or 0 |
    /// | 108 | For each digit, the set of cells where it is a note |
    /// | 108 | For each digit, the set of cells where hints have ruled it out |
    /// | 4 | Points spent on aids |
    /// | 1 | 1 if the missing numbers are paid for, else 0 |
    /// | 1 | 1 if the next hint is paid for, else 0 |
    ///
    /// A set is three words, each with the 27 cells of three rows from bit 0 up. Words have 32
    /// bits, little-endian.
    pub(crate) fn write(&self, out: &mut Writer) {
        let harder = if self.is_unique() { 4 } else { 5 };
        out.u8(self.level().map_or(harder, |level| level as u8));
        write_set(out, CellSet::ALL - self.givens().cells_with(None));
        for cell in Cell::all() {
            let right = Digit::code(self.puzzle.solution.get(cell));
            out.u8(right << 4 | Digit::code(self.cells.get(cell)));
        }
        for marks in [&self.notes, &self.ruled_out] {
            marks.0.iter().for_each(|&cells| write_set(out, cells));
        }
        out.u32(self.spent);
        out.u8(self.has_missing.into());
        out.u8(self.has_hint.into());
    }

    /// Reads what [`Self::write`] wrote, or gives `None` if no game has those bytes.
    ///
    /// The level and the number of solutions are taken on trust: to check them is a long
    /// computation, and play is safe if they are wrong.
    pub(crate) fn read(input: &mut Reader) -> Option<Self> {
        let (level, unique) = input.one_of(&KINDS)?;
        let mut game = Self::new(&Puzzle {
            givens: Grid::EMPTY,
            solution: Grid::EMPTY,
            level,
            unique,
        });
        game.read_progress(input)?;
        Some(game)
    }

    fn read_progress(&mut self, input: &mut Reader) -> Option<()> {
        let givens = read_set(input)?;
        for cell in Cell::all() {
            let byte = input.u8()?;
            let (right, held) = (Digit::new(byte >> 4), Digit::new(byte & 0xf));
            if byte & 0xf > 9 || (givens.contains(cell) && held != right) {
                return None;
            }
            self.puzzle.solution.set(cell, right);
            self.puzzle
                .givens
                .set(cell, held.filter(|_| givens.contains(cell)));
            self.cells.set(cell, held);
        }
        read_marks(input, &mut self.notes)?;
        read_marks(input, &mut self.ruled_out)?;
        self.spent = input.u32()?;
        self.has_missing = input.bool()?;
        self.has_hint = input.bool()?;
        self.solved = self.cells.is_solved();

        let (solution, blanks) = (&self.puzzle.solution, self.cells.cells_with(None));
        let sound = Digit::all().all(|digit| {
            let lost = self.ruled_out[digit] & solution.cells_with(Some(digit));
            (lost | (self.notes[digit] - blanks)).is_empty()
        });
        (sound && solution.is_solved() && givens != CellSet::ALL).then_some(())
    }
}

fn write_set(out: &mut Writer, set: CellSet) {
    set.words().iter().for_each(|&word| out.u32(word));
}

fn read_set(input: &mut Reader) -> Option<CellSet> {
    CellSet::from_words([input.u32()?, input.u32()?, input.u32()?])
}

fn read_marks(input: &mut Reader, marks: &mut Marks) -> Option<()> {
    for cells in &mut marks.0 {
        *cells = read_set(input)?;
    }
    Some(())
}
