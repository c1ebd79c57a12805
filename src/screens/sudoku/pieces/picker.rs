//! The small table of digits in the cell under the mouse.

use crate::paint::square::{Piece, inside};
use crate::paint::{Emphasis, Lattice, Look};
use crate::profile::Entry;
use crate::screens::layout::Scene;
use crate::screens::shell::Shell;
use crate::screens::sudoku::board::{Board, picks_digit_first};
use crate::screens::target::Target;
use crate::sudoku::Digit;

/// The narrowest inside of a cell that its digits can be hit in.
const LEAST_SIDE: i32 = 24;

impl Board {
    /// Whether the cell under the mouse is to be selected, and to show the digits.
    pub(crate) fn wants_picker(&self, shell: &Shell) -> bool {
        #[cfg(feature = "full")]
        if self.cell_colour_in_hand().is_some() {
            return false;
        }
        let lattice = self.zones(shell).lattice;
        shell.settings().entry == Entry::Picker
            && !picks_digit_first(shell)
            && shell.policy.may_help()
            && inside(lattice.cell(lattice.first)).w >= LEAST_SIDE
    }
}

pub(crate) fn lay_out(board: &Board, shell: &Shell, scene: &mut Scene, lattice: &Lattice) {
    let (selection, pointer) = (&board.selection, shell.pointer.hover());
    let spot = selection.cursor;
    let hovered = pointer.and_then(|point| lattice.spot_at(point)) == Some(spot);
    let open = hovered && selection.picker_open && board.wants_picker(shell);
    let Some(cell) = selection.cell() else { return };
    if !open || board.game.is_given(cell) {
        return;
    }
    let (entered, area) = (board.game.cells().get(cell), inside(lattice.cell(spot)));
    let notes = board.notes(cell);
    #[cfg(feature = "full")]
    let notes = notes | board.game.centre_notes(cell).bits();
    for (index, digit) in (0..).zip(Digit::all()) {
        let noted = notes >> index & 1 != 0;
        let piece = match entered == Some(digit) {
            true if board.red.contains(cell) => Piece::WrongPick(digit.get()),
            true => Piece::Pick(digit.get(), Emphasis::On),
            false => Piece::Pick(digit.get(), Emphasis::Main.when(noted)),
        };
        let place = area.inset(1 + area.w / 24).part(3, 3, index, 0);
        let target = Target::Pick(spot, digit.get());
        scene.put(place, Look::Sudoku(piece), Some(target));
    }
}
