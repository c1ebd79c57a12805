//! How each cell of the board should look.

use super::board::{Board, Stamp};
use super::spot_of;
use super::walk::Walk;
use crate::edition::{COACH, COMFORTS, SHADES};
use crate::paint::square::{Square, Wash};
use crate::screens::shell::Shell;
use crate::sudoku::{Cell, Digit, Game};

/// A cell with its digit, or else its notes, of which the `wanted` one stands out.
fn bare(game: &Game, cell: Cell, wanted: Option<Digit>) -> Square {
    match game.cells().get(cell) {
        Some(digit) => Square::with_digit(digit.get()),
        None => {
            let notes = game.notes(cell).bits();
            let lit = wanted.map_or(0, |digit| 1 << (digit.get() - 1));
            Square::with_notes(notes, lit & notes, 0)
        }
    }
}

/// How `cell` looks in any `game`, under a proof if there is one.
pub(crate) fn look(game: &Game, walk: Option<&Walk>, cell: Cell) -> Square {
    let mut square = match walk {
        Some(walk) => {
            let notes = match walk.needs_candidates() {
                true => game.candidates(cell),
                false => game.notes(cell),
            };
            walk.look(cell, game.cells().get(cell), notes.bits())
        }
        None => bare(game, cell, None),
    };
    square.mark(Square::GIVEN, game.is_given(cell));
    #[cfg(feature = "full")]
    if walk.is_none() && !game.is_solved() {
        add_markup(&mut square, game, cell, None);
    }
    square
}

/// Adds the player's colours and centre notes.
#[cfg(feature = "full")]
pub(super) fn add_markup(square: &mut Square, game: &Game, cell: Cell, wanted: Option<Digit>) {
    use crate::paint::square::Markup;
    use crate::sudoku::Colour;

    let mut note_colours = [None; 9];
    for (colour, digit) in note_colours.iter_mut().zip(Digit::all()) {
        *colour = game.note_colour(cell, digit).map(Colour::index);
    }
    let centre = game.centre_notes(cell);
    square.mark_up(Markup {
        centre: centre.bits(),
        lit: wanted
            .filter(|&digit| centre.contains(digit))
            .map(Digit::get),
        colour: game.colour(cell).map(Colour::index),
        note_colours,
    });
}

impl Board {
    /// The notes that show in a cell: the true candidates while a hint depends on them.
    #[inline(never)] // Measured: it takes less flash.
    pub(super) fn notes(&self, cell: Cell) -> u16 {
        match self.hint() {
            Some(hint) if hint.shows_candidates => self.game.candidates(cell).bits(),
            _ => self.game.notes(cell).bits(),
        }
    }

    pub(super) fn look(&self, shell: &Shell, cell: Cell) -> Square {
        let digit = self.game.cells().get(cell);
        let mut square = match self.hint() {
            _ if self.round.over => return self.look_finished(cell),
            Some(hint) => hint.look(cell, digit, self.notes(cell)),
            None if SHADES => self.look_in_play(shell, cell),
            None => self.look_unshaded(cell),
        };
        square.mark(Square::GIVEN, self.game.is_given(cell));
        let marks = COMFORTS && shell.settings().mark_repeats && shell.policy.may_help();
        let repeats = marks && digit.is_some() && self.game.cells().is_faulty(cell);
        square.mark(Square::WRONG, repeats || self.red.contains(cell));
        square.mark(Square::CURSOR, spot_of(cell) == self.selection.cursor);
        square
    }

    fn look_finished(&self, cell: Cell) -> Square {
        let mut square = look(&self.game, None, cell);
        let revealed = COACH && self.revealed.contains(cell);
        if revealed || self.round.cheers(spot_of(cell), 18) {
            square.wash(Wash::Twin);
        }
        square
    }

    /// Two tones show no wash, so only the selected digit's notes stand out.
    fn look_unshaded(&self, cell: Cell) -> Square {
        let is_blank = self.game.cells().get(cell).is_none();
        bare(
            &self.game,
            cell,
            is_blank.then(|| self.digit_at_cursor()).flatten(),
        )
    }

    /// The selected cells, their digit and their houses stand out.
    fn look_in_play(&self, shell: &Shell, cell: Cell) -> Square {
        let (selected, several) = (self.selection.cell(), self.selection.several());
        let wanted = self
            .in_hand(shell)
            .map_or(self.digit_at_cursor(), Stamp::digit);
        let mut square = bare(&self.game, cell, wanted);
        square.mark(Square::CHOSEN, several.contains(cell));
        let twin = wanted.is_some() && self.game.cells().get(cell) == wanted;
        if selected == Some(cell) || several.contains(cell) || twin {
            square.wash(Wash::Twin);
        } else if several.is_empty() && selected.is_some_and(|selected| cell.sees(selected)) {
            square.wash(Wash::Peer);
        }
        #[cfg(feature = "full")]
        self.adorn(&mut square, cell, wanted);
        square
    }
}
