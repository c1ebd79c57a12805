//! How each cell of the board should look.

use super::{Sitting, cell_at, spot_of};
use crate::paint::square::{Square, Wash};
use crate::screens::shell::Shell;
use crate::sudoku::{Cell, Digit, Step, Technique};

impl Sitting {
    /// The notes that show in a blank cell: the true candidates while a hint depends on them.
    pub(super) fn notes(&self, cell: Cell) -> u16 {
        match &self.hint {
            Some(_) if self.hint_needs_candidates => self.game.candidates(cell).bits(),
            _ => self.game.notes(cell).bits(),
        }
    }

    pub(super) fn look(&self, shell: &Shell, cell: Cell) -> Square {
        let (digit, spot) = (self.game.cells().get(cell), spot_of(cell));
        let mut square = match digit {
            Some(digit) => Square::with_digit(digit.get()),
            None => {
                let step = self
                    .hint
                    .as_ref()
                    .filter(|step| step.affected().contains(cell));
                Square::with_notes(
                    self.notes(cell),
                    step.map_or(0, |step| step.removed().bits()),
                )
            }
        };
        square.mark(Square::GIVEN, self.game.is_given(cell));
        if self.round.over {
            return square;
        }
        square.mark(Square::WRONG, self.red.contains(cell));
        square.mark(
            Square::POINTED,
            self.pointed == Some(spot) && shell.pointer.hover.is_some(),
        );
        if let Some(step) = &self.hint {
            let lit = step.pattern().contains(cell);
            square.wash(if lit {
                Wash::Lit
            } else {
                hint_wash(step, cell, digit)
            });
            square.mark(Square::WRONG, lit && step.technique() == Technique::Mistake);

            // Elsewhere the cursor would pass for a part of the pattern, until the player moves it.
            let explaining = shell.notice.is_some() && !lit;
            square.mark(Square::CURSOR, spot == self.cursor && !explaining);
        } else if let Some(selected) = cell_at(self.cursor) {
            square.mark(Square::CURSOR, cell == selected);
            if cell == selected || digit.is_some() && digit == self.game.cells().get(selected) {
                square.wash(Wash::Twin);
            } else if cell.sees(selected) {
                square.wash(Wash::Peer);
            }
        }
        square
    }
}

/// The wash of a cell that is not part of the hint's pattern.
fn hint_wash(step: &Step, cell: Cell, digit: Option<Digit>) -> Wash {
    let spoken_of = match step.technique() {
        // The digits that block the other places.
        Technique::HiddenSingle if digit.is_some_and(|digit| step.digits().contains(digit)) => {
            return Wash::Twin;
        }
        Technique::NakedSingle => step.pattern().iter().any(|lit| lit.sees(cell)),
        Technique::Fish(_) => super::hint::fish_lines(step).covers(cell),
        _ => step
            .house()
            .into_iter()
            .chain(step.crossing())
            .any(|house| house.contains(cell)),
    };
    if spoken_of { Wash::House } else { Wash::None }
}
