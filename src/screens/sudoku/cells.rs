//! How each cell of the board should look.

use super::{Sitting, cell_at, spot_of};
use crate::edition::{COACH, COMFORTS};
use crate::paint::square::{Square, Wash};
use crate::screens::shell::Shell;
use crate::sudoku::{Cell, Digit, Step, Technique};

impl Sitting {
    /// The notes that show in a blank cell: the true candidates while a hint depends on them.
    pub(super) fn notes(&self, cell: Cell) -> u16 {
        match self.walk() {
            Some(walk) if self.needs_candidates => walk.proof.candidates(cell).bits(),
            _ if self.needs_candidates && self.has_hint() => self.game.candidates(cell).bits(),
            _ => self.game.notes(cell).bits(),
        }
    }

    /// The notes that the hint strikes from `cell`.
    pub(super) fn struck(&self, cell: Cell) -> u16 {
        match (self.walk(), self.step()) {
            (Some(walk), _) => walk.struck(cell),
            (_, Some(step)) if step.affected().contains(cell) => {
                step.removed().bits() & self.notes(cell)
            }
            _ => 0,
        }
    }

    pub(super) fn look(&self, shell: &Shell, cell: Cell) -> Square {
        let (digit, spot) = (self.game.cells().get(cell), spot_of(cell));
        let notes = if digit.is_none() { self.notes(cell) } else { 0 };
        let bare = |lit| match digit {
            Some(digit) => Square::with_digit(digit.get()),
            None => Square::with_notes(notes, lit, self.struck(cell)),
        };
        let mut square;
        if self.round.over {
            square = bare(0);
            if self.round.cheers(spot, 18) || COACH && self.chosen.contains(cell) {
                square.wash(Wash::Twin);
            }
        } else if let Some(walk) = self.walk() {
            square = walk.look(cell, digit, notes);
        } else if let Some(step) = self.step() {
            let lit = step.pattern().contains(cell);
            let placed = step.placement().map_or(notes, |_| u16::MAX);
            square = bare(if lit {
                step.digits().bits() & placed
            } else {
                0
            });
            square.wash(if lit {
                Wash::Lit
            } else {
                hint_wash(step, cell, digit)
            });
            square.mark(Square::WRONG, lit && step.technique() == Technique::Mistake);
        } else {
            let selected = cell_at(self.cursor).unwrap_or(cell);
            let held = self.game.cells().get(selected);
            let wanted = self.armed(shell).map_or(held, Digit::new);
            square = bare(wanted.map_or(0, |digit| 1 << (digit.get() - 1)) & notes);
            let chosen = COACH && self.chosen.contains(cell);
            square.mark(Square::CHOSEN, chosen);
            if cell == selected || chosen || digit.is_some() && digit == wanted {
                square.wash(Wash::Twin);
            } else if cell.sees(selected) && (!COACH || self.chosen.is_empty()) {
                square.wash(Wash::Peer);
            }
        }
        square.mark(Square::GIVEN, self.game.is_given(cell));
        if !self.round.over {
            let marks = COMFORTS && shell.settings().mark_repeats && shell.policy.may_help();
            let repeats = marks && digit.is_some() && self.game.cells().is_faulty(cell);
            square.mark(Square::WRONG, repeats || self.red.contains(cell));
            square.mark(Square::CURSOR, spot == self.cursor);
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
        Technique::Fish(_) => super::sentence::fish_lines(step).covers(cell),
        _ => step
            .house()
            .into_iter()
            .chain(step.crossing())
            .any(|house| house.contains(cell)),
    };
    if spoken_of { Wash::House } else { Wash::None }
}
